"""Deadlines, extensions and overrides on the service's pages, in English."""

MESSAGES = {
    "policy.course_hint": (
        "For every exercise that does not set its own. Saving applies it at once."
    ),
    "policy.exercise_hint": (
        "An empty field follows the course's policy. Saving applies it at once."
    ),
    "policy.opens": "Opens",
    "policy.deadline": "Deadline",
    "policy.timezone": "Time zone",
    "policy.grace": "Grace period",
    "policy.late_penalty": "Late penalty",
    "policy.penalty_hint": "Without a late penalty, late work does not count.",
    "policy.such_as": "Such as {example}",
    "policy.attempt": "Submission that counts",
    "policy.last": "The last",
    "policy.best": "The best",
    "policy.grade": "Grade",
    "policy.by cases": "By cases passed",
    "policy.all or nothing": "All or nothing",
    "policy.as_the_course": "As the course",
    "policy.save": "Save",
    "policy.saved": "Saved.",
    "policy.extension": "Extension",
    "policy.set_grade": "Grade, out of 100",
    "policy.file": "File to grade",
    "policy.note": "Note",
    "policy.decision_hint": "The student can read the note. Empty a field to undo it.",
    "policy.decide": "Pick a file, or set a grade",
    "policy.hints": "Hints",
    "policy.on": "Given",
    "policy.off": "None, as for an exam",
}
