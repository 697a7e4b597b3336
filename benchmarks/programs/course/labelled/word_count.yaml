right:
  characters.c: |
    #include <stdio.h>
    int main(void) {
        char s[202];
        int words = 0, length = 0, best = 0, start = 0;
        fgets(s, sizeof s, stdin);
        for (int i = 0; s[i] && s[i] != '\n'; i++) {
            if (s[i] == ' ') { length = 0; continue; }
            if (length++ == 0) words++;
            if (length > best) { best = length; start = i - length + 1; }
        }
        printf("%d %.*s\n", words, best, s + start);
        return 0;
    }
wrong:
  reference:
    the last in the alphabet: [", key=len", ""]
    lower case: ["input()", "input().lower()"]
    distinct words: ["len(words)", "len(set(words))"]
  characters.c:
    no room for the end of a full line: ["s[202]", "s[200]"]
    a short buffer: ["s[202]", "s[100]"]
    the last of the longest: ["length > best", "length >= best"]
    words of one letter are missed: ["length++ == 0", "length++ == 1"]
    a longest word of at most thirty: ["words, best,", "words, best > 30 ? 30 : best,"]
