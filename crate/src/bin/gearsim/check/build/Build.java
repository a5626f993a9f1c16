import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles solution.txt into solution.jar. Asking the compiler, and not searching the text, makes
 * any class name or package work. A Korean name stays inside the jar, so it never meets the
 * system's encoding as a file name or an argument. This is Java 8, which SWEA uses.
 */
public class Build extends ClassLoader {
    final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

    Build() {
        super(null);
    }

    public static void main(String[] args) throws Exception {
        Build build = new Build();
        build.compile(new String(Files.readAllBytes(Paths.get("solution.txt")), "UTF-8"));
        build.writeJar();
    }

    void compile(String text) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) fail("this java has no compiler");
        JavaFileObject source = new SimpleJavaFileObject(URI.create("solution.java"), JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean lenient) { return text; }
            @Override public boolean isNameCompatible(String name, Kind kind) { return !name.endsWith("-info"); }
        };
        JavaFileManager inMemory = new ForwardingJavaFileManager<JavaFileManager>(compiler.getStandardFileManager(null, null, null)) {
            @Override public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject sibling) {
                classes.put(name, new ByteArrayOutputStream());
                return new SimpleJavaFileObject(URI.create("solution.class"), kind) {
                    @Override public OutputStream openOutputStream() { return classes.get(name); }
                };
            }
        };
        Iterable<String> options = Arrays.asList("-cp", "nothing", "-nowarn", "-proc:none");
        if (!compiler.getTask(null, inMemory, null, options, null, Collections.singleton(source)).call()) System.exit(1);
    }

    void writeJar() throws Exception {
        String main = classes.keySet().stream()
            .filter(this::hasMain)
            .min(Comparator.comparing((String name) -> !name.matches("(.*\\.)?(Main|Solution)")))
            .orElse(null);
        if (main == null) fail("no class has a main method");

        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Main-Class", main);
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(Paths.get("solution.jar")), manifest)) {
            for (String name : classes.keySet()) {
                jar.putNextEntry(new JarEntry(name.replace('.', '/') + ".class"));
                classes.get(name).writeTo(jar);
            }
        }
    }

    boolean hasMain(String name) {
        try {
            return Arrays.stream(loadClass(name).getDeclaredMethods()).anyMatch(method -> method.getName().equals("main"));
        } catch (ClassNotFoundException error) {
            return false;
        }
    }

    @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
        byte[] bytes = classes.get(name).toByteArray();
        return defineClass(name, bytes, 0, bytes.length);
    }

    static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }
}
