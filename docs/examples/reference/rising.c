int longest_rise(int values[], int n) {
    int longest = 1, length = 1;
    for (int i = 1; i < n; i++) {
        length = values[i] > values[i - 1] ? length + 1 : 1;
        if (length > longest) longest = length;
    }
    return longest;
}
