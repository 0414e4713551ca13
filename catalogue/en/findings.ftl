### What a review or an analysis finds, in words.

## Why a move was a mistake. $played is its square; $mover and $opponent are Black or White.

findings-wiped-out = After { $played }, { $opponent } can take every one of { $mover }'s discs.
findings-early-x-square = { $played } is an X-square, played too early: it lies next to the empty corner { $corner }, which { $opponent } can now win.
findings-early-c-square = { $played } is a C-square, played too early: it lies next to the empty corner { $corner }, which { $opponent } can now win.
findings-gave-up-corner = { $played } gives up a corner: { $opponent } can now win { $corner }.
findings-missed-corner = { $mover } could have taken the corner { $corner }, and the chance passes.
findings-no-safe-moves = After { $played }, { $mover } runs out of safe moves and must play a harmful one.
findings-lost-last-move = { $played } hands { $opponent } the last move in a region of { $count } empty squares.
findings-takes-corner = { $played } takes a corner: a disc there can never be flipped away, and the fewest discs win.
findings-stuck-with-corner = After { $played }, { $mover } ends up with the corner { $corner }: a disc there can never be flipped away, and the fewest discs win.

## Who is ahead

findings-exact-draw = A draw with perfect play
findings-exact-win = { $leader } wins by { $discs } with perfect play
findings-about-level = About level
findings-estimated-lead = { $leader } is ahead by about { $discs }
