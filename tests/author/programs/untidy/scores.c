// Reads n scores. Prints the best, the mean and how many pass.
#include <stdio.h>
#include <stdlib.h>
#define PASS 60
#define FOR(i, n) for (int i = 0; i < (n); i++)
struct tally { int best, passed; };
int calls, big[1000000];
const int bonus[] = {0, 1, 5};
int max(int a, int b) { return a > b ? a : b; }
main() {
    int n, i, *score; long long sum = 0;
    struct tally t = {-1000, 0};
    scanf("%d", &n);
    score = malloc(n * sizeof *score);
    FOR(k, n) scanf("%d", &score[k]);
    for (i = 0; i < n; i++) {
        sum += score[i] + bonus[i % 3];  // A comment.
        t.best = max(t.best, score[i]);
        if (score[i] < PASS) continue; else t.passed++;
    }
    big[500000] += ++calls;
    switch (big[500000]) { case 1: printf("%d %.2f", t.best, (double)sum / n); break; default: puts("again"); }
    printf(" %d\n", t.passed);
    exit(0);
}
