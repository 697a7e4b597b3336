#include <stdio.h>

int longest_rise(int values[], int n);

int main(void) {
    int n, values[50];
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &values[i]);
    printf("%d\n", longest_rise(values, n));
}
