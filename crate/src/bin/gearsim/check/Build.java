import java.io.File;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles solution.txt into classes/ and prints the class to run. Asking the compiler, and not
 * searching the text, makes any class name or package work. It is Java 8, which SWEA uses.
 */
public class Build {
    static final Path CLASSES = Paths.get("classes");

    public static void main(String[] args) throws Exception {
        String text = new String(Files.readAllBytes(Paths.get("solution.txt")), "UTF-8");
        JavaFileObject source = new SimpleJavaFileObject(URI.create("solution.java"), JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean lenient) { return text; }
            @Override public boolean isNameCompatible(String name, Kind kind) { return !name.endsWith("-info"); }
        };
        Files.createDirectory(CLASSES);
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        Iterable<String> options = Arrays.asList("-d", "classes", "-cp", "classes", "-nowarn", "-proc:none");
        if (!compiler.getTask(null, null, null, options, null, Collections.singleton(source)).call()) System.exit(1);

        ClassLoader loader = new URLClassLoader(new URL[] {CLASSES.toUri().toURL()}, null);
        String main = Files.walk(CLASSES)
            .map(path -> CLASSES.relativize(path).toString())
            .filter(path -> path.endsWith(".class"))
            .map(path -> path.replaceAll("\\.class$", "").replace(File.separatorChar, '.'))
            .filter(name -> hasMain(loader, name))
            .min(Comparator.comparing((String name) -> !name.matches("(.*\\.)?(Main|Solution)")).thenComparing(name -> name))
            .orElse(null);
        if (main == null) {
            System.err.println("no class has a main method");
            System.exit(1);
        }
        System.out.println(main);
    }

    static boolean hasMain(ClassLoader loader, String name) {
        try {
            return Arrays.stream(loader.loadClass(name).getDeclaredMethods()).anyMatch(method -> method.getName().equals("main"));
        } catch (ClassNotFoundException error) {
            return false;
        }
    }
}
