import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the page put in this file. It is a row of fields, each after its length and a colon. */
final class GearSimBatch {
    /** Names the code and the inputs, so that the page can tell what a reply is to. */
    final String label;
    /** Each message in the page's language, and in English. */
    final Map<String, String[]> words = new HashMap<>();
    /** The solution as it is, and as changed for recording; then both with its local files redirected. */
    final String[] versions;
    /** The class that a version for recording reports to. */
    final String recorder;
    /** What java is given for the second process. */
    final String options;
    final List<Input> inputs = new ArrayList<>();
    final List<Course> courses = new ArrayList<>();

    private final String data;
    private int at;

    GearSimBatch(String data) {
        this.data = data;
        label = field();
        for (int left = number(); left > 0; left--) words.put(field(), new String[] {field(), field()});
        versions = new String[] {field(), field(), field(), field()};
        recorder = field();
        options = field();
        for (int left = number(); left > 0; left--) inputs.add(new Input());
        for (int left = number(); left > 0; left--) courses.add(new Course());
    }

    final class Input {
        final String text = field(), rightOutput = field();
        /** How many times the usual time limit a run gets. */
        final int patience = number();
        /** The inputs to record as well, if this is the failure that is recorded. */
        final int[] companions = numbers();
    }

    /** The inputs of one problem, by their numbers, for one version of the solution. */
    final class Course {
        final boolean isRedirected = Boolean.parseBoolean(field()), isCandidate = Boolean.parseBoolean(field());
        final int[] simplest = numbers(), screening = numbers(), search = numbers();
        final int[] watchable = numbers(), surveys = numbers(), contrasts = numbers();
    }

    String field() {
        int start = data.indexOf(':', at) + 1;
        at = start + Integer.parseInt(data.substring(at, start - 1));
        return data.substring(start, at);
    }

    int number() {
        return Integer.parseInt(field());
    }

    /** A list is a first number, and then the difference to each next. */
    int[] numbers() {
        int[] numbers = Arrays.stream(field().split(",")).filter(each -> !each.isEmpty()).mapToInt(Integer::parseInt).toArray();
        for (int index = 1; index < numbers.length; index++) numbers[index] += numbers[index - 1];
        return numbers;
    }
}
