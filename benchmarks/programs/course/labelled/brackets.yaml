right:
  stack.c: |
    #include <stdio.h>
    int main(void) {
        char s[101], stack[100];
        int top = 0, ok = 1;
        scanf("%s", s);
        for (int i = 0; s[i] && ok; i++) {
            if (s[i] == '(' || s[i] == '[') stack[top++] = s[i];
            else if (top == 0) ok = 0;
            else if (stack[--top] != (s[i] == ')' ? '(' : '[')) ok = 0;
        }
        puts(ok && top == 0 ? "yes" : "no");
        return 0;
    }
wrong:
  stack.c:
    brackets may stay open: ["ok && top == 0", "ok"]
    any closer fits: ["stack[--top] != (s[i] == ')' ? '(' : '[')", "--top < 0"]
    a spare closer is ignored: ["(top == 0) ok = 0", "(top == 0) continue"]
    pops an empty stack: ["else if (top == 0) ok = 0;", ""]
    stops when first balanced: ["s[i] && ok", "s[i] && ok && (top || !i)"]
    a shallow stack: ["stack[100]", "stack[10]"]
    no room for the terminator: ["s[101]", "s[100]"]
