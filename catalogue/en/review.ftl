### A game's review, on the replay page. What the engine finds is worded in findings.ftl.
### $loss is a number of discs, such as 4 or ≈2.5.

review-start = Review the game
review-ready = The review is ready.

## The graph

review-really-ahead = Really ahead
review-more-discs = More discs
review-fewer-discs = Fewer discs
review-deciding-move = Deciding move

## On the board and in the move list

review-mark-played = played in the game
review-mark-named = named in the comment
review-mark-mistake = mistake
review-mark-best = best move
review-mistake-sign = ?
review-mistake-note = ? { $loss }

## The comment on a move. $move is its disc, number and square.

review-comment = This move
review-how-to-begin = Step through the game, or tap the graph.
review-on-its-way = The engine is on its way to this move.
review-not-reviewed = This move has not been reviewed.
review-numbered-move = { $number }. { $square }
review-only-move = { $move } is the only move
review-balanced-start = { $move } is part of the balanced start
review-best-move = { $move } is the best move
review-loses =
    { $loss ->
        [one] { $move } loses { $loss } disc
       *[other] { $move } loses { $loss } discs
    }
review-exact = exact
review-estimate = estimate
review-played-line = Played
review-best-line = Best
review-back = Back to the game

## Another try at a mistake

review-try-again = Try again
review-find-better = { $color } played { $square } here. Find a better move on the board.
review-checking = Checking { $square }…
review-found-best = Yes! Nothing is better than { $square }.
review-found-good =
    { $loss ->
        [one] Good: { $square } is within { $loss } disc of the best.
       *[other] Good: { $square } is within { $loss } discs of the best.
    }
review-same-move =
    { $loss ->
        [one] { $square } is the move from the game, which loses { $loss } disc.
       *[other] { $square } is the move from the game, which loses { $loss } discs.
    }
review-not-that =
    { $loss ->
        [one] Not that: { $square } loses { $loss } disc.
       *[other] Not that: { $square } loses { $loss } discs.
    }
# $reason is a sentence.
review-not-that-because =
    { $loss ->
        [one] Not that: it loses { $loss } disc. { $reason }
       *[other] Not that: it loses { $loss } discs. { $reason }
    }
review-show-best = Show the best

## The review as a whole

review-summary = Review
review-running = Reviewing
review-progress = Moves reviewed
review-progress-so-far = { $done } of { $count } moves, from the end back
review-start-again = Start again
review-accuracy = Accuracy
review-percent = { $percent }%
review-no-accuracy = –
review-seemed-ahead-most =
    { $really ->
        [0] { $color } had more discs after { $seemed } of { $count } moves, but was never really ahead. Discs count only at the end.
       *[other] { $color } had more discs after { $seemed } of { $count } moves, but was really ahead after only { $really }. Discs count only at the end.
    }
review-seemed-ahead-fewest =
    { $really ->
        [0] { $color } had fewer discs after { $seemed } of { $count } moves, but was never really ahead. Discs count only at the end.
       *[other] { $color } had fewer discs after { $seemed } of { $count } moves, but was really ahead after only { $really }. Discs count only at the end.
    }
review-what-decided = What decided the game
review-nothing-decided = No one move did: neither side made a telling mistake.
review-lost =
    { $loss ->
        [one] { $move } lost { $loss } disc
       *[other] { $move } lost { $loss } discs
    }
review-best-line-is = The best line is { $moves }.
review-try-move-again = Try move { $number } again
review-practise = Practise { $color }'s mistakes
review-kept-as-puzzles = They will come back under Puzzles until you solve them.
