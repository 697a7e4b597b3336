"""The views of the ledger: the files of the output folder, and the summary."""
