import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javax.tools.ToolProvider;

/**
 * The runner for Java, in the page and in the command. It compiles a solution once, and runs it in
 * a second process, since only a process can be ended for certain.
 *
 * <p>A request is a list of fields, as GearSimWire.write writes them. The answer is JSON.
 *
 * <pre>
 *   "run", the six fields of GearSimRunner's question, the code, its helpers     a Run
 *   "prepare", variants of the code, which replace those prepared before         an empty Run
 * </pre>
 */
public final class GearSimHost implements Function<byte[], String>, AutoCloseable {
    /** For the second process. The first three make it start sooner, and the last keeps a parallel stream from leaving threads. */
    static final String OPTIONS = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData"
        + " -Xss16m -Xmx512m -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1"
        + " -Djava.util.concurrent.ForkJoinPool.common.parallelism=0";
    /** A check goes to and fro between a solution, its redirected copy, and the recorded copy of either. */
    static final int BUILDS_KEPT = 4;
    /** In milliseconds: how long past its time limit the process may be silent, as when its heap is full. */
    static final int GRACE = 30_000;

    /** It holds these classes. */
    final File folder;
    final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    /** By their texts, oldest first. */
    final Map<List<String>, GearSimCompiler.Build> builds = new LinkedHashMap<>();
    final Map<List<String>, GearSimCompiler.Build> variants = new HashMap<>();
    volatile Process process;
    /** The build that the process has been sent. */
    GearSimCompiler.Build sent;

    public GearSimHost(File folder) {
        this.folder = folder;
    }

    /** For `gearsim check`, whose requests come on standard input. Each answer is a line. */
    public static void main(String[] args) throws IOException {
        if (ToolProvider.getSystemJavaCompiler() == null) System.exit(1);
        try (GearSimHost host = new GearSimHost(new File("").getAbsoluteFile())) {
            while (true) {
                System.out.println(host.answer(GearSimWire.read(new DataInputStream(System.in))));
            }
        } catch (EOFException noMoreRequests) {
            // That is how it is told to end.
        }
    }

    /** For the page, whose requests come through GearSimCheck.java. */
    @Override public String apply(byte[] request) {
        try {
            return answer(GearSimWire.read(new DataInputStream(new ByteArrayInputStream(request))));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    @Override public void close() {
        timer.shutdownNow();
        if (process != null) GearSimRunner.endWithChildren(process);
    }

    String answer(List<String> request) throws IOException {
        if (process == null) start(); // It starts up while the compiler works.
        if (request.get(0).equals("prepare")) {
            variants.clear();
            GearSimCompiler.compileEach(request.subList(1, request.size()))
                .forEach((code, build) -> variants.put(Collections.singletonList(code), build));
            return "{" + GearSimWire.members("ending", "exited") + "}";
        }
        List<String> texts = request.subList(7, request.size());
        GearSimCompiler.Build build = variants.containsKey(texts) ? variants.get(texts) : builds.computeIfAbsent(texts, GearSimCompiler::compile);
        if (builds.size() > BUILDS_KEPT) builds.remove(builds.keySet().iterator().next());
        if (build.errors.isEmpty()) return "{" + run(build, request.subList(1, 7)) + build.warnings + "}";
        return "{" + GearSimWire.members("ending", "not-built", "error", build.allErrors(), "message", build.firstError(), "line", build.firstLine()) + "}";
    }

    /** Gives the members of a Run. */
    String run(GearSimCompiler.Build build, List<String> job) throws IOException {
        List<String> question = new ArrayList<>(job);
        if (build != sent) build.classes.forEach((name, bytes) -> Collections.addAll(question, name, new String(bytes.toByteArray(), StandardCharsets.ISO_8859_1)));
        sent = build;
        Process running = process;
        ScheduledFuture<?> deadline = timer.schedule(() -> GearSimRunner.endWithChildren(running), Long.parseLong(job.get(0)) + GRACE, TimeUnit.MILLISECONDS);
        try {
            GearSimWire.write(new DataOutputStream(running.getOutputStream()), question);
            List<String> reply = GearSimWire.read(new DataInputStream(running.getInputStream()));
            if (reply.get(1).equals("spent")) restart();
            return reply.get(0) + (reply.get(1).equals("exiting") ? ",\"status\":" + restart() : "");
        } catch (IOException ended) {
            boolean isLate = deadline.getDelay(TimeUnit.MILLISECONDS) <= 0;
            int status = restart();
            return isLate ? GearSimWire.members("ending", "out-of-time") : GearSimWire.members("ending", "abandoned", "error", "java: exit status " + status);
        } finally {
            deadline.cancel(false);
        }
    }

    void start() throws IOException {
        List<String> command = new ArrayList<>();
        command.add(new File(System.getProperty("java.home"), "bin/java").getPath());
        command.addAll(Arrays.asList(OPTIONS.split(" ")));
        command.addAll(Arrays.asList("-cp", "..", "GearSimRunner"));
        File workingFolder = new File(folder, "run");
        workingFolder.mkdir();
        ProcessBuilder builder = new ProcessBuilder(command).directory(workingFolder).redirectError(new File(folder, "errors.txt"));
        builder.environment().keySet().removeAll(Arrays.asList("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        process = builder.start();
        sent = null;
    }

    /** Gives the exit status of the process, which is ending by itself. */
    int restart() throws IOException {
        try {
            int status = process.waitFor();
            start();
            return status;
        } catch (InterruptedException closing) {
            throw new IOException(closing);
        }
    }
}
