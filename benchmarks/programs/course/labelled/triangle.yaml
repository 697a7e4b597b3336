right:
  unsorted.c: |
    #include <stdio.h>
    int main(void) {
        int a, b, c;
        scanf("%d %d %d", &a, &b, &c);
        if (a + b <= c || a + c <= b || b + c <= a) puts("invalid");
        else if (a == b && b == c) puts("equilateral");
        else if (a == b || b == c || a == c) puts("isosceles");
        else if (a*a + b*b == c*c || a*a + c*c == b*b || b*b + c*c == a*a) puts("right");
        else puts("scalene");
        return 0;
    }
wrong:
  unsorted.c:
    a flat triangle with the long side second: ["a + c <= b", "a + c < b"]
    the first side is never too long: [" || b + c <= a", ""]
    the outer sides are not compared: [" || a == c)", ")"]
    the hypotenuse is never second: [" || a*a + c*c == b*b", ""]
    the hypotenuse is never first: [" || b*b + c*c == a*a", ""]
    a chained comparison: ["a == b && b == c", "a == b == c"]
    isosceles before invalid: ["if (a + b <= c || a + c <= b || b + c <= a)", "if ((a + b <= c || a + c <= b || b + c <= a) && a != b)"]
