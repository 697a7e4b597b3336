"""Hints: what further runs of a wrong program show. They come after the grade, and never change it.

`hinter` is the way in. It runs the experiments that the hook has too, in `judge/experiments/`, and
adds those that need mutants or the reference. None of them ever sees a hidden case's input.
"""
