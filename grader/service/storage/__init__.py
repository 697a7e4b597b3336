"""The service's own database, which holds keys, jobs and drafts. Grades are in the ledger."""
