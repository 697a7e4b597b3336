"""Mutants of C, C++, Java and JavaScript, all built into one program: a mutant schemata.

`slots` parses the program and finds the statements and conditions that `rules` can change. `weave`
writes each as a choice between its original and its alternatives, and `hosting` adds a server from
`servers/`, which runs any mutant on any input without starting a process. `schemata` builds that,
and `runner` offers it to the generator.
"""
