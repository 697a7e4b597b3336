"""The HTTP status and headers of each refusal."""

from http import HTTPStatus

from grader.service.refusal import Refusal

# Each reason has its words in `report/locales/`, under `refusal.REASON`.
STATUSES = {
    "wrong_host": HTTPStatus.BAD_REQUEST,
    "unreadable": HTTPStatus.BAD_REQUEST,
    "bad_file": HTTPStatus.BAD_REQUEST,
    "no_key": HTTPStatus.UNAUTHORIZED,
    "wrong_key": HTTPStatus.UNAUTHORIZED,
    "wrong_origin": HTTPStatus.FORBIDDEN,
    "instructor_only": HTTPStatus.FORBIDDEN,
    "not_found": HTTPStatus.NOT_FOUND,
    "no_playground": HTTPStatus.NOT_FOUND,
    "wrong_method": HTTPStatus.METHOD_NOT_ALLOWED,
    "not_ready": HTTPStatus.CONFLICT,
    "course_fault": HTTPStatus.CONFLICT,
    "other_person": HTTPStatus.CONFLICT,
    "no_draft": HTTPStatus.CONFLICT,
    "generate_first": HTTPStatus.CONFLICT,
    "publish_first": HTTPStatus.CONFLICT,
    "changed_elsewhere": HTTPStatus.CONFLICT,
    "changed_since_review": HTTPStatus.CONFLICT,
    "edited_in_course": HTTPStatus.CONFLICT,
    "name_taken": HTTPStatus.CONFLICT,
    "account_taken": HTTPStatus.CONFLICT,
    "no_exercise_file": HTTPStatus.CONFLICT,
    "still_grading": HTTPStatus.CONFLICT,
    "no_answer": HTTPStatus.CONFLICT,
    "too_large": HTTPStatus(413),  # Its name changed in Python 3.13, as did that of 422.
    "invalid": HTTPStatus(422),
    "not_text": HTTPStatus(422),
    "not_offered": HTTPStatus(422),
    "other_language": HTTPStatus(422),
    "which_language": HTTPStatus(422),
    "not_a_call": HTTPStatus(422),
    "needs_name": HTTPStatus(422),
    "bad_name": HTTPStatus(422),
    "bad_file_name": HTTPStatus(422),
    "outside_course": HTTPStatus(422),
    "bad_policy": HTTPStatus(422),
    "blank": HTTPStatus(422),
    "no_program": HTTPStatus(422),
    "several_programs": HTTPStatus(422),
    "too_fast": HTTPStatus.TOO_MANY_REQUESTS,
    "too_many_waiting": HTTPStatus.TOO_MANY_REQUESTS,
    "queue_full": HTTPStatus.TOO_MANY_REQUESTS,
    "storage": HTTPStatus.SERVICE_UNAVAILABLE,
}
RETRY_SECONDS = 5


def headers_of(refusal: Refusal) -> dict[str, str]:
    status = STATUSES[refusal.reason]
    if status is HTTPStatus.TOO_MANY_REQUESTS:
        return {"Retry-After": str(refusal.details.get("seconds", RETRY_SECONDS))}
    return {"WWW-Authenticate": "Bearer"} if status is HTTPStatus.UNAUTHORIZED else {}
