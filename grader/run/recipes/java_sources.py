"""The Java programs of the grader's own. They are text here so that the hook can carry them."""

# Reads a line of Base64 names and sources, and answers with one of names and classes. An empty
# line means that the program did not compile.
WARM_COMPILER = b"""
import static java.nio.charset.StandardCharsets.UTF_8;
import java.io.*;
import java.util.*;
import javax.tools.*;

public class WarmCompiler {
    static class Text extends SimpleJavaFileObject {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Text(String name, Kind kind) throws IOException {
            super(new File("/" + name).toURI(), kind);
        }
        public CharSequence getCharContent(boolean lenient) {
            return new String(bytes.toByteArray(), UTF_8);
        }
        public OutputStream openOutputStream() { return bytes; }
    }

    public static void main(String[] options) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8);
        files.setLocation(StandardLocation.CLASS_PATH, new ArrayList<File>());
        BufferedReader in = new BufferedReader(new FileReader(FileDescriptor.out));
        for (String line; (line = in.readLine()) != null; ) {
            System.out.println(compile(compiler, files, Arrays.asList(options), line.split(" ")));
        }
    }

    static String compile(JavaCompiler compiler, JavaFileManager files, List<String> options,
            String[] words) throws IOException {
        List<Text> sources = new ArrayList<>();
        for (int i = 0; i < words.length; i += 2) {
            String name = new String(Base64.getDecoder().decode(words[i]), UTF_8);
            Text source = new Text(name, JavaFileObject.Kind.SOURCE);
            source.bytes.write(Base64.getDecoder().decode(words[i + 1]));
            sources.add(source);
        }
        Map<String, Text> classes = new TreeMap<>();
        JavaFileManager inMemory = new ForwardingJavaFileManager<JavaFileManager>(files) {
            public JavaFileObject getJavaFileForOutput(Location place, String name,
                    JavaFileObject.Kind kind, FileObject source) throws IOException {
                classes.put(name, new Text(name, kind));
                return classes.get(name);
            }
        };
        StringJoiner answer = new StringJoiner(" ");
        if (compiler.getTask(new StringWriter(), inMemory, null, options, null, sources).call()) {
            for (String name : classes.keySet()) {
                answer.add(Base64.getEncoder().encodeToString(name.getBytes(UTF_8)));
                byte[] code = classes.get(name).bytes.toByteArray();
                answer.add(Base64.getEncoder().encodeToString(code));
            }
        }
        return answer.toString();
    }
}
"""

# Running this loads the classes that exercises use, for the class-data archive.
TRAINING = b"""
import java.io.*;
import java.math.*;
import java.util.*;
import java.util.stream.*;

public class Training {
    public static void main(String[] arguments) throws IOException {
        new BufferedReader(new InputStreamReader(System.in));
        new StreamTokenizer(new StringReader("1")).nextToken();
        Scanner in = new Scanner("1 2.5 word 3\\nline\\n").useLocale(Locale.US);
        double sum = in.nextInt() + in.nextDouble() + in.next().length() + in.nextLong();
        System.out.printf("%d %.2f %s%n", 1, sum, in.nextLine() + in.hasNextLine());
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        out.println(String.format(Locale.US, "%5.1f", Double.parseDouble("0.5")));
        out.println(new java.text.DecimalFormat("0.00").format(sum));
        out.println(BigDecimal.ONE.divide(new BigDecimal("3"), 4, RoundingMode.HALF_UP));
        List<String> words = new ArrayList<>(Arrays.asList("b a".split("\\\\s+")));
        words.sort(Comparator.comparing(String::length).thenComparing(word -> word));
        out.println(words.stream().map(String::trim).collect(Collectors.joining(",")));
        out.println(words.stream().mapToInt(word -> word.length()).sum());
        Map<String, Integer> counts = new TreeMap<>();
        counts.merge(new StringTokenizer("a b").nextToken(), 1, Integer::sum);
        out.println(counts + " " + new PriorityQueue<>(words) + new LinkedList<>(words));
        out.flush();
    }
}
"""
