## The page that reads games from other sites and programs.

import-title = Import a game
import-introduction = This page reads a list of moves from any site, this site's own links, and GGF, SGF, PGN, JSON, CSV, OBF and WTHOR files.
import-paste = Paste a game or a position
import-paste-example = f5d6c3d3c4…
import-choose-file = Choose a file
# Beside the button that chooses a file.
import-or-drop = or drop it here
import-variant = If the file does not name its variant
import-detect-size = Detect
# In place of a file's name, for a text that is too long for the box.
import-pasted-text = Pasted text

## The line under the form, which shares its row with up to two buttons

import-stays-here = Files stay on this device.
import-reading = Reading…
import-cancelled = Reading was cancelled.
import-read-again = Read again
import-reader-failed = It could not be read. Check the connection.
import-keeping = Saving on this device…
import-kept = Kept on this device.
import-not-kept = This browser cannot keep it: a reload will lose it.
import-superseded = Not kept: another tab has a later import.
import-forget = Forget
import-forgotten = Removed from this device.
import-undo = Undo
# Brings back the games that the latest import replaced.
import-previous = Previous import

## What went wrong, or was assumed

import-in-file = { $file }: { $message }
import-not-opened = It could not be opened.
import-no-longer-kept = This browser no longer has it. Choose it again.
import-only-names = The names are ready. Now choose the games: a .wtb file.
import-unknown-link = This site has no game at that address. If it is on another site, export it there.
import-reader-stopped = The search has stopped working. Reload the page.
import-other-messages = { $count } more
import-more-messages = And { $count } more.

## The games

import-games-found = Games found
import-count =
    { $count ->
        [one] { NUMBER($count) } game
       *[other] { NUMBER($count) } games
    }
import-count-matching = { NUMBER($matching) } of { NUMBER($count) }
# The score that a file gives for a game that ended early.
import-recorded-score = scored { $black }–{ $white }
import-count-found =
    { $count ->
        [one] { NUMBER($count) } game found.
       *[other] { NUMBER($count) } games found.
    }
import-export-all = Export all { NUMBER($count) }
# The games that match the search.
import-export-matching =
    { $count ->
        [one] Export { NUMBER($count) } match
       *[other] Export { NUMBER($count) } matches
    }
import-last-position = Last position
import-analyse = Analyse
import-replay = Replay
import-review = Review
import-search = Find a game
import-search-hint = Find a player, year, opening or moves
import-no-match = No game matches.
import-show-more = Show more of { NUMBER($count) }
