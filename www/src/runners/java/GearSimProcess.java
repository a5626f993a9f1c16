import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.Process; // A class of that name in the same package would hide it.
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs the solution in a second Java process, in a temporary folder. Only a process can be ended for certain. */
final class GearSimProcess {
    /** In milliseconds. A run that is known not to end is recorded with the second. */
    static final int TIME_LIMIT = 2000, BRIEF_LIMIT = 700;

    final GearSimBatch batch;
    final Path folder;
    /** The compiler's errors for each version that has been compiled. */
    final Map<Integer, String> errors = new HashMap<>();
    Process process;
    DataInputStream replies;

    GearSimProcess(GearSimBatch batch, Path folder) {
        this.batch = batch;
        this.folder = folder;
    }

    GearSimRun run(int input, boolean isRedirected, boolean isTraced, boolean isBrief) throws IOException {
        GearSimRun run = new GearSimRun(input, isRedirected, isTraced);
        if (process == null) start(); // It starts up while the compiler works.

        int version = (isRedirected ? 2 : 0) + (isTraced ? 1 : 0);
        if (!errors.containsKey(version)) {
            String[] texts = isTraced ? new String[] {batch.versions[version], batch.recorder} : new String[] {batch.versions[version]};
            errors.put(version, GearSimCompiler.compile(folder.resolve(version + ".jar"), texts));
        }
        GearSimBatch.Input given = batch.inputs.get(input);
        if (errors.get(version).isEmpty()) {
            ask(run, "../" + version + ".jar", isBrief ? BRIEF_LIMIT : TIME_LIMIT * given.patience, given.text);
        } else {
            run.ending = "not-built";
            run.error = errors.get(version);
        }
        run.compareWith(given.rightOutput);
        return run;
    }

    void ask(GearSimRun run, String jar, int timeLimit, String input) throws IOException {
        String[] reply;
        try {
            GearSimRunner.write(new DataOutputStream(process.getOutputStream()), jar, timeLimit, run.isRedirected, input);
            reply = GearSimRunner.read(replies, 6);
        } catch (IOException ended) {
            end();
            reply = new String[] {"abandoned", "", "java: " + new String(Files.readAllBytes(folder.resolve("errors.txt"))), "0", "", "true"};
        }
        run.ending = reply[0];
        run.printed = reply[1];
        run.error = reply[2];
        run.status = reply[3];
        run.trace = reply[4];
        if (!Boolean.parseBoolean(reply[5])) return;
        int status = end();
        if (run.ending.equals("process-ended")) {
            run.ending = status == 0 ? "printed" : "exited";
            run.status = String.valueOf(status);
        }
    }

    /** This file may have been compiled in memory, so the classes that the process needs are written out. */
    void start() throws IOException {
        for (Class<?> needed : Arrays.asList(GearSimRunner.class, GearSimRunner.Capped.class, GearSimRunner.StandIn.class, GearSimLoader.class)) {
            String name = needed.getName().replace('.', '/') + ".class";
            Files.createDirectories(folder.resolve(name).getParent());
            try (InputStream bytes = needed.getClassLoader().getResourceAsStream(name)) {
                Files.write(folder.resolve(name), GearSimLoader.readAll(bytes));
            }
        }
        List<String> command = new ArrayList<>();
        command.add(Paths.get(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(Arrays.asList(batch.options.trim().split(" ")));
        command.addAll(Arrays.asList("-cp", "..", GearSimRunner.class.getName()));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeAll(Arrays.asList("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        process = builder
            .directory(Files.createDirectories(folder.resolve("run")).toFile())
            .redirectError(folder.resolve("errors.txt").toFile())
            .start();
        replies = new DataInputStream(new BufferedInputStream(process.getInputStream()));
    }

    /** Gives its exit status. */
    int end() {
        if (process == null) return 0;
        try {
            process.getOutputStream().close();
            return process.waitFor();
        } catch (InterruptedException | IOException alreadyEnding) {
            process.destroyForcibly();
            return 1;
        } finally {
            process = null;
        }
    }
}
