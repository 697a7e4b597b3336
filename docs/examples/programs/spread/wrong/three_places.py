import numpy as np
n = int(input())
v = np.array(input().split(), float)
for x in (v.mean(), v.std(ddof=1) if n > 1 else 0, np.median(v)): print("%.3f" % x)
