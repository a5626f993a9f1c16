import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles text in memory. Asking the compiler, and not searching the text, makes any class name or
 * package work. A Korean name never meets the system's encoding as a file name or an argument.
 */
final class GearSimCompiler {
    /** The versions of Java that the judges are reported to have. */
    static final int[] RELEASES = {8, 11, 15};

    static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    static final JavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);

    private GearSimCompiler() {}

    /** A solution, and then its helpers. Most are Java 8, and are compiled only once. */
    static Build compile(List<String> texts) {
        if (texts.size() > 1) return attempt(texts, 0); // A recorded copy is never submitted.
        Build oldest = attempt(texts, RELEASES[0]);
        if (oldest != null && oldest.errors.isEmpty()) return oldest;
        Build build = attempt(texts, 0);
        for (int release : RELEASES) {
            Build older = build.errors.isEmpty() ? attempt(texts, release) : null;
            if (older == null || older.errors.isEmpty()) break;
            build.warnings = ",\"warnings\":[{" + GearSimWire.members("kind", "newer-java", "line", older.firstLine(), "subject", "" + release) + "}]";
        }
        return build;
    }

    /** Many solutions in one task, each in a package of its own. That is ten times as fast. */
    static Map<String, Build> compileEach(List<String> codes) {
        Map<String, Build> builds = new LinkedHashMap<>();
        List<Text> left = new ArrayList<>();
        for (String code : codes) {
            Build build = builds.computeIfAbsent(code, any -> new Build());
            String name = "v" + left.size(), body = code.replaceFirst("(?m)^[ \\t]*package\\s[^;\\n]*;", "");
            left.add(new Text(name + "/solution.java", "package " + name + "; " + body, build));
        }
        // One error keeps the compiler from writing any class, so it is told to find all that it can.
        String[] options = {"-XDshould-stop.ifError=FLOW", "-XDshouldStopPolicyIfError=FLOW"};
        while (!left.isEmpty() && !runTask(left, options) && left.removeIf(text -> !text.build.errors.isEmpty())) continue;
        return builds;
    }

    /** Release 0 is this JDK's own. Null if it cannot compile for the one given. */
    static Build attempt(List<String> texts, int release) {
        Build build = new Build();
        List<Text> sources = new ArrayList<>();
        for (String text : texts) sources.add(new Text(sources.isEmpty() ? "solution.java" : "helper.java", text, build));
        try {
            runTask(sources, release == 0 ? new String[0] : new String[] {"--release", "" + release});
            return build;
        } catch (IllegalArgumentException unknownOption) {
            return null;
        }
    }

    static boolean runTask(List<Text> sources, String... moreOptions) {
        List<String> options = new ArrayList<>(Arrays.asList("-cp", "nothing", "-nowarn", "-proc:none", "-Xmaxerrs", "10000"));
        options.addAll(Arrays.asList(moreOptions));
        DiagnosticListener<JavaFileObject> listener = diagnostic -> {
            Text source = diagnostic.getSource() instanceof Text ? (Text) diagnostic.getSource() : sources.get(0);
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) source.build.errors.add(diagnostic);
        };
        return JAVAC.getTask(null, new InMemory(), listener, options, null, sources).call();
    }

    /** What came of compiling one solution. */
    static final class Build {
        final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
        final List<Diagnostic<?>> errors = new ArrayList<>();
        /** That member of a Run, after its comma. */
        String warnings = "";

        String allErrors() {
            return errors.stream().map(Object::toString).collect(Collectors.joining("\n")) + "\n(Java " + System.getProperty("java.version") + ")";
        }

        /** With the symbol that it is about. */
        String firstError() {
            return "error: " + errors.get(0).getMessage(Locale.ROOT).replaceAll("\\R\\s*", "; ").replaceAll(" +", " ");
        }

        long firstLine() {
            return Math.max(errors.get(0).getLineNumber(), 1);
        }
    }

    static final class Text extends SimpleJavaFileObject {
        final String text;
        final Build build;

        Text(String name, String text, Build build) {
            super(URI.create(name), Kind.SOURCE);
            this.text = text;
            this.build = build;
        }

        @Override public CharSequence getCharContent(boolean isLenient) {
            return text;
        }

        @Override public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }
    }

    /** Gives each class to the build of the text that it came from. */
    static final class InMemory extends ForwardingJavaFileManager<JavaFileManager> {
        InMemory() {
            super(FILES);
        }

        @Override public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject source) {
            return new SimpleJavaFileObject(URI.create("solution.class"), kind) {
                @Override public OutputStream openOutputStream() {
                    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                    ((Text) source).build.classes.put(name, bytes);
                    return bytes;
                }
            };
        }
    }
}
