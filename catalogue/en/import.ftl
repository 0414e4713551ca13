## The page that reads games from other sites and programs.

import-title = Import a game
import-introduction = A list of moves from any site, or a GGF, PGN, OBF or WTHOR file. It stays on this device.
import-paste = Paste a game or a position
import-paste-example = f5d6c3d3c4…
import-choose-file = Choose a file
# Beside the button that chooses a file.
import-or-drop = or drop it here
import-variant = If the file does not name its variant
import-detect-size = Detect

## What went wrong, or was assumed

import-in-file = { $file }: { $message }
import-not-opened = It could not be opened.
import-more-messages = And { $count } more.

## The games

import-games-found = Games found
import-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
import-count-found =
    { $count ->
        [one] { $count } game found.
       *[other] { $count } games found.
    }
import-export-all = Export all
import-last-position = Last position
import-analyse = Analyse
import-replay = Replay
import-review = Review
import-search = Find a game
import-search-hint = Find a player, event, year or first moves
import-no-match = No game matches.
import-show-more = Show more of { $count }
