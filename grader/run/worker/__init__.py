"""The warm worker: a clean interpreter that confines itself and forks once for each case.

    grader ── boot (namespaces, seccomp) ── server ──┬── child, one a case (Landlock, limits)
                                                     └── server with libraries preloaded ── child

A child inherits its server's memory, so inputs, outputs and programs never pass through it: they
stay in three memory files, and the kernel copies between those and the child's pipes.

These modules reach the worker over its socket, so it needs no copy of `grader`. They import as
little as they can (no `typing`, `enum` or `dataclasses`): every loaded page slows every fork.
"""
