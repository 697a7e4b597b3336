"""The exercise file, and the inputs that it describes."""
