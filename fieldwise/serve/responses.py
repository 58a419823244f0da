"""Every response but those of /health and /openapi.json has the shape that `extract` prints."""

from starlette.responses import Response

from fieldwise.result import Result
from fieldwise.serve.messages import Answer

WARNING_HEADER = "Fieldwise-Warning"
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}


class RefusalError(Exception):
    """A request that gets no further. `file` is the upload's name, if that has arrived."""

    def __init__(self, status: int, error: str, file: str = "") -> None:
        super().__init__(error)
        self.status, self.file = status, file

    def response(self) -> Response:
        return response_of(Answer.of(self.status, Result(self.file, str(self))))


def response_of(answer: Answer) -> Response:
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    headers |= _HEADERS.get(answer.status, {})
    response = Response(answer.body, answer.status, headers, "application/json")
    for warning in answer.warnings:
        response.headers.append(WARNING_HEADER, warning)
    return response
