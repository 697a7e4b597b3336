"""The exercise file: its YAML, the models of its keys, and their JSON Schema."""
