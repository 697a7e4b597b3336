"""A student's feedback page, in English."""

MESSAGES = {
    "feedback.title": "Feedback for {name}",
    "feedback.total": "Total: {grade}/{maximum}",
    "feedback.smallest": "The smallest input we found on which your program fails",
    "feedback.set": "Your instructor set this grade.",
}
