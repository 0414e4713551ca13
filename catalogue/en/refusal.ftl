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
refusal-too-many-lookups = Too many positions were looked up from your address. Try again in { $seconds } s.
refusal-too-many-uploads = Too many uploaded games from your address. Try again in { $seconds } s.
refusal-too-many-downloads = Too many downloads from your address. Try again in { $seconds } s.
refusal-too-many-reports = Too many reports from your address. Try again in { $seconds } s.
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
refusal-list-needs-player = Only /ws/me has a player's own rooms and inbox.

## Opening and finding a room

refusal-wait-out-of-range = wait_ms must be from { $least } to { $most } (a day), not { $given }.
refusal-balanced-needs-standard-game = A balanced start needs size 8 and the goal "most".
refusal-days-out-of-range = days_per_move must be from { $least } to { $most }, not { $given }.
refusal-days-and-clock = A game has days_per_move or a clock, and not both.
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
refusal-seat-asked-for-too-often = You have asked for the seat three times. You can ask again in two minutes.
refusal-no-seat-request = That person is not asking for the seat.
refusal-seat-stays-with-account = A rated game stays with your account: sign in on the other device.
refusal-other-seat-held = You hold the other seat.
refusal-seat-already-yours = You play this game here already. Open the link on the other device.
refusal-too-many-seat-links = You have made { $limit } links in the last ten minutes. Use one of those, or wait.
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
refusal-claim-on-own-turn = It is your turn. You can claim only while your opponent is to move.
refusal-no-claim-in-slow-game = Your opponent has days for each move, and need not be here.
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
refusal-chat-is-off = This site has no chat.
refusal-silenced =
    { $days ->
        [one] A moderator has silenced you. You can chat again within a day.
       *[other] A moderator has silenced you. You can chat again in { $days } days.
    }
refusal-chat-too-fast = You are writing too fast. Wait a few seconds.
refusal-chat-too-busy = The chat is too busy. Wait a few seconds.

## Accounts

refusal-name-empty = A name cannot be empty.
refusal-name-too-long = A name has at most { $limit } characters, and that has { $length }.
refusal-name-is-computers = That name is the computer's.
refusal-name-reserved = That name is reserved.
refusal-name-is-email = Everyone can see your name, so it cannot be an email address.
refusal-name-illegible = That name cannot be read. Use letters, digits or signs that show.
refusal-name-is-staffs = That name looks like one of the site's own. Choose another.
refusal-name-has-tag = A name cannot end in # and four characters. The site uses that to tell two players apart.
refusal-name-offensive = That name may offend. Choose another; if it is your real name, try a part of it.
refusal-name-locked =
    { $days ->
        [one] A moderator has locked your name. You can change it again within a day.
       *[other] A moderator has locked your name. You can change it again in { $days } days.
    }
refusal-sign-up-is-off = This site takes no new accounts. You can play as a guest.
refusal-account-needed = That needs an account. Sign up first.
refusal-email-in-use = Another account has that email.
refusal-email-not-verified = Confirm your email address first.
refusal-mail-is-off = This site sends no mail.
refusal-mail-not-sent = The mail could not be sent. Check the address, and try again.
refusal-that-is-you = That player is you.
refusal-email-too-long = An email address has at most { $limit } bytes.
refusal-email-invalid = That is not an email address. One looks like name@example.org.
refusal-email-taken = That email has an account already. Sign in instead.
refusal-already-signed-up = You have just signed up.
refusal-already-signed-in = You are signed in already. Sign out first, to make another account.
refusal-wrong-email-or-password = That email and password do not match an account.
refusal-wrong-current-password = That is not your current password.
refusal-password-length = A password has { $least } to { $most } characters, and that has { $length }.
refusal-password-not-hashed = The password could not be hashed.
refusal-guest-has-no-password = A guest has no password. Sign up first.
refusal-no-mail = This site sends no mail. Ask whoever runs it for a reset link.
refusal-reset-link-spent = That link has been used, or has expired. Ask for a new one.
refusal-language-unknown = The language must be one of { $tags }.
refusal-no-such-player = There is no such player.
refusal-no-public-profile = This player has no public profile.

## Seeks and challenges

