right:
  nested.c: |
    int unique(int a[], int n) {
        int kept = 0;
        for (int i = 0; i < n; i++) {
            int seen = 0;
            for (int j = 0; j < kept; j++)
                if (a[j] == a[i]) seen = 1;
            if (!seen) a[kept++] = a[i];
        }
        return kept;
    }
  shifts.c: |
    #include <stdio.h>

    int unique(int v[], int size);

    void print_array(int v[], int size) {
        for (int i = 0; i < size; i++) printf("%d ", v[i]);
    }

    int main() {
        int v[100], n;
        printf("How many? ");
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%d", &v[i]);
        print_array(v, unique(v, n));
    }

    int unique(int v[], int size) {
        for (int i = 0; i < size; i++)
            for (int j = i + 1; j < size; j++)
                if (v[i] == v[j]) {
                    for (int k = j; k < size - 1; k++) v[k] = v[k + 1];
                    size--;
                    j--;
                }
        return size;
    }
  pointers.c: |
    #include <assert.h>
    #include <stdbool.h>
    #include <stdlib.h>
    #include <string.h>

    static bool has(const int *from, const int *to, int x) {
        while (from < to)
            if (*from++ == x) return true;
        return false;
    }

    int unique(int *a, int n) {
        int *copy = malloc((n + 1) * sizeof *copy), *end = copy;
        for (int *p = a; p < a + n; p++)
            if (!has(copy, end, *p)) *end++ = *p;
        int count = end - copy;
        memcpy(a, copy, count * sizeof *a);
        free(copy);
        return count;
    }

    int main(int argc, char **argv) {
        int t[] = {1, 1, 2};
        assert(unique(t, 3) == 2);
        return 0;
    }
  recursive.c: |
    #include <stdio.h>
    int a[100], n;

    int unique(int a[], int n) {
        if (n == 0) return 0;
        int k = unique(a, n - 1);
        for (int i = 0; i < k; i++)
            if (a[i] == a[n - 1]) return k;
        a[k] = a[n - 1];
        return k + 1;
    }

    void main(void) {
        while (scanf("%d", a + n) == 1) n++;
        printf("%d\n", unique(a, n));
    }
wrong:
  nested.c:
    only neighbours: ["int j = 0; j < kept", "int j = kept ? kept - 1 : 0; j < kept"]
    one for an empty array: ["int kept = 0;", "int kept = 1;", "int i = 0;", "int i = 1;"]
    the last comparison decides: ["if (a[j] == a[i]) seen = 1;", "seen = a[j] == a[i];"]
    counts but does not move: ["a[kept++] = a[i]", "kept++", "j < kept", "j < i"]
  shifts.c:
    skips after a shift: ["                j--;\n", ""]
    fills the gap with the last: ["for (int k = j; k < size - 1; k++) v[k] = v[k + 1];", "v[j] = v[size - 1];"]
    marks repeats with minus one: ["for (int k = j; k < size - 1; k++) v[k] = v[k + 1];\n                size--;\n                j--;", "v[j] = -1;", "    return size;", "    int k = 0;\n    for (int i = 0; i < size; i++) if (v[i] != -1) v[k++] = v[i];\n    return k;"]
  pointers.c:
    copies bytes for numbers: ["count * sizeof *a", "count"]
    a misspelt name: ["unique", "uniq"]
  recursive.c:
    never compares with the first: ["int i = 0; i < k", "int i = 1; i < k"]
