"""The program that runs a Python reference and its mutants, many to one confined process.

These files are joined into one and sent to the course's interpreter. So they import only the
standard library and, relatively, each other, and no two of them define the same name.
"""
