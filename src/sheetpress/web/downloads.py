"""Routes that begin a download, report its progress, fetch it or stop it."""

import io
import zipfile
from collections.abc import Mapping
from typing import Literal

from flask import Blueprint, Response, abort, current_app, send_file

from sheetpress import api
from sheetpress.core.errors import SheetpressError
from sheetpress.files.characters import to_toml
from sheetpress.files.writing import file_names, safe_stem
from sheetpress.printing.document import Progress
from sheetpress.printing.layouts import Options
from sheetpress.web.jobs import Download, Job, Jobs, Work
from sheetpress.web.payloads import Reply, read_payload
from sheetpress.web.printouts import Printout

routes = Blueprint("downloads", __name__)


class DownloadPayload(Printout):
    form: Literal["pdf", "split", "files", "booklet"] = "pdf"

    def make(self, progress: Progress) -> Download:
        if self.form == "booklet":
            game = self.find(self.game)
            return Download(f"{game.slug}-rules.pdf", api.booklet(game, Options("zine", self.look.paper)))
        characters = self.first(self.size)
        title = self.title(characters)
        if self.form == "files":
            stems = file_names(one.title for one in characters)
            files = {
                f"{stem}.toml": to_toml(one).encode() for stem, one in zip(stems, characters, strict=True)
            }
            return zipped(title, files) if characters[1:] else Download(*files.popitem())
        title += "" if self.look.layout == "sheet" else f" {self.look.layout}"
        if self.form == "pdf":
            return Download(f"{safe_stem(title)}.pdf", self.printed([characters], progress)[0])
        stems = file_names(one.player or one.title for one in characters)
        pdfs = self.printed([[one] for one in characters], progress)
        return zipped(title, {f"{stem}.pdf": pdf for stem, pdf in zip(stems, pdfs, strict=True)})


def zipped(title: str, files: Mapping[str, bytes]) -> Download:
    """Make a zip that unpacks into one folder."""
    stem, buffer = safe_stem(title), io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(f"{stem}/{name}", data)
    return Download(f"{stem}.zip", buffer.getvalue())


def begin(work: Work, total: int) -> Reply:
    return status(_jobs().start(work, total))


@routes.post("/downloads")
def order() -> Reply:
    wanted = read_payload(DownloadPayload)
    return begin(wanted.make, 1 if wanted.form == "booklet" else wanted.size)


@routes.get("/downloads/<key>")
def status(key: str) -> Reply:
    job = _job(key)
    if isinstance(job.outcome, SheetpressError):
        raise job.outcome
    return {"key": key, "done": job.done, "total": job.total, "name": job.outcome and job.outcome.name}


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
