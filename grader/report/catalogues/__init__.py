"""One module of messages for each language. They are Python so that they travel in the hook."""
