### Why the server refused a request. A key is part of the protocol: never rename or remove one.

## Any request

refusal-no-such-route = There is no such route.
refusal-wrong-method = This route takes another method.
refusal-malformed-request = { $detail }
refusal-foreign-origin = This request comes from a page of another site. If the server is behind a proxy, pass the Host header on or set --public-url.
refusal-body-too-slow = The body took too long to arrive.
refusal-body-too-large = A request's body is at most { $limit } bytes.
refusal-body-broke-off = The body broke off.
refusal-body-not-an-object = The body must be a JSON object.
refusal-body-invalid = The body is not valid: { $detail }.
refusal-request-failed = The server failed at this request.
refusal-storage-unreachable = The server cannot reach its storage. Try again.
refusal-database-unreachable = The server cannot reach its database. Try again.
refusal-token-needed = This needs a token. POST /api/guests gives one.
refusal-token-ended = Your token is unknown, or has ended.

## Limits

refusal-too-many-requests = Too many requests from your address. Try again in { $seconds } s.
refusal-too-many-games = Too many new games from your address. Try again in { $seconds } s.
refusal-too-many-guests = Too many new guests from your address. Try again in { $seconds } s.
refusal-too-many-sign-ups = Too many sign-ups from your address. Try again in { $seconds } s.
refusal-too-many-sign-ins = Too many sign-ins from your address. Try again in { $seconds } s.
refusal-too-many-changes = Too many changes from your address. Try again in { $seconds } s.
refusal-too-many-uploads = Too many uploaded games from your address. Try again in { $seconds } s.
refusal-too-many-downloads = Too many downloads from your address. Try again in { $seconds } s.
refusal-too-many-sockets = Your address has { $count } sockets open, which is the limit.
refusal-too-many-connections = Your address has { $count } connections open, which is the limit.
refusal-too-many-messages = You are sending messages too fast.
refusal-too-many-wrong-passwords =
    { $unit ->
        [minutes] Too many wrong passwords. Try again in { $wait } min.
       *[seconds] Too many wrong passwords. Try again in { $wait } s.
    }
refusal-too-many-reset-links =
    { $unit ->
        [minutes] Too many requests for a link. Try again in { $wait } min.
       *[seconds] Too many requests for a link. Try again in { $wait } s.
    }
refusal-sockets-full = The server is full, at { $limit } sockets. Try again soon.
refusal-connections-full = The server is full, at { $limit } connections. Try again soon.
refusal-server-busy = The server is busy. Try again shortly.

## Any socket

refusal-not-an-upgrade = Connection header did not include 'upgrade'
refusal-not-a-websocket = `Upgrade` header did not include 'websocket'
refusal-websocket-version = `Sec-WebSocket-Version` header did not include '13'
refusal-websocket-key-missing = `Sec-WebSocket-Key` header missing
refusal-message-not-an-object = A message is one JSON object in a text frame.
refusal-message-invalid = That is not a message: { $detail }.
refusal-message-unknown = That message is not known here.
refusal-list-needs-player = Only /ws/me has a player's own rooms.

## Opening and finding a room

refusal-wait-out-of-range = wait_ms must be from { $least } to { $most } (a day), not { $given }.
refusal-balanced-needs-standard-game = A balanced start needs size 8 and the goal "most".
refusal-rated-needs-account = Sign in to play a rated game.
refusal-computer-busy = The computer is playing all the games it can. Try again in a moment.
refusal-quick-match-failed = Quick match failed.
refusal-quick-match-unreachable = Quick match is out of reach. Try again.
refusal-no-such-room = There is no such room.
refusal-room-unreadable = This room cannot be loaded: { $detail }.
refusal-room-stopped = The room has stopped. Try again.
refusal-room-busy = The room is too busy. Try again.
refusal-room-exhausted = This room has seen all it can hold. Finish the game, and open a new room.
refusal-link-too-long = The address is too long for a QR code.

## Seats

refusal-watching-only = Without a token you can only watch. POST /api/guests gives one.
refusal-no-seat = You have no seat in this room.
refusal-no-free-seat = There is no free seat. You can watch.
refusal-seat-needs-account = This game is rated. Sign in to play it.
refusal-nobody-waits = Nobody waits here.
refusal-no-longer-waiting = The room is no longer waiting for a player.
refusal-computer-not-rated = The computer plays no rated games.
refusal-computer-has-no-seat = The computer has no seat here to give up.
refusal-seat-already-asked-for = Someone else has asked for the seat.
refusal-seat-refused-lately = The player said no. You can ask again in two minutes.
refusal-no-seat-request = That person is not asking for the seat.
refusal-seat-stays-with-account = A rated game stays with your account: sign in on the other device.
refusal-other-seat-held = You hold the other seat.
refusal-seat-link-spent = That link has been used, or has expired.

