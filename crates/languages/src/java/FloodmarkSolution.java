import java.io.File;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds a solution's functions, and prepares the calls that a request asks for. */
final class FloodmarkSolution {
    /** Two stages of a round trip. The other is both in turn. */
    private static final int ENCODE = 1;
    private static final int DECODE = 2;

    /** A request's calls, with their arguments built, so that running them is all that gets timed. */
    interface Job {
        void run() throws ReflectiveOperationException;

        void write(StringBuilder out) throws ReflectiveOperationException;
    }

    /** A function of the problem, and the code that stands for it. */
    private final class Function {
        final String name;
        final String returns;
        final String[] params;
        Executable code;
        Type[] types;

        Function(FloodmarkCodec from) {
            name = from.nextString();
            returns = from.nextString();
            params = from.nextStrings();
            from.more();
        }

        /** Takes `option` if it is this function. */
        void consider(Executable option) {
            String home = option.getDeclaringClass().getSimpleName();
            String spelt = option instanceof Method ? option.getName() : home;
            Type[] declared = option.getGenericParameterTypes();
            boolean fits = spelt.replace("_", "").equalsIgnoreCase(name.replace("_", "")) && declared.length == params.length;
            for (int index = 0; fits && index < declared.length; index++) {
                fits = FloodmarkCodec.fits(declared[index], params[index], false);
            }
            fits &= !(option instanceof Method) || FloodmarkCodec.fits(((Method) option).getGenericReturnType(), returns, true);
            if (fits && (code == null || (spelt.equals(name) && home.equals(owner)))) {
                option.setAccessible(true);
                code = option;
                types = declared;
            }
        }

        /** An object of its own to be called on, unless it is static. */
        Object newTarget() throws ReflectiveOperationException {
            if (Modifier.isStatic(code.getModifiers())) {
                return null;
            }
            Constructor<?> make = code.getDeclaringClass().getDeclaredConstructor();
            make.setAccessible(true);
            return make.newInstance();
        }

        Object call(Object target, Object... arguments) throws ReflectiveOperationException {
            return ((Method) code).invoke(target, arguments);
        }

        FloodmarkNodes returnedNodes() throws ReflectiveOperationException {
            return FloodmarkNodes.of(((Method) code).getReturnType());
        }
    }

    private final String owner;
    private final String calls;
    private final String reading;
    private final int subject;
    private final boolean hasApi;
    /** The class of each table of nodes that opens a request. */
    private final String[] tables;
    private final List<FloodmarkNodes> tableClasses = new ArrayList<>();
    private final List<Function> functions = new ArrayList<>();
    private final Map<String, Function> byName = new HashMap<>();
    private final Function entry;

    /** Reads the interface, whose parts `description.rs` explains. */
    FloodmarkSolution(FloodmarkCodec from) {
        owner = from.nextString();
        calls = from.nextString();
        reading = from.nextString();
        from.more();
        subject = (int) from.integer();
        hasApi = !from.nextString().isEmpty();
        FloodmarkNodes.otherKind = from.nextString();
        tables = from.nextStrings();
        for (from.more(); from.more(); ) {
            Function function = new Function(from);
            functions.add(function);
            byName.put(function.name, function);
        }
        entry = functions.get(0);
    }

    boolean answersWithNodes() {
        return reading.equals("nodes");
    }

    /** Finds the functions among the classes in `folder`, and returns the name of one that is missing, or null. */
    String bind(String folder) throws ClassNotFoundException {
        String[] files = new File(folder).list();
        Arrays.sort(files);
        for (String file : files) {
            if (file.endsWith(".class")) {
                Class<?> type = Class.forName(file.substring(0, file.length() - ".class".length()), false, getClass().getClassLoader());
                for (Executable option : calls.equals("sequence") ? type.getDeclaredConstructors() : type.getDeclaredMethods()) {
                    entry.consider(option);
                }
            }
        }
        if (entry.code == null) {
            return entry.name;
        }
        for (Function method : functions) {
            for (Class<?> type = entry.code.getDeclaringClass(); type != null && method.code == null; type = type.getSuperclass()) {
                for (Method option : type.getDeclaredMethods()) {
                    method.consider(option);
                }
            }
            if (method.code == null) {
                return method.name;
            }
        }
        return null;
    }

    /** The class of this name that some function takes, which may be the solution's own. */
    private FloodmarkNodes nodes(String name) throws ReflectiveOperationException {
        for (Function function : functions) {
            for (Type declared : function.types) {
                for (Type type = declared; type != null; type = FloodmarkCodec.element(type)) {
                    if (FloodmarkCodec.raw(type).getSimpleName().equals(name)) {
                        return FloodmarkNodes.of(FloodmarkCodec.raw(type));
                    }
                }
            }
        }
        throw new ClassNotFoundException(name);
    }

    Job prepare(int stage, FloodmarkCodec from) throws ReflectiveOperationException {
        for (int index = 0; index < tables.length; index++) {
            if (tableClasses.size() == index) {
                tableClasses.add(nodes(tables[index]));
            }
            from.more();
            tableClasses.get(index).readTable(from);
        }
        switch (calls) {
            case "sequence":
                return reading.equals("iterated") ? new Iteration(from) : new Sequence(from);
            case "round_trip":
                return new RoundTrip(stage, from);
            default:
                return new Call(from);
        }
    }

