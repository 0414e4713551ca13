### The list of openings, and the drill. The openings' own names are in opening.ftl.

openings-title = Openings
openings-lead = Choose a name to see the opening, or a colour to play it from memory.
openings-misses = Moves that you missed
openings-misses-left = { $count } to play again. Get one right first time to clear it
openings-your-lines = Your lines
openings-no-lines = Any line on the analysis board can be saved here.
openings-to-explorer = Open the explorer
openings-own-line = Unnamed line
openings-named = Named openings
openings-search = Find a name, or first moves
openings-no-match = No opening matches that.
openings-drill-as = Drill { $name } as { $color }
openings-drill-again-as = Drill { $name } as { $color }, which you have played without a miss
openings-remove = Remove { $name }
openings-put-back = Put { $name } back

## The drill

openings-heading = Opening drill
openings-drill-title = Drill: { $name }
openings-bad-link = That line cannot be played
openings-about = About this drill
openings-how-it-works = Play your side of the line from memory. Then go on for a few moves against the book, the computer's list of sound openings. Any move that you miss comes back later.
openings-all = All openings
openings-study = See the line
openings-book = Book
openings-waiting = The book replies
openings-play-the-line = Play the line: { $name }.
openings-play-on = The line has ended. Find a good move.
openings-leaves-the-line = { $square } leaves the line. Try another square.
openings-not-the-books = There is a stronger move than { $square }. Try another.
openings-done = Done
openings-no-miss = Every move was right.
openings-misses-return =
    { $count ->
        [one] The move that you missed will come back.
       *[other] The { $count } moves that you missed will come back.
    }
openings-again = Again
openings-other-side = Play as { $color }
openings-next-miss = Next miss
