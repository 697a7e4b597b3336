right:
  plain.py: |
    import sys

    limit = int(sys.argv[1])
    short = []
    for line in open("stock.csv"):
        name, quantity = line.strip().split(",")
        if int(quantity) < limit:
            short.append((name, limit - int(quantity)))
    short.sort(key=lambda item: (-item[1], item[0]))
    out = open("order.txt", "w")
    for name, missing in short:
        out.write(f"{name}: {missing}\n")
    print(len(short))
  library.py: |
    import argparse
    import csv
    from pathlib import Path

    def main():
        parser = argparse.ArgumentParser()
        parser.add_argument("limit", type=int)
        limit = parser.parse_args().limit
        with open(Path(__file__).parent / "stock.csv", newline="") as file:
            rows = sorted((int(q), name) for name, q in csv.reader(file))
        lines = [f"{name}: {limit - q}" for q, name in rows if q < limit]
        Path("order.txt").write_text("\n".join(lines))
        print(len(lines))

    if __name__ == "__main__":
        main()
  records.c: |
    #include <stdio.h>
    #include <stdlib.h>
    #include <string.h>

    typedef struct { char name[100]; int quantity; } Product;

    int compare(const void *a, const void *b) {
        const Product *p = a, *q = b;
        return p->quantity != q->quantity ? p->quantity - q->quantity : strcmp(p->name, q->name);
    }

    int main(int argc, char *argv[]) {
        if (argc != 2) return 1;
        int limit = atoi(argv[1]), n = 0;
        Product all[26];
        FILE *in = fopen("stock.csv", "r"), *out = fopen("order.txt", "w");
        while (fscanf(in, " %99[^,],%d", all[n].name, &all[n].quantity) == 2)
            if (all[n].quantity < limit) n++;
        qsort(all, n, sizeof *all, compare);
        for (int i = 0; i < n; i++) fprintf(out, "%s: %d\n", all[i].name, limit - all[i].quantity);
        fclose(out);
        printf("%d\n", n);
        return 0;
    }
  chained.js: |
    const fs = require("fs");
    const limit = Number(process.argv[2]);
    const lines = fs.readFileSync("stock.csv", "utf8").split("\n").filter(Boolean)
      .map((line) => line.split(","))
      .filter(([, q]) => +q < limit)
      .sort((a, b) => a[1] - b[1] || (a[0] < b[0] ? -1 : 1))
      .map(([name, q]) => `${name}: ${limit - q}\n`);
    fs.writeFileSync("order.txt", lines.join(""));
    console.log(lines.length);
wrong:
  plain.py:
    includes the limit: ["< limit", "<= limit"]
    ties stay in the file's order: ["(-item[1], item[0])", "-item[1]"]
    ties are reversed: ["key=lambda item: (-item[1], item[0])", "key=lambda item: (item[1], item[0]), reverse=True"]
    skips a title row: ["in open(\"stock.csv\")", "in open(\"stock.csv\").readlines()[1:]"]
    opens the file for each line: ["out.write(", "open(\"order.txt\", \"w\").write("]
  library.py:
    no file if nothing is short: ["    Path(\"order.txt\")", "    if lines: Path(\"order.txt\")"]
    counts every product: ["len(lines)", "len(rows)"]
  records.c:
    a name ends at a space: ["%99[^,]", "%99[a-z]"]
  chained.js:
    sorts numbers as text: ["a[1] - b[1]", "a[1].localeCompare(b[1])"]
    skips what is sold out: ["+q < limit", "+q && +q < limit"]
