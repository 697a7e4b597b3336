#include <stdio.h>

int unique(int a[], int n);

int main(void) {
    int n, a[100];
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    int count = unique(a, n);
    printf("%d\n", count);
    for (int i = 0; i < count; i++) printf("%d\n", a[i]);
    return 0;
}
