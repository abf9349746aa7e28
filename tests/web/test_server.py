"""What the server refuses, and how it bears up, without a browser."""

import io
import mimetypes
import os
import socket
import threading
import webbrowser
import zipfile
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pypdfium2
import pytest
from PIL import Image
from web.samples import LIST

from sheetpress import api
from sheetpress.cli import main
from sheetpress.core import limits
from sheetpress.core.errors import SheetpressError
from sheetpress.event import commands
from sheetpress.event.settings import Settings
from sheetpress.event.storage.folder import MemoryFolder
from sheetpress.web import jobs, previews, server
from sheetpress.web.downloads import DownloadPayload
from sheetpress.web.zips import unpack_event

BATCH = {"game": "droids", "of": "batch", "seed": "a", "count": 1}
BO = {"name": "Bo"}


def said(response, status=422):
    assert response.status_code == status
    return " ".join(f"{problem['where']}: {problem['what']}" for problem in response.json["problems"])


def upload(client, path, name, data, asked="{}"):
    with io.BytesIO(data) as file:
        return client.post(path, data={"payload": asked, "file": (file, name)})


@pytest.mark.parametrize("path", ["/", "/static/main.js", "/api/downloads/key"])
def test_a_foreign_host_is_refused(client, path):
    assert client.get(path, headers={"Host": "elsewhere.example"}).status_code == 400


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://localhost", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://localhost:8000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
def test_only_our_own_page_may_post(client, headers, status):
    assert client.post("/api/roll", json={"game": "droids"}, headers=headers).status_code == status


def test_the_page_may_load_nothing_from_elsewhere(client):
    assert "default-src 'self'" in client.get("/").headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/static/main.js", "text/javascript"),
        ("/static/page.css", "text/css"),
        ("/static/icon.svg", "image/svg+xml"),
        ("/fonts/tektur/bold.ttf", "font/ttf"),
    ],
)
def test_our_files_have_their_own_types_whatever_the_system_says(client, monkeypatch, path, kind):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    with client.get(path) as response:
        assert (response.status_code, response.mimetype) == (200, kind)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_a_zip_is_read_within_bounds(client, monkeypatch):
    droid = b'game = "droids"'
    assert "rare compression" in said(
        upload(client, "/api/open", "a.zip", zipped({"a.toml": droid}, zipfile.ZIP_BZIP2))
    )
    assert "damaged" in said(upload(client, "/api/open", "a.zip", zipped({"a.toml": droid})[:40]))
    assert "no event, character or pack" in said(
        upload(client, "/api/open", "a.zip", zipped({"a.bin": droid}))
    )
    monkeypatch.setattr(limits, "PDF_BYTES", 10**5)
    monkeypatch.setattr(limits, "WORKBOOK_BYTES", 10**5)
    for name in ("a.toml", "event.toml"):
        assert "limit" in said(upload(client, "/api/open", "a.zip", zipped({name: b"#" * 10**6})))


def test_an_events_zip_brings_no_path_from_outside_its_folder(client):
    commands.new(folder := MemoryFolder(), LIST, Settings(), commands.Run(printing=False))
    strays = dict.fromkeys(["../a.toml", "/b.toml", "characters/../../c.toml", "packs/..\\d.toml"], b"")
    opened = upload(client, "/api/open", "a.zip", zipped(folder.files | strays)).json
    assert unpack_event(b64decode(opened["event"]["data"])).keys() == folder.files.keys()


def test_a_files_name_is_only_a_name(client, tmp_path):
    (path,) = api.save(api.roll("droids"), tmp_path)
    assert "no character here" in said(upload(client, "/api/open", str(path), b""))
    assert "packs[1]" in said(client.post("/api/roll", json={"game": "droids", "packs": [str(path)]}))


