"""A student's feedback page, in English."""

MESSAGES = {
    "feedback.title": "Feedback for {name}",
    "feedback.total": "Total: {grade}/{maximum}",
    "feedback.smallest": "The smallest input we found on which your program fails",
    "feedback.set": "Your instructor set this grade.",
    "feedback.late": "This work came {late} after the deadline, which lowered its grade.",
    "feedback.too_late": "This work came {late} after the deadline, so it was not graded.",
    "feedback.newer": "A newer attempt came {late} after the deadline, and does not count.",
    "feedback.outdated": "The cases have changed since this was graded.",
}