refusal-seek-gone = That player is no longer waiting.
refusal-seek-not-yours = Only the player who waits can call that off.
refusal-own-seek = That is your own offer. Wait for someone to take it.
refusal-too-many-slow-seeks = You are waiting for { $limit } slow games, which is the limit.
refusal-lobby-full = The lobby is full, with { $limit } waiting. Take one of their games, or try again soon.
refusal-game-is-starting = Another game is just starting for one of you.
refusal-cannot-meet = You cannot play this player.
refusal-challenge-gone = That challenge is no longer open.
refusal-challenge-accepted = That challenge has been accepted.
refusal-challenge-not-yours = That is for the other player to do.
refusal-challenge-opponent = In a challenge, the opponent can only be a person.
refusal-challenge-not-wanted = This player does not take challenges from you.
refusal-challenge-needs-account = This player takes challenges only from those who are signed in.
refusal-guests-not-rated = This player is a guest, and cannot play rated games.
refusal-too-many-challenges = You have { $limit } challenges open, which is the limit. Take one back first.
refusal-challenged-is-busy = This player has too many challenges waiting. Try again later.
refusal-challenged-too-often = You have challenged this player { $limit } times without a game. Wait for an answer, or ten minutes.

## Notices

refusal-push-service-unknown = This site does not send to your browser's push service. Whoever runs it can allow that.
refusal-push-keys-invalid = Your browser's subscription has keys that cannot be used.

## Moderation

refusal-banned = You are banned from this site.
refusal-banned-with-contact = You are banned from this site. To appeal, contact { $contact }
refusal-too-many-blocks = You have blocked { $limit } players, which is the limit.
refusal-note-too-long = A note has at most { $limit } characters, and that has { $length }.
refusal-too-many-open-reports = You have { $limit } reports waiting for a moderator, which is the limit.
refusal-report-room-or-game = A report names a room or a game, and not both.
refusal-report-line-gone = The server no longer has that line. Report the player instead, and quote it.
refusal-report-not-there = That player has neither played nor spoken there.
refusal-no-such-report = There is no such report.
refusal-moderators-only = That is for moderators.
refusal-act-on-moderator = That player is a moderator. Only whoever runs the site can act on them.
refusal-option-not-for-act = This act has no option called { $option }.
refusal-silence-out-of-range = A silence lasts { $least } to { $most } days.

## Bots

refusal-bots-not-rated = Bots play no rated games.
refusal-bots-do-not-seek = Bots play by challenge, and stay out of the lobby.
refusal-bot-can-only-play = A bot's program can only play. Sign in to do that.
refusal-not-a-bot = Make this account a bot first.
refusal-label-too-long = A label has at most { $limit } characters.
refusal-too-many-bot-tokens = This bot has { $limit } tokens, which is the limit. Revoke one first.
refusal-no-such-bot-token = That has been revoked already.

## Finished games

refusal-no-such-game = There is no such finished game.
refusal-game-unreadable = This game's record cannot be read.
refusal-format-unknown = `format` must be transcript, ggf or pgn.
refusal-opponent-filter-invalid = `opponent` must be people, computer, a level or a player's id.
refusal-cursor-invalid = `before` must be the `next` of a page.
refusal-upload-replaces-invalid = `replaces` must be the `key` of an earlier game.
refusal-upload-key-invalid = `key` must be 1 to { $limit } letters, digits, - or _.
refusal-upload-illegal-move =
    { $reason ->
        [off_board] In this game, move { $number } ({ $square }) is illegal: that square is off the board.
        [occupied] In this game, move { $number } ({ $square }) is illegal: that square is taken.
        [outside_centre] In this game, move { $number } ({ $square }) is illegal: the first four discs go on the centre squares.
        [game_over] In this game, move { $number } ({ $square }) is illegal: the game is over.
       *[flips_nothing] In this game, move { $number } ({ $square }) is illegal: a disc there would flip nothing.
    }
refusal-upload-not-yours = Somebody else played this game.
refusal-upload-pass-not-forced = In this game, the pass after move { $number } is not forced.
refusal-upload-computer-gave-up = The computer neither resigns nor agrees to a draw.
refusal-upload-played-out = This game was played to its end, so it cannot be `cut_short`.
refusal-upload-not-over = This game is not over, and `cut_short` does not say why it stopped.
refusal-upload-ending-invalid = `cut_short` must be resigned or timeout with a winner, or agreed with none.

## Tournaments

