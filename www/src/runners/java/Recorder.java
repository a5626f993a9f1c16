package gearsim;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Takes the calls that instrument.js adds to a solution, and writes a line for each. recording.js
 * reads them. It only looks: no method of the solution's is ever called, though its classes are
 * initialised as main begins.
 *
 * <p>A line is the call, and then the name and the JSON of each variable that has changed, all between
 * tabs. recording.js makes Bounds out of what every recording keeps to.
 */
public final class Recorder implements Bounds, java.util.function.IntSupplier {
    static final StringBuilder log = new StringBuilder();
    static final Map<String, Field> globals = new LinkedHashMap<>();
    /** For each call under way: `this`, and then the names and values of its variables. */
    static final List<Object[]> frames = new ArrayList<>();
    static Map<String, String> held = new HashMap<>();
    static Object result;
    static int mostItems, valuesSeen, steps;
    static boolean isOn, hasBegun;
    /** The newest thread to have made a call. A solution may hand all its work to one with a larger stack. */
    static Thread followed;
    static final Set<Thread> threads = new HashSet<>();

    private Recorder() {}

    /** `fields` has the class, the name and the line of each static field. */
    public static synchronized void begin(String... fields) {
        if (hasBegun) return;
        hasBegun = true;
        mostItems = inputLines() + SPARE_ITEMS;
        System.getProperties().put("gearsim.trace", new Recorder());
        for (int index = 0; index < fields.length; index += 3) {
            try {
                Field field = Class.forName(fields[index]).getDeclaredField(fields[index + 1]);
                field.setAccessible(true);
                globals.putIfAbsent(field.getName(), field);
            } catch (ReflectiveOperationException notAsItLooked) {
                continue;
            }
            write("global " + fields[index + 2]);
        }
        isOn = true;
    }

    /** At most; a line has four bytes or more. */
    static int inputLines() {
        try {
            return System.in.available() / 4;
        } catch (IOException closed) {
            return 0;
        }
    }

    /** How much has been recorded. While that grows, the runner's time limit does not count. */
    @Override public int getAsInt() {
        return log.length();
    }

    /** The runner asks for this as the run ends. */
    @Override public String toString() {
        synchronized (Recorder.class) {
            if (isOn) write("end");
            return log.toString();
        }
    }

    public static synchronized void enter(Object self) {
        if (isOn && threads.add(Thread.currentThread())) {
            while (!frames.isEmpty()) closeFrame();
            followed = Thread.currentThread();
        }
        if (!isFollowing()) return;
        frames.add(new Object[] {self});
        log.append("enter\n");
    }

    /** A statement is about to run. `variables` has the name and the value of each that it can see. */
    public static synchronized boolean reach(int point, int line, Object... variables) {
        if (!isFollowing() || frames.isEmpty()) return true;
        Object[] frame = new Object[1 + variables.length];
        frame[0] = frames.get(frames.size() - 1)[0];
        System.arraycopy(variables, 0, frame, 1, variables.length);
        frames.set(frames.size() - 1, frame);
        write("reach " + point + " " + line);
        if (frames.size() > MOST_CALLS || ++steps > MOST_STEPS || log.length() > MOST_CHARACTERS || valuesSeen > MOST_VALUES_SEEN) isOn = false;
        return true;
    }

    public static synchronized void leave() {
        if (isFollowing() && !frames.isEmpty()) closeFrame();
    }

    public static <T> T object(T value) {
        result = value;
        return value;
    }

    public static int primitive(int value) {
        return object(value);
    }

    public static long primitive(long value) {
        return object(value);
    }

    public static boolean primitive(boolean value) {
        return object(value);
    }

    static boolean isFollowing() {
        return isOn && Thread.currentThread() == followed;
    }

    static void closeFrame() {
        write("leave");
        result = null;
        frames.remove(frames.size() - 1);
    }

