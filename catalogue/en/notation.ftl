### Reading and writing game files. An error is in lower case, because it follows its place in the
### file. A note is a sentence of its own.

## Formats

notation-format-transcript = transcript
notation-format-link = link
notation-export-transcript = Transcript
notation-unknown-export = the format must be transcript, ggf or pgn

## Where an error is

notation-at-game-and-line = game { $game }, line { $line }: { $problem }
notation-at-game = game { $game }: { $problem }
notation-at-line = line { $line }: { $problem }

## Errors in the file as a whole

notation-too-large = the file is larger than the limit of { $mebibytes } MiB
notation-too-many-games = the file has more than the limit of { $limit } games
notation-empty = the file is empty
notation-no-games = no moves were found: expected squares such as f5d6c3, or a GGF, SGF, PGN, JSON, OBF or WTHOR file
notation-cut-short = the file is cut short: { $detail }
notation-is-zip = this is a zip archive or an office document: unpack it, or save it as text or CSV
notation-is-office-document = this is an office document: save it as text or CSV
notation-is-rich-text = this is a rich-text document: save it as plain text
notation-is-gzip = this is a gzip archive: unpack it first
notation-is-bzip2 = this is a bzip2 archive: unpack it first
notation-is-pdf = this is a PDF: copy the moves out of it as text
notation-is-picture = this is a picture: the moves are needed as text
notation-is-chess = this is chess, not Reversi

## Encodings

# It is not shown. A top-level domain, in lower case, where old files are like this language's readers'.
# Any Western one favours Windows-1252.
notation-likely-domain = fr
notation-not-text = this is neither text nor a WTHOR file
notation-zero-bytes = this is neither text nor a WTHOR file, since it has NUL bytes: if it is UTF-16 without a byte-order mark, save it as UTF-8
notation-unclear-encoding = the file is not UTF-8, and its encoding is unclear: save it as UTF-8
notation-half-character = its UTF-16 text ends in half a character
notation-guessed-encoding =
    { $encoding ->
        [windows-1252] The file is not UTF-8, and was read as Windows-1252. Check the names.
        [Shift_JIS] The file is not UTF-8, and was read as Shift JIS. Check the names.
       *[other] The file is not UTF-8, and was read as { $encoding }. Check the names.
    }
notation-damaged-characters = Some of the file's characters are damaged. Check the names.

## Errors in moves

notation-illegal-move = move { $number } ({ $square }) is illegal: { $reason }
notation-illegal-move-on-board = move { $number } ({ $square }) is illegal on a { $side }×{ $side } board: { $reason }
notation-needless-pass = move { $number } is a pass, which is illegal: { $color } has a move
notation-wrong-side = move { $number } ({ $square }) is given to { $named }, but it is { $turn }'s turn
notation-not-a-move = move { $number } ({ $text }) is not a square such as f5, nor a pass
notation-doubtful-square = { $square } may be move { $number }, or only part of a remark: take out the words before it, or put the remark in braces
notation-other-moves = besides the game's moves there are others, { $moves }, which may go on with it: join them or take them out
notation-unclosed-comment = a comment or variation opens here and is never closed

## Errors in positions

notation-no-side-to-move = the position does not say who moves: put X or O after it
notation-scored-move-illegal = { $square } has a score, but { $turn } cannot play there
notation-bad-move-score = { $entry } is not a move and score such as g8:+18

## Notes on what was guessed or skipped

notation-mirrored-start = The moves fit a mirrored start, with Black on d4 and e5, so it was set up.
notation-guessed-board =
    { $boards-that-fit ->
        [one] The moves show the { $side }×{ $side } board as the start.
       *[other] The moves show the { $side }×{ $side } board as the start, though they fit another too.
    }
notation-guessed-empty-board =
    { $boards-that-fit ->
        [one] The moves show the empty { $side }×{ $side } board as the start.
       *[other] The moves show the empty { $side }×{ $side } board as the start, though they fit another too.
    }
notation-line-could-continue = Line { $line } was read as another game, but could go on with this one.
notation-line-illegal-here = Line { $line } is illegal in this game, and was read as another.
notation-line-could-start = Line { $line } was read as part of this game, but could start another.
notation-numbers-jump = The move numbers jump from { $from } to { $to }.
notation-main-line-only = Only the main line is kept, without its variations.
notation-ambiguous-date = The date { $date } could have its day or its month first, so it is kept as written.
notation-unclear-date = The date { $date } is not certain, so it is kept as written.
notation-text-says-fewest = The text says that the fewest discs win.
notation-text-says-resigned = The text says that { $loser } resigned.

## Notes on skipped lines. $lines lists the first few of the $count lines, and leaves out $more.

notation-skipped-prose =
    { $count ->
        [one] Words that are not moves were skipped on line { $lines }.
       *[other]
            { $more ->
                [0] Words that are not moves were skipped on lines { $lines }.
               *[other] Words that are not moves were skipped on lines { $lines } and { $more } more.
            }
    }
