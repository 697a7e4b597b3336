#include <stdio.h>

int main(void) {
    int n, right = 0, hits[256] = {0}, asked[256] = {0}, chosen[256] = {0};
    unsigned char correct[16], answer[16];
    double p = 0, r = 0, f = 0;
    scanf("%d", &n);
    while (scanf("%s %s", correct, answer) == 2) {
        asked[correct[0]]++;
        chosen[answer[0]]++;
        if (correct[0] == answer[0]) hits[correct[0]]++, right++;
    }
    for (int c = 'A'; c <= 'D'; c++) {
        if (!hits[c]) continue;
        p += 1.0 * hits[c] / chosen[c];
        r += 1.0 * hits[c] / asked[c];
        f += 2.0 * hits[c] / (asked[c] + chosen[c]);
    }
    printf("Acuracia: %.4f\nPrecision: %.4f\n", 1.0 * right / n, p / 4);
    printf("Recall: %.4f\nF1: %.4f\n", r / 4, f / 4);
    return 0;
}
