#include <stdio.h>

int longest_rise(int values[], int n) {
    int best = 0, start = 0;
    for (int end = 1; end < n; end++) {
        if (end == n || values[end] <= values[end - 1]) {
            if (end - start > best) best = end - start;
            start = end;
        }
    }
    return best;
}

int main(void) {
    int values[] = {3, 1, 2};
    printf("%d should be 2\n", longest_rise(values, 3));
}
