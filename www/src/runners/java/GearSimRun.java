import java.util.ArrayList;
import java.util.List;

/** One run, and how it compares with the output that was given as right. */
final class GearSimRun {
    /** UNTIDY output has the answer, but not as the judge wants it. */
    enum Kind { RIGHT, UNTIDY, WRONG, FLOODED, CRASHED, TIMED_OUT, NOT_RUN }

    final int input;
    final boolean isRedirected, isTraced;
    String ending, printed = "", error = "", status = "0", trace = "";

    Kind kind;
    /** Whether the right output is there, though there may be more, or a crash after it. */
    boolean hasAnswer;
    /** Whether it was made again, and whether it then came out otherwise. */
    boolean isRepeated, isUnsteady;

    GearSimRun(int input, boolean isRedirected, boolean isTraced) {
        this.input = input;
        this.isRedirected = isRedirected;
        this.isTraced = isTraced;
    }

    void compareWith(String rightOutput) {
        List<String> lines = linesOf(printed), right = linesOf(rightOutput);
        hasAnswer = right.size() == 1 ? lastWord(printed).equals(lastWord(rightOutput)) : lines.containsAll(right);
        if (ending.matches("not-built|abandoned")) kind = Kind.NOT_RUN;
        else if (ending.matches("timed-out|flooded-errors")) kind = Kind.TIMED_OUT;
        else if (ending.equals("exited") && !hasAnswer && !lines.isEmpty()) kind = Kind.WRONG;
        else if (ending.matches("crashed|exited")) kind = Kind.CRASHED;
        else if (ending.equals("flooded")) kind = Kind.FLOODED;
        else kind = lines.equals(right) ? Kind.RIGHT : hasAnswer ? Kind.UNTIDY : Kind.WRONG;
    }

    boolean is(Kind other) {
        return kind == other;
    }

    /** A judge forgives spaces at the end of a line, and blank lines at the very end. */
    static List<String> linesOf(String text) {
        List<String> lines = new ArrayList<>();
        for (String line : text.split("\n")) lines.add(line.replaceFirst("(?<=\\S|^)\\s++$", ""));
        while (!lines.isEmpty() && lines.get(lines.size() - 1).isEmpty()) lines.remove(lines.size() - 1);
        return lines;
    }

    static String lastWord(String text) {
        String[] words = text.split("\\s+");
        return words.length == 0 ? "" : words[words.length - 1];
    }
}