refusal-no-such-tournament = There is no such tournament.
refusal-no-such-entrant = That player is not in this tournament.
refusal-no-such-round = There is no round { $round }.
refusal-no-such-board = Round { $round } has no game on board { $board }.
refusal-too-many-tournaments = Too many new tournaments from your address. Try again in { $seconds } s.
refusal-title-offensive = That name may offend. Choose another.
refusal-label-is-email = Everyone can see this name, so it cannot be an email address.
refusal-officials-only = Only the organiser or an assistant can do that.
refusal-organiser-only = Only the organiser can do that.
refusal-tournament-over = This tournament is over.
refusal-tournament-archived = This tournament ended long ago, and can no longer be changed.
refusal-tournament-unreadable = This tournament's record cannot be read.
refusal-tournament-exhausted = This tournament has been changed too often to take that.
refusal-tournament-changed = The tournament changed while the round was being paired. Try again.
refusal-tournament-full = This tournament takes at most { $limit } players.
refusal-tournament-needs-account = This tournament is rated. Sign in to play in it.
refusal-tournament-chat-is-off = This tournament has no chat.
refusal-not-in-tournament-game = A tournament game does not allow that.
refusal-entry-closed = The organiser has closed the entry.
refusal-entry-refused = You cannot join this tournament.
refusal-removed-by-organiser = The organiser has taken you out of this tournament. Ask them to bring you back.
refusal-entrant-gone = That player has deleted their account, or can no longer play in it.
refusal-rated-needs-devices = In a rated tournament, everyone joins with their own account.
refusal-rated-needs-online = Games on real boards cannot be rated here. Turn rated off, or play online.
refusal-double-needs-round-robin = Only a round robin can be double.
refusal-rounds-out-of-range = The number of rounds must be from { $least } to { $most }.
refusal-pause-out-of-range = The pause between rounds must be from a second to a day.
refusal-brightwell-out-of-range = The Brightwell coefficient must be from 0 to { $most }.
refusal-name-or-list = Give a name or a list of names, and not both.
refusal-listed-name-refused = Name { $position } in the list, “{ $name }”, cannot be used. { $why }
refusal-own-rated-game = You cannot enter the result of your own rated game while it is in play.
refusal-federation-number-invalid = A federation's number must be from 1 to { $most }.
refusal-federation-number-taken = Two players cannot both have the number { $number }.
refusal-tournament-link-spent = This link has been used, or is over a day old. Ask the organiser for a new one.
refusal-too-many-tournament-links = This tournament has { $limit } unused links already. Use one of those, or wait a day.
refusal-too-many-assistants = A tournament has at most { $limit } assistants.
refusal-already-an-entrant = You already play in this tournament as { $name }.
refusal-round-in-play =
    { $boards ->
        [one] Round { $round } still has a game without a result.
       *[other] Round { $round } still has { $boards } games without a result.
    }
refusal-wrong-round = The next round is round { $round }.
refusal-too-few-players = A round needs at least two players.
refusal-no-pairing = No pairing is left without a third meeting or a second bye. Pair this round by hand, add a player, or end the tournament.
refusal-pairing-without-game = A round needs at least one game.
refusal-paired-twice = { $name } is paired twice.
refusal-paired-withdrawn = { $name } has withdrawn. Bring them back first.
refusal-round-not-latest = Only the latest round can be taken back.
refusal-round-has-begun = This round has begun, so it cannot be taken back. Correct its results instead.
refusal-result-incomplete = Give both players' discs, or else who was absent, who resigned or who ran out of time.
refusal-too-many-discs = The board holds { $squares } discs, and those add up to more.
refusal-too-few-discs = A game ends with at least four discs on the board.
refusal-result-stays = Only the result of a real board in the latest round can be cleared. Enter the right one instead.
refusal-tournament-format-unknown = The format must be csv, pgn or elo.
refusal-elo-needs-standard-game = Federations rate only 8×8 games in which the most discs win.
refusal-country-invalid = A country is for an .ELO file alone, and is one to three letters, such as FRA.

## The explorer, and progress in lessons and puzzles

refusal-explorer-moves-invalid = `moves` cannot be played from the usual start: { $detail }.
refusal-explorer-source-unknown = `source` must be all, site, files or mine.
refusal-explorer-option-unknown = The explorer takes `moves` and `source`, and not `{ $name }`. It knows the usual 8×8 game only.
refusal-progress-not-yours = That progress is somebody else's.
refusal-progress-invalid = A request has at most { $marks } marks, each with a key of 1 to { $bytes } visible ASCII characters and a time in Unix milliseconds.
refusal-progress-full = An account keeps at most { $limit } records of progress, and yours is full.