    private final class Call implements Job {
        private final Object[] arguments = new Object[entry.types.length];
        private final Object target = entry.newTarget();
        /** The value that the answer is read from, or whose nodes are listed, and its type. */
        private Object watched;
        private String watchedKind = "ListNode";
        private Object[] ownNodes;
        private int[] ownValues;
        private FloodmarkNodes.Table table;
        private String original;
        private Object result;

        Call(FloodmarkCodec from) throws ReflectiveOperationException {
            for (int index = 0; index < arguments.length; index++) {
                from.more();
                arguments[index] = from.read(entry.types[index]);
            }
            if (subject == arguments.length) {
                from.more();
                watched = nodes(watchedKind).given((int) from.integer());
            } else if (subject >= 0) {
                watched = arguments[subject];
                watchedKind = entry.params[subject];
            }
            if (hasApi) {
                from.more();
                FloodmarkWorker.hidden = (int) from.integer();
            }
            if (reading.equals("own_node")) {
                ownNodes = entry.returnedNodes().given;
                ownValues = entry.returnedNodes().givenValues;
            } else if (answersWithNodes()) {
                table = entry.returnedNodes().new Table();
                table.number(watched);
                original = table.rows();
            }
        }

        @Override
        public void run() throws ReflectiveOperationException {
            result = entry.call(target, arguments);
        }

        @Override
        public void write(StringBuilder out) throws ReflectiveOperationException {
            if (table != null) {
                out.append('[').append(original).append(',').append(table.number(result)).append(',').append(table.rows()).append(']');
            } else if (reading.equals("returned")) {
                FloodmarkCodec.write(result, entry.returns, out);
            } else if (reading.equals("own_node")) {
                out.append(result == null ? null : ownValue());
            } else {
                FloodmarkCodec.write(reading.equals("prefix") ? prefix(FloodmarkCodec.items(watched)) : watched, watchedKind, out);
            }
        }

        /** The value that the result had when it was given, as it must be one of the given nodes. */
        private Integer ownValue() throws ReflectiveOperationException {
            for (int row = 0; row < ownNodes.length; row++) {
                if (ownNodes[row] == result) {
                    return ownValues[row];
                }
            }
            throw new FloodmarkNodes.Defect(List.of("\"outsider\"", entry.returnedNodes().valueOf(result)).toString());
        }

        private List<Object> prefix(List<Object> items) {
            long k = ((Number) result).longValue();
            if (k < 0 || k > items.size()) {
                throw new IndexOutOfBoundsException("it returned k = " + k + ", but the array has " + items.size() + " elements");
            }
            return items.subList(0, (int) k);
        }
    }

    private final class RoundTrip implements Job {
        private final Function decoder = functions.get(1);
        private final Object encoding = entry.newTarget();
        private final Object decoding = reading.equals("one_object") && encoding != null ? encoding : decoder.newTarget();
        private final int stage;
        private Object value;

        RoundTrip(int stage, FloodmarkCodec from) throws ReflectiveOperationException {
            this.stage = stage;
            from.more();
            value = stage == DECODE ? from.readSealed() : from.read(entry.types[0]);
        }

        @Override
        public void run() throws ReflectiveOperationException {
            if (stage != DECODE) {
                value = entry.call(encoding, value);
            }
            if (stage != ENCODE) {
                value = decoder.call(decoding, value);
            }
        }

        @Override
        public void write(StringBuilder out) throws ReflectiveOperationException {
            if (stage == ENCODE) {
                FloodmarkCodec.writeSealed((String) value, out);
            } else {
                FloodmarkCodec.write(value, decoder.returns, out);
            }
        }
    }

    private final class Iteration implements Job {
        private final Object[] arguments;
        private final StringBuilder items = new StringBuilder("[");

        Iteration(FloodmarkCodec from) throws ReflectiveOperationException {
            arguments = from.arguments(entry.types);
        }

        @Override
        public void run() throws ReflectiveOperationException {
            Object target = ((Constructor<?>) entry.code).newInstance(arguments);
            Function step = functions.get(1);
            while ((Boolean) functions.get(2).call(target) && items.length() < FloodmarkCodec.MAX_ANSWER_CHARS) {
                FloodmarkCodec.write(step.call(target), step.returns, items);
                items.append(',');
            }
        }

        @Override
        public void write(StringBuilder out) {
            out.append(items).append(']');
        }
    }

    private final class Sequence implements Job {
        private final List<Function> calls = new ArrayList<>();
        private final List<Object[]> arguments = new ArrayList<>();
        private final StringBuilder answers = new StringBuilder("[null");

        Sequence(FloodmarkCodec from) throws ReflectiveOperationException {
            from.more();
            while (from.more()) {
                calls.add(byName.get(from.string()));
            }
            calls.set(0, entry);
            from.more();
            while (from.more()) {
                arguments.add(from.arguments(calls.get(arguments.size()).types));
            }
        }

        @Override
        public void run() throws ReflectiveOperationException {
            Object target = ((Constructor<?>) entry.code).newInstance(arguments.get(0));
            for (int index = 1; index < calls.size(); index++) {
                // Each result is written at once, as a later call may change a list that this one returned.
                Function function = calls.get(index);
                FloodmarkCodec.write(function.call(target, arguments.get(index)), function.returns, answers.append(','));
            }
        }

        @Override
        public void write(StringBuilder out) {
            out.append(answers).append(']');
        }
    }
}
