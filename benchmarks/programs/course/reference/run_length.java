import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        String s = new Scanner(System.in).next();
        StringBuilder out = new StringBuilder();
        int i = 0;
        while (i < s.length()) {
            int j = i;
            while (j < s.length() && s.charAt(j) == s.charAt(i)) j++;
            out.append(s.charAt(i));
            if (j - i > 1) out.append(j - i);
            i = j;
        }
        System.out.println(out);
    }
}
