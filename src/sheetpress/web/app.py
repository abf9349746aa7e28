"""The Flask app: its routes, its security headers and its error replies."""

from importlib.resources import files
from pathlib import PurePosixPath

from flask import Flask, Response, abort, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from sheetpress.core import limits
from sheetpress.core.errors import SheetpressError
from sheetpress.web import character_screen, downloads, events, opening, page, previews
from sheetpress.web.jobs import Jobs
from sheetpress.web.wording import word_problems

# The largest file, and the packs that go with it.
REQUEST_BYTES = limits.PDF_BYTES + 5 * limits.FILE_BYTES
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
# Flask would ask the system, and the Windows registry often calls a script plain text.
MIME_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
}


def create_app(paper: str = "letter") -> Flask:
    """Build the app. `paper` is the one that the page opens with."""
    folder = files("sheetpress.templates") / "web"
    app = Flask(__name__, static_folder=str(folder / "static"), template_folder=str(folder))
    app.jinja_env.autoescape = True
    app.config.update(
        PAPER=paper,
        # A foreign name that resolves to this machine would give another site our origin.
        TRUSTED_HOSTS=["127.0.0.1", "localhost"],
        MAX_CONTENT_LENGTH=REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=REQUEST_BYTES,
        MAX_FORM_PARTS=limits.CHARACTERS + 1,
    )
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.extensions["jobs"] = Jobs()
    app.register_blueprint(page.routes)
    for part in (character_screen, opening, previews, downloads, events):
        app.register_blueprint(part.routes, url_prefix="/api")
    app.before_request(_refuse_other_sites)
    app.after_request(_add_headers)
    app.register_error_handler(SheetpressError, _refusal)
    app.register_error_handler(HTTPException, _http_error)
    return app


def _refuse_other_sites() -> None:
    ours = f"http://{request.host}"
    foreign = request.headers.get("Origin", ours) != ours
    foreign |= request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
    if foreign and request.path.startswith("/api/"):
        abort(403, "Sheetpress answers only its own page.")


def _add_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    if response.status_code == 200 and (kind := MIME_TYPES.get(PurePosixPath(request.path).suffix)):
        response.content_type = kind
    if request.path.startswith("/api/"):
        response.cache_control.no_store = True
    return response


def _refusal(error: SheetpressError, status: int = 422) -> ResponseReturnValue:
    return {"problems": word_problems(error.problems)}, status


def _http_error(error: HTTPException) -> ResponseReturnValue:
    what = error.description or error.name
    if isinstance(error, RequestEntityTooLarge):
        what = f"That is too much at once. Open up to {limits.PDF_BYTES // 10**6} MB at a time."
    elif error.code == 500:
        what = "Sheetpress has a fault of its own here. Its terminal shows the details."
    return _refusal(SheetpressError(what), error.code or 500)
