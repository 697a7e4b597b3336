"""Why the service refuses a request, in English."""

MESSAGES = {
    "refusal.heading": "That did not work",
    "refusal.sign_in": "Sign in with your link",
    "refusal.no_key": "Open the personal link that your instructor sent you.",
    "refusal.wrong_key": (
        "That link is incomplete, or has been replaced. Ask your instructor for a new one."
    ),
    "refusal.wrong_host": (
        "The service does not answer to this name. It must be started with --url set to it."
    ),
    "refusal.wrong_origin": "The request came from another site, so nothing was done.",
    "refusal.instructor_only": "Only the instructor can do this.",
    "refusal.not_found": "There is nothing at this address.",
    "refusal.no_playground": "This exercise has no playground.",
    "refusal.wrong_method": "This address does not take that kind of request.",
    "refusal.unreadable": "The request could not be read.",
    "refusal.invalid": "The request is not valid at {place}: {cause}",
    "refusal.bad_file": "The file could not be used. {cause}",
    "refusal.course_fault": "The course needs mending. {cause}",
    "refusal.not_ready": "This exercise is not ready. Please tell your instructor.",
    "refusal.no_answer": (
        "There is no answer for this input. The service's log tells the instructor why."
    ),
    "refusal.too_large": "That is too large. The limit is {kib} KiB.",
    "refusal.blank": "Paste your code, or choose a file.",
    "refusal.no_program": (
        "No program was found. Send a file with a plain name that ends in one of: {extensions}"
    ),
    "refusal.several_programs": (
        "Several files could be the program. Send one, or name the main one {exercise}."
    ),
    "refusal.too_fast": "The limit is {limit} a minute. Try again in {seconds} s.",
    "refusal.too_many_waiting": (
        "You have {limit} submissions waiting. Try again when one has been graded."
    ),
    "refusal.queue_full": "The queue is full, so this was not accepted. Try again shortly.",
    "refusal.not_text": "That holds half of a character. Type it again.",
    "refusal.not_offered": "That is not one of the values on offer.",
}