## Play

refusal-game-not-started = The game has not started.
refusal-game-over = The game is over.
refusal-stale-move = That move answers turn { $answered }, and this is turn { $current }.
refusal-not-your-turn =
    { $color ->
        [white] It is White's turn.
       *[black] It is Black's turn.
    }
refusal-illegal-move =
    { $reason ->
        [off_board] You cannot play { $square }: that square is off the board.
        [occupied] You cannot play { $square }: that square is taken.
        [outside_centre] You cannot play { $square }: the first four discs go on the centre squares.
        [game_over] You cannot play { $square }: the game is over.
       *[flips_nothing] You cannot play { $square }: a disc there would flip nothing.
    }
refusal-opponent-here = Your opponent is here.
refusal-opponent-may-return = Your opponent has { $seconds } s to return.

## Offers

refusal-computer-plays-on = The computer plays on.
refusal-no-offer-to-accept = Your opponent has no such offer open.
refusal-no-offer-to-decline = No such offer is open.
refusal-undo-not-rated = There is no undo in a rated game.
refusal-nothing-to-undo = You have no move to take back.
refusal-rematch-too-early = A rematch comes after the game.
refusal-rematch-without-opponent = Nobody sat down to play you. Start a new game.
refusal-offer-unknown = This server does not know that offer.
refusal-offered-too-often = You have asked for that three times in this game.
refusal-offered-just-now = You have just asked for that. Wait for the next move, or a minute.

## Chat

refusal-chat-length = A chat line has 1 to { $limit } characters, not { $length }.
refusal-chat-too-fast = You are writing too fast. Wait a few seconds.
refusal-chat-too-busy = The chat is too busy. Wait a few seconds.

## Accounts

refusal-name-empty = A name cannot be empty.
refusal-name-too-long = A name has at most { $limit } characters, and that has { $length }.
refusal-name-is-computers = That name is the computer's.
refusal-name-reserved = That name is reserved.
refusal-name-is-email = Everyone can see your name, so it cannot be an email address.
refusal-email-too-long = An email address has at most { $limit } bytes.
refusal-email-invalid = That is not an email address. One looks like name@example.org.
refusal-email-taken = That email has an account already. Sign in instead.
refusal-already-signed-up = You have just signed up.
refusal-wrong-email-or-password = That email and password do not match an account.
refusal-wrong-current-password = That is not your current password.
refusal-password-length = A password has { $least } to { $most } characters, and that has { $length }.
refusal-password-not-hashed = The password could not be hashed.
refusal-guest-has-no-password = A guest has no password. Sign up first.
refusal-no-mail = This site sends no mail. Ask whoever runs it for a reset link.
refusal-reset-link-spent = That link has been used, or has expired. Ask for a new one.
refusal-no-such-player = There is no such player.
refusal-no-public-profile = This player has no public profile.

## Finished games

refusal-no-such-game = There is no such finished game.
refusal-game-unreadable = This game's record cannot be read.
refusal-format-unknown = `format` must be transcript, ggf or pgn.
refusal-opponent-filter-invalid = `opponent` must be people, computer, a level or a player's id.
refusal-cursor-invalid = `before` must be the `next` of a page.
refusal-upload-key-invalid = `key` must be 1 to { $limit } letters, digits, - or _.
refusal-upload-illegal-move =
    { $reason ->
        [off_board] In this game, move { $number } ({ $square }) is illegal: that square is off the board.
        [occupied] In this game, move { $number } ({ $square }) is illegal: that square is taken.
        [outside_centre] In this game, move { $number } ({ $square }) is illegal: the first four discs go on the centre squares.
        [game_over] In this game, move { $number } ({ $square }) is illegal: the game is over.
       *[flips_nothing] In this game, move { $number } ({ $square }) is illegal: a disc there would flip nothing.
    }
refusal-upload-pass-not-forced = In this game, the pass after move { $number } is not forced.
refusal-upload-computer-gave-up = The computer neither resigns nor agrees to a draw.
refusal-upload-played-out = This game was played to its end, so it cannot be `cut_short`.
refusal-upload-not-over = This game is not over, and `cut_short` does not say why it stopped.
refusal-upload-ending-invalid = `cut_short` must be resigned or timeout with a winner, or agreed with none.
