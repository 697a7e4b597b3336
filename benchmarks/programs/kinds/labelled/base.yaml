right:
  text.py: |
    # No for or while here, and no bin() or hex().
    DIGITS = "0123456789ABCDEF"

    def convert(n, base):
        """Recursion stands in for a loop."""
        if n < base:
            return DIGITS[n]
        return convert(n // base, base) + DIGITS[n % base]

    n, base = map(int, input().split())
    print(convert(n, base))
  mutual.py: |
    class Writer:
        def __init__(self, base):
            self.base = base

        def digit(self, d):
            hex = chr(55 + d)
            return str(d) if d < 10 else hex

        def head(self, n):
            return self.whole(n) if n else ""

        def whole(self, n):
            rest, last = divmod(n, self.base)
            return self.head(rest) + self.digit(last)

    words = input().split()
    print(Writer(int(words[1])).whole(int(words[0])))
  prints.c: |
    #include <stdio.h>

    /* while (n > 0) would print the digits backwards */
    void bin(int n, int base) {
        if (n >= base) bin(n / base, base);
        int d = n % base;
        putchar(d < 10 ? '0' + d : 'A' + d - 10);
    }

    int main(void) {
        int n, base;
        if (scanf("%d %d", &n, &base) != 2) puts("wait for two numbers");
        bin(n, base);
        putchar('\n');
        return 0;
    }
  arrow.js: |
    const [n, base] = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);
    const toString = (k) => (k >= base ? toString(Math.floor(k / base)) : "") + "0123456789ABCDEF"[k % base];
    console.log(toString(n));
wrong:
  text.py:
    nothing for zero: ["if n < base:\n        return DIGITS[n]", "if n == 0:\n        return \"\""]
    stops a step early: ["n < base", "n <= base"]
    a loop and no recursion: ["    return convert(n // base, base) + DIGITS[n % base]", "    out = \"\"\n    while n:\n        out = DIGITS[n % base] + out\n        n //= base\n    return out"]
    the library for base two: ["    if n < base:", "    if base == 2:\n        return bin(n)[2:]\n    if n < base:"]
  mutual.py:
    ten is written as a number: ["d < 10", "d <= 10"]
    a comprehension over the powers: ["return self.head(rest) + self.digit(last)", "return \"\".join(self.digit(n // self.base**k % self.base) for k in range(31, -1, -1)).lstrip(\"0\") or \"0\""]
  prints.c:
    lower-case digits: ["'A'", "'a'"]
    recursion inside a loop: ["if (n >= base) bin(n / base, base);", "while (n >= base) { bin(n / base, base); break; }"]
  arrow.js:
    the library does it: ["console.log(toString(n))", "console.log(n.toString(base).toUpperCase())"]
    rounds the quotient: ["Math.floor", "Math.round"]
