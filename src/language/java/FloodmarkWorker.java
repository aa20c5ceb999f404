import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The loop that answers the judge's requests; `docs/architecture.md` has the protocol. Arguments: the folder of the
 * solution's classes, and the signature.
 */
public final class FloodmarkWorker implements Runnable {
    private static final long STACK_BYTES = 256L << 20;
    private static final int FRAMES_SHOWN = 6;

    /** A function of the signature: its name, what it returns, then its parameters' types. */
    private static final class Function {
        final String[] words;
        Executable code;
        Type[] types;

        Function(String line) {
            words = line.split(" ");
        }

        /** Takes `option` if it is this function. */
        void consider(Executable option) {
            String name = option instanceof Method ? option.getName() : option.getDeclaringClass().getSimpleName();
            Type[] declared = option.getGenericParameterTypes();
            boolean fits = name.replace("_", "").equalsIgnoreCase(words[0].replace("_", "")) && declared.length == words.length - 2;
            for (int index = 0; fits && index < declared.length; index++) {
                fits = FloodmarkCodec.fits(declared[index], words[index + 2], false);
            }
            fits &= !(option instanceof Method) || FloodmarkCodec.fits(((Method) option).getGenericReturnType(), words[1], true);
            if (fits && (code == null || (name.equals(words[0]) && option.getDeclaringClass().getSimpleName().equals("Solution")))) {
                option.setAccessible(true);
                code = option;
                types = declared;
            }
        }
    }

    /** One request's calls, with their arguments decoded, so that running them is all that gets timed. */
    private final class Job {
        final List<Function> calls = new ArrayList<>();
        final List<Object[]> arguments = new ArrayList<>();
        final StringBuilder answers = new StringBuilder("[null");
        Object target;
        Object result;

        Job(FloodmarkCodec from) throws ReflectiveOperationException {
            if (!kind.equals("class")) {
                arguments.add(from.arguments(entry.types));
                if (!Modifier.isStatic(entry.code.getModifiers())) {
                    Constructor<?> make = entry.code.getDeclaringClass().getDeclaredConstructor();
                    make.setAccessible(true);
                    target = make.newInstance();
                }
                return;
            }
            from.more();
            while (from.more()) {
                calls.add(methods.getOrDefault(from.string(), entry));
            }
            from.more();
            while (from.more()) {
                arguments.add(from.arguments(calls.get(arguments.size()).types));
            }
        }

        void run() throws ReflectiveOperationException {
            if (calls.isEmpty()) {
                result = ((Method) entry.code).invoke(target, arguments.get(0));
                return;
            }
            target = ((Constructor<?>) entry.code).newInstance(arguments.get(0));
            for (int index = 1; index < calls.size(); index++) {
                // Each result is written at once, as a later call may change a list that this one returned.
                Function call = calls.get(index);
                FloodmarkCodec.write(((Method) call.code).invoke(target, arguments.get(index)), call.words[1], answers.append(','));
            }
        }

        void write(StringBuilder out) throws ReflectiveOperationException {
            if (kind.equals("class")) {
                out.append(answers).append(']');
            } else if (kind.equals("returned")) {
                FloodmarkCodec.write(result, entry.words[1], out);
            } else {
                Object value = arguments.get(0)[changed];
                FloodmarkCodec.write(kind.equals("prefix") ? prefix(FloodmarkCodec.items(value)) : value, entry.words[changed + 2], out);
            }
        }

        private List<Object> prefix(List<Object> items) {
            long k = ((Number) result).longValue();
            if (k < 0 || k > items.size()) {
                throw new IndexOutOfBoundsException("it returned k = " + k + ", but the array has " + items.size() + " elements");
            }
            return items.subList(0, (int) k);
        }
    }

    private final String folder;
    private final String kind;
    private final int changed;
    private final Function entry;
    private final Map<String, Function> methods = new HashMap<>();