    static void write(String call) {
        Map<String, String> now = new LinkedHashMap<>();
        globals.forEach((name, field) -> now.put("0 " + name, json(read(field, null), LEVELS)));
        for (int depth = 1; depth <= frames.size(); depth++) addFrame(now, depth + " ", frames.get(depth - 1));
        if (call.equals("leave") && result != null) now.put(frames.size() + " return", json(result, LEVELS));

        StringBuilder line = new StringBuilder(call);
        for (String name : held.keySet()) {
            if (!now.containsKey(name)) line.append("\t" + name + "\tnull");
        }
        now.forEach((name, text) -> {
            if (!text.equals(held.get(name))) line.append("\t" + name + "\t" + text);
        });
        log.append(line.append('\n'));
        held = now;
    }

    /** A method names the fields of `this` as it does its own variables, and so does the recording. */
    static void addFrame(Map<String, String> now, String depth, Object[] frame) {
        if (frame[0] != null) fieldsOf(frame[0]).forEach((name, value) -> now.put(depth + name, json(value, LEVELS)));
        for (int index = 1; index < frame.length; index += 2) {
            // One that is declared without a value ends in "?". It shows once it has some other than ours.
            String declared = (String) frame[index], name = depth + declared.replace("?", "");
            String text = json(frame[index + 1], LEVELS);
            boolean isUnset = declared.endsWith("?") && !held.containsKey(name) && text.matches("0|false|\".u0000(null|0\\.0)\"");
            if (!isUnset) now.put(name, text);
        }
    }

    /** A map's keys are spelt as a program would reach them. Null stands for what is of no interest, or too deep. */
    static String json(Object value, int levels) {
        valuesSeen++;
        if (value instanceof Integer || value instanceof Boolean || value instanceof Long || value instanceof Byte || value instanceof Short) return value.toString();
        if (value == null || value instanceof Double || value instanceof Float) return quoted(AS_WRITTEN + value);
        if (value instanceof Character) return (char) value < ' ' ? String.valueOf((int) (char) value) : quoted(AS_WRITTEN + "'" + value + "'");
        if (value instanceof Enum) return quoted(((Enum<?>) value).name());
        if (value instanceof String || value instanceof StringBuilder || value instanceof StringBuffer) return quoted(value.toString());
        if (levels == 0) return "null";

        List<String> items = new ArrayList<>();
        if (value.getClass().isArray()) {
            for (int index = 0; index < Math.min(Array.getLength(value), mostItems); index++) items.add(json(Array.get(value, index), levels - 1));
            return "[" + String.join(",", items) + "]";
        }
        if (value instanceof Collection && !isOwn(value.getClass())) {
            for (Iterator<?> rest = ((Collection<?>) value).iterator(); rest.hasNext() && items.size() < mostItems; ) items.add(json(rest.next(), levels - 1));
            return "[" + String.join(",", items) + "]";
        }
        if (value instanceof Map && !isOwn(value.getClass())) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                if (items.size() >= mostItems) break;
                if (entry.getKey() instanceof Integer) items.add(quoted("[" + entry.getKey() + "]") + ":" + json(entry.getValue(), levels - 1));
            }
        }
        fieldsOf(value).forEach((name, field) -> items.add(quoted("." + name) + ":" + json(field, levels - 1)));
        return items.isEmpty() ? "null" : "{" + String.join(",", items) + "}";
    }

    static boolean isOwn(Class<?> type) {
        return type.getClassLoader() == Recorder.class.getClassLoader();
    }

    /** The fields that the solution's own classes give an object. */
    static Map<String, Object> fieldsOf(Object object) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Class<?> type = object.getClass(); isOwn(type) && !type.isSynthetic(); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
                field.setAccessible(true);
                fields.putIfAbsent(field.getName(), read(field, object));
            }
        }
        return fields;
    }

    static Object read(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException impossible) {
            throw new AssertionError(impossible);
        }
    }

    static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char character : text.substring(0, Math.min(text.length(), 1000)).toCharArray()) {
            boolean isPlain = character >= ' ' && character <= '~' && character != '"' && character != '\\';
            if (isPlain) quoted.append(character);
            else quoted.append("\\u").append(Integer.toHexString(0x10000 + character).substring(1));
        }
        return quoted.append('"').toString();
    }
}
