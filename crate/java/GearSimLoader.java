import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Loads a solution for one run, so that its static state is fresh.
 *
 * <p>Many runs share one process. So where the solution names System.exit or the process's own
 * streams, its classes are changed to name the members of GearSimRunner.StandIn.
 */
final class GearSimLoader extends ClassLoader {
    static final String STAND_IN = GearSimRunner.StandIn.class.getName();

    /** The file that stands in for /dev/stdin. Its name is as long, so it fits the same place in a class. */
    static final String INPUT_COPY = "stdin-copy";

    /** The kinds of constant in a class file, and the bytes in each kind but text. */
    static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, METHOD = 10;
    static final int[] CONSTANT_SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    final Map<String, byte[]> classes;

    GearSimLoader(Classes classes) {
        super(ClassLoader.getSystemClassLoader().getParent());
        this.classes = classes.byName;
    }

    @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(STAND_IN)) return GearSimRunner.StandIn.class;
        byte[] bytes = classes.get(name);
        if (bytes == null) throw new ClassNotFoundException(name);
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** The main method of the public class, or else of Main or Solution, or else of any class. Null if there is none. */
    Method findMain() throws ClassNotFoundException {
        Method found = null;
        for (String name : classes.keySet()) {
            if (found != null && rankOf(loadClass(name)) <= rankOf(found.getDeclaringClass())) continue;
            for (Method method : loadClass(name).getDeclaredMethods()) {
                Class<?>[] takes = method.getParameterTypes();
                boolean canStart = takes.length == 0 ? found == null : takes.length == 1 && takes[0] == String[].class;
                if (method.getName().equals("main") && canStart) found = method;
            }
        }
        return found;
    }

    static int rankOf(Class<?> type) {
        if (type.getName().contains("$")) return 0;
        return Modifier.isPublic(type.getModifiers()) ? 2 : type.getName().matches("(.*\\.)?(Main|Solution)") ? 1 : 0;
    }

    /** A solution's classes by name, with their stand-ins. */
    static final class Classes {
        final Map<String, byte[]> byName = new TreeMap<>();
        boolean usesDescriptors, mayStartProcesses, addsShutdownHook;

        /** From names and bytes in turn, with a character for each byte. */
        Classes(List<String> fields) throws IOException {
            for (int index = 0; index < fields.size(); index += 2) {
                String file = fields.get(index + 1).replace("/dev/stdin", INPUT_COPY);
                byName.put(fields.get(index), withStandIns(file.getBytes(StandardCharsets.ISO_8859_1)));
                usesDescriptors |= file.contains("java/io/FileDescriptor") || file.contains(INPUT_COPY);
                addsShutdownHook |= file.contains("addShutdownHook");
                mayStartProcesses |= file.contains("java/lang/Process");
            }
        }
    }

    /**
     * A class file starts with a table of constants, in which a member is the number of its class
     * and the number of its name and type. The stand-in's class is added at the end of that table.
     */
    static byte[] withStandIns(byte[] original) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(original);
        int count = file.getChar(8), end = 10;
        int[] starts = new int[count];
        Map<Integer, String> texts = new HashMap<>();
        for (int number = 1; number < count; number++) {
            int kind = original[end], start = end + 1;
            starts[number] = start;
            end = start + (kind == TEXT ? 2 + file.getChar(start) : CONSTANT_SIZES[kind]);
            if (kind == TEXT) texts.put(number, new DataInputStream(new ByteArrayInputStream(original, start, end - start)).readUTF());
            if (kind == LONG || kind == DOUBLE) number++; // These take two numbers.
        }
        for (int start : starts) {
            if (start == 0 || (original[start - 1] != FIELD && original[start - 1] != METHOD)) continue;
            String owner = texts.get((int) file.getChar(starts[file.getChar(start)]));
            String name = texts.get((int) file.getChar(starts[file.getChar(start + 2)]));
            boolean isReplaced = (owner + " " + name).matches("java/lang/System exit|java/io/FileDescriptor (in|out)");
            if (isReplaced) file.putChar(start, (char) (count + 1));
        }
        file.putChar(8, (char) (count + 2));

        ByteArrayOutputStream changed = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(changed);
        out.write(original, 0, end);
        out.writeByte(TEXT);
        out.writeUTF(STAND_IN.replace('.', '/'));
        out.writeByte(CLASS);
        out.writeChar(count);
        out.write(original, end, original.length - end);
        return changed.toByteArray();
    }
}
