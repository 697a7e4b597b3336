import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Scanner;

public class EP07_03 {
    static String ratio(int part, int whole) {
        if (whole == 0) return "indefinida";
        return new BigDecimal(part).divide(new BigDecimal(whole), 4, RoundingMode.HALF_UP).toString();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[] count = new int[4];
        for (int i = 0; i < n; i++) count[2 * in.nextInt() + in.nextInt()]++;
        int vn = count[0], fp = count[1], fn = count[2], vp = count[3];
        System.out.println("VP=" + vp + " FP=" + fp + " FN=" + fn + " VN=" + vn);
        System.out.println("Acuracia: " + ratio(vp + vn, n));
        System.out.println("Precisao: " + ratio(vp, vp + fp));
        System.out.println("Revocacao: " + ratio(vp, vp + fn));
    }
}
