#include <cstdio>
#include <string>

std::string ratio(int part, int whole) {
    if (!whole) return "indefinida";
    std::string digits = std::to_string(100000 + (20000 * part + whole) / (2 * whole));
    return digits.substr(1, 1) + "." + digits.substr(2);
}

int main() {
    int n, vp = 0, fp = 0, fn = 0, vn = 0;
    std::scanf("%d", &n);
    for (int i = 0, y, p; i < n; i++) {
        std::scanf("%d %d", &y, &p);
        ++(y ? (p ? vp : fn) : (p ? fp : vn));
    }
    std::printf("VP=%d FP=%d FN=%d VN=%d\n", vp, fp, fn, vn);
    std::printf("Acuracia: %s\n", ratio(vp + vn, n).c_str());
    std::printf("Precisao: %s\n", ratio(vp, vp + fp).c_str());
    std::printf("Revocacao: %s\n", ratio(vp, vp + fn).c_str());
}