    private FloodmarkWorker(String folder, String[] signature) {
        this.folder = folder;
        kind = signature[0].split(" ")[0];
        changed = Integer.parseInt(signature[0].split(" ")[1]);
        entry = new Function(signature[1]);
        for (String line : Arrays.copyOfRange(signature, 2, signature.length)) {
            Function method = new Function(line);
            methods.put(method.words[0], method);
        }
    }

    /** Finds the signature's functions, and returns the name of one that is missing, or null. */
    private String bind() throws ClassNotFoundException {
        String[] files = new File(folder).list();
        Arrays.sort(files);
        for (String file : files) {
            if (file.endsWith(".class")) {
                Class<?> type = Class.forName(file.substring(0, file.length() - ".class".length()), false, getClass().getClassLoader());
                for (Executable option : kind.equals("class") ? type.getDeclaredConstructors() : type.getDeclaredMethods()) {
                    entry.consider(option);
                }
            }
        }
        if (entry.code == null) {
            return entry.words[0];
        }
        for (Function method : methods.values()) {
            for (Class<?> type = entry.code.getDeclaringClass(); type != null && method.code == null; type = type.getSuperclass()) {
                for (Method option : type.getDeclaredMethods()) {
                    method.consider(option);
                }
            }
            if (method.code == null) {
                return method.words[0];
            }
        }
        return null;
    }

    private String answer(String request) throws ReflectiveOperationException {
        FloodmarkCodec head = new FloodmarkCodec(request, 0);
        head.more();
        head.token();
        head.more();
        Job[] jobs = new Job[Integer.parseInt(head.token())];
        head.more();
        for (int copy = 0; copy < jobs.length; copy++) {
            jobs[copy] = new Job(new FloodmarkCodec(request, head.at));
        }
        long start = System.nanoTime();
        for (Job job : jobs) {
            job.run();
        }
        long nanos = System.nanoTime() - start;
        StringBuilder reply = new StringBuilder("ok ").append(nanos).append(" 0 ");
        jobs[0].write(reply);
        return reply.toString();
    }

    private static String message(String kind, String text) {
        StringBuilder reply = new StringBuilder(kind).append(' ');
        FloodmarkCodec.writeText(text, reply);
        return reply.toString();
    }

    /** The reply for an exception, with the user's frames only. */
    private static String explain(Throwable thrown) {
        Throwable error = thrown;
        while ((error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) && error.getCause() != null) {
            error = error.getCause();
        }
        StringBuilder text = new StringBuilder(error.toString());
        int shown = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            if ("Solution.java".equals(frame.getFileName()) && shown++ < FRAMES_SHOWN) {
                text.append("\n  at ").append(frame);
            }
        }
        return message(error instanceof OutOfMemoryError ? "memory" : error instanceof StackOverflowError ? "stack" : "error", text.toString());
    }

    private static void send(OutputStream replies, String line) throws IOException {
        System.out.flush();
        replies.write((line + "\n").getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void run() {
        try (BufferedReader requests = new BufferedReader(new InputStreamReader(new FileInputStream(System.getenv("FLOODMARK_REQUESTS")), StandardCharsets.UTF_8));
                OutputStream replies = new FileOutputStream(System.getenv("FLOODMARK_REPLIES"))) {
            String missing = bind();
            if (missing != null) {
                send(replies, message("signature", "Solution.java does not declare `" + missing + "` with this problem's types"));
                return;
            }
            send(replies, "ready");
            for (String request = requests.readLine(); request != null; request = requests.readLine()) {
                String reply;
                try {
                    reply = answer(request);
                } catch (ReflectiveOperationException | RuntimeException | Error error) {
                    reply = explain(error);
                }
                send(replies, reply);
            }
        } catch (IOException | ClassNotFoundException error) {
            throw new IllegalStateException(error);
        }
    }

    public static void main(String[] args) {
        new Thread(null, new FloodmarkWorker(args[0], args[1].split(";")), "solution", STACK_BYTES).start();
    }
}
