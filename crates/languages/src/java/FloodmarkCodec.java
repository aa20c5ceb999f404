import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** Reads the judge's compact JSON as whichever types a solution declares, and writes its answers. */
final class FloodmarkCodec {
    /** Shared parts can spell out an answer of any size; the judge refuses one long before this. */
    static final int MAX_ANSWER_CHARS = 10 << 20;

    private final String text;
    private int at;

    FloodmarkCodec(String text, int at) {
        this.text = text;
        this.at = at;
    }

    static Class<?> raw(Type type) {
        if (type instanceof ParameterizedType) {
            return raw(((ParameterizedType) type).getRawType());
        }
        if (type instanceof GenericArrayType) {
            return Array.newInstance(raw(element(type)), 0).getClass();
        }
        return type instanceof Class ? (Class<?>) type : Object.class;
    }

    /** What an array or a list holds, or null for any other type. */
    static Type element(Type type) {
        if (type instanceof GenericArrayType) {
            return ((GenericArrayType) type).getGenericComponentType();
        }
        return type instanceof ParameterizedType ? ((ParameterizedType) type).getActualTypeArguments()[0] : raw(type).getComponentType();
    }

    /** Whether a Java type can stand for one of floodmark's. An answer may be of any narrower type too. */
    static boolean fits(Type type, String kind, boolean answer) {
        Class<?> raw = raw(type);
        if (kind.startsWith("Vec<")) {
            boolean list = answer ? Collection.class.isAssignableFrom(raw) : raw.isAssignableFrom(ArrayList.class);
            Type element = element(type);
            return element == null ? list && answer : (list || raw.isArray()) && fits(element, kind.substring(4, kind.length() - 1), answer);
        }
        boolean small = raw == int.class || raw == Integer.class;
        boolean large = raw == long.class || raw == Long.class;
        switch (kind) {
            case "void":
                return true;
            case "i32":
            case "u32":
                return small || large;
            case "i64":
            case "u64":
                return large || (answer && small);
            case "f64":
                return raw == double.class || raw == Double.class || (answer && (small || large || raw == float.class));
            case "bool":
                return raw == boolean.class || raw == Boolean.class;
            case "char":
                return raw == char.class || raw == Character.class;
            default:
                return raw.getSimpleName().equals(kind);
        }
    }

    /** Steps over the bracket or comma before an element and returns true, or over the array's end and returns false. */
    boolean more() {
        char mark = text.charAt(at++);
        if (mark == '[' && text.charAt(at) == ']') {
            at++;
            return false;
        }
        return mark != ']';
    }

    boolean isAtArray() {
        return text.charAt(at) == '[';
    }

    String token() {
        int start = at;
        while (text.charAt(at) != ',' && text.charAt(at) != ']') {
            at++;
        }
        return text.substring(start, at);
    }

    String string() {
        StringBuilder out = new StringBuilder();
        for (at++; text.charAt(at) != '"'; at++) {
            if (text.charAt(at) == '\\' && text.charAt(++at) == 'u') {
                out.append((char) Integer.parseInt(text.substring(at + 1, at + 5), 16));
                at += 4;
            } else {
                out.append(text.charAt(at));
            }
        }
        at++;
        return out.toString();
    }

    long integer() {
        boolean negative = text.charAt(at) == '-';
        long value = 0;
        for (at += negative ? 1 : 0; text.charAt(at) != ',' && text.charAt(at) != ']'; at++) {
            value = value * 10 + (text.charAt(at) - '0');
        }
        return negative ? -value : value;
    }

    /** The commonest argument, read without reflection or boxes. */
    int[] integers() {
        int[] items = new int[8];
        int count = 0;
        while (more()) {
            if (count == items.length) {
                items = Arrays.copyOf(items, 2 * count);
            }
            items[count++] = (int) integer();
        }
        return Arrays.copyOf(items, count);
    }

    /** The next element of the array that is being read, which is a string. */
    String nextString() {
        more();
        return string();
    }

    /** The next element, which is an array of strings. */
    String[] nextStrings() {
        List<String> strings = new ArrayList<>();
        for (more(); more(); ) {
            strings.add(string());
        }
        return strings.toArray(new String[0]);
    }

