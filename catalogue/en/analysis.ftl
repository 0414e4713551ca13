## The analysis board.

analysis-title = Analysis board

## The moves

analysis-no-moves = Play on the board. Go back and play another move to start a variation.
analysis-variation = Variation
analysis-end-of-line = End of this line
analysis-delete = Delete from this move on
analysis-deleted =
    { $count ->
        [one] The move is deleted. Undo brings it back.
       *[other] { $count } moves are deleted. Undo brings them back.
    }
analysis-replaced = This is a new analysis. Undo brings back the one before.
analysis-set-aside = The position is set aside. Redo puts it on the board.
analysis-undo = Undo
analysis-redo = Redo
analysis-leave-variation = Back to main line
analysis-make-main-line = Make main line
analysis-full = An analysis holds { $count } moves: delete some to go on.

## The engine. $standing says who is ahead.

analysis-engine = Engine
analysis-game-over = The game is over: Black { $black }, White { $white }
analysis-engine-off = The engine is off
analysis-thinking = Thinking…
analysis-exact = Exact · { $standing }
analysis-depth = Depth { $depth } · { $standing }
analysis-go-deeper = Go deeper
analysis-best-line = Best

## What a screen reader adds to a square's name. The first four come before the square's value.

analysis-mark-best-exact = best, exactly
analysis-mark-best-estimate = best, about
analysis-mark-exact = exactly
analysis-mark-estimate = about
analysis-mark-stable = stable
analysis-mark-frontier = frontier

## The tools

analysis-tools = Tools
analysis-explanation = Each number is the mover's final margin, in discs.
analysis-stable = Stable discs
analysis-stable-hint = They can never be flipped.
analysis-frontier = Frontier
analysis-frontier-hint = Discs beside an empty square, which give the opponent moves.
analysis-copy-link = Copy link
analysis-link-copied = Link copied.
analysis-edit = Edit position
analysis-play-on = Play on from here

## The position editor

analysis-editor = Position editor
analysis-editor-explanation = Tap a square to place a disc, and again to take it off. Analyse starts a new analysis from there.
analysis-brush = A tap places
analysis-black-disc = Black disc
analysis-white-disc = White disc
analysis-no-disc = No disc
analysis-to-move = To move
analysis-first-position = First position
analysis-clear = Clear
analysis-paste = Paste
analysis-analyse = Analyse
analysis-nobody-can-move = Neither side can move: the game is over.
analysis-will-pass = { $color } has no move, and will pass.
analysis-centre-first = Empty centre squares are filled first, flipping nothing.
