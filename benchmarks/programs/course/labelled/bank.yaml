right:
  commands.c: |
    #include <stdio.h>
    #include <string.h>
    int main(void) {
        char op[16];
        int balance = 0, amount;
        while (scanf("%s", op) == 1 && strcmp(op, "end")) {
            if (op[0] == 'b') { printf("%d\n", balance); continue; }
            scanf("%d", &amount);
            if (op[0] == 'd') balance += amount;
            else if (amount <= balance) balance -= amount;
            else puts("refused");
        }
        printf("final %d\n", balance);
        return 0;
    }
wrong:
  commands.c:
    cannot be emptied: ["amount <= balance", "amount < balance"]
    stops at a refusal: ["else puts(\"refused\");", "else { puts(\"refused\"); break; }"]
    only an empty account refuses: ["amount <= balance", "balance > 0"]
    the balance is not initialised: ["balance = 0,", "balance,"]
    no room for the terminator: ["op[16]", "op[8]"]
    a refusal empties the account: ["else puts(\"refused\");", "else { puts(\"refused\"); balance = 0; }"]
