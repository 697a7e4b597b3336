#include <stdio.h>
int main(void) {
    long cents, tax = 0;
    scanf("%ld", &cents);
    if (cents > 450000) { tax += (cents - 450000) * 28; cents = 450000; }
    if (cents > 300000) { tax += (cents - 300000) * 18; cents = 300000; }
    if (cents > 200000) tax += (cents - 200000) * 8;
    if (cents <= 200000) puts("exempt");
    else printf("%ld\n", tax / 100);
    return 0;
}
