# The words round the lessons and puzzles. The lessons themselves are in article.ftl.

## Lessons

course-rules-title = The rules
course-rules-summary = Trapping, flipping and passing, and how to work the board
course-strategy-title = Strategy
course-strategy-summary = Why an early lead loses, and what to play for
course-variants-title = Variants
course-variants-summary = Other boards, other starts, and playing to lose discs
course-history-title = A short history
course-history-summary = From Victorian England to a solved game
course-questions-title = Common questions
course-questions-summary = Friends, clocks, scores and playing offline
course-stored-title = What is stored on this device
course-stored-summary = Everything that this site keeps in your browser

## Grades of puzzle

course-grade-beginner = Beginner
course-grade-easy = Easy
course-grade-medium = Medium
course-grade-hard = Hard
course-grade-expert = Expert

## Exercises: the task, then what is said after a right and a wrong first move.
## client/course/tests/exercises.rs proves each claim on its board.

course-first-move-task = Black has four first moves. Play one of them.
course-first-move-right = One white disc was trapped, and turned black. Go on for both sides if you like.

course-three-lines-task = Find Black's move that flips discs in three directions.
course-three-lines-right = Five discs flip. The white disc on c4 is now between two black ones, but it stays white: it is not on a line from the new disc.
course-three-lines-wrong = That flips in fewer than three directions. Look along the diagonals too.

course-pass-task = Find Black's move that leaves White with no move at all.
course-pass-right = White can trap nothing and passes, so Black moves again.
course-pass-wrong = White still has a move.

course-wipe-out-task = Eight moves have been played. End the game with Black's next.
course-wipe-out-right = White has no discs, so nobody can move. Black's 13 discs and the 51 empty squares make the score 64–0.
course-wipe-out-wrong = White still has a disc.

course-one-disc-task = White trails by 1 disc to 59. Play White's moves, in any order, and watch Black pass every time.

course-mobility-task = Find Black's move that leaves White the fewest replies.
course-mobility-right = It flips one disc, and White has two replies. The greedy f3 flips four, and gives White six.
course-mobility-wrong = White has at least five replies to that. Try flipping less.

course-corner-task = Find Black's move that wins discs for good.
course-corner-right = The corner and the unbroken runs from it along both edges are safe for the rest of the game: seven discs.
course-corner-wrong = A corner was there for the taking.

course-keep-corners-task = Three of Black's four moves let White take a corner at once. Play the other one.
course-keep-corners-right = White cannot reach a corner. Of the other moves, b2 and e5 are X squares, and b6 is a C square.
course-keep-corners-wrong = Now White can take the corner beside that disc.

course-parity-task = Three squares are left, and one of Black's moves wins. Which?
course-parity-right = Black fills the lone square first. White must open the pair, and Black has the last move there too. Play it out.
course-parity-wrong = With best play, White now wins. Count the squares in each gap.

course-six-task = A whole game on 6×6. Play both sides.

course-anti-task = Fewer discs wins. Find Black's one winning move.
course-anti-right = It flips more than either other move, yet Black ends with 16 discs to White's 20. Under the usual goal it is the one move that loses.
course-anti-wrong = With best play, Black now ends with more discs, and so loses.

course-open-task = Fill the centre for both sides. Try to get Black's two discs side by side.

course-perfect-six-task = Five squares are left. Find White's one winning move.
course-perfect-six-right = The perfect game goes on with f5, f6, e1 and f1, and White wins 20–16.
course-perfect-six-wrong = With best play, Black now wins.

course-last-discs-task = White has few discs left. One move loses them all; play any other.
course-last-discs-right = White is safe for now. After f5, Black's c5 would have flipped every white disc.
course-last-discs-wrong = Now Black's c5 flips every white disc, and the game is over.

course-take-them-all-task = White has three discs left. Find Black's move that takes them all.
course-take-them-all-right = All three lie on one diagonal. White has no discs, and Black wins 64–0.
course-take-them-all-wrong = White still has a disc, and plays on. Look for a line through all three.

## An exercise on one of the review's reasons

course-tempted-task = { $color } is tempted by { $square }. Find the better move.
course-tempted-anti-task = Fewer discs wins. { $color } is tempted by { $square }. Find the better move.

## The line under each theme's lesson. The themes' names are in findings.ftl.

course-flipping-summary = Why the greedy move is so often wrong
course-mobility-summary = Keep your choices, and take theirs away
course-quiet-moves-summary = Moves that hand nothing over
course-walls-summary = Stay on the inside
course-corners-summary = How they are given away, and when to take one
course-edges-summary = Which edges are safe to hold
course-spare-moves-summary = Keep a move in hand
course-stable-discs-summary = The discs that you really own
course-parity-summary = Who gets the last move in each gap
course-order-summary = The same two moves, the other way round
course-swindles-summary = Taking both squares of a pair
course-anti-reversi-summary = What changes when the fewest discs win
