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
export-download = Download
export-copy = Copy
export-copied = Copied.
