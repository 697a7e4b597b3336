right:
  union_find.c: |
    #include <stdio.h>
    int parent[1501], size[1501];
    int find(int v) { return parent[v] == v ? v : find(parent[v]); }
    int main(void) {
        int n, m, u, v, best = 1;
        scanf("%d %d", &n, &m);
        for (int i = 1; i <= n; i++) { parent[i] = i; size[i] = 1; }
        while (m--) {
            scanf("%d %d", &u, &v);
            u = find(u); v = find(v);
            if (u == v) continue;
            parent[u] = v; size[v] += size[u]; n--;
            if (size[v] > best) best = size[v];
        }
        printf("%d %d\n", n, best);
        return 0;
    }
wrong:
  reference:
    roads go one way: ["    near[v].append(u)\n", ""]
    only neighbours: ["for u in queue:", "for u in queue[:1]:"]
  union_find.c:
    a cycle joins again: ["if (u == v) continue;", ""]
    finds only the parent: ["find(parent[v])", "parent[v]"]
    grows by one: ["+= size[u]", "+= 1"]
    the largest starts at zero: ["best = 1", "best = 0"]
    room for a thousand: ["1501", "1001"]
