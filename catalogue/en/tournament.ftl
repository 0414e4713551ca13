### Tournaments: their lists, an event's page, and its wall.

tournament-title = Tournaments
tournament-lead = Run a club's evening, online or on real boards. Nobody needs an account.
tournament-yours = Yours
tournament-public-ones = Public
tournament-none-public = There is no public tournament yet.
tournament-organiser = Organiser
tournament-place-of = Place { $place } of { $players }
tournament-unknown = No such tournament
tournament-unknown-explanation = The link may have a typo. Ask the organiser for it again.

## Words for any of the pages

tournament-swiss = Swiss
tournament-round-robin = Round robin
tournament-double-round-robin = Double round robin
tournament-real-boards = Real boards
tournament-not-started = Not started
tournament-finished = Finished
tournament-called-off = Called off
tournament-round = Round { $round }
tournament-round-of = Round { $round } of { $rounds }
tournament-round-and-board = Round { $round }, board { $board }
tournament-board = Board { $board }
tournament-player = Player
tournament-player-count =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
tournament-former-player = A former player
tournament-by-resignation = resignation
tournament-on-time = on time
tournament-by-agreement = by agreement
tournament-no-show = no-show
tournament-score-with-cause = { $score } ({ $cause })
tournament-bye = Bye
tournament-has-bye = { $name } has a bye.
tournament-opening = Every game starts with { $moves }.
tournament-podium = Podium
tournament-points-of = Points: { $points }
tournament-points-and-quotient = Points: { $points }, BQ { $quotient }
tournament-points-and-discs = Points: { $points }, discs { $discs }
tournament-and-more = and { $count } more

## A new tournament, and its options

tournament-new-title = New tournament
tournament-create = Create the tournament
tournament-name = Name
tournament-name-placeholder = Thursday club night
tournament-system = System
tournament-double = Double
tournament-swiss-hint = Players with close scores meet. For up to 256.
tournament-round-robin-hint = Everyone meets everyone once. For up to 64.
tournament-double-hint = Everyone meets everyone with both colours.
tournament-rounds = Rounds
tournament-venue = Games
tournament-online = Online
tournament-online-hint = Each player's phone goes to their board.
tournament-real-boards-hint = You print the pairings and type the discs.
tournament-no-clock-hint = A round lasts as long as its slowest game.
tournament-more-options = More options
tournament-later-rounds = After the first, each round starts
tournament-on-a-press = When I press Start
tournament-after-seconds = By itself, after { $seconds } seconds
tournament-after-minutes =
    { $minutes ->
        [one] By itself, after a minute
       *[other] By itself, after { $minutes } minutes
    }
tournament-public = List it publicly
tournament-chat = Chat in its games
tournament-entry-open = People can join by themselves
tournament-rated-hint = In a rated tournament, everyone has to be signed in.
tournament-rated-needs-sign-in = Sign in to make a rated tournament.
tournament-coefficient = Brightwell coefficient, for ties
tournament-coefficient-placeholder = The board's squares ÷ the rounds

## The viewer's own part

tournament-your-part = Your part
tournament-join = Join
tournament-join-as = You will play as { $name }.
tournament-play-too = Play in it yourself
tournament-needs-account = This tournament is rated, so its players need an account
tournament-entry-closed = The entry is closed. Ask the organiser to add you
tournament-full = This tournament is full
tournament-you-are-in = You are in, as { $name }
tournament-keep-page-open = Keep this page open. It goes to your board when a round starts.
tournament-namesake-listed = The organiser has added a { $name } too. If that is you, tell them, so that you are not paired twice.
tournament-you-have-bye = You have a bye, and get a point
tournament-you-play = Board { $board }: you play { $color } against { $opponent }
tournament-go-to-board = Go to your board
tournament-tell-the-organiser = When it ends, count the discs and tell the organiser.
tournament-you-beat = You beat { $opponent } { $score }
tournament-you-lost-to = You lost to { $opponent } { $score }
tournament-you-drew = You drew with { $opponent }
tournament-opponent-absent = { $opponent } did not come, so you won
tournament-you-were-absent = You missed your game against { $opponent }
tournament-you-left = You have withdrawn
tournament-you-missed = You made no first move, and lost that game
tournament-you-were-taken-out = The organiser has taken you out
tournament-not-paired-until-return = You are left out of new rounds until you return.
tournament-come-back = Return to the tournament
tournament-your-place = Your place: { $place } of { $players }. Your points: { $points }
tournament-withdraw = Withdraw
tournament-withdraw-question = Withdraw from the tournament?
tournament-withdraw-explanation = You get no new games. One that is in play goes on, and you can return later.

