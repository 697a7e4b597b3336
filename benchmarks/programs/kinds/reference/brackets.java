public class Brackets {
    static int depth(String text) {
        StringBuilder open = new StringBuilder();
        int deepest = 0;
        for (char c : text.toCharArray()) {
            int kind = "([{)]}".indexOf(c);
            if (kind < 0) continue;
            if (kind < 3) {
                open.append(kind);
                deepest = Math.max(deepest, open.length());
            } else if (open.toString().endsWith("" + (kind - 3))) {
                open.setLength(open.length() - 1);
            } else {
                return -1;
            }
        }
        return open.length() == 0 ? deepest : -1;
    }
}
