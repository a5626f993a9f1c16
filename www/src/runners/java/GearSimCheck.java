import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** Runs a solution on inputs, compares what it prints with the outputs given, and records some runs. */
final class GearSimCheck {
    /** Once a failure is known, the search goes on only with inputs this short, and for this many milliseconds. */
    static final int SMALL_INPUT = 600, TIME_AFTER_FAILURE = 3000;
    /** Recording is given up once this many more untouched runs have timed out. */
    static final int TIMEOUTS_TO_GIVE_UP = 2;
    /** Points for a course: a run with the answer outweighs those that merely end, and a tie goes to the redirected copy. */
    static final int FOR_ANSWER = 6, FOR_NO_CRASH = 2, FOR_REDIRECTED = 1;

    final GearSimBatch batch;
    final GearSimProcess process;
    final GearSimReply reply = new GearSimReply();
    /** The first run of each input, by version and then input. */
    final Map<String, GearSimRun> known = new HashMap<>();
    int timeouts;

    GearSimCheck(GearSimBatch batch, Path folder) {
        this.batch = batch;
        this.process = new GearSimProcess(batch, folder);
    }

    public static void main(String[] args) throws Exception {
        byte[] packed = Base64.getDecoder().decode(String.join("", GearSimData.LINES));
        byte[] text = GearSimLoader.readAll(new GZIPInputStream(new ByteArrayInputStream(packed)));
        GearSimBatch batch = new GearSimBatch(new String(text, "UTF-8"));
        if (!GearSimCompiler.isAvailable()) {
            System.out.println(say(batch, "noCompiler"));
            return;
        }
        Path folder = Files.createTempDirectory("gearsim");
        GearSimCheck check = new GearSimCheck(batch, folder);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> check.cleanUp(folder)));
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
        timer.schedule(() -> System.err.println(say(batch, "slow")), 5, TimeUnit.SECONDS);
        String verdict;
        try {
            verdict = check.examine();
        } finally {
            timer.shutdownNow();
        }
        System.out.println(say(batch, verdict));
        System.out.println(say(batch, "paste"));
        System.out.println();
        System.out.println(check.reply.toText(batch.label));
    }

    void cleanUp(Path folder) {
        process.end();
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException leftToTheSystem) {
            // It is a temporary folder.
        }
    }

    /** In the page's language if the console can show that, and otherwise in English. */
    static String say(GearSimBatch batch, String key) {
        String encoding = System.getProperty("stdout.encoding", System.getProperty("sun.stdout.encoding", Charset.defaultCharset().name()));
        String[] words = batch.words.get(key);
        return Charset.isSupported(encoding) && Charset.forName(encoding).newEncoder().canEncode(words[0]) ? words[0] : words[1];
    }

    /** Gives the key of the verdict's words. */
    String examine() throws IOException {
        GearSimBatch.Course answered = null;
        for (GearSimBatch.Course course : batch.courses) {
            if (answered == null && answersSimplest(course)) answered = course;
        }
        if (hasRun(run -> run.is(GearSimRun.Kind.NOT_RUN))) return "NOT_RUN";
        GearSimBatch.Course course = answered != null && answered.isCandidate ? answered : likeliestCourse();
        GearSimRun failure = search(course);
        boolean isUnsteady = hasRun(run -> run.isUnsteady);
        record(course, failure);

        if (course != answered) return "failsSimplest";
        if (failure != null) return failure.kind.name();
        return isUnsteady ? "unsteady" : course.isRedirected ? "passedRedirected" : "passed";
    }

    boolean hasRun(Predicate<GearSimRun> isSo) {
        return known.values().stream().anyMatch(isSo);
    }

    boolean answersSimplest(GearSimBatch.Course course) throws IOException {
        for (int input : course.simplest) {
            if (!once(course, input).hasAnswer) return false;
        }
        return true;
    }

    /** For a solution that answers no problem's simplest inputs: the one that it does best at. */
    GearSimBatch.Course likeliestCourse() throws IOException {
        GearSimBatch.Course best = null;
        int bestPoints = -1;
        for (GearSimBatch.Course course : batch.courses) {
            if (!course.isCandidate) continue;
            int points = course.isRedirected ? FOR_REDIRECTED : 0;
            for (int input : course.screening) {
                GearSimRun run = confirmed(course, input);
                if (run.is(GearSimRun.Kind.TIMED_OUT)) break;
                points += run.hasAnswer ? FOR_ANSWER : run.is(GearSimRun.Kind.CRASHED) ? 0 : FOR_NO_CRASH;
            }
            if (points > bestPoints) {
                best = course;
                bestPoints = points;
            }
        }
        return best;
    }

    /** The first failure that repeats. After a wrong answer it goes on, as more of them show the cause. */
    GearSimRun search(GearSimBatch.Course course) throws IOException {
        GearSimRun failure = null;
        long deadline = 0;
        for (int input : course.search) {
            if (failure == null) deadline = System.currentTimeMillis() + TIME_AFTER_FAILURE;
            else if (System.currentTimeMillis() > deadline) break;
            else if (batch.inputs.get(input).text.length() > SMALL_INPUT) continue;
            GearSimRun run = confirmed(course, input);
            if (run.is(GearSimRun.Kind.RIGHT) || run.isUnsteady) continue;
            if (failure == null || (failure.hasAnswer && !run.hasAnswer)) failure = run;
            if (!failure.hasAnswer && !failure.is(GearSimRun.Kind.WRONG)) break;
        }
        for (GearSimRun run : reply.runs) {
            if (failure != null && run.input == failure.input && run.isRedirected == failure.isRedirected) reply.failures.add(run);
        }
        return failure;
    }

    /** Records a failure on which the gears can be watched, the surveys, and inputs like that failure's. */
    void record(GearSimBatch.Course course, GearSimRun failure) throws IOException {
        timeouts = 0;
        int subject = failure == null ? -1 : watchable(course, failure);
        if (subject >= 0) trace(course, subject, reply.subject);
        for (int input : course.surveys) trace(course, input, reply.surveys);
        if (subject < 0 || !once(course, subject).is(GearSimRun.Kind.WRONG)) return;
        for (int input : batch.inputs.get(subject).companions) trace(course, input, reply.companions);
        for (int input : course.contrasts) trace(course, input, reply.companions);
    }

    int watchable(GearSimBatch.Course course, GearSimRun failure) throws IOException {
        for (int input : course.watchable) {
            if (failure.is(GearSimRun.Kind.TIMED_OUT) || timeouts >= TIMEOUTS_TO_GIVE_UP) break;
            if (once(course, input).kind == failure.kind) return input;
        }
        return failure.input;
    }

    /** A recorded run is only of use beside an untouched one, so the two are kept together. */
    void trace(GearSimBatch.Course course, int input, List<GearSimRun> part) throws IOException {
        if (timeouts >= TIMEOUTS_TO_GIVE_UP) return;
        GearSimRun untouched = once(course, input);
        GearSimRun traced = process.run(input, course.isRedirected, true, untouched.is(GearSimRun.Kind.TIMED_OUT));
        if (!traced.is(GearSimRun.Kind.NOT_RUN)) Collections.addAll(part, untouched, traced);
    }

    GearSimRun once(GearSimBatch.Course course, int input) throws IOException {
        String key = course.isRedirected + " " + input;
        if (!known.containsKey(key)) known.put(key, again(course, input));
        return known.get(key);
    }

    /** A run that is not right is made twice. */
    GearSimRun confirmed(GearSimBatch.Course course, int input) throws IOException {
        GearSimRun run = once(course, input);
        if (!run.is(GearSimRun.Kind.RIGHT) && !run.isRepeated) {
            run.isRepeated = true;
            run.isUnsteady = again(course, input).kind != run.kind;
        }
        return run;
    }

    GearSimRun again(GearSimBatch.Course course, int input) throws IOException {
        GearSimRun run = process.run(input, course.isRedirected, false, false);
        if (run.is(GearSimRun.Kind.TIMED_OUT)) timeouts++;
        reply.runs.add(run);
        return run;
    }
}
