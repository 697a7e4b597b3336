#include <iostream>
#include <iomanip>
#include <vector>
#include <algorithm>
using namespace std;
typedef long long ll;
const int PASS = 60;
vector<int> seen(1);
struct Tally {
    int passed = 0;
    void add(int score) { if (score >= PASS and score < 1000) ++passed; }
};
void read(int &value) { cin >> value; }
int main() {
    ios::sync_with_stdio(false);
    int n, bonus[] = {0, 1, 5};
    if (!(cin >> n)) return 1;
    vector<int> scores(n);
    for (auto &score : scores) read(score);
    Tally tally; ll sum = seen[0]++;
    for (size_t i = 0; i < scores.size(); ++i) sum += scores[i] + bonus[i % 3], tally.add(scores[i]);
    sort(scores.begin(), scores.end(), [](int a, int b) { return a > b; });
    double mean = 1.0 * sum / n;
    string gap = " ";
    cout << scores.front() << gap << fixed << setprecision(2) << mean << gap << tally.passed << "\n";
}
