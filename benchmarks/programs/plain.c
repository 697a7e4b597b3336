#include <stdio.h>

static void show(const char *label, int part, int whole) {
    if (whole == 0) {
        printf("%s: indefinida\n", label);
        return;
    }
    int units = (20000 * part + whole) / (2 * whole);
    printf("%s: %d.%04d\n", label, units / 10000, units % 10000);
}

int main(void) {
    int n, truth, guess, STUDENT[4] = {0};
    scanf("%d", &n);
    while (scanf("%d %d", &truth, &guess) == 2) STUDENT[2 * truth + guess]++;
    int vn = STUDENT[0], fp = STUDENT[1], fn = STUDENT[2], vp = STUDENT[3];
    printf("VP=%d FP=%d FN=%d VN=%d\n", vp, fp, fn, vn);
    show("Acuracia", vp + vn, n);
    show("Precisao", vp, vp + fp);
    show("Revocacao", vp, vp + fn);
}
