"""Where code uses a name, a module or a construct, such as a loop.

A `forbid` asks what is certain: `python` answers from the syntax tree, and `certain` from the
tokens of any other language. A `require` asks only what is `possible`.
"""
