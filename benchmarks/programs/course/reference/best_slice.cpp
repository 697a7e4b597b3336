#include <algorithm>
#include <cstdio>
int main() {
    int n;
    long long x, here = 0, best = 0;
    std::scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        std::scanf("%lld", &x);
        here = std::max(x, here + x);
        if (i == 0 || here > best) best = here;
    }
    std::printf("%lld\n", best);
}