    FloodmarkCodec copy() {
        return new FloodmarkCodec(text, at);
    }

    Object[] arguments(Type[] types) throws ReflectiveOperationException {
        Object[] values = new Object[types.length];
        for (int index = 0; more(); index++) {
            values[index] = read(types[index]);
        }
        return values;
    }

    Object read(Type type) throws ReflectiveOperationException {
        Class<?> raw = raw(type);
        if (raw == int[].class) {
            return integers();
        } else if (raw == int.class || raw == Integer.class) {
            return (int) integer();
        } else if (raw == long.class || raw == Long.class) {
            return integer();
        } else if (raw == double.class || raw == Double.class) {
            return Double.parseDouble(token());
        } else if (raw == boolean.class || raw == Boolean.class) {
            return token().equals("true");
        } else if (raw == char.class || raw == Character.class) {
            return string().charAt(0);
        } else if (raw == String.class) {
            return string();
        }
        Type element = element(type);
        if (element == null) {
            return FloodmarkObjects.isOne(raw) ? FloodmarkObjects.read(raw, this) : FloodmarkNodes.of(raw).given((int) integer());
        }
        List<Object> items = new ArrayList<>();
        while (more()) {
            items.add(read(element));
        }
        if (!raw.isArray()) {
            return items;
        }
        Object array = Array.newInstance(raw.getComponentType(), items.size());
        for (int index = 0; index < items.size(); index++) {
            Array.set(array, index, items.get(index));
        }
        return array;
    }

    /** The elements of an array or a collection. */
    static List<Object> items(Object value) {
        if (value instanceof Collection) {
            return new ArrayList<>((Collection<?>) value);
        }
        List<Object> items = new ArrayList<>();
        for (int index = 0; index < Array.getLength(value) && index < MAX_ANSWER_CHARS / 2; index++) {
            items.add(Array.get(value, index));
        }
        return items;
    }

    static void write(Object value, String kind, StringBuilder out) throws ReflectiveOperationException {
        if (kind.endsWith("Node") && value == null) {
            out.append("[]");
        } else if (kind.endsWith("Node")) {
            FloodmarkNodes.of(value.getClass()).write(value, out);
        } else if (value == null || kind.equals("void")) {
            out.append("null");
        } else if (kind.equals("NestedInteger")) {
            FloodmarkObjects.writeNested(value, out);
        } else if (kind.equals("Interval")) {
            FloodmarkObjects.writeInterval(value, out);
        } else if (kind.startsWith("Vec<")) {
            String element = kind.substring(4, kind.length() - 1);
            out.append('[');
            for (Object item : items(value)) {
                if (out.length() < MAX_ANSWER_CHARS) {
                    write(item, element, out);
                    out.append(',');
                }
            }
            out.append(']');
        } else if (kind.equals("u32") && value instanceof Integer) {
            out.append(Integer.toUnsignedString((Integer) value));
        } else if (kind.equals("u64") && value instanceof Long) {
            out.append(Long.toUnsignedString((Long) value));
        } else if (value instanceof Boolean || (value instanceof Number && Double.isFinite(((Number) value).doubleValue()))) {
            out.append(value);
        } else {
            writeText(value.toString(), out);
        }
    }

    static void writeText(String text, StringBuilder out) {
        out.append('"');
        for (char c : text.toCharArray()) {
            if (c < 0x20 || c == '"' || c == '\\') {
                out.append("\\u").append(Integer.toHexString(0x10000 + c).substring(1));
            } else {
                out.append(c);
            }
        }
        out.append('"');
    }

    /** An encoder's string, in a form that survives the trip whatever it holds. */
    static void writeSealed(String text, StringBuilder out) {
        if (text == null) {
            out.append("null");
            return;
        }
        out.append('"');
        for (char c : text.toCharArray()) {
            out.append(Integer.toHexString(0x10000 + c), 1, 5);
        }
        out.append('"');
    }

    String readSealed() {
        if (text.charAt(at) != '"') {
            return null;
        }
        StringBuilder out = new StringBuilder();
        for (at++; text.charAt(at) != '"'; at += 4) {
            out.append((char) Integer.parseInt(text, at, at + 4, 16));
        }
        return out.toString();
    }
}
