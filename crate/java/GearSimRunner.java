import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A process that runs a solution again and again, as if each run were a new process. It reads
 * questions from standard input, and writes replies to standard output:
 *
 * <pre>
 *   question   limit by the clock, limit on the processor's time (both in milliseconds), most
 *              output, input file, output file, input; then any new classes, as names and bytes
 *   reply      the members of a Run, as JSON; "going-on", "spent" or "exiting"
 * </pre>
 *
 * A run that leaves a thread going is its last. It empties its working folder before each run.
 */
final class GearSimRunner extends ThreadGroup {
    static final int ERROR_LINES = 24;
    /** How many times a run that is too long is looked at, to see where it is. */
    static final int SAMPLES = 20;

    /** Given up as a run ends, so that there is room to reply even if it filled the heap. */
    static byte[] reserve;
    static volatile GearSimRunner current;

    final long timeLimit, processorLimit;
    final int mostOutput;
    final boolean isInFile;
    final File inputFile, outputFile;
    final Capped output = new Capped(true), errors = new Capped(false);
    volatile Throwable uncaught;
    volatile boolean hasMainFailed;
    /** Set once the run is over, though its threads may go on, as after System.exit. */
    volatile String ending;
    volatile int status;
    Integer stoppedAt;

    GearSimRunner(List<String> question) {
        super("main");
        timeLimit = Long.parseLong(question.get(0));
        processorLimit = Long.parseLong(question.get(1));
        mostOutput = Integer.parseInt(question.get(2));
        isInFile = !question.get(3).isEmpty();
        inputFile = new File(isInFile ? question.get(3) : GearSimLoader.INPUT_COPY);
        outputFile = new File(isInFile ? question.get(4) : "standard-output");
    }

    public static void main(String[] args) throws Exception {
        DataInputStream questions = new DataInputStream(System.in);
        DataOutputStream replies = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        // Runtime.exit has no stand-in. Whoever asked finds the exit status of the process.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> current.reply(replies, "exiting")));
        GearSimLoader.Classes classes = null;
        try {
            for (boolean isSpent = false; !isSpent; ) {
                List<String> question = GearSimWire.read(questions);
                if (question.size() > 6) classes = new GearSimLoader.Classes(question.subList(6, question.size()));
                current = new GearSimRunner(question);
                current.endAs(current.run(classes, question.get(5)));
                if (classes.mayStartProcesses) endChildrenOf(null);
                isSpent = current.activeCount() > 0 || current.uncaught instanceof OutOfMemoryError;
                current.reply(replies, isSpent ? "spent" : "going-on");
            }
        } catch (EOFException noMoreQuestions) {
            // That is how it is told to end.
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Gives how the run ended, unless it has ended itself. */
    String run(GearSimLoader.Classes classes, String input) throws Exception {
        Method main = new GearSimLoader(classes).findMain();
        if (main == null) return refuse("not-built", "no class has a main method");
        if (classes.addsShutdownHook) return refuse("lacks", "Runtime.addShutdownHook");
        openStreams(input.getBytes(StandardCharsets.UTF_8), classes.usesDescriptors);
        if (reserve == null) reserve = new byte[8 << 20];

        long started = System.nanoTime(), workBefore = 0;
        int recorded = 0;
        new Thread(this, () -> invoke(main), "main").start();
        for (Thread thread = running(); thread != null && ending == null; thread = running()) {
            thread.join(20);
            // Recording is slow, and ends by bounds of its own.
            IntSupplier recorder = (IntSupplier) System.getProperties().get("gearsim.trace");
            if (recorder != null && recorder.getAsInt() > recorded && thread.isAlive()) {
                recorded = recorder.getAsInt();
                started = System.nanoTime();
                workBefore = work();
            }
            long elapsed = (System.nanoTime() - started) / 1_000_000;
            if (elapsed > processorLimit && work() - workBefore > processorLimit) return stop("out-of-steps");
            if (elapsed > timeLimit) return stop("out-of-time");
        }
        // An exception in another thread leaves the exit status at 0, so right output still counts.
        return uncaught != null && (hasMainFailed || output.kept.size() == 0) ? "threw" : "exited";
    }

    String refuse(String how, String why) throws IOException {
        errors.write(why.getBytes(StandardCharsets.UTF_8));
        return how;
    }

    /** The processor's time, in milliseconds, for the solution's threads. A busy machine adds nothing to it. */
    @SuppressWarnings("deprecation") // Java 8 has only getId.
    long work() {
        return threads().mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId())).sum() / 1_000_000;
    }

    /** Of the places where it is seen, the outermost and then the first is taken for its loop. */
    String stop(String how) {
        stoppedAt = Stream.generate(this::threads).limit(SAMPLES).flatMap(threads -> threads)
            .map(thread -> ownLines(thread.getStackTrace()))
            .filter(lines -> lines.length > 0)
            .min(Comparator.<int[]>comparingInt(lines -> lines.length).thenComparingInt(lines -> lines[0]))
            .map(lines -> lines[0]).orElse(null);
        return how;
    }

    /** Innermost first. */
    static int[] ownLines(StackTraceElement[] calls) {
        return Arrays.stream(calls).filter(call -> "solution.java".equals(call.getFileName()))
            .mapToInt(StackTraceElement::getLineNumber).filter(line -> line > 0).toArray();
    }

