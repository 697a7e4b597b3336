
/** Runs the mutants of a Java program, all in one VM. `protocol.py` has the formats. */
final class GraderMutants {
    static final int SLOTS = GRADER_SLOTS + 1;
    static final int[] choices = new int[SLOTS], visits = new int[SLOTS];
    static long fuel = Long.MAX_VALUE;
    static boolean serving;
    static java.lang.reflect.Method entry;
    static final java.util.List<java.lang.reflect.Method> resets = new java.util.ArrayList<>();

    /** Not an exception, so that the program's own handlers let it through. */
    static final class Stop extends Error {
        Stop() { super(null, null, false, false); }
    }

    static final class Input {
        String[] words;
        byte[] text, printed, reached = new byte[SLOTS];
        int start, steps;
    }

    static boolean on(int slot) {
        if (--fuel < 0) throw new Stop();
        visits[slot]++;
        return choices[slot] != 0;
    }
    static boolean is(int slot, int choice) { return choices[slot] == choice; }
    static int visits(int slot) { return visits[slot]; }
    static boolean use(Object value) { return true; }
    static void exit(int code) { throw new Stop(); }

    /** Called at the top of `main`. The first class has it, and the others have static state. */
    static void serve(String... classes) {
        if (serving) return;
        serving = true;
        try {
            String folder = GraderMutants.class.getName().replace("GraderMutants", "");
            entry = Class.forName(folder + classes[0]).getDeclaredMethod("main", String[].class);
            entry.setAccessible(true);
            for (int at = 1; at < classes.length; at++) {
                resets.add(Class.forName(folder + classes[at]).getDeclaredMethod("graderReset"));
                resets.get(at - 1).setAccessible(true);
            }
            java.io.PrintStream real = System.out;
            System.setErr(new java.io.PrintStream(java.io.OutputStream.nullOutputStream()));
            byte[] request = new java.io.FileInputStream("grader_request").readAllBytes();
            answer(java.nio.ByteBuffer.wrap(request).order(java.nio.ByteOrder.nativeOrder()))
                .writeTo(real);
            real.flush();
            Runtime.getRuntime().halt(0);
        } catch (Exception error) {
            Runtime.getRuntime().halt(3);
        }
    }

    /** What the program prints, or null if the run did not finish. */
    static byte[] run(Input input, int[] fixed, int slot, int choice, long steps, int room)
            throws Exception {
        java.util.Arrays.fill(visits, 0);
        java.util.Arrays.fill(choices, 0);
        for (int at = 0; at < fixed.length; at += 2) choices[fixed[at]] = fixed[at + 1];
        choices[slot] = choice;
        fuel = steps;
        java.io.ByteArrayOutputStream printed = new java.io.ByteArrayOutputStream();
        System.setIn(new java.io.ByteArrayInputStream(input.text, input.start, input.text.length));
        System.setOut(new Output(printed));
        try {
            for (java.lang.reflect.Method reset : resets) reset.invoke(null);
            entry.invoke(null, (Object) input.words.clone());
        } catch (java.lang.reflect.InvocationTargetException error) {
            if (!(error.getCause() instanceof Stop)) return null;
        }
        return fuel < 0 || printed.size() > room ? null : printed.toByteArray();
    }

    static final class Output extends java.io.PrintStream {
        Output(java.io.OutputStream printed) {
            super(printed, false, java.nio.charset.StandardCharsets.UTF_8);
        }
    }

    static int[] pairs(java.nio.ByteBuffer request, int count) {
        int[] numbers = new int[2 * count];
        for (int at = 0; at < numbers.length; at++) numbers[at] = request.getInt();
        return numbers;
    }

    static void put(java.io.OutputStream reply, int first, int second, byte[] printed)
            throws Exception {
        reply.write(java.nio.ByteBuffer.allocate(12).order(java.nio.ByteOrder.nativeOrder())
            .putInt(first).putInt(second).putInt(printed == null ? -1 : printed.length).array());
        if (printed != null) reply.write(printed);
    }

    static java.io.ByteArrayOutputStream answer(java.nio.ByteBuffer request) throws Exception {
        int most = request.getInt(), work = request.getInt(), runCost = request.getInt();
        int leastSteps = request.getInt(), mostSteps = request.getInt(), count = request.getInt();
        int[] fixed = pairs(request, request.getInt()), mutants = pairs(request, request.getInt());
        int[] sizes = pairs(request, count);
        java.io.ByteArrayOutputStream reply = new java.io.ByteArrayOutputStream();
        Input[] inputs = new Input[count];
        for (int at = 0; at < count; at++) {
            Input input = inputs[at] = new Input();
            input.words = new String[sizes[2 * at]];
            request.get(input.text = new byte[sizes[2 * at + 1]]);
            for (int word = 0; word < input.words.length; word++) {
                int start = input.start;
                while (input.text[input.start++] != 0) {}
                input.words[word] = new String(input.text, start, input.start - 1 - start, "UTF-8");
            }
            input.printed = run(input, fixed, SLOTS - 1, 0, mostSteps, 4 << 20);
            input.steps = (int) (mostSteps - fuel);
            for (int slot = 0; slot < SLOTS; slot++) input.reached[slot] = (byte) Math.min(visits[slot], 1);
            put(reply, 0, input.steps, input.printed);
            reply.write(input.reached);
        }
        for (int number = 0; number < mutants.length / 2; number++) {
            int slot = mutants[2 * number], choice = mutants[2 * number + 1];
            long left = work;
            for (int at = 0, found = 0; at < count && found < most && left > 0; at++) {
                Input input = inputs[at];
                left -= runCost + input.text.length / 2 + input.steps;
                if (input.reached[slot] == 0) continue;
                long steps = Math.min(8L * input.steps + leastSteps, mostSteps);
                int room = (input.printed == null ? 0 : 2 * input.printed.length) + (1 << 16);
                byte[] printed = run(input, fixed, slot, choice, steps, room);
                if (!java.util.Arrays.equals(printed, input.printed)) {
                    put(reply, number, at, printed);
                    found++;
                }
            }
        }
        return reply;
    }
}
