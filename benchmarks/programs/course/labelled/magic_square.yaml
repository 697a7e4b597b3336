right:
  flags.c: |
    #include <stdio.h>
    int main(void) {
        int n, m[6][6], goal = 0, down = 0, up = 0, ok = 1;
        scanf("%d", &n);
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) scanf("%d", &m[i][j]);
        for (int j = 0; j < n; j++) goal += m[0][j];
        for (int i = 0; i < n; i++) {
            int row = 0, column = 0;
            for (int j = 0; j < n; j++) { row += m[i][j]; column += m[j][i]; }
            if (row != goal || column != goal) ok = 0;
            down += m[i][i];
            up += m[i][n - 1 - i];
        }
        puts(ok && down == goal && up == goal ? "yes" : "no");
        return 0;
    }
wrong:
  flags.c:
    no rising diagonal: [" && up == goal", ""]
    no falling diagonal: [" && down == goal", ""]
    no columns: [" || column != goal", ""]
    the diagonals only equal each other: ["down == goal && up == goal", "down == up"]
    the goal of a normal square: ["goal += m[0][j]", "goal = n * (n * n + 1) / 2"]
    the flag is not initialised: ["ok = 1;", "ok;"]
    only odd sides: ["puts(ok", "puts(n % 2 && ok"]
