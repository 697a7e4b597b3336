#include <stdio.h>
#include <stdlib.h>

int position_of_largest(int values[], int n);

int main(void) {
    int n;
    scanf("%d", &n);
    int *values = malloc(n * sizeof *values);
    for (int i = 0; i < n; i++) {
        scanf("%d", &values[i]);
    }
    printf("%d\n", position_of_largest(values, n));
    return 0;
}