## What everybody waits for

tournament-games-in-play =
    { $count ->
        [one] 1 game is still in play.
       *[other] { $count } games are still in play.
    }
tournament-round-starts-in = Round { $round } starts in { $time }.
tournament-round-is-next = The organiser will start round { $round }.

## Links from the organiser

tournament-seat-question = Play on this device?
tournament-seat-explanation = The organiser has made this link for one player. This device takes over their seat, their points and any game in play.
tournament-take-seat = Take the seat
tournament-assist-question = Help to run this tournament?
tournament-assist-explanation = As an assistant you can start rounds, enter results and look after the players.
tournament-assist = Become an assistant

## The controls

tournament-controls = Controls
tournament-ready-count =
    { $count ->
        [0] Nobody has joined yet.
        [one] 1 player is ready.
       *[other] { $count } players are ready.
    }
tournament-needs-two = A round needs two players. Open the projector page, and they can scan its code.
tournament-too-few-left = A round needs two players. Bring somebody back from the standings, or end the tournament.
tournament-could-not-pair = Round { $round } could not be paired. Pair it by hand, add a player, or end the tournament.
tournament-too-many-rounds = { $players } players can be paired for at most { $rounds } rounds. Options has the number of rounds.
tournament-second-meetings = With { $players } players and { $rounds } rounds, some will meet twice.
tournament-still-correctable = It is over. You can still correct results.
tournament-start-round = Start round { $round }
tournament-projector = Projector
tournament-options = Options
tournament-take-back-round = Take back round { $round }
tournament-take-back = Take it back
tournament-take-back-question = Take this round back?
tournament-take-back-explanation = Its boards close, and you can pair it again. That is possible until both players of a game have moved.
tournament-end-now = End now
tournament-end = End it
tournament-end-question = End the tournament now?
tournament-end-explanation = The standings become final as they are. You can reopen it later.
tournament-call-off-explanation = No round has been played, so it is called off. You can reopen it later.
tournament-reopen = Reopen
tournament-assistants = Assistants
tournament-assistants-explanation = Whoever opens this link shares your controls. It works once, within a day.
tournament-remove = Remove

## Adding players

tournament-add-players = Add players
tournament-add-explanation = For people without a device, who play on a real board.
tournament-names = One name a line, or rows pasted from a spreadsheet
tournament-add = Add
tournament-added =
    { $count ->
        [one] 1 player added.
       *[other] { $count } players added.
    }
# The headings by which a pasted list's columns are known, in lower case, with | between them.
tournament-name-headings = name|names|player|players|player name|full name|first name|firstname|given name|forename|pupil|pupil name|student|student name|participant|participant name|名前|氏名
tournament-family-name-headings = last name|lastname|family name|surname
tournament-number-headings = federation number|federation id|wof id|wof number|licence|license
tournament-several-a-line = Several players on a line
tournament-column-with = Column with “{ $sample }”
# A federation's file splits a name at its comma.
tournament-full-name = { $family }, { $given }
tournament-family-name = Family name
tournament-federation-number = Federation number
tournament-leave-out = Leave out
tournament-preview = Who will be added
tournament-namesake-entered = this name is in already
tournament-no-names = Type at least one name.
tournament-line-without-name = The line “{ $line }” has no name.
tournament-not-a-number = “{ $typed }” is not a federation number, which has only digits.

## One player

tournament-edit-player = Edit { $name }
tournament-take-out = Take out
tournament-bring-back = Bring back
tournament-seat-link = Link for a new device
tournament-seat-link-explanation = Whoever opens this link plays on as { $name }, so show it to nobody else. It works once, within a day.
tournament-mark-absent = absent
tournament-mark-withdrawn = withdrawn
tournament-mark-no-device = no device

## Pairing by hand

tournament-pair-by-hand = Pair by hand
tournament-pair-by-hand-explanation = Tap Black, then White, for each board. Someone alone at a board has a bye.
tournament-seat-at = Board { $board }, { $color }
tournament-pair = { $black } – { $white }
tournament-have-met = They have met before.
tournament-had-bye = It is not their first.
tournament-sitting-out =
    { $count ->
        [0] Everyone is paired.
        [one] 1 player sits this round out.
       *[other] { $count } players sit this round out.
    }
tournament-start-the-round = Start the round

## Results

