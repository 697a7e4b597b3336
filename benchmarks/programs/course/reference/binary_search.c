#include <stdio.h>
int main(void) {
    int n, v[300], wanted;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &v[i]);
    scanf("%d", &wanted);
    for (int i = 0; i < n; i++)
        if (v[i] == wanted) {
            printf("%d\n", i);
            return 0;
        }
    puts("-1");
    return 0;
}
