"""From a heap of files to a `Program`, in the same way for every front end."""
