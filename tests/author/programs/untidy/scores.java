package school;
import java.util.*;

public class Scores {
    static final int PASS = 60;
    static final Scanner in = new Scanner(System.in);
    static int passed, bonus[] = {0, 1, 5};
    private static class Store { static final List<Integer> all = new ArrayList<>(); }

    static int best() {
        int best;
        if (Store.all.isEmpty()) best = 0; else best = Collections.max(Store.all);
        while (true) { if (best < 1000) return best; best /= 10; }
    }

    public static void main(String[] words) {
        int n = in.nextInt();
        long sum = 0;
        for (int i = 0; i < n; i++) {
            int score = in.nextInt();
            Store.all.add(score);
            sum += score + bonus[i % 3];
        }
        Store.all.forEach(score -> { if (score >= PASS) passed++; });
        String gap = switch (n) { case 0 -> ""; default -> " "; };
        double mean = (double) sum / n;
        System.out.printf("%d%s%.2f %d%n", best(), gap, mean, passed);
        System.exit(0);
    }
}
