#include <stdio.h>

int n, truth[1000], vp, fp, fn, vn;
double confidence[1000];

double share(double part, double whole) { return whole > 0 ? part / whole : 0; }

void count(double threshold) {
    vp = fp = fn = vn = 0;
    for (int i = 0; i < n; i++) {
        if (confidence[i] >= threshold) truth[i] ? vp++ : fp++;
        else truth[i] ? fn++ : vn++;
    }
}

void row(const char *label, const double *values) {
    printf("%s:", label);
    for (int i = 0; i < 11; i++) printf(" %.2f%s", values[i], i < 10 ? "," : "\n");
}

int main(void) {
    const double limits[] = {1, .89, .81, .71, .6, .52, .39, .31, .21, .09, 0};
    double p[11], s[11], mono[11], area = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d %lf", &truth[i], &confidence[i]);
    count(.85);
    printf("# MÉTRICAS PARA O LIMIAR 0.85 #\nMatriz de Confusão:\n");
    printf("VP = %d, FN = %d\nFP = %d, VN = %d\n\nMétricas de Avaliação:\n", vp, fn, fp, vn);
    printf("Acurácia: %.2f\nPrecisão: %.2f\n", share(vp + vn, n), share(vp, vp + fp));
    printf("Sensibilidade: %.2f\n", share(vp, vp + fn));
    printf("F1-Score: %.2f\n\n", share(2 * vp, 2 * vp + fp + fn));
    for (int i = 10; i >= 0; i--) {
        count(limits[i]);
        p[i] = share(vp, vp + fp);
        s[i] = share(vp, vp + fn);
        mono[i] = i < 10 && mono[i + 1] > p[i] ? mono[i + 1] : p[i];
        if (i < 10) area += (s[i + 1] - s[i]) * (mono[i] + mono[i + 1]) / 2;
    }
    puts("# MÉTRICAS PARA TODOS OS LIMIARES #");
    row("Precisões", p);
    row("Precisões mon.", mono);
    row("Sensibilidades", s);
    printf("mAP: %.2f\n", area);
    return 0;
}
