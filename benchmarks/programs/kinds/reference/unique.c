int unique(int a[], int n) {
    int count = 0;
    for (int i = 0; i < n; i++) {
        int j = 0;
        while (j < count && a[j] != a[i]) j++;
        if (j == count) a[count++] = a[i];
    }
    return count;
}