    void openStreams(byte[] input, boolean usesDescriptors) throws IOException {
        StandIn.close();
        for (File file : new File(".").listFiles()) file.delete();
        if (isInFile || usesDescriptors) Files.write(inputFile.toPath(), input);
        if (usesDescriptors) StandIn.open();
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(output, true, "UTF-8"));
        System.setErr(new PrintStream(errors, true, "UTF-8"));
    }

    /** Since Java 25, main may lack its argument, and need not be static. */
    void invoke(Method main) {
        try {
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.setAccessible(true);
            main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } catch (Throwable error) {
            hasMainFailed = true;
            uncaughtException(Thread.currentThread(), error instanceof InvocationTargetException ? error.getCause() : error);
        }
    }

    @Override public void uncaughtException(Thread thread, Throwable error) {
        if (error instanceof OutOfMemoryError) reserve = null;
        if (uncaught == null && ending == null) uncaught = error;
    }

    Stream<Thread> threads() {
        Thread[] threads = new Thread[activeCount() + 8];
        return Arrays.stream(threads, 0, enumerate(threads));
    }

    /** One of the threads that would keep the solution's own process going. */
    Thread running() {
        return threads().filter(thread -> !thread.isDaemon()).findAny().orElse(null);
    }

    /** Nothing that it prints afterwards counts. The error is for one of its own threads to throw. */
    Error endAs(String how) {
        if (ending == null) ending = how;
        return new Error("the run is over");
    }

    synchronized void reply(DataOutputStream replies, String next) {
        if (!next.equals("going-on")) reserve = null;
        endAs("exited");
        try {
            byte[] printed = output.kept.size() == 0 && outputFile.exists() ? start(outputFile) : output.kept.toByteArray();
            Object trace = System.getProperties().remove("gearsim.trace");
            String run = GearSimWire.members(
                "ending", printed.length > mostOutput ? "flooded" : ending,
                "printed", new String(printed, StandardCharsets.UTF_8),
                "status", next.equals("exiting") ? null : status,
                "floodsErrors", errors.kept.size() > mostOutput,
                "trace", trace == null ? null : trace.toString());
            GearSimWire.write(replies, Arrays.asList(run + "," + describeFailure(), next));
        } catch (IOException nobodyIsListening) {
            Runtime.getRuntime().halt(1);
        }
    }

    byte[] start(File file) throws IOException {
        byte[] bytes = new byte[(int) Math.min(file.length(), mostOutput + 1)];
        try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
            in.readFully(bytes);
        }
        return bytes;
    }

    /** The exception, less the calls that are ours, or else what it wrote to standard error. */
    String describeFailure() {
        if (!ending.equals("threw")) {
            return GearSimWire.members("error", firstLines(new String(errors.kept.toByteArray(), StandardCharsets.UTF_8)), "line", stoppedAt);
        }
        StringWriter text = new StringWriter();
        uncaught.printStackTrace(new PrintWriter(text));
        // An ExceptionInInitializerError, for one, has neither the reason nor the line.
        Throwable cause = uncaught.getCause() != null ? uncaught.getCause() : uncaught;
        int[] lines = ownLines(cause.getStackTrace());
        String message = cause.toString().replaceFirst("^java\\.[a-z.]+", "").split("\\R")[0];
        return GearSimWire.members("error", firstLines(text.toString()), "message", message, "line", lines.length > 0 ? lines[0] : null);
    }

    static String firstLines(String text) {
        return Arrays.stream(text.split("\n"))
            .filter(line -> !line.startsWith("\tat ") || !line.matches("(?s).*(reflect\\.|GearSimRunner|lang\\.Thread\\.|internal\\.misc\\.).*"))
            .limit(ERROR_LINES)
            .collect(Collectors.joining("\n"));
    }

    static void endWithChildren(Process process) {
        endChildrenOf(process);
        process.destroyForcibly();
    }

    /** Null stands for this process. */
    static void endChildrenOf(Process process) {
        try {
            Class<?> handle = Class.forName("java.lang.ProcessHandle");
            Object parent = process == null ? handle.getMethod("current").invoke(null) : Process.class.getMethod("toHandle").invoke(process);
            for (Object child : ((Stream<?>) handle.getMethod("descendants").invoke(parent)).toArray()) handle.getMethod("destroyForcibly").invoke(child);
        } catch (ReflectiveOperationException onJava8) {
            // It has no way to find them.
        }
    }

    /** Keeps what is written until that is past the cap. */
    final class Capped extends OutputStream {
        final ByteArrayOutputStream kept = new ByteArrayOutputStream();
        final boolean stopsRun;

        Capped(boolean stopsRun) {
            this.stopsRun = stopsRun;
        }

        @Override public void write(int one) {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override public void write(byte[] bytes, int start, int length) {
            if (ending == null && kept.size() <= mostOutput) kept.write(bytes, start, length);
            if (stopsRun && kept.size() > mostOutput) throw endAs("flooded");
        }
    }

    /** What a solution gets in place of System.exit, FileDescriptor.in and FileDescriptor.out. */
    public static final class StandIn {
        public static FileDescriptor in, out;
        static FileInputStream reading;
        static FileOutputStream writing;

        private StandIn() {}

        public static void exit(int status) {
            if (current.ending == null) current.status = status & 0xff;
            throw current.endAs("exited");
        }

        static void open() throws IOException {
            reading = new FileInputStream(current.inputFile);
            writing = new FileOutputStream(current.outputFile);
            in = reading.getFD();
            out = writing.getFD();
        }

        static void close() throws IOException {
            if (reading != null) reading.close();
            if (writing != null) writing.close();
        }
    }
}
