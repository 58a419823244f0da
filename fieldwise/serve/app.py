"""The routes."""

import asyncio
from importlib.metadata import version

from fastapi import FastAPI, Request, Response, Security
from fastapi.security import HTTPBearer
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from fieldwise.model_io.manifest import kind_of, schema_in
from fieldwise.schema import Schema
from fieldwise.serve import openapi
from fieldwise.serve.form import Upload, check_head, receive_upload
from fieldwise.serve.guard import Guard
from fieldwise.serve.responses import Exchanges, RefusalError, response_of
from fieldwise.serve.settings import Settings
from fieldwise.serve.workers import FileQueue

_GONE = 499  # Only the log gets to see it. The number is nginx's.


def create_app(settings: Settings, queue: FileQueue) -> ASGIApp:
    app = FastAPI(
        title="fieldwise",
        version=version("fieldwise"),
        # Both of these pages would load their scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        # Traces hold the messages of exceptions, and one variable would send them off the machine.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers=dict.fromkeys([RefusalError, HTTPException, Exception], _failed),
    )
    files, schema = 0, schema_in(settings.model)

    # The form is no parameter, as FastAPI would then take in all of it before any check.
    @app.post(
        "/extract",
        operation_id="extract",
        responses=openapi.responses(schema, kind_of(settings.model)),
        openapi_extra={"requestBody": openapi.FORM},
        # This only describes the token. `Guard` checks it, for every route.
        dependencies=[Security(HTTPBearer(auto_error=False))] if settings.token else [],
    )
    async def extract(request: Request) -> Response:
        """The fields and tables of one document, as `fieldwise extract` prints them."""
        nonlocal files
        check_head(request, settings.max_bytes)
        if files >= settings.places:
            raise RefusalError(503, "The queue is full. Try again shortly.")
        files += 1
        try:
            upload = await receive_upload(request, settings.max_bytes)
            return await _while_wanted(request, queue, upload, schema)
        except ClientDisconnect:
            return Response(status_code=_GONE)
        finally:
            files -= 1

    @app.get("/health", operation_id="health")
    async def health() -> openapi.Health:
        """Answers at once, however busy the workers are."""
        return openapi.Health(status="ok", files=files, places=settings.places)

    app.head("/health", include_in_schema=False)(health)
    return Exchanges(Guard(app, settings.token))


async def _while_wanted(
    request: Request, queue: FileQueue, upload: Upload, schema: Schema
) -> Response:
    async def departure() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    work = asyncio.create_task(queue.extract(upload.file, upload.password))
    watch = asyncio.create_task(departure())
    try:
        await asyncio.wait([work, watch], return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise ClientDisconnect
        return response_of(*work.result(), upload.min_confidence, schema)
    finally:
        work.cancel()
        watch.cancel()


async def _failed(_: Request, error: Exception) -> Response:
    if isinstance(error, RefusalError):
        return error.response()
    if isinstance(error, HTTPException):
        routes = "Use POST /extract, GET /health or GET /openapi.json."
        response = RefusalError(error.status_code, f"{error.detail}. {routes}").response()
        response.headers.update(error.headers or {})
    else:  # uvicorn gets to see the error next, and then hangs up.
        response = RefusalError(500, "The server failed. Its log says where.").response()
        response.headers["Connection"] = "close"
    return response
