import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles text into a jar. Asking the compiler, and not searching the text, makes any class name
 * or package work. A Korean name stays inside the jar, so it never meets the system's encoding as a
 * file name or an argument.
 */
final class GearSimCompiler {
    /** For `gearsim check`: compiles solution.txt into solution.jar. */
    public static void main(String[] args) throws IOException {
        String text = new String(Files.readAllBytes(Paths.get("solution.txt")), "UTF-8");
        String errors = isAvailable() ? compile(Paths.get("solution.jar"), text) : "this java has no compiler";
        System.err.write(errors.getBytes("UTF-8"));
        System.err.flush();
        System.exit(errors.isEmpty() ? 0 : 1);
    }

    /** A JRE has no compiler. */
    static boolean isAvailable() {
        return ToolProvider.getSystemJavaCompiler() != null;
    }

    /** Gives the errors, if there are any. They call the first text solution.java. */
    static String compile(Path jar, String... texts) throws IOException {
        List<JavaFileObject> sources = new ArrayList<>();
        for (String text : texts) sources.add(new Text(sources.isEmpty() ? "solution.java" : "helper.java", text));
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        Classes classes = new Classes(compiler.getStandardFileManager(null, null, null));
        StringWriter errors = new StringWriter();
        List<String> options = Arrays.asList("-cp", "nothing", "-nowarn", "-proc:none");
        JavaCompiler.CompilationTask task = compiler.getTask(errors, classes, null, options, null, sources);
        task.setLocale(Locale.ROOT);
        if (!task.call()) return errors + "(Java " + System.getProperty("java.version") + ")";

        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, ByteArrayOutputStream> compiled : classes.byName.entrySet()) {
                out.putNextEntry(new JarEntry(compiled.getKey()));
                compiled.getValue().writeTo(out);
            }
        }
        return "";
    }

    static final class Text extends SimpleJavaFileObject {
        final String text;

        Text(String name, String text) {
            super(URI.create(name), Kind.SOURCE);
            this.text = text;
        }

        @Override public CharSequence getCharContent(boolean isLenient) {
            return text;
        }

        @Override public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }
    }

    static final class Classes extends ForwardingJavaFileManager<JavaFileManager> {
        final Map<String, ByteArrayOutputStream> byName = new TreeMap<>();

        Classes(JavaFileManager standard) {
            super(standard);
        }

        @Override public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject sibling) {
            Compiled compiled = new Compiled();
            byName.put(name, compiled.bytes);
            return compiled;
        }
    }

    static final class Compiled extends SimpleJavaFileObject {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        Compiled() {
            super(URI.create("solution.class"), Kind.CLASS);
        }

        @Override public OutputStream openOutputStream() {
            return bytes;
        }
    }
}
