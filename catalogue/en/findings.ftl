### What a review or an analysis finds, in words.

## Why a move was a mistake. $played is its square; $mover and $opponent are Black or White.
## $best is a square, or findings-the-best-move while that is held back. $now counts something
## after the move that was played, and $instead the same after the best.

findings-the-best-move = the best move
findings-wiped-out = After { $played }, { $opponent } can take every one of { $mover }'s discs.
findings-missed-wipe-out = { $played } misses a wipe-out: with { $best }, { $mover } can take every one of { $opponent }'s discs.
findings-early-x-square = { $played } is an X-square, played too early: it lies next to the empty corner { $corner }, which { $opponent } can go on to win.
findings-early-c-square = { $played } is a C-square, played too early: it lies next to the empty corner { $corner }, which { $opponent } can go on to win.
findings-gave-up-corner = { $played } gives up a corner: { $opponent } can now win { $corner }.
findings-missed-corner = { $mover } could have taken the corner { $corner }, and the chance passes.
findings-missed-a-corner = { $mover } could have taken a corner, and the chance passes.
findings-no-safe-moves = After { $played }, { $mover } runs out of safe moves and must play a harmful one.
findings-lost-last-move = { $played } hands { $opponent } the last move in a region of { $count } empty squares.
findings-takes-corner = { $played } takes a corner: a disc there can never be flipped away, and the fewest discs win.
findings-stuck-with-corner = After { $played }, { $mover } ends up with the corner { $corner }: a disc there can never be flipped away, and the fewest discs win.
findings-flipped-too-many = { $played } flips too many discs: { $now }, where { $best } flips only { $instead }.
findings-grew-frontier = { $played } leaves { $mover } { $now } discs on the frontier, where they can be trapped; { $best } leaves { $instead }.
findings-built-wall = { $played } builds a wall of { $now } discs for { $opponent } to use; after { $best } the longest is { $instead }.
findings-broke-wall = { $played } breaks through { $opponent }'s wall, and { $opponent } then has { $now } moves; after { $best } it would be { $instead }.
findings-missed-quiet-move = { $played } misses a quiet move: the discs that it flips touch { $now } empty squares, against { $instead } for { $best }.
findings-left-few-moves =
    { $now ->
        [0] After { $played } and the reply, { $mover } has no move at all; after { $best } there would be { $instead }.
        [one] After { $played } and the reply, { $mover } has only one move; after { $best } there would be { $instead }.
       *[other] After { $played } and the reply, { $mover } has { $now } moves; after { $best } there would be { $instead }.
    }
findings-gave-many-moves =
    { $instead ->
        [0] { $played } gives { $opponent } { $now } moves to choose from; { $best } would force a pass.
       *[other] { $played } gives { $opponent } { $now } moves to choose from; { $best } would give only { $instead }.
    }
findings-left-few-moves-later =
    { $now ->
        [0] Two turns after { $played }, { $mover } has no move at all; with { $best } there would be { $instead }.
        [one] Two turns after { $played }, { $mover } has only one move; with { $best } there would be { $instead }.
       *[other] Two turns after { $played }, { $mover } has { $now } moves; with { $best } there would be { $instead }.
    }
findings-gave-many-moves-later = On their second turn after { $played }, { $opponent } has { $now } moves; with { $best } there would be { $instead }.
findings-spent-spare-move =
    { $now ->
        [0] { $played } was a spare move that could have waited: after the reply { $mover } has no safe move, and with { $best } would have { $instead }.
        [one] { $played } was a spare move that could have waited: after the reply { $mover } has one safe move, and with { $best } would have { $instead }.
       *[other] { $played } was a spare move that could have waited: after the reply { $mover } has { $now } safe moves, and with { $best } would have { $instead }.
    }
findings-bad-edge = { $played } takes a bad edge: its { $count } discs run up to one empty corner only, so { $opponent } can attack them.
findings-allowed-wedge = { $played } lets { $opponent } wedge at { $square }, between two of { $mover }'s edge discs.
findings-gave-stable-discs = After { $played }, { $opponent } soon has { $now } discs that can never be flipped; after { $best } it would be { $instead }.
findings-missed-stable-discs = After { $best }, { $mover } would have { $instead } discs that can never be flipped; after { $played } it is { $now }.
findings-took-stable-discs = After { $played }, { $mover } is soon stuck with { $now } discs that can never be flipped away; after { $best } it would be { $instead }.
findings-wrong-order = { $played } comes too soon: with { $best } first and { $played } later, { $mover }'s final count is { $instead }, not { $now }.
findings-allowed-swindle = { $played } allows a swindle: { $opponent } gets both squares of a pair, because { $mover } cannot play the second.
findings-missed-swindle = { $played } misses a swindle: after { $best }, { $mover } gets both squares of a pair, because { $opponent } cannot play the second.

## Who is ahead

findings-exact-draw = A draw with perfect play
findings-exact-win = { $leader } wins by { $discs } with perfect play
findings-about-level = About level
findings-estimated-lead = { $leader } is ahead by about { $discs }

## Themes: each names a lesson, and a set of puzzles

findings-theme-flipping = How many to flip
findings-theme-mobility = Mobility
findings-theme-quiet-moves = Quiet moves
findings-theme-walls = Frontier and walls
findings-theme-corners = Corners
findings-theme-edges = Edges and wedges
findings-theme-spare-moves = Spare moves
findings-theme-stable-discs = Stable discs
findings-theme-parity = Parity
findings-theme-order = Order of moves
findings-theme-swindles = Swindles
findings-theme-anti-reversi = Anti-Reversi
