"""A reroll with its preview, on a warm web page."""

import time
from collections.abc import Sequence
from statistics import median

from benchmarks.timing import header, row

ROLLS = 50


def rerolls(games: Sequence[str]) -> None:
    from sheetpress import api
    from sheetpress.web import app, server

    client = app.create_app().test_client()
    header("Game", "Median reroll and preview", f"Slowest of {ROLLS}")
    for game in games:
        for seed in range(server.WARMING_ROLLS):
            server.warm(api.game(game), seed, "letter")
        asked, times = {"game": game}, []
        for _ in range(ROLLS):
            start = time.perf_counter()
            character = client.post("/api/roll", json=asked).get_json()["character"]
            preview = client.post(
                "/api/preview", json={"game": game, "characters": [character], "width": 1100}
            )
            times.append(time.perf_counter() - start)
            if preview.status_code != 200:
                raise SystemExit(preview.text)
            asked = {"game": game, "character": character, "locks": ["name"]}
        row(game, f"{median(times):.2f} s", f"{max(times):.2f} s")
