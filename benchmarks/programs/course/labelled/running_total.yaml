right:
  asking.c: |
    #include <stdio.h>
    int main(void) {
        int n, x, total = 0;
        printf("How many? ");
        scanf("%d", &n);
        for (int i = 0; i < n; i++) {
            printf("Value: ");
            scanf("%d", &x);
            total += x;
            printf("total %d\n", total);
        }
        return 0;
    }
wrong:
  reference:
    never below zero: ["total += int(input())", "total = max(0, total + int(input()))"]
    only at the end: ["    print(\"total\"", "print(\"total\""]
    silent at zero: ["    print(\"total\"", "    if total: print(\"total\""]
  asking.c:
    the value in place of the total: ["total += x", "total = x"]
    one round too many: ["i < n", "i <= n"]
