#include <stdio.h>

static void show(const char *label, int part, int whole) {
    if (whole == 0) {
        printf("%s: indefinida\n", label);
        return;
    }
    int scaled = (20000 * part + whole) / (2 * whole);
    printf("%s: %d.%04d\n", label, scaled / 10000, scaled % 10000);
}

int main(void) {
    int n, y, p, m[2][2] = {{0}};
    scanf("%d", &n);
    while (scanf("%d %d", &y, &p) == 2) m[y][p]++;
    printf("VP=%d FP=%d FN=%d VN=%d\n", m[1][1], m[0][1], m[1][0], m[0][0]);
    show("Acuracia", m[1][1] + m[0][0], n);
    show("Precisao", m[1][1], m[1][1] + m[0][1]);
    show("Revocacao", m[1][1], m[1][1] + m[1][0]);
    return 0;
}
