#include <iomanip>
#include <iostream>
using namespace std;

void show(const string &label, int part, int whole) {
    cout << label << ": ";
    if (whole == 0) {
        cout << "indefinida\n";
        return;
    }
    int units = (20000 * part + whole) / (2 * whole);
    cout << units / 10000 << '.' << setw(4) << setfill('0') << units % 10000 << '\n';
}

int main() {
    int n, truth, guess, STUDENT[4] = {};
    cin >> n;
    while (cin >> truth >> guess) STUDENT[2 * truth + guess]++;
    int vn = STUDENT[0], fp = STUDENT[1], fn = STUDENT[2], vp = STUDENT[3];
    cout << "VP=" << vp << " FP=" << fp << " FN=" << fn << " VN=" << vn << '\n';
    show("Acuracia", vp + vn, n);
    show("Precisao", vp, vp + fp);
    show("Revocacao", vp, vp + fn);
}
