"""VPL's `.cases` format: read, write and match."""
