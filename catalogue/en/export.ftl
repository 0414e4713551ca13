## The dialog that writes games as text.

export-open = Export
export-title = Export
export-format = Format
export-transcript = Transcript
export-ggf = GGF
export-pgn = PGN
export-preview = Exported text
# The start of a text that is too long to show.
export-shortened = { $start }…
export-writing = Writing…
export-failed = The games could not be written. Reload the page, and try again.
# These two are for more than one game.
export-count = { NUMBER($count) } games.
export-too-long-to-copy = { NUMBER($count) } games: too many to copy, so download them.
export-download = Download
export-copy = Copy
export-copied = Copied.
