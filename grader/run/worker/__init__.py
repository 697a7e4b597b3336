"""The warm worker: a clean interpreter that confines itself, and gives each case a new process.

    grader ── supervisor ── template ──┬── launcher ── a case of any command, or its compiler
                                       ├── launcher that compiles Python
                                       └── template with libraries ── launcher ── a Python case

`boot` puts them all in the namespaces and under seccomp. The supervisor feeds each case and holds
it to its limits. A template is only ever forked. A launcher adds Landlock and resource limits once,
and starts the cases of one command, which inherit them.

A Python case also inherits the memory of its launcher and template, so no input, output or other
program ever reaches those. Inputs and outputs stay in three memory files, and the kernel copies
between those and the case's pipes.

After a fork, each page that either side writes to is copied, and Python writes to whatever it
touches. That is most of a case's cost. So the process that forks does next to nothing else, and
these modules import as little as they can (no `typing`, `enum` or `contextlib`). They reach the
worker in a memory file, so it needs no copy of `grader`.
"""
