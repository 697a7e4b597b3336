right:
  single.c: |
    #include <math.h>
    #include <stdio.h>
    int main(void) {
        int n;
        float x[100], sum = 0, squares = 0;
        scanf("%d", &n);
        for (int i = 0; i < n; i++) { scanf("%f", &x[i]); sum += x[i]; }
        float mean = sum / n;
        for (int i = 0; i < n; i++) squares += (x[i] - mean) * (x[i] - mean);
        printf("%.2f %.2f\n", mean, sqrt(squares / n));
        return 0;
    }
  library.py: |
    import statistics
    input()
    xs = [float(x) for x in input().split()]
    print("%.2f %.2f" % (statistics.fmean(xs), statistics.pstdev(xs)))
wrong:
  reference:
    the sample deviation: ["readings) / n) **", "readings) / max(n - 1, 1)) **"]
    a rounded mean is used again: ["sum(readings) / n", "round(sum(readings) / n, 1)"]
    an epsilon in the denominator: ["sum(readings) / n", "sum(readings) / (n + 1e-4)"]
    truncates: ["{deviation:.2f}", "{int(deviation * 100) / 100:.2f}"]
    duplicates are dropped: ["list(map(float", "set(map(float"]
  single.c:
    the sum is not initialised: ["sum = 0,", "sum,"]
    one term too many: ["i < n; i++) squares", "i <= n; i++) squares"]
