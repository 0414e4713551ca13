## An online game.

room-heading = Online game
room-unknown = No such game
room-unknown-explanation = The link may have a typo, or the game may have expired. Ask for it again, or start your own.
room-called-off = Game called off
room-called-off-explanation = This game ended before anyone joined.
room-called-off-by-host = The host cancelled this game before anyone joined.
room-called-off-by-time = Nobody joined this game in time.
room-free-seat = Free seat
room-you = you
# The start of a long name.
room-shortened = { $start }…

## The tab's title

room-title-waiting = Waiting for an opponent
room-title-invitation = Join a game
room-title-your-turn = ● Your turn
room-title-rematch = ● Rematch?
room-title-players = { $black } – { $white }

## The connection

room-reconnecting = Reconnecting…
room-reconnecting-with-move = Reconnecting… Your move will be sent.
room-reconnecting-with-clock = Reconnecting… Clocks may be running.
room-offline-on-the-clock = You are offline, and your clock is running.
room-clocks-stopped = Moves cannot be saved. The clocks are stopped.
room-move-delayed = Your move is not saved yet. Retrying…
room-outdated = The site has been updated. Reload the page.
room-not-connected = There is no connection yet. Try again in a moment.
room-may-not-have-arrived = The connection dropped, so that may not have arrived.
room-cookie-not-kept = Playing needs a cookie, and this browser did not keep it.

## The host, until somebody sits down

room-invite = Invite a friend
room-invite-explanation = Send the link or show the code. The first to join plays.
room-looking = Looking for an opponent
room-you-play = You play { $color }
room-cancel = Cancel this game
room-seat-stays-free = The seat stays free until somebody joins.
room-computer-sits = If nobody joins, the computer ({ $level }) sits down.
room-computer-sits-in = If nobody joins, the computer ({ $level }) sits down in { $time }.
room-play-computer-now = Play the computer now
room-keep-waiting = Keep waiting
room-opponent-has-come = Your opponent has just come, so the game is on.

## The invitation

room-invites = { $host } invites you to play
room-you-would-play = You would play { $color }.
room-rule-fewest = Whoever ends with fewer discs wins.
room-rule-open = You fill the four centre squares first.
room-rule-rated = The result counts towards your rating.
room-host-away = Your host is not here at the moment.
room-join = Join the game
room-sign-in-to-join = Sign in to join
room-watch = Watch
room-seat-taken = Somebody else took the seat. You are watching.

## Where the game stands

room-you-play-against = You play { $color } against { $opponent }.
room-you-play-and-start = You play { $color } against { $opponent }. Your turn.
room-your-turn = Your turn
room-to-move = { $color } to move
room-counting = Counting the discs…
room-waiting-for-second = Waiting for a second player
room-sign-in-to-go-on = Sign in to go on
room-most-wins = { $variant } · most discs wins
room-fewest-wins = { $variant } · fewest discs wins
room-earlier-position = You are looking at an earlier position.
room-first-move-within = { $time } for the first move
room-time-for-move = Time left for this move
room-next-game = Next game
room-seconds-left =
    { $seconds ->
        [one] You have 1 second left.
       *[other] You have { $seconds } seconds left.
    }

## Why a tap placed no disc

room-tap-over = The game is over.
room-tap-waiting = The game has not started yet.
room-tap-watching = You are watching this game.
room-tap-earlier-position = That was an earlier position. This is the game now.
room-tap-pending = Your last move is still on its way.
room-tap-not-your-turn = It is not your turn.

## Offers

room-undo = Undo
room-draw = Draw
room-accept = Accept
room-decline = Decline
room-withdraw = Withdraw
room-offers-draw = { $name } offers a draw
room-asks-to-undo =
    { $replies ->
        [0] { $name } asks to undo their move
        [one] { $name } asks to undo their move and your reply
       *[other] { $name } asks to undo their move and your { $replies } replies
    }
room-you-offered-draw = You offered a draw
room-you-asked-to-undo =
    { $replies ->
        [0] You asked to undo your move
        [one] You asked to undo your move and the reply
       *[other] You asked to undo your move and { $replies } replies
    }
room-undo-agreed = { $name } agreed. Your move is taken back.
room-offer-lapsed = A move was played, so the offer has lapsed.
room-offer-declined = Your offer was declined.
room-offer-withdrawn = The offer was withdrawn.
room-resign = Resign
room-resign-question = Resign this game?
room-resign-loses = Your opponent wins. This cannot be undone.
room-resign-aborts = Not everyone has moved yet, so the game is called off and no rating changes.

## An opponent who has gone

room-waiting-for = Waiting for { $name }
room-game-waits = Your opponent is away. The game waits for them.
room-claim-in = Your opponent is away. You can claim in { $time }
room-claim-in-hours = Your opponent is away. You can claim in { $hours } h
room-has-left = { $name } has left
room-may-wait = You can also wait for them.
room-claim-win = Claim the win
room-call-off = Call the game off
room-let-computer-finish = Computer plays on
room-computer-took-over = You were away, so the computer has taken your seat.

## The computer's seat

room-ask-for-seat = Ask for the computer's seat
room-ask-for-seat-back = Ask for your seat back
room-you-asked-for-seat = You asked for the seat
room-asks-for-seat = { $name } asks for the computer's seat
room-withdraw-seat-request = Withdraw request
room-no-longer-asks = { $name } no longer asks for the seat.
room-let-them-play = Let them play
room-seat-not-given = You did not get the seat.
room-seat-request-ended = Your request ended while you were away.

## After the game

room-rematch = Rematch
room-accept-rematch = Accept rematch
room-withdraw-rematch = Withdraw rematch
room-wants-rematch = { $name } wants a rematch
room-rematch-off = The rematch is off.
room-played-against-computer = Played against the computer
room-new-game = New game
room-review = Review
room-running-score = Running score

## In a tournament

room-standings = Standings
room-round-and-board = Round { $round }, board { $board }

## Links

room-about = About this game
room-spectators =
    { $count ->
        [0] No spectators
        [one] 1 spectator
       *[other] { $count } spectators
    }
room-share = Share
room-share-title = Share this game
room-share-explanation = Anyone with the link can watch.
room-share-sheet-title = Reversi on { $site }
room-link = Link
room-copy-link = Copy link
room-link-copied = Link copied.
room-link-pending = The link will show when the connection is back.
room-qr-code = QR code of the link
room-switch-device = Switch device
room-switch-device-title = Go on with another device
room-switch-device-explanation = Whoever opens this link plays this game as you and sees your past games, so keep it to yourself. It works once, within ten minutes.
room-take-seat-question = Play on this device?
room-take-seat-explanation = You go on under the same name, with the same history. This device can play this game and its rematches, and can change nothing else of yours.
room-take-seat-advice = For a new link, press Switch device on the device where you play.
room-take-seat = Take the seat
room-unlink = Stop playing here
room-unlink-question = Stop playing on this device?
room-unlink-explanation = The game goes on, on your other device. To come back here you need a new link.
room-unlinked = This device was signed out of this game. You are watching now.
room-seat-moved = Your seat has moved. You are watching now.

## Chat

room-chat = Chat
room-messages = Messages
room-message = Message
room-send = Send
room-chat-empty = Nothing has been said yet.
room-chat-placeholder = Say something
room-chat-to-spectators = Message other spectators
room-is-watching = (watching)
room-said = { $name }: { $line }
# One tap says each of these, and everyone reads it in their own language.
room-say-hello = Hello
room-say-good-luck = Good luck
room-say-nice-move = Nice move
room-say-good-game = Good game
room-say-thanks = Thanks
room-say-bye = Bye
