import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.GZIPOutputStream;

/** The part to paste: as many runs as fit, the most needed first. It is fields like the batch's, gzipped, in base 64. */
final class GearSimReply {
    /** In base 64 this is 28,000 characters, which any console keeps. */
    static final int MOST_BYTES = 21_000;
    /** Of a longer text, only the two ends are sent. */
    static final int LONGEST_TEXT = 6000;

    /** Every run of the untouched solution. */
    final List<GearSimRun> runs = new ArrayList<>();
    /** Those that the verdict rests on. */
    final List<GearSimRun> failures = new ArrayList<>();
    final List<GearSimRun> subject = new ArrayList<>(), surveys = new ArrayList<>(), companions = new ArrayList<>();

    private Set<GearSimRun> kept = new LinkedHashSet<>();

    String toText(String label) throws IOException {
        List<GearSimRun> others = new ArrayList<>(runs);
        // Cutting the middle out of many answers would make them wrong ones.
        others.removeIf(run -> run.printed.length() > LONGEST_TEXT && !run.ending.equals("flooded"));
        keep(failures, MOST_BYTES);
        keep(others, MOST_BYTES / 3);
        for (GearSimRun run : subject) shorten(run, MOST_BYTES / 4);
        keep(subject, MOST_BYTES);
        for (GearSimRun run : surveys) shorten(run, MOST_BYTES / 3);
        keep(surveys, MOST_BYTES);
        keep(companions, MOST_BYTES);
        String lines = Base64.getMimeEncoder(100, "\n".getBytes("UTF-8")).encodeToString(packed(fieldsOf(kept)));
        return "-----BEGIN GEARSIM " + label + "-----\n" + lines + "\n-----END GEARSIM-----";
    }

    /** Adds the first of these runs, for as long as all that is kept packs into so many bytes. */
    private void keep(List<GearSimRun> more, int mostBytes) throws IOException {
        for (int count = more.size(); count > 0; count = count * 3 / 4) {
            Set<GearSimRun> together = new LinkedHashSet<>(kept);
            together.addAll(more.subList(0, count));
            if (packed(fieldsOf(together)).length > mostBytes) continue;
            kept = together;
            return;
        }
    }

    /** The start of a trace is a trace too. */
    private static void shorten(GearSimRun run, int mostBytes) throws IOException {
        while (packed(run.trace).length > mostBytes) {
            run.trace = run.trace.substring(0, run.trace.lastIndexOf('\n', run.trace.length() / 2) + 1);
        }
    }

    private static String fieldsOf(Set<GearSimRun> runs) {
        StringBuilder text = new StringBuilder();
        for (GearSimRun run : runs) {
            Object[] fields = {run.input, run.isRedirected, run.isTraced, run.ending, withoutMiddle(run.printed), withoutMiddle(run.error), run.status, run.trace};
            for (Object field : fields) text.append(field.toString().length()).append(':').append(field);
        }
        return text.toString();
    }

    private static String withoutMiddle(String text) {
        int half = LONGEST_TEXT / 2;
        return text.length() <= LONGEST_TEXT ? text : text.substring(0, half) + "\n...\n" + text.substring(text.length() - half);
    }

    private static byte[] packed(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes("UTF-8"));
        }
        return bytes.toByteArray();
    }
}
