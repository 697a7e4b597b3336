"""Python programs that must behave the same from a warm interpreter as under `python3 FILE`.

Each is its source, or its files with `main.py` the one to run.
"""

STDIN = "3 4\nação\n\nlast".encode()

PROGRAMS = {
    "input": "print(input()); print(input())",
    "input with a prompt": "print(input('n? '))",
    "input past the end": "while True: print(input())",
    "lines of stdin": "import sys\nfor line in sys.stdin: print(repr(line))",
    "stdin.buffer": "import sys; print(sys.stdin.buffer.read())",
    "a second read at the end": "import sys; sys.stdin.read(); print(repr(sys.stdin.read()))",
    "open(0)": "print(open(0).read())",
    "/dev/stdin": "print(open('/dev/stdin').read())",
    "/dev/stdout": "print('a', flush=True); open('/dev/stdout', 'w').write('b')",
    "os.read": "import os; print(os.read(0, 3), os.read(0, 100))",
    "fileinput": "import fileinput; print(list(fileinput.input()))",
    "never reads": "print(1)",
    "streams are pipes": "import sys; print(sys.stdin.isatty(), sys.stdout.seekable())",
    "stream settings": "import sys\nfor s in sys.stdin, sys.stdout, sys.stderr:"
    " print(s.name, s.encoding, s.errors, s.line_buffering)",
    "__name__": "if __name__ == '__main__': print('main')",
    "__file__": "import os; print(os.path.basename(__file__), os.path.isabs(__file__))",
    "reads itself": "print(open(__file__).read())",
    "globals": "print(sorted(globals()), __spec__, __package__, __doc__, type(__builtins__))",
    "docstring": "'doc'\nprint(__doc__)",
    "imports __main__": "x = 1\nimport __main__; print(__main__.x)",
    "pickles its class": "from pickle import *\nclass A: pass\nprint(type(loads(dumps(A()))))",
    "sys.argv": "import sys; print(sys.argv)",
    "sys.path": "import os, sys; print(sys.path[0] == os.getcwd(), '' in sys.path)",
    "argparse": "import argparse; argparse.ArgumentParser().print_usage()",
    "exit()": "print(1); exit(); print(2)",
    "quit(3)": "print(1); quit(3)",
    "exit with a message": "import sys; sys.exit('bad')",
    "exit(-1)": "exit(-1)",
    "exit(125)": "exit(125)",
    "os._exit loses the buffer": "import os; print('lost'); os._exit(4)",
    "abort": "import os; os.abort()",
    "atexit": "import atexit; atexit.register(print, 1); atexit.register(print, 2)",
    "atexit after a crash": "import atexit; atexit.register(print, 1); 1 / 0",
    "unflushed output": "import sys; sys.stdout.write('no newline')",
    "unflushed buffer": "import sys; sys.stdout.buffer.write(b'raw')",
    "unclosed file": "f = open(1, 'w'); f.write('late')",
    "unclosed file and a function": "def g(): pass\nf = open(1, 'w', closefd=False); f.write('x')",
    "wrapped stdout": "import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer); print(1)",
    "replaced stdout": "import io, sys; print(1); sys.stdout = io.StringIO(); print(2)",
    "closed stdout": "import sys; print(1); sys.stdout.close()",
    "reconfigured stdout": "import sys; sys.stdout.reconfigure(encoding='latin-1'); print('é')",
    "finalizer": "class A:\n  def __del__(self): print('bye', x)\nx = 1\na = A()",
    "set of numbers": "print({9, 1, 17}, [n for n in {24, 8, 16}], (lambda: {33, 1, 17})())",
    "stdout left behind": "import sys; print('answer'); sys.stdout = sys.stderr",
    "stdout set to None": "import sys; print('answer'); sys.stdout = None",
    "unclosed file kept by a cache": "from typing import List\nclass A:\n  def f(self): pass\n"
    "x: List[A] = []\nf = open(1, 'w'); f.write('late')",
    "finalizer kept by a handler": "import signal\nclass A:\n  def __del__(self): print('bye', x)\n"
    "x = 1; a = A(); signal.signal(signal.SIGUSR1, lambda *_: 0)",
    "copied file": "import shutil; shutil.copyfile(__file__, 'c'); print(open('c').read())",
    "weak reference": "import weakref\nclass A: pass\na = A(); weakref.finalize(a, print, 'gone')",
    "objects with no finalizer": "class A: pass\na = A(); b = map(int, '1'); print(next(b))",
    "suspended generator": "def g():\n  try: yield\n  finally: print('end')\ni = g(); next(i)",
    "C's own buffer": "import ctypes; ctypes.CDLL(None).printf(b'from C')",
    "crash": "def f(): return {}['k']\nprint('before'); f()",
    "chained crash": "try: 1 / 0\nexcept Exception as e: raise ValueError('v') from e",
    "excepthook": "import sys; sys.excepthook = lambda *e: print(e[0]); 1 / 0",
    "print_exc": "import traceback\ntry: int('x')\nexcept ValueError: traceback.print_exc()",
    "assert": "assert False, 'no'",
    "warning": "import warnings; warnings.warn('w', DeprecationWarning)",
    "logging": "import logging; logging.warning('w')",
    "thread outlives main": "import threading, time\n"
    "threading.Thread(target=lambda: (time.sleep(.05), print('t'))).start()",
    "daemon thread": "import threading, time\n"
    "threading.Thread(target=time.sleep, args=(60,), daemon=True).start(); print(1)",
    "thread with a large stack": "import sys, threading\nsys.setrecursionlimit(10**6)\n"
    "threading.stack_size(2**28)\nf = lambda n: n and 1 + f(n - 1)\n"
    "threading.Thread(target=lambda: print(f(50000))).start()",
    "thread pool": "from concurrent.futures import ThreadPoolExecutor as P\n"
    "print(list(P().map(abs, [-1, -2])))",
    "process pool": "import multiprocessing as m\ndef f(x): return x * x\n"
    "if __name__ == '__main__':\n  with m.Pool() as p: print(p.map(f, range(5)))",
    "process executor": "from concurrent.futures import ProcessPoolExecutor as P\n"
    "if __name__ == '__main__':\n  with P(2) as p: print(list(p.map(abs, [-1])))",
    "queue and shared value": "from multiprocessing import Process, Queue, Value\n"
    "def f(q, v): v.value = 7; q.put(1)\nif __name__ == '__main__':\n"
    "  q, v = Queue(), Value('i'); p = Process(target=f, args=(q, v)); p.start()\n"
    "  print(q.get()); p.join(); print(v.value)",
    "fork": "import os\nif os.fork(): os.wait(); print('parent')\nelse: print('child')",
    "subprocess": "import subprocess, sys; subprocess.run([sys.executable, '-c', 'print(1)'])",
    "os.system": "import os; print(os.system('echo hi'))",
    "asyncio": "import asyncio; print(asyncio.run(asyncio.sleep(0, 1)))",
    "alarm": "import signal\nsignal.signal(signal.SIGALRM, lambda *_: exit(5))\n"
    "signal.setitimer(0, .01); signal.pause()",
    "depth of recursion": "def f(n):\n  try: return f(n + 1)\n"
    "  except RecursionError: return n\nprint(f(0))",
    "recursion limit": "import sys; print(sys.getrecursionlimit())\n"
    "sys.setrecursionlimit(9000); print(sys.getrecursionlimit())\n"
    "f = lambda n: n and 1 + f(n - 1)\nprint(f(8990))",
    "endless recursion": "def f(): f()\nf()",
    "seeded random": "import random; random.seed(1); print(random.random())",
    "order of a set": "print({'a', 'b', 'c', 'd'})",
    "decimal context": "from decimal import *; getcontext().prec = 3; print(Decimal(1) / 3)",
    "a submodule is not imported for it": "import math, concurrent; concurrent.futures",
    "temporary file": "import tempfile\nwith tempfile.NamedTemporaryFile('w+') as f:\n"
    "  f.write('x'); f.flush(); print(open(f.name).read())",
    "temporary folder": "import pathlib, tempfile\nwith tempfile.TemporaryDirectory() as d:\n"
    "  print(pathlib.Path(d, 'f').write_text('x'))",
    "own files": "import os; os.makedirs('a/b'); open('a/b/c', 'w'); os.rename('a/b/c', 'a/b/d')\n"
    "print(os.listdir('a/b'), sorted(os.listdir()))",
    "copies": "import os, shutil; os.mkdir('a'); shutil.copy(__file__, 'a/b')\n"
    "shutil.copy2('a/b', 'a/c'); shutil.copytree('a', 'd'); print(open('d/c').read())",
    "touch": "import pathlib; p = pathlib.Path('a'); p.touch(); p.touch(); print(p.exists())",
    "sqlite": "import sqlite3; c = sqlite3.connect('d'); c.execute('create table t(x)'); print(1)",
    "first free descriptor": "print(open(__file__).fileno())",
    "invalid bytes": "import os; os.write(1, b'\\xff\\xfe\\0'); os.write(2, b'\\xff')",
    "much output": "print('x' * 200000)",
    "Latin-1": b"# coding: latin-1\nprint('\xe9')",
    "BOM and CRLF": b"\xef\xbb\xbfimport math\r\nprint('''a\r\nb''', math.pi)\r\n",
    "own random.py": {"main.py": "import random; print(random.x)", "random.py": "x = 1"},
    "own struct.py": {"main.py": "import struct; print(struct.x)", "struct.py": "x = 1"},
    "own module under a library": {"main.py": "import decimal", "numbers.py": "print(1); exit()"},
    "several files": {
        "main.py": "import a; from pkg import b; print(a.x, b.y, open('data/t.txt').read())",
        "a.py": "import fractions; x = fractions.Fraction(1, 2)",
        "pkg/__init__.py": "",
        "pkg/b.py": "y = 2",
        "data/t.txt": "text",
    },
    "crash in a module": {"main.py": "import a", "a.py": "1 / 0"},
    "a library's name that nothing imports": {
        "main.py": "import code, multiprocessing as m; print(m.Pool(2).map(abs, [code.x]))",
        "code.py": "x = -1",
    },
    "a library's name that another imports": {
        "main.py": "import tempfile; print('after')",
        "random.py": "print('mine'); Random = None",
    },
    "a module with an accent": {"main.py": "from ações import x; print(x)", "ações.py": "x = 1"},
    "module leaves a file open": {"main.py": "import a", "a.py": "f = open(1, 'w'); f.write('x')"},
    "changes its data": {"main.py": "open('d', 'a').write('+'); print(open('d').read())", "d": "1"},
}
