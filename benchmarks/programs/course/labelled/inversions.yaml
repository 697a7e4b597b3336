right:
  fenwick.c: |
    #include <stdio.h>
    int tree[1000002];
    int main(void) {
        int n, x;
        long long count = 0;
        scanf("%d", &n);
        for (int seen = 0; seen < n; seen++) {
            scanf("%d", &x);
            count += seen;
            for (int i = x + 1; i > 0; i -= i & -i) count -= tree[i];
            for (int i = x + 1; i <= 1000001; i += i & -i) tree[i]++;
        }
        printf("%lld\n", count);
        return 0;
    }
  insertion.py: |
    from bisect import bisect_right
    seen, count = [], 0
    for _ in range(int(input())):
        x = int(input())
        i = bisect_right(seen, x)
        count += len(seen) - i
        seen.insert(i, x)
    print(count)
wrong:
  reference:
    equal values count: ["left[i] <= x", "left[i] < x"]
    values are compared as text: ["[int(input()) for", "[input() for"]
  fenwick.c:
    the largest value is lost: ["i <= 1000001", "i <= 1000000"]
    a count of sixteen bits: ["\"%lld\\n\", count", "\"%d\\n\", (unsigned short) count"]
  insertion.py:
    insertion sort is too slow: ["i = bisect_right(seen, x)", "i = len(seen)\n    while i and seen[i - 1] > x:\n        i -= 1"]