tournament-result = Result
tournament-edit-result = Enter or correct the result
tournament-discs-of = Discs of { $name }
tournament-type-discs-on-board = Type the discs on the board. One count fills in the other.
tournament-counts-as-win = { $name } wins { $score }.
tournament-counts-as-draw = It is a draw.
tournament-ends-game-in-play = This game is still in play. A result ends it.
tournament-type-both-counts = Type each player's discs, from 0 to { $squares }.
tournament-too-many-discs = The board holds { $squares } discs, and those add up to more.
tournament-too-few-discs = A game ends with at least four discs on the board.
tournament-other-endings = It was not played out
tournament-resigned = { $name } resigned
tournament-lost-on-time = { $name } lost on time
tournament-did-not-come = { $name } did not come
tournament-neither-came = Neither came
tournament-clear-result = Clear the result

## The tables

tournament-show = Show
tournament-standings = Standings
tournament-pairings = Pairings
tournament-cross-table = Cross-table
tournament-changes = Changes
tournament-no-players = Players show here as they join.
tournament-no-rounds = No round has been paired.
tournament-no-changes = Nothing has been changed by hand.
tournament-place = Place
tournament-points = Points
tournament-quotient = Brightwell quotient
tournament-quotient-short = BQ
tournament-discs = Discs
tournament-earlier-round = Earlier round
tournament-later-round = Later round
tournament-watch-board = Watch board { $board }
tournament-replay-board = Replay board { $board }
tournament-round-short = R{ $round }
tournament-in-play = in play
tournament-cell-played = { $color } against { $opponent }: { $score }, worth { $points }
tournament-cell-in-play = { $color } against { $opponent }: in play
tournament-cell-missed = Did not play
tournament-cross-table-key = A disc has the player's colour, and the number of the opponent's row.

## Changes

tournament-change-corrected = Round { $round }, board { $board }: { $before } was corrected to { $after }.
tournament-change-decided = Round { $round }, board { $board } was decided as { $after }.
tournament-change-cleared = Round { $round }, board { $board }: { $before } was cleared.
tournament-change-paired-by-hand = Round { $round } was paired by hand.
tournament-change-taken-back = Round { $round } was taken back.
tournament-change-no-pairing = Round { $round } could not be paired, and waits for the organiser.
tournament-change-entered = { $name } entered late.
tournament-change-left = { $name } withdrew.
tournament-change-no-show = { $name } made no first move, and is left out until they return.
tournament-change-removed = { $name } was taken out.
tournament-change-gone = { $name } can no longer play.
tournament-change-returned = { $name } is back.
tournament-change-new-device = { $name } plays on a new device.
tournament-change-renamed = A player was renamed { $name }.
tournament-change-assistant-added = { $name } became an assistant.
tournament-change-assistant-removed = { $name } is no longer an assistant.
tournament-change-rounds = The number of rounds is now { $rounds }.
tournament-change-ended = The tournament was ended early.
tournament-change-reopened = The tournament was reopened.
tournament-change-unknown = Something changed that this page is too old to describe.

## Its link, files and rules

tournament-about = About this tournament
tournament-run-by = Run by { $name }
tournament-share-title = Share this tournament
tournament-share-explanation = Anyone with the link can follow it, and join while the entry is open.
tournament-all-boards = Live wall
tournament-print = Print
tournament-download = Download
tournament-standings-file = Standings, for a spreadsheet (CSV)
tournament-games-file = Games (PGN)
tournament-elo-file = Results, for a federation (.ELO)
tournament-country = Country, for the federation's file
tournament-country-placeholder = Three letters, such as FRA
tournament-scoring = How it is scored
tournament-rule-points = A win or a bye is 1 point, and a draw ½. Ties are broken by the Brightwell quotient (BQ), then by discs.
tournament-rule-quotient = For each game, the quotient adds your discs and { NUMBER($coefficient) } × your opponent's points.
tournament-rule-discs = Empty squares go to the winner. A resignation or a loss on time gives the winner { $squares } discs and the loser none. A bye or a no-show gives { $bye }.
tournament-rule-fewest = The fewest discs win here, so each player is credited with the opponent's.
tournament-rule-first-move = Whoever does not make their first move in time loses, and is left out of new rounds until they return.

## The wall

tournament-wall-title = { $name }: live wall
tournament-scan-to-join = Scan to join
tournament-scan-to-follow = Scan to follow
tournament-part-of = { $part } of { $parts }
tournament-full-screen = Full screen
tournament-leave-wall = Back to the tournament
