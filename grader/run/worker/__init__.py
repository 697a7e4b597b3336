"""The warm worker: a clean interpreter that confines itself and forks once for each case.

    grader ── server ──┬── child: a compiler, or a case of a program that is not in Python
                       └── server with libraries preloaded ── server of one script ── child: a case

`boot` puts the first server in its namespaces and under seccomp. A child adds Landlock and limits.

A child inherits its server's memory, so inputs, outputs and files never pass through a server:
they stay in three memory files, and the kernel copies between those and the child's pipes.

These modules reach the worker over its socket, so it needs no copy of `grader`. They import as
little as they can (no `typing`, `enum` or `dataclasses`): every loaded page slows every fork.
"""
