## The page that steps through a game.

replay-heading = Replay
replay-title = { $black } vs { $white }
replay-slider = Move
replay-slider-at = Move { $number } of { $count }
replay-you = You
# The rating before the game, and what the game did to it: 1500 (+12)
replay-rating = { $rating } ({ $change })
# One move of a line of play, for a screen reader.
replay-line-move = { $color } { $move }

## How long a move took

replay-move-time = Time for the last move
replay-time-in-seconds = { NUMBER($seconds) } s
replay-time-in-minutes = { $minutes } min { $seconds } s
replay-time-in-hours = { $hours } h { $minutes } min
replay-time-in-days = { $days } d { $hours } h

## About the game

replay-about = This game
replay-assisted = Assisted
replay-set-up = set-up position
replay-won-unfinished =
    { $count ->
        [one] { $color } won · { $count } move recorded
       *[other] { $color } won · { $count } moves recorded
    }
replay-drawn-unfinished =
    { $count ->
        [one] Draw · { $count } move recorded
       *[other] Draw · { $count } moves recorded
    }
replay-unfinished =
    { $count ->
        [one] Unfinished · { $count } move
       *[other] Unfinished · { $count } moves
    }
replay-position = Position · { $color } to move
replay-copy-link = Copy link
replay-link-copied = Link to this move copied.
replay-analyse = Analyse this position

## When there is no game to show

replay-not-found = Game not found
replay-not-found-explanation = No finished game has this address. Check the link.
replay-damaged = This link is damaged
# $why is a sentence.
replay-damaged-explanation = { $why } Ask for it to be sent again.
replay-turn = Turn the board
