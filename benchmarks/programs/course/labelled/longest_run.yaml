right:
  scan.c: |
    #include <stdio.h>
    int main(void) {
        int n, v[500], best = 0, value = 0, run = 0;
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%d", &v[i]);
        for (int i = 0; i < n; i++) {
            if (i > 0 && v[i] == v[i - 1]) run++;
            else run = 1;
            if (run > best) { best = run; value = v[i]; }
        }
        printf("%d %d\n", best, value);
        return 0;
    }
wrong:
  scan.c:
    the last of equal runs: ["run > best", "run >= best"]
    the best is not initialised: ["best = 0,", "best,"]
    reads before the array: ["i > 0 && ", ""]
    a run is counted in a char: ["value = 0, run = 0;", "value = 0; signed char run = 0;"]
    room for a hundred: ["v[500]", "v[100]"]
    one element short: ["v[500]", "v[499]"]
    a run never ends: ["else run = 1;", "else if (!run) run = 1;"]
    the last value is skipped: ["i < n; i++) {", "i < n - 1 || i == 0; i++) {"]
