## The board.

board-name = Board
board-with-count = { $name }: Black { $black }, White { $white }
board-press-again = Press { $square } again to play it.
board-flips-no-black = A disc on { $square } would flip nothing. Trap black discs between two of yours.
board-flips-no-white = A disc on { $square } would flip nothing. Trap white discs between two of yours.

## A screen reader's name for a square is a list of these: f5, empty, legal move

board-black = black
board-white = white
board-empty = empty
board-last-move = last move
board-legal-move = legal move
