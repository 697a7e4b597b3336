import java.util.Scanner;

public class EP07_03 {
    static void show(String label, int part, int whole) {
        if (whole == 0) {
            System.out.println(label + ": indefinida");
            return;
        }
        int units = (20000 * part + whole) / (2 * whole);
        System.out.printf("%s: %d.%04d%n", label, units / 10000, units % 10000);
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[] STUDENT = new int[4];
        for (int i = 0; i < n; i++) STUDENT[2 * in.nextInt() + in.nextInt()]++;
        int vn = STUDENT[0], fp = STUDENT[1], fn = STUDENT[2], vp = STUDENT[3];
        System.out.println("VP=" + vp + " FP=" + fp + " FN=" + fn + " VN=" + vn);
        show("Acuracia", vp + vn, n);
        show("Precisao", vp, vp + fp);
        show("Revocacao", vp, vp + fn);
    }
}
