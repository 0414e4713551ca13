## What stands around a board.

# Between the states in a square's name: f5, empty, legal move
game-list-separator = ,{ " " }
# Between short facts that are not a sentence: Reversi 8×8 · 5+3 · Rated
game-facts-separator = { " " }·{ " " }
# Between whole sentences.
game-sentence-separator = { " " }
game-black = Black
game-white = White
game-level-easy = Easy
game-level-normal = Normal
game-level-hard = Hard
game-level-expert = Expert
game-computer = Computer
game-computer-at = Computer ({ $level })
game-reversi = Reversi
game-anti-reversi = Anti-Reversi
# The same, in a narrow place.
game-anti = Anti
game-variant = { $game } { $size }
game-variant-open = { $game } { $size }, open start
game-variant-balanced = { $game } { $size }, balanced start
game-no-clock = No clock
game-clock-in-seconds = { $seconds }s+{ $increment }
game-days-a-move =
    { $days ->
        [one] 1 day a move
       *[other] { $days } days a move
    }
game-days-left = { $days } d { $hours } h
game-hours-left = { $hours } h { $minutes } min
game-minutes-left = { $minutes } min
game-under-a-minute = Under 1 min
game-casual = Casual
game-rated = Rated
game-private = Private

## Results

game-aborted = Game aborted
game-draw = Draw
game-you-won = You won
game-you-lost = You lost
game-color-won = { $color } won
game-resigned = { $color } resigned
game-timeout = { $color } ran out of time
game-abandoned = { $color } left the game
game-both-left = Both players left
game-agreed = By agreement
game-nobody-wins = Nobody wins
game-no-first-move = { $color } made no first move
game-was-away = { $color } was away
game-called-off = { $color } called it off
game-stopped-by-organiser = Stopped by the organiser
game-decided-by-organiser = Decided by the organiser
game-finished-by-computer = Finished by the computer
game-played-by-computer = Played by the computer
game-result-announcement = { $verdict }. { $ending }.
game-empties-to-winner = Empty squares go to the winner.
game-empties-shared = Empty squares are shared.

## When a game ended

# The BCP 47 tag for which the browser writes dates. It is not shown.
game-date-locale = en-GB
game-just-now = just now
game-minutes-ago = { $minutes } min ago
game-hours-ago = { $hours } h ago

## A player's bar

game-online = Online
game-offline = Offline
game-is-offline = offline
game-is-to-move = to move
# Read by a screen reader after the number.
game-discs = { " " }discs

## The moves

game-moves = Moves
game-pass = pass
game-first-position = First position
game-previous-move = Previous move
game-next-move = Next move
game-latest-position = Latest position
game-starting-position = The starting position.
game-placed = { $color } { $square }.
game-placed-flipping = { $color } { $square }, flipping { $flipped }.
game-passes = { $color } has no move and passes.
game-you-pass = You have no legal move, so you pass.
game-opponent-passes = { $color } has no move and passes. Go again.
game-trying = Trying { $square }.
game-taken-back = Taken back. { $standing }
game-standing = Black { $black }, White { $white }.
game-standing-your-turn = Black { $black }, White { $white }. Your turn: { $moves }.
game-standing-to-move = Black { $black }, White { $white }. { $color } to move.
game-evaluation = Evaluation
game-no-evaluation = No evaluation yet

## The menus for a new game

game-variant-label = Variant
game-size = Board
game-size-six = A short, sharp game of 32 moves.
game-size-eight = The classic board.
game-size-ten = A long game, with the corners far away.
game-goal = Goal
game-goal-most = Most discs
game-goal-most-hint = Whoever ends with more discs wins.
game-goal-fewest-hint = The same moves, but fewer discs wins.
game-start = Start
game-start-standard = Standard
game-start-open = Open
game-start-balanced = Balanced
game-start-standard-hint = Four discs, crossed, in the centre.
game-start-open-hint = You place the four centre discs yourselves.
game-start-balanced-hint = Eight random moves that leave 8×8 level.
game-level = Level
game-level-easy-hint = Makes mistakes. Good for a first game.
game-level-normal-hint = Looks a few moves ahead.
game-level-hard-hint = Punishes greed, and plays the ending exactly.
game-level-expert-hint = Full strength. Expect to lose.
game-your-color = Your colour (Black moves first)
game-random = Random
game-minutes-each = Minutes each
game-seconds-a-move = Seconds a move

## Openings

game-opening = Opening: { $name }
