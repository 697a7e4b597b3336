"""The tree that an `input:` section compiles to, which draws, reads and edits inputs."""
