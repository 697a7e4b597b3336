import sys
from pathlib import Path

words = Path("words.txt").read_text().split()
chosen = sorted({word for word in words if len(word) >= int(sys.argv[1])})
Path("long.txt").write_text("".join(f"{word}\n" for word in chosen))
print(len(chosen))
