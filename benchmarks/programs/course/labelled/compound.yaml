right:
  double.c: |
    #include <stdio.h>
    int main(void) {
        double amount, rate;
        int years;
        scanf("%lf %lf %d", &amount, &rate, &years);
        while (years-- > 0) amount += amount * rate / 100;
        printf("%.2f\n", amount);
        return 0;
    }
  single.c: |
    #include <stdio.h>
    int main(void) {
        float amount, rate;
        int years;
        scanf("%f %f %d", &amount, &rate, &years);
        for (int i = 0; i < years; i++) amount = amount * (1 + rate / 100);
        printf("%.2f\n", amount);
        return 0;
    }
wrong:
  reference:
    simple interest: ["float(rate) / 100) ** int(years)", "float(rate) / 100 * int(years))"]
    a whole rate: ["float(rate)", "int(float(rate))"]
    separates thousands: [":.2f", ":,.2f"]
  double.c:
    at least one year: ["while (years-- > 0) amount += amount * rate / 100;", "do amount += amount * rate / 100; while (--years > 0);"]
    cuts to cents each year: ["amount += amount * rate / 100", "amount = (long) (amount * (100 + rate)) / 100.0"]
