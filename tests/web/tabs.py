"""Using the page as a person does: by its labels."""

import io
import zipfile
from base64 import b64decode, b64encode
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import expect

from sheetpress.files.loading import read_characters
from sheetpress.games import find_game

PATIENCE = 120_000  # milliseconds, spent only by a test that is failing

SETTLED = """(patience) => new Promise((resolve, reject) => {
  const has = (selector) => document.querySelector(selector);
  const check = () => {
    if (!has("[aria-current]") || has("[aria-busy=true], [data-working]")) return;
    watcher.disconnect();
    resolve();
  };
  const watcher = new MutationObserver(check);
  watcher.observe(document, { subtree: true, attributes: true });
  setTimeout(reject, patience, "The page never settled.");
  check();
})"""


class Saved(NamedTuple):
    name: str
    data: bytes

    @property
    def characters(self):
        return read_characters(self.data, find_game)

    @property
    def files(self):
        with zipfile.ZipFile(io.BytesIO(self.data)) as archive:
            return {name: archive.read(name) for name in archive.namelist()}


class Tab:
    def __init__(self, page):
        self.page = page

    def settled(self):
        """Wait until the page has nothing more to ask of the server."""
        self.page.evaluate(SETTLED, PATIENCE)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True).filter(visible=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()
            self.settled()

    def tick(self, *labels):
        for label in labels:
            self.page.get_by_label(label).filter(visible=True).last.check()
            self.settled()

    def type(self, label, text):
        self.field(label).fill(text)
        self.field(label).blur()
        self.settled()

    def choose(self, label, option):
        shown = self.field(label).locator("option:not([hidden])").get_by_text(option, exact=True)
        self.field(label).select_option(element=shown.first.element_handle())
        self.settled()

    def value(self, label):
        return self.field(label).evaluate("(one) => one.selectedOptions?.[0].label ?? one.value")

    def drop(self, files):
        """Drag files, given as bytes by name, onto the page."""
        carried = self.page.evaluate_handle(
            """(files) => {
              const carried = new DataTransfer();
              const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
              for (const [name, text] of files) carried.items.add(new File([bytes(text)], name));
              return carried;
            }""",
            [(name, b64encode(data).decode()) for name, data in files.items()],
        )
        self.page.dispatch_event("main", "dragenter", {"dataTransfer": carried})
        expect(self.page.locator("#drop")).to_be_visible()
        self.page.dispatch_event("#drop", "drop", {"dataTransfer": carried})
        self.settled()

    def open(self, button, name, data):
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name=button).click()
        chooser.value.set_files({"name": name, "mimeType": "", "buffer": data})
        self.settled()

    def download(self, button="Download PDF"):
        with self.page.expect_download() as download:
            self.button(button).click()
        return self.saved(download.value)

    def saved(self, download):
        return Saved(download.suggested_filename, Path(download.path()).read_bytes())

    @property
    def character(self):
        return self.download("Character file").characters[0]

    @property
    def preview(self):
        source = self.page.locator("#pages img").first.get_attribute("src")
        return Image.open(io.BytesIO(b64decode(source.partition(",")[2])))

    def problem_beside(self, label):
        return self.field(label).locator("xpath=ancestor::*[@data-where]").locator(".problem")

    @property
    def message(self):
        """The notices, which must be on the screen."""
        notices = self.page.locator("#notices .list")
        expect(notices).to_be_in_viewport(ratio=0.99)
        return notices.inner_text()

    @property
    def locks(self):
        locked = self.page.locator("#traits [aria-pressed=true]")
        return [
            label.removeprefix("Lock ")
            for label in locked.evaluate_all("all => all.map(one => one.ariaLabel)")
        ]

    @property
    def shelf(self):
        return self.page.locator("#kept b").all_inner_texts()

    def reload(self):
        self.page.reload()
        return self.settled()

    def hold(self, path):
        """Keep the next request to a path waiting. Gives a function that lets it go."""
        held = []
        self.page.route(f"**/api/{path}", lambda route: held.append(route), times=1)

        def release():
            while not held:
                self.page.evaluate("0")
            held[0].continue_()

        return release
