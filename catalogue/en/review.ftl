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
review-mark-tried = tried
review-mark-checking = being checked
review-mark-named = named in the comment
review-mark-named-later = named in the comment, a few moves on
review-mark-reply = the reply
review-reply-sign = then
review-mark-mistake = mistake
review-mark-best = best move
review-mistake-sign = ?
review-mistake-note = ? { $loss }

## The comment on a move. $move is its disc, number and square.

review-comment = This move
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
review-played-line = What follows
review-best-line = The best line
review-lesson = Lesson: { $theme }

## The buttons under the board. Two stand side by side on a phone, beside the steps.

review-wait = Reviewing…
review-first-moment = Key moments
review-next-moment = Next moment
review-first-move = First move
review-to-findings = Summary
review-try-again = Try again
review-show-best = Show the best
review-back = Back to game

## Another try at a mistake. Each headline fits one line of a phone, and has a sentence under it.

review-find-better = Find a better move for { $color }
review-played-here = { $color } played { $square } here.
review-checking = Checking { $square }…
review-not-checked = { $square } could not be checked
review-found-best = Yes! Nothing is better than { $square }
review-found-good = Yes, { $square } is good
review-close-to-best =
    { $loss ->
        [one] It is within { $loss } disc of the best.
       *[other] It is within { $loss } discs of the best.
    }
review-not-that =
    { $loss ->
        [one] Not that: { $square } loses { $loss } disc
       *[other] Not that: { $square } loses { $loss } discs
    }
review-same-move = That is the move from the game. Try another.
review-try-another = Try another move.

## The review as a whole

review-summary = Review
review-progress = Moves reviewed
review-progress-so-far = Reviewed { $done } of { $count } moves, from the end back
review-start-again = Start again
review-accuracy = Accuracy
review-discs-lost = Discs lost over all moves: { $all }, with { $ending } in the ending
review-earlier-version = An earlier version made this review, and gave fewer reasons.
review-review-again = Review it again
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
review-nothing-decided = Neither side made a telling mistake.
review-lost =
    { $loss ->
        [one] { $move } lost { $loss } disc
       *[other] { $move } lost { $loss } discs
    }
review-try-move-again = Try move { $number } again
review-practise = Practise { $color }'s mistakes
review-kept-as-puzzles = They will come back under Puzzles until you solve them.

## The game in short: a headline of one line, which may end in a move, and a sentence under it

review-lost-with = { $color } lost the game with { $move }
review-fell-behind-with = { $color } fell behind with { $move }
review-costliest = { $color }'s costliest move: { $move }
review-slipped-behind = { $color } slipped behind, little by little
review-level-after = It stayed level, despite { $move }
review-advice =
    { $count ->
        [one] { $color }'s lesson, from one mistake: { $theme }.
       *[other] { $color }'s lesson, from { $count } mistakes: { $theme }.
    }
