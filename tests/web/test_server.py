"""What the server refuses, and how it bears up, without a browser."""

import io
import os
import socket
import threading
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pypdfium2
import pytest
from web.samples import LIST

from sheetpress import api
from sheetpress.cli import main
from sheetpress.core import limits
from sheetpress.core.errors import SheetpressError
from sheetpress.web import jobs, previews, server
from sheetpress.web.downloads import DownloadPayload

BATCH = {"game": "droids", "of": "batch", "seed": "a"}


def said(response, status=422):
    assert response.status_code == status
    return " ".join(f"{problem['where']}: {problem['what']}" for problem in response.json["problems"])


def upload(client, path, name, data, asked="{}"):
    with io.BytesIO(data) as file:
        return client.post(path, data={"asked": asked, "file": (file, name)})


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
        ("downloads", BATCH | {"players": "Bo\n" * (limits.CHARACTERS + 1)}, "from 1 to 10,000"),
        ("downloads", BATCH | {"look": {"layout": "tent", "duplex": True}}, "one side"),
        ("preview", BATCH | {"width": 10**6}, "width"),
        ("preview", {"game": "droids"}, "from 1 to 10,000"),
        ("show", {"game": "droids", "typed": {"notes": "x" * 20_001}}, "notes: "),
        ("show", {"game": "droids", "typed": {"name": "\ud800"}}, "name: "),
        ("reroll", {"game": "droids", "trait": "tail"}, "Unknown trait"),
        ("take", {"game": "dead-labor", "offer": "arm"}, "nothing to swap"),
        ("roll", [], "Expected"),
        ("event/folder", {"games": ["droids"], "tables": "9999"}, "from 1 to 10,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_limits_and_mistakes_get_a_plain_refusal(client, path, asked, problem):
    assert problem in said(client.post(f"/api/{path}", json=asked))


def test_files_past_the_limits_are_refused(client, monkeypatch):
    monkeypatch.setattr("werkzeug.test.TemporaryFile", lambda *_: io.BytesIO())
    large = b"#" * (limits.FILE_BYTES + 1)
    assert "limit of 10 MB" in said(upload(client, "/api/open", "a.toml", large))
    assert "limit of 10 MB" in said(upload(client, "/api/event/plan", "a.csv", large), 200)
    client.application.config["MAX_CONTENT_LENGTH"] = 100
    assert "too much at once" in said(upload(client, "/api/open", "a.csv", LIST), 413)


@pytest.mark.parametrize(
    ("data", "asked"),
    [
        (b"Ada\nBo\n", "{}"),
        (b"Name,Game\nAda,\n", "{}"),
        (b"Name,Player,Game\nAda,Bo,Droids\n", "{}"),
        (b"Name,First name,Last name,Game\nAce,Ada,Example,Droids\n", "{}"),
        (b"Game,Table\nDroids,1\n", "{}"),
        (b"One,Two,Three\n1,2,3\n", "{}"),
        (b"Name,Game,Status\nAda,Droids,perhaps\n", "{}"),
        (b"Name,Game,Remarks\nAda,Droids,large print please\n", "{}"),
        (LIST.replace(b"Table", b"Floor"), '{"tables": "1", "seats": "1"}'),
    ],
)
def test_advice_names_controls_and_not_options(client, data, asked):
    reply = upload(client, "/api/event/plan", "list.csv", data, asked).json
    advice = [problem["what"] for problem in reply["problems"]] + reply["notes"]
    assert advice
    assert [words for words in advice if "--" in words] == []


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
    runs, wanted = jobs.Jobs(), DownloadPayload(**BATCH, count=20, players="Bo\n" * 19 + "x" * 121)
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
    assert reply.json["problems"][0]["what"].endswith('"Harbour Salvage". Drop each pack on the page.')
