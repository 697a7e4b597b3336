"""A request that the service will not carry out."""

from http import HTTPStatus

from starlette.exceptions import HTTPException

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
    "no_answer": HTTPStatus.CONFLICT,
    "too_large": HTTPStatus(413),  # Its name changed in Python 3.13, as did that of 422.
    "invalid": HTTPStatus(422),
    "blank": HTTPStatus(422),
    "no_program": HTTPStatus(422),
    "several_programs": HTTPStatus(422),
    "too_fast": HTTPStatus.TOO_MANY_REQUESTS,
    "too_many_waiting": HTTPStatus.TOO_MANY_REQUESTS,
    "queue_full": HTTPStatus.TOO_MANY_REQUESTS,
}
RETRY_SECONDS = 5


class Refusal(HTTPException):
    def __init__(self, reason: str, **details: object) -> None:
        status, headers = STATUSES[reason], {}
        if status is HTTPStatus.TOO_MANY_REQUESTS:
            headers["Retry-After"] = str(details.get("seconds", RETRY_SECONDS))
        if status is HTTPStatus.UNAUTHORIZED:
            headers["WWW-Authenticate"] = "Bearer"
        super().__init__(status, reason, headers)
        self.reason = reason
        self.details = details


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal("too_large", kib=limit // 1024)
