## The list of puzzles

puzzles-title = Puzzles
puzzles-daily = Daily puzzle
puzzles-earlier-daily = An earlier day's puzzle
puzzles-todays = Today's puzzle
puzzles-daily-board = Today's position
puzzles-daily-task = { $color } to play and win.
puzzles-daily-solved = Solved. There is a new one tomorrow.
puzzles-streak = { $days } days in a row
puzzles-solve-it = Solve it
puzzles-see-again = See it again
puzzles-mistakes = Your own mistakes
puzzles-no-mistakes = None to solve. Play a game and review it, and they come here.
puzzles-mistakes-left = { $count } to solve, from games that you reviewed
puzzles-second-try = A second try
puzzles-second-tries-left = { $count } missed. Get one right first time to clear it
puzzles-themes = Themes
puzzles-themes-lead = One move is clearly best, in the middle game or the ending. Each theme has its lesson.
puzzles-endgames = Endgames
puzzles-endgames-lead = Find the one move that wins, then keep the win against the best defence.
puzzles-grade-progress = { $solved } of { $total } solved
puzzles-grade-empties = { $fewer } or { $more } empty squares

## Around one puzzle

puzzles-heading = Puzzle
puzzles-numbered = Puzzle { $number }
puzzles-task = { $color } to play and win. Only one move does.
puzzles-about = About this puzzle
puzzles-description = { $grade }, with { $empties } empty squares.
puzzles-description-solved = { $grade }, with { $empties } empty squares. You have solved it before.
puzzles-themed = { $theme }, puzzle { $number }
puzzles-themed-task = { $color } to play. Find the best move.
puzzles-themed-anti-task = Fewer discs wins. Find { $color }'s best move.
puzzles-themed-description = Every other move gives away about six discs, or more.
puzzles-from-your-games = From your games
puzzles-mistake-task = { $variant }. You played { $square }; find better.
puzzles-mistake-description = { $count } to solve. Each comes back until you get it at the first try.
puzzles-you = You
puzzles-opponent = Opponent
puzzles-all = All puzzles
puzzles-next-puzzle = Next puzzle
puzzles-more = More puzzles
puzzles-next = Next
puzzles-try-again = Try again
puzzles-skip = Skip
puzzles-show-move = Show the move
puzzles-analyse = Analyse

## How the attempt stands

puzzles-your-move = Your move
puzzles-play = Play { $square }.
puzzles-checking = Checking…
puzzles-checking-move = You tried { $square }.
puzzles-right-so-far = Right so far
puzzles-keep-winning = Keep the win to the end.
puzzles-solved = Solved
puzzles-ends = It ends { $score }.
puzzles-good-move = That is a good move.
puzzles-solved-with-help = That is the way
puzzles-counts-unaided = It counts once you solve it unaided.
puzzles-no-answer = No answer
puzzles-wrong = Not that one
puzzles-as-played = { $square } is what you played in the game.
puzzles-only-draws = With best play, { $square } only draws.
puzzles-loses-by = With best play, { $square } loses by { $discs }.
puzzles-costs =
    { $discs ->
        [one] { $square } costs { $discs } disc.
       *[other] { $square } costs { $discs } discs.
    }
puzzles-has-better = There is a better move than { $square }.
puzzles-lesson = Lesson: { $theme }
puzzles-mark-wrong = a wrong move
puzzles-mark-right = the right move
puzzles-tap-over = This puzzle is over.
puzzles-tap-not-your-turn = It is not your turn.