@pytest.mark.parametrize(
    ("path", "asked", "problem"),
    [
        (
            "downloads",
            BATCH | {"count": limits.CHARACTERS + 1},
            "count: Expected a whole number from 1 to 10,000",
        ),
        ("downloads", BATCH | {"players": [BO] * (limits.CHARACTERS + 1)}, "from 1 to 10,000"),
        ("downloads", BATCH | {"options": {"layout": "tent", "duplex": True}}, "one side"),
        ("preview", BATCH | {"width": 10**6}, "width"),
        ("preview", {"game": "droids"}, "from 1 to 10,000"),
        ("roll", {"game": "droids", "character": {"notes": "x" * 20_001}}, "notes: "),
        ("roll", {"game": "droids", "character": {"name": "\ud800"}}, "name: "),
        ("play", {"game": "droids", "action": "Spare 1/Fit"}, "cannot happen"),
        ("reroll", {"game": "droids", "trait": "tail"}, "Unknown trait"),
        ("swap", {"game": "dead-labor", "offer": "arm"}, "nothing to swap"),
        ("roll", [], "Expected"),
        ("event/plan", {"event": "AAAA"}, "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_limits_and_mistakes_get_a_plain_refusal(client, path, asked, problem):
    assert problem in said(client.post(f"/api/{path}", json=asked))


def test_files_past_the_limits_are_refused(client, monkeypatch):
    monkeypatch.setattr("werkzeug.test.TemporaryFile", lambda *_: io.BytesIO())
    large = b"#" * (limits.FILE_BYTES + 1)
    assert "limit of 10 MB" in said(upload(client, "/api/open", "a.toml", large))
    assert "limit of 10 MB" in said(upload(client, "/api/event/seat", "a.csv", large), 200)
    client.application.config["MAX_CONTENT_LENGTH"] = 100
    assert "too much at once" in said(upload(client, "/api/open", "a.csv", LIST), 413)


def test_pdfium_serves_one_thread_at_a_time(monkeypatch):
    printed, inside, most, render = api.render(api.roll("droids")), [], [], pypdfium2.PdfPage.render

    def watched(page, **options):
        inside.append(page)
        threading.Event().wait(0.02)
        most.append(len(inside))
        assert most[-1] == 1
        return render(inside.pop(), **options)

    monkeypatch.setattr(pypdfium2.PdfPage, "render", watched)
    with ThreadPoolExecutor(4) as pool:
        pictures = list(pool.map(partial(previews.pictures, printed), [200] * 8))
    assert (most, pictures) == ([1] * 8, pictures[:1] * 8)


def die(_):
    os._exit(1)


def ended(runs, work):
    job = runs.get(runs.start(work, jobs.QUICK + 1))
    while job.outcome is None:
        threading.Event().wait(0.05)
    return job


def test_a_long_run_reports_its_problem_or_its_death():
    runs, wanted = jobs.Jobs(), DownloadPayload(**BATCH, players=[BO] * 19 + [{"name": "x" * 121}])
    assert "Shorten it to 120" in str(ended(runs, wanted.make).outcome)
    assert "stopped before its end" in str(ended(runs, die).outcome)


def test_only_so_many_runs_are_kept_or_under_way(monkeypatch):
    monkeypatch.setattr(jobs.Job, "spawn", lambda *_: None)
    runs, quick = jobs.Jobs(), lambda _: jobs.Download("a.pdf", b"")
    long = [runs.start(quick, 100) for _ in range(jobs.MOST_RUNNING)]
    short = [runs.start(quick, 1) for _ in range(jobs.MOST_KEPT + 2)]
    assert all(map(runs.get, [*long, *short[1:]]))
    assert runs.get(short[0]) is None
    with pytest.raises(SheetpressError, match="Wait for one"):
        runs.start(quick, 100)


def test_a_busy_port_gets_a_clear_message(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SystemExit) as stop:
        port = taken.getsockname()[1]
        main(["serve", "--port", str(port)])
    assert stop.value.code == 1
    assert f"Port {port} is in use" in capsys.readouterr().err


def test_serve_opens_the_page(monkeypatch):
    opened, address = [], "http://127.0.0.1:1/"
    done = threading.Event()
    monkeypatch.setattr(server, "serve", lambda port, paper, ready: ready(address))
    monkeypatch.setattr(webbrowser, "open", lambda url: (opened.append(url), done.set()))
    with pytest.raises(SystemExit):
        main(["serve"])
    assert done.wait(60)
    assert opened == [address]


def test_a_packs_blank_asks_for_its_pack_in_the_pages_words(client):
    blank = {"game": "droids", "packs": [{"title": "Harbour Salvage"}]}
    reply = client.post("/api/preview", json={"game": "droids", "characters": [blank]})
    assert reply.json["problems"][0]["hints"] == [
        {"text": "To give each pack, press Open a file.", "control": "#open"}
    ]


def test_a_preview_shows_a_games_colours():
    page = io.BytesIO()
    Image.new("RGB", (20, 20), "red").save(page, "PDF")
    [url], _ = previews.pictures(page.getvalue(), 200)
    shown = Image.open(io.BytesIO(b64decode(url.partition(",")[2]))).convert("RGB")
    assert shown.getpixel((100, 100)) == pytest.approx((255, 0, 0), abs=5)
