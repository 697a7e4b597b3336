right:
  stack/Brackets.java: |
    import java.util.*;

    public class Brackets {
        public static int depth(String text) {
            Stack<Character> open = new Stack<>();
            int deepest = 0;
            for (char c : text.toCharArray()) {
                if ("([{".indexOf(c) >= 0) {
                    open.push(c);
                    deepest = Math.max(deepest, open.size());
                } else if (")]}".indexOf(c) >= 0) {
                    if (open.isEmpty()) return -1;
                    if ("([{".indexOf(open.pop()) != ")]}".indexOf(c)) return -1;
                }
            }
            return open.isEmpty() ? deepest : -1;
        }

        public static void main(String[] args) {
            System.out.print("Text: ");
            System.out.println(depth(new Scanner(System.in).nextLine()));
        }
    }
  array/Brackets.java: |
    class Brackets {
        static int depth(String s) {
            char[] wanted = new char[s.length()];
            int top = 0, best = 0;
            for (int i = 0; i < s.length(); i++) {
                char c = s.charAt(i);
                switch (c) {
                    case '(': wanted[top++] = ')'; break;
                    case '[': wanted[top++] = ']'; break;
                    case '{': wanted[top++] = '}'; break;
                    case ')': case ']': case '}':
                        if (top == 0 || wanted[--top] != c) return -1;
                }
                if (top > best) best = top;
            }
            return top == 0 ? best : -1;
        }
    }

    class Main {
        public static void main(String[] args) {
            System.out.println(Brackets.depth("([])") == 2);
        }
    }
  erases/Brackets.java: |
    package lab4;

    public class Brackets {
        public static int depth(String text) {
            String rest = text.replaceAll("[a-z]", "");
            int rounds = 0;
            while (!rest.isEmpty()) {
                String next = rest.replaceAll("\\(\\)|\\[\\]|\\{\\}", "");
                if (next.equals(rest)) return -1;
                rest = next;
                rounds++;
            }
            return rounds;
        }
    }
  descends/Brackets.java: |
    import java.util.Map;

    public class Brackets {
        private static final Map<Character, Character> PAIRS = Map.of('(', ')', '[', ']', '{', '}');
        private static int at;

        private static int inside(String text, char closer) {
            int best = 0;
            while (at < text.length()) {
                char c = text.charAt(at++);
                if (c == closer) return best;
                if (PAIRS.containsValue(c)) throw new IllegalStateException();
                if (PAIRS.containsKey(c)) best = Math.max(best, 1 + inside(text, PAIRS.get(c)));
            }
            if (closer != '$') throw new IllegalStateException();
            return best;
        }

        public static int depth(String text) {
            at = 0;
            try {
                return inside(text, '$');
            } catch (IllegalStateException e) {
                return -1;
            }
        }

        public static void main(String... args) {
            assert depth("") == 0;
        }
    }
wrong:
  stack/Brackets.java:
    ignores what stays open: ["open.isEmpty() ? deepest : -1", "deepest"]
    pops an empty stack: ["if (open.isEmpty()) return -1;", ""]
    any bracket closes any: ["if (\"([{\".indexOf(open.pop()) != \")]}\".indexOf(c)) return -1;", "open.pop();"]
    the last depth: ["Math.max(deepest, open.size())", "open.size()"]
    counts the pairs: ["deepest = Math.max(deepest, open.size())", "deepest++"]
  array/Brackets.java:
    a small stack: ["new char[s.length()]", "new char[10]"]
    skips a stray closer: ["top == 0 || wanted", "top > 0 && wanted"]
  erases/Brackets.java:
    keeps the letters: ["text.replaceAll(\"[a-z]\", \"\")", "text"]
    erases one kind after another: ["rest.replaceAll(\"\\\\(\\\\)|\\\\[\\\\]|\\\\{\\\\}\", \"\")", "rest.replace(\"()\", \"\").replace(\"[]\", \"\").replace(\"{}\", \"\")"]
  descends/Brackets.java:
    refuses text without brackets: ["return inside(text, '$');", "int d = inside(text, '$'); return d > 0 ? d : -1;"]
