"""The names under which a PDF carries characters, which `printing` writes and `files` reads.

Everything hangs on a page, because only that follows the page when PDFs are joined or taken apart. Each
character has a *tag* of 12 hex digits, which differs from file to file.

- Its first page has a hidden file attachment annotation, whose /NM is the tag.
- Each of its pages has an entry in the /Properties of its resources, which lists the tag.
- Each of its form fields is named `TAG:slot`, and has what was printed in it as its default value.
"""

# The attached file, which holds one character as JSON.
ATTACHMENT = "character.json"
# A hidden link, whose /NM is this and the tag, has the JSON again as its /Contents. When Ghostscript joins
# files, it drops each attachment whose object number it has met in an earlier one. It also changes
# backslashes in /Contents, so those are percent-encoded.
SPARE = "Sheetpress "
# Either annotation's /Subj on a fillable sheet counts the fields of that page, so that flattening shows.
# Ghostscript would drop a key of our own.
FIELD_COUNT = "Fields: "

# The entry in /Properties. Its /Tags are those of the characters whose page this is. Its /Attachments are
# the page's annotations again, because some programs drop annotations and keep resources.
PROPERTIES = "/Sheetpress"

# Text that is too long for its field continues in `TAG:slot#2`, `TAG:slot#3` and so on.
CONTINUATION = "#"
# A key of such a text's first field: all of the text, in case a later page is taken away.
WHOLE_TEXT = "/SheetpressWhole"
