"""Routes that begin a download, report its progress, fetch it or stop it."""

import io
from collections.abc import Mapping
from typing import Literal

from flask import Blueprint, Response, abort, current_app, send_file

from sheetpress.core.errors import SheetpressError
from sheetpress.files.characters import to_toml
from sheetpress.files.writing import file_names, safe_stem
from sheetpress.printing.document import Progress
from sheetpress.web.jobs import Download, Job, Jobs, Work
from sheetpress.web.payloads import Reply, read_payload
from sheetpress.web.print_requests import PrintRequest
from sheetpress.web.zips import zip_folder

routes = Blueprint("downloads", __name__)


class DownloadPayload(PrintRequest):
    form: Literal["pdf", "split", "files"] = "pdf"

    def make(self, progress: Progress) -> Download:
        if not self.is_of_characters:
            title, pdf = self.print_material()
            return Download(f"{safe_stem(title)}.pdf", pdf)
        characters = self.first(self.size)
        title = self.title(characters)
        if self.form == "files":
            stems = file_names(one.title for one in characters)
            files = {
                f"{stem}.toml": to_toml(one).encode() for stem, one in zip(stems, characters, strict=True)
            }
            return zipped(title, files) if characters[1:] else Download(*files.popitem())
        title = self.options.file_title(title)
        if self.form == "pdf":
            return Download(f"{safe_stem(title)}.pdf", self.print_characters([characters], progress)[0])
        stems = file_names(one.player or one.title for one in characters)
        pdfs = self.print_characters([[one] for one in characters], progress)
        return zipped(title, {f"{stem}.pdf": pdf for stem, pdf in zip(stems, pdfs, strict=True)})


def zipped(title: str, files: Mapping[str, bytes], **about: object) -> Download:
    stem = safe_stem(title)
    return Download(f"{stem}.zip", zip_folder(stem, files), about)


def begin(work: Work, total: int) -> Reply:
    """Start making a download in `total` steps, and report on it."""
    return status(_jobs().start(work, total))


@routes.post("/batch")
def batch() -> Reply:
    """Roll a batch for the shelf."""
    sent = read_payload(PrintRequest)
    return {"characters": [one.data() for one in sent.first(sent.size)]}


@routes.post("/downloads")
def start() -> Reply:
    sent = read_payload(DownloadPayload)
    return begin(sent.make, sent.size if sent.is_of_characters else 1)


@routes.get("/downloads/<key>")
def status(key: str) -> Reply:
    job = _job(key)
    if isinstance(job.outcome, SheetpressError):
        raise job.outcome
    finished = {"name": job.outcome.name, **job.outcome.about} if job.outcome else {}
    return {"key": key, "done": job.done, "total": job.total, **finished}


@routes.get("/downloads/<key>/file")
def fetch(key: str) -> Response:
    made = _job(key).outcome
    if not isinstance(made, Download):
        abort(404, "This download is not ready.")
    return send_file(io.BytesIO(made.data), as_attachment=True, download_name=made.name)


@routes.delete("/downloads/<key>")
def stop(key: str) -> Reply:
    _jobs().stop(key)
    return {}


def _jobs() -> Jobs:
    jobs: Jobs = current_app.extensions["jobs"]
    return jobs


def _job(key: str) -> Job:
    return _jobs().get(key) or abort(404, "This download is gone. Ask for it again.")
