import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;

/** Makes and reads the provided classes that are not nodes. It goes by name, as a solution may declare its own. */
final class FloodmarkObjects {
    private FloodmarkObjects() {}

    static boolean isOne(Class<?> type) {
        return !type.getSimpleName().endsWith("Node");
    }

    private static Object make(Class<?> type, Class<?>[] params, Object... arguments) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor(params);
        constructor.setAccessible(true);
        return constructor.newInstance(arguments);
    }

    static Object read(Class<?> type, FloodmarkCodec from) throws ReflectiveOperationException {
        if (type.getSimpleName().equals("MountainArray")) {
            return make(type, new Class<?>[] {int[].class}, (Object) from.integers());
        }
        if (type.getSimpleName().equals("Interval")) {
            int[] ends = from.integers();
            return make(type, new Class<?>[] {int.class, int.class}, ends[0], ends[1]);
        }
        if (!from.isAtArray()) {
            return make(type, new Class<?>[] {int.class}, (int) from.integer());
        }
        Object nested = make(type, new Class<?>[0]);
        Method add = type.getDeclaredMethod("add", type);
        add.setAccessible(true);
        while (from.more()) {
            add.invoke(nested, read(type, from));
        }
        return nested;
    }

    private static Object ask(Object object, String name) throws ReflectiveOperationException {
        Method method = object.getClass().getMethod(name);
        method.setAccessible(true);
        return method.invoke(object);
    }

    static void writeNested(Object nested, StringBuilder out) throws ReflectiveOperationException {
        if ((Boolean) ask(nested, "isInteger")) {
            out.append(ask(nested, "getInteger"));
        } else {
            FloodmarkCodec.write(ask(nested, "getList"), "Vec<NestedInteger>", out);
        }
    }

    static void writeInterval(Object interval, StringBuilder out) throws ReflectiveOperationException {
        out.append('[');
        for (String name : new String[] {"start", "end"}) {
            Field field = interval.getClass().getDeclaredField(name);
            field.setAccessible(true);
            out.append(field.get(interval)).append(',');
        }
        out.append(']');
    }
}
