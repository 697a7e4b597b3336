"""The conditions and bounds that an exercise file may write."""
