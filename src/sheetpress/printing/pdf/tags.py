"""The structure tree of a tagged PDF, which gives screen readers its headings and reading order."""

from collections.abc import Sequence
from functools import cached_property

from sheetpress.printing.pdf.content import Tag
from sheetpress.printing.pdf.file import PdfFile


class StructureTree:
    """One Document element, whose children are the tags of each page in turn."""

    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._children: list[str] = []
        self._owners_by_page: list[str] = []

    def add(self, tags: Sequence[Tag], page: str) -> str:
        """Add a page's tags. Return the entries that its own dictionary needs."""
        owners: dict[int, str] = {}  # of each piece of marked content
        self._children += [self._add_element(tag, self._document, page, owners) for tag in tags]
        listed = " ".join(owners.get(number, "null") for number in range(max(owners, default=-1) + 1))
        self._owners_by_page.append(self._file.add(f"[{listed}]"))
        return f"/StructParents {len(self._owners_by_page) - 1}/Tabs/S"

    def finish(self, page_count: int) -> str:
        """Write the top of the tree. Return the entries that the catalog needs, if every page had tags."""
        if not self._children:
            return ""
        owners = " ".join(f"{number} {array}" for number, array in enumerate(self._owners_by_page))
        parents = self._file.add(f"<</Nums[{owners}]>>")
        root = self._file.add(f"<</Type/StructTreeRoot/K[{self._document}]/ParentTree {parents}>>")
        self._file.add(
            f"<</Type/StructElem/S/Document/P {root}/K[{' '.join(self._children)}]>>", self._document
        )
        whole = len(self._owners_by_page) == page_count
        return f"/StructTreeRoot {root}/MarkInfo<</Marked true>>" if whole else ""

    @cached_property
    def _document(self) -> str:
        return self._file.reserve()

    def _add_element(self, tag: Tag, parent: str, page: str, owners: dict[int, str]) -> str:
        reference, children = self._file.reserve(), []
        for child in tag.children:
            if isinstance(child, Tag):
                children.append(self._add_element(child, reference, page, owners))
            else:
                children.append(str(child))
                owners[child] = reference
        source = f"<</Type/StructElem/S/{tag.role}/P {parent}/Pg {page}/K[{' '.join(children)}]>>"
        return self._file.add(source, reference)
