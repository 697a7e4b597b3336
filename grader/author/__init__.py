"""Generating and auditing suites.

`generate` and `audit` both call `plan.plan_suite`, which goes through these folders in order:

1. `reference`: the instructor's programs, and the `Judge` that runs them.
2. `fairness`: the `Oracle`, which gives every right answer to an input, or says that it is unfair.
3. `mutants`: the wrong programs to catch, each behind a `MutantRunner`.
4. `search`: a `Pool` of fair inputs, their `Coverage`, and the `KillMatrix` of mutants by inputs.
5. `select`: the *picks*, which are the inputs chosen for the suite, and the cases made of them.
6. `audit`: the same search, turned on any suite.

`harness` is the program in which a Python reference and its mutants run, many to one process.
"""
