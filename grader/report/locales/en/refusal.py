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
    "refusal.other_person": (
        "This page was opened with another person's link than the one now in use, so nothing was "
        "sent. Open your own link again."
    ),
    "refusal.other_language": (
        "This looks like {shown}, and the menu says {chosen}. Change the menu, or send it again to "
        "keep {chosen}."
    ),
    "refusal.storage": (
        "The service cannot use its disk just now, so nothing was saved. Try again shortly, and "
        "tell the instructor if it lasts."
    ),
    "refusal.offline": "The service did not answer. What you typed is still here; try again.",
    "refusal.still_grading": (
        "Submissions that are still being graded by changed cases: {count}. Try again shortly."
    ),
    "refusal.no_draft": "This exercise has no draft.",
    "refusal.generate_first": (
        "The draft has no cases for its present reference and description. Generate them first."
    ),
    "refusal.publish_first": "The VPL files are those of a published exercise. Publish first.",
    "refusal.changed_elsewhere": (
        "This was changed elsewhere after you opened it, so yours was not saved."
    ),
    "refusal.changed_since_review": (
        "The draft or the course changed after you looked. Reload, and look at the changes again."
    ),
    "refusal.edited_in_course": (
        "Edited in the course folder since the draft began: {files}. Review the changes, and "
        "publish with that review's version."
    ),
    "refusal.name_taken": "There is an exercise called {name}. Choose another name.",
    "refusal.bad_name": "An exercise's name may have letters, digits, _ and -, and no spaces.",
    "refusal.bad_file_name": (
        "“{file}” cannot be a file of this reference. Use a plain name that is not another "
        "exercise's."
    ),
    "refusal.outside_course": "“{key}” must name a file inside the course folder.",
    "refusal.bad_policy": "Nothing was saved. {cause}",
    "refusal.no_exercise_file": (
        "This exercise has no description to hold its own rules. Set them for the whole course."
    ),
    "refusal.account_taken": "{name} has that account. If the two are one person, merge them.",
    "refusal.which_language": "Choose your program's language in the menu.",
    "refusal.not_a_call": (
        "Write the call in Python, with plain values as its arguments. A scenario shows how."
    ),
    "refusal.needs_name": "{file} does not say which exercise it is. Give it a name.",
}
