"""Writing exercises: generating and auditing suites.

`generate` and `audit` both call `plan.plan_suite`, whose steps are these:

1. `sources`: the instructor's files. A *reading* is the reference, or another right version of it.
2. `oracle`: the answers to an input, or why it is unfair. `observer` finds its ties and float
   noise, in the `harness` (through `lab`) or by `twins`, and `leeway` says what to accept.
3. `pool`: fair inputs to choose from.
4. `suspects`: the programs to catch, most of them made by `mutation`.
5. `search`: which input exposes which suspect. `hunter` runs them, and `nested` steers.
6. `visible`, `needed` and `varied`: the three kinds of *pick*, an input chosen for the suite.
7. `suite` turns the picks into cases, and `checks` refuses a suite that cannot grade.
"""
