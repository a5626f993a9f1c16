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
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;

/**
 * A process that runs a solution again and again, as if each run were a new process.
 *
 * <p>It reads questions from standard input and writes replies to standard output. Each is a few
 * fields of UTF-8, and each field follows its length as four bytes:
 *
 * <pre>
 *   question   jar, time limit in milliseconds, whether the input is a file too, input
 *   reply      ending, printed, error, exit status, trace, whether this process ends now
 * </pre>
 *
 * A run that leaves a thread going is its last. It empties its working folder before each run.
 * options.txt has what java is given for it: the first three options make it start sooner.
 */
final class GearSimRunner extends ThreadGroup {
    /** The files that a redirected solution opens. */
    static final File INPUT = new File("gearsim-input.txt"), OUTPUT = new File("gearsim-output.txt");
    /** The most bytes that a run may print. Standard error with more than this counts as flooded. */
    static final int OUTPUT_CAP = 1 << 20;
    static final int ERROR_LINES = 16;

    /** Given up as a run ends, so that there is room to reply even if it filled the heap. */
    static byte[] reserve;
    static volatile GearSimRunner current;

    final Capped output = new Capped(true), errors = new Capped(false);
    volatile Throwable uncaught;
    volatile boolean hasMainFailed;
    /** Set once the run is over though its threads may go on, as after System.exit. */
    volatile String ending;
    volatile int status;

    GearSimRunner() {
        super("main");
    }

    public static void main(String[] args) throws Exception {
        DataInputStream questions = new DataInputStream(System.in);
        DataOutputStream replies = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        Map<String, Map<String, byte[]>> jars = new HashMap<>();
        // Runtime.exit has no stand-in. Whoever asked finds the exit status of the process.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> current.reply(replies, "process-ended", true)));
        try {
            for (boolean isSpent = false; !isSpent; ) {
                String[] question = read(questions, 4);
                if (!jars.containsKey(question[0])) jars.put(question[0], GearSimLoader.readJar(question[0]));
                current = new GearSimRunner();
                String ending = current.run(jars.get(question[0]), Long.parseLong(question[1]), Boolean.parseBoolean(question[2]), question[3]);
                isSpent = current.activeCount() > 0 || current.uncaught instanceof OutOfMemoryError;
                current.reply(replies, ending, isSpent);
            }
        } catch (EOFException noMoreQuestions) {
            // That is how it is told to end.
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    static String[] read(DataInputStream in, int count) throws IOException {
        String[] fields = new String[count];
        for (int index = 0; index < count; index++) {
            byte[] bytes = new byte[in.readInt()];
            in.readFully(bytes);
            fields[index] = new String(bytes, StandardCharsets.UTF_8);
        }
        return fields;
    }

    static void write(DataOutputStream out, Object... fields) throws IOException {
        for (Object field : fields) {
            byte[] bytes = field.toString().getBytes(StandardCharsets.UTF_8);
            out.writeInt(bytes.length);
            out.write(bytes);
        }
        out.flush();
    }

    /** Gives how the run ended. */
    String run(Map<String, byte[]> classes, long timeLimit, boolean isInFile, String input) throws Exception {
        Method main = new GearSimLoader(classes).findMain();
        if (main == null) {
            errors.write("no class has a main method".getBytes(StandardCharsets.UTF_8));
            return "not-built";
        }
        openStreams(input.getBytes(StandardCharsets.UTF_8), isInFile, GearSimLoader.namesDescriptor(classes));
        if (reserve == null) reserve = new byte[8 << 20];

        long started = System.nanoTime();
        int recorded = 0;
        new Thread(this, () -> invoke(main), "main").start();
        for (Thread thread = running(); thread != null; thread = running()) {
            thread.join(20);
            if (ending != null) return ending;
            // Recording is slow, and ends by bounds of its own.
            Object recorder = System.getProperties().get("gearsim.trace");
            if (recorder != null && ((IntSupplier) recorder).getAsInt() > recorded) {
                recorded = ((IntSupplier) recorder).getAsInt();
                started = System.nanoTime();
            }
            if (System.nanoTime() - started > timeLimit * 1_000_000) return errors.size() > OUTPUT_CAP ? "flooded-errors" : "timed-out";
        }
        // An exception in another thread leaves the exit status at 0, so right output still counts.
        boolean hasCrashed = uncaught != null && (hasMainFailed || output.size() == 0);
        return ending != null ? ending : hasCrashed ? "crashed" : "printed";
    }

    void openStreams(byte[] input, boolean isInFile, boolean usesDescriptors) throws IOException {
        StandIn.close();
        for (File file : new File(".").listFiles()) file.delete();
        if (isInFile || usesDescriptors) Files.write(INPUT.toPath(), input);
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

    /** One of the threads that would keep the solution's own process going. */
    Thread running() {
        Thread[] threads = new Thread[activeCount() + 8];
        return Arrays.stream(threads, 0, enumerate(threads)).filter(thread -> !thread.isDaemon()).findAny().orElse(null);
    }

    /** Ends the run from one of its own threads. Nothing that it prints afterwards counts. */
    Error endAs(String how) {
        if (ending == null) ending = how;
        return new Error("the run is over");
    }

    synchronized void reply(DataOutputStream replies, String how, boolean isSpent) {
        if (isSpent) reserve = null;
        try {
            byte[] printed = output.size() == 0 && OUTPUT.exists() ? start(OUTPUT) : output.toByteArray();
            Object trace = System.getProperties().remove("gearsim.trace");
            write(replies, printed.length > OUTPUT_CAP ? "flooded" : how, new String(printed, StandardCharsets.UTF_8),
                describeError(), status, trace == null ? "" : trace, isSpent);
        } catch (IOException nobodyIsListening) {
            Runtime.getRuntime().halt(1);
        }
    }

    static byte[] start(File file) throws IOException {
        byte[] bytes = new byte[(int) Math.min(file.length(), OUTPUT_CAP + 1)];
        try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
            in.readFully(bytes);
        }
        return bytes;
    }

    /** The exception, less the calls that are ours, or else what it wrote to standard error. */
    String describeError() {
        StringWriter text = new StringWriter();
        if (uncaught != null) uncaught.printStackTrace(new PrintWriter(text));
        else text.write(new String(errors.toByteArray(), StandardCharsets.UTF_8));
        return Arrays.stream(text.toString().split("\\R"))
            .filter(line -> !line.matches("\tat .*(reflect\\.|GearSimRunner|lang\\.Thread\\.).*"))
            .limit(ERROR_LINES)
            .collect(Collectors.joining("\n"));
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
            if (ending == null && size() <= OUTPUT_CAP) kept.write(bytes, start, length);
            if (stopsRun && size() > OUTPUT_CAP) throw endAs("flooded");
        }

        int size() {
            return kept.size();
        }

        byte[] toByteArray() {
            return kept.toByteArray();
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
            throw current.endAs(current.status == 0 ? "printed" : current.errors.size() == 0 ? "exited" : "crashed");
        }

        static void open() throws IOException {
            reading = new FileInputStream(INPUT);
            writing = new FileOutputStream(OUTPUT);
            in = reading.getFD();
            out = writing.getFD();
        }

        static void close() throws IOException {
            if (reading != null) reading.close();
            if (writing != null) writing.close();
        }
    }
}
