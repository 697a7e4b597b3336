"""Taking in a download: whose files are whose, when they were sent, and the overrides."""
