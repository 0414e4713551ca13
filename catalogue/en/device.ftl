## A game on this device.

device-title = Game on this device
device-you = You
device-computer = Computer
device-two-players = Two players

## Where the game stands

device-drawing-opening = Drawing an opening…
device-to-move = { $color } to move
device-your-turn = Your turn
device-your-turn-title = ● Your turn
device-checking = The coach is checking { $square }…
device-thinking = The computer is thinking…
device-earlier-position = You are looking at an earlier position.
device-most-wins = { $variant } · most discs wins
device-fewest-wins = { $variant } · fewest discs wins
device-undo = Undo
device-review = Review

## Why a tap placed no disc

device-tap-over = The game is over.
device-tap-checking = Wait for the coach to check your move.
device-tap-held = Your last move is waiting: take it back, or play on.
device-tap-not-your-turn = It is not your turn.
device-tap-earlier = That was an earlier position. This is the game now.

## About the game

device-about = About this game
device-unstored = This browser stores nothing, so the game ends with the page.
device-practice = From a given position, so it is not scored.
device-counted = When this game ends again, the new result replaces the old one.
device-assisted = Assisted: undo or the coach was used.
device-saved = On this device. It is saved after every move.
device-resign = Resign
device-color-resigns = { $color } resigns
device-resign-question = Resign this game?
device-resign-explanation = The other side wins.

## The coach

device-hint = Hint
device-suggests = The coach suggests { $square }.
device-mark-suggested = the coach suggests it
device-warn-me = Warn me before a serious mistake
device-are-you-sure = Are you sure?
device-warning-announcement = Are you sure? { $warning } Take it back, or play on.
device-mark-warned = the coach warns against it
device-win-to-draw = With best play, { $square } turns a win into a draw.
device-win-to-loss = With best play, { $square } turns a win into a loss.
device-draw-to-loss = With best play, { $square } turns a draw into a loss.
device-costs = The coach thinks that { $square } costs about { $discs } discs.
device-take-back = Take it back
device-play-on = Play on

## A new game

device-new-game = New game
device-opponent = Opponent
device-computer-hint = It thinks on this device, even offline.
device-two-players-hint = Take turns on this device.
device-same-position = From the same position
device-replaces = This replaces the game in progress. You can bring it back.
device-start = Start the game
device-started = New game.
device-started-as = New game. You play { $color }.
device-link-question = Play on from the link's position?
device-link-broken = This link cannot be played: { $why }.
device-link-over = This link cannot be played: its game is over.

## The game that a new one replaced

device-set-aside = Your last game was set aside.
device-bring-back = Bring it back
device-last-game = Last game
device-brought-back = Your last game is back.

## Scores

device-scores = Scores
device-no-scores = Games that you finish on this device are counted here.
device-together = Together
device-won = Won
device-drawn = Drawn
device-lost = Lost
device-assisted-wins = { $count } assisted
device-reset-scores = Reset scores
device-reset-question = Reset the scores?
device-reset-explanation = The counts on this device go back to zero. Your history keeps its games.
device-reset = Reset
device-undo-reset = Undo the reset
device-scores-back = The scores are back.
