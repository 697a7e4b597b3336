"""The one record of a class: its people, their attempts with every file, results and overrides.

`grader grade` and the service both add to it, and every gradebook is a view of it.

- `database`: the SQLite file. `records`: what goes in and comes out. `ledger`: the operations.
- `standing`: from a student's attempts, the policy and any override, the grade that counts.
"""