notation-skipped-squares =
    { $count ->
        [one] Squares named in a sentence were not read as moves on line { $lines }.
       *[other]
            { $more ->
                [0] Squares named in a sentence were not read as moves on lines { $lines }.
               *[other] Squares named in a sentence were not read as moves on lines { $lines } and { $more } more.
            }
    }
notation-skipped-comments =
    { $count ->
        [one] Comments and variations were skipped on line { $lines }.
       *[other]
            { $more ->
                [0] Comments and variations were skipped on lines { $lines }.
               *[other] Comments and variations were skipped on lines { $lines } and { $more } more.
            }
    }
notation-skipped-diagrams =
    { $count ->
        [one] A diagram with no side to move was skipped on line { $lines }.
       *[other]
            { $more ->
                [0] A diagram with no side to move was skipped on lines { $lines }.
               *[other] A diagram with no side to move was skipped on lines { $lines } and { $more } more.
            }
    }

## Notes on a result that the moves do not bear out. A score is written as 34–30, a margin as +4.

notation-result-not-understood = The result { $text } was not understood.
notation-other-score = The result is given as { $score }, but the moves give { $played }.
notation-other-margin = The result is given as { $margin } for Black, but the moves give { $played }.
notation-other-winner = The result is given as a win for { $winner }, but the moves give { $played }.
notation-other-draw = The result is given as a draw, but the moves give { $played }.
notation-early-score = The result is given as { $score }, but the moves stop early.
notation-early-margin = The result is given as { $margin } for Black, but the moves stop early.
notation-early-winner = The result is given as a win for { $winner }, but the moves stop early.
notation-early-draw = The result is given as a draw, but the moves stop early.

## Reading GGF and SGF

notation-ggf-unclosed-game = a GGF game has no closing ;)
notation-sgf-unclosed-game = an SGF game has no closing )
notation-moves-after-closing = moves follow the ) that closes the game
notation-unclosed-property = the property { $name }[ has no closing ]
notation-expected-property = expected a property such as B[f5], or the end of the game, before { $found }
notation-too-many-properties = a game has over { $limit } properties
notation-ggf-other-game = this is another game than Reversi: GM[{ $game }]
notation-ggf-sizes-differ = TY and BO give different board sizes
notation-ggf-bad-board = BO needs { $side } rows of { $side } (*, O or -), then * or O to move
notation-ggf-bad-square = { $name }[{ $value }] is not a square
notation-ggf-annotations-dropped = The evaluations and times of single moves are not kept.
notation-properties-dropped = These properties are not kept: { $names }.

## Reading PGN

notation-pgn-bad-tag = a PGN tag needs quotes and brackets, as in [Black "Ann"]
notation-pgn-bad-fen = the FEN tag needs 6, 8 or 10 rows of p, P and numbers, then b or w to move
notation-pgn-too-many-tags = a game has over { $limit } tags
notation-pgn-unknown-variant = the variant { $word } is not known

## Reading JSON

notation-json-invalid = the JSON is not valid here, so it is unclear which squares are moves
notation-json-unclosed = its JSON ends in the middle of a value
notation-json-two-lists = both { $first } and { $second } could hold the game: rename the right one to "moves"
notation-json-read-as-text = The JSON that starts on line { $line } is not valid, and was read as plain text.
notation-json-game-without-moves = A game without moves was skipped.

## Reading links

notation-link-bad-value = the link's { $name } cannot be { $value }

## Reading WTHOR

notation-wthor-lists-names = this WTHOR file lists names: the games are in a .wtb
notation-wthor-solitaires = this WTHOR file holds solitaires, not games
notation-wthor-other-board = this WTHOR file is not for the 8×8 board
notation-wthor-too-short = its header promises { $promised } games, and it holds { $held }
notation-wthor-names-too-short = it lacks some of the { $promised } names that its header promises
notation-wthor-too-long = The file is longer than it should be: its header promises { $promised } games, and it holds { $held }.
notation-wthor-names-missing = Players are numbered: their names are in WTHOR.JOU.
notation-wthor-player = Player { $number }
notation-wthor-tournament = Tournament { $number }

## What an export cannot carry. The server sends these in a header, so the English stays ASCII.

notation-loss-move-scores = The scores of a position's moves are left out.
notation-loss-transcript-no-moves = A game without moves is an empty line in a transcript.
notation-loss-transcript-start = The transcript is too short to show the board's size and start.
notation-loss-transcript-goal = A transcript cannot say that the fewest discs win. GGF and PGN can.
notation-loss-transcript-balanced = A transcript cannot say that the first moves were a balanced start. PGN can.
notation-loss-transcript-result = A transcript cannot give the result of a game that ended early. GGF and PGN can.
notation-loss-transcript-names = A transcript has no names, date or event.
notation-loss-ggf-balanced = GGF cannot say that the first moves were a balanced start. PGN can.
notation-loss-ggf-open = NBoard cannot read GGF with an open start.
notation-loss-ggf-tags = GGF has no place for tags such as the round, nor for a rating or a clock that is not a number. PGN has.
notation-loss-ggf-abandoned = GGF cannot say that a game was abandoned, so it is written as resigned.
notation-loss-ggf-aborted = GGF cannot say that a game was aborted, so it has no result.
