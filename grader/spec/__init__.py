"""The exercise file, and the inputs that it describes.

`load` reads the file (`document`) into a `ExerciseFile` (`model`, `description`, `playground`).
`inputs.inputs_for` then gives its `Inputs`: `scripted` for a Hypothesis strategy, else `described`.

For those, `compiler` builds a tree of nodes (`layout`, `lists`, `numbers`, `words`, `choice`). Each
node can draw a value under one input's `habits`, read one into a `Piece`, and draw a piece again
with `edits`. That one tree is thus the sampler, the validator, the shrinker and the `form`.
"""
