### The sides' names, and why a move or a value is refused. These are the `Display` output of types in
### `outflank-shared`. Those in lower case also follow a colon in other messages.

rules-black = Black
rules-white = White

## Illegal moves

rules-off-board = that square is off the board
rules-occupied = that square is taken
rules-outside-centre = the first four discs go on the centre squares
rules-flips-nothing = a disc there would flip nothing
rules-game-over = the game is over
rules-illegal-move = move { $number } ({ $square }) is illegal: { $reason }

## Values that cannot be read

rules-bad-square = a square is a letter from a to j and a number from 1 to 10, such as f5
rules-bad-board-length = a board has 36, 64 or 100 squares, not { $length }
rules-bad-board-character = a square is X, O or -, not { $character }
rules-bad-size = the board size must be 6, 8 or 10, not { $side }
rules-bad-level = the level must be easy, normal, hard or expert
rules-bad-initial-time = initial_ms must be from 1000 to 10800000 (three hours), not { $given }
rules-bad-increment = increment_ms must be from 0 to 180000 (three minutes), not { $given }
