import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** What passes between processes: lists of fields, and JSON. */
final class GearSimWire {
    private GearSimWire() {}

    /** The number of fields, and then each field's length and UTF-8. A number takes four bytes. */
    static void write(DataOutputStream out, List<String> fields) throws IOException {
        out.writeInt(fields.size());
        for (String field : fields) {
            byte[] bytes = field.getBytes(StandardCharsets.UTF_8);
            out.writeInt(bytes.length);
            out.write(bytes);
        }
        out.flush();
    }

    static List<String> read(DataInputStream in) throws IOException {
        List<String> fields = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            byte[] bytes = new byte[in.readInt()];
            in.readFully(bytes);
            fields.add(new String(bytes, StandardCharsets.UTF_8));
        }
        return fields;
    }

    /** The inside of a JSON object, in ASCII, from names and values in turn. A null value is left out. */
    static String members(Object... namesAndValues) {
        StringJoiner members = new StringJoiner(",");
        for (int index = 0; index < namesAndValues.length; index += 2) {
            Object value = namesAndValues[index + 1];
            if (value != null) members.add("\"" + namesAndValues[index] + "\":" + (value instanceof String ? quoted((String) value) : value));
        }
        return members.toString();
    }

    static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        // Rust refuses half of a surrogate pair, which this trip through UTF-8 replaces.
        for (char character : new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8).toCharArray()) {
            boolean isPlain = character >= ' ' && character <= '~' && character != '"' && character != '\\';
            if (isPlain) quoted.append(character);
            else quoted.append("\\u").append(Integer.toHexString(0x10000 + character).substring(1));
        }
        return quoted.append('"').toString();
    }
}
