## The home page.

home-title = Play Reversi
home-lead = Trap discs, turn them over, end with the most. No sign-up.
home-friend = Play a friend
home-friend-line = Send a link, play from any device
home-computer = Play the computer
home-computer-line = From a gentle first game to expert
home-challenge-line = A recent opponent, or anyone by name
home-device = Play on this device
home-device-line = The computer or two players, even offline

## The menu for a new game

home-create-link = Create a link
home-start = Start the game
home-private = Private: only people with the link
home-stand-in = Computer plays if nobody joins
home-stand-in-level = The computer's level
home-device-instead = Play on this device instead
home-clock = Clock
home-clock-none = None
home-clock-other = Other
home-clock-days = Days
home-days-a-move = Days a move
home-clock-days-hint = Move when you like, within the days for each move.
home-clock-hint = Minutes each, plus seconds for every move.
home-no-clock-hint = No time limit. You can leave and come back.
home-no-clock-with-stranger = No time limit. If you leave, the win can be claimed.

## The lists

home-play = Play
home-puzzle = Today's puzzle
home-your-games = Your games
home-waiting = Waiting for an opponent
home-your-turn = Your turn
home-your-turn-within = Your turn · { $time } left
home-their-turn = Their turn
home-computer-finishing = The computer plays on for you
home-against = Against { $name }
home-dismiss = Dismiss
home-linked-as = By a link, this device plays as { $name }.
home-linked-profile = Profile and games
home-two-players = Two players
home-unsent = Waiting to be sent
home-unsent-explanation =
    { $count ->
        [one] This game joins your history when the server is in reach.
       *[other] These { $count } games join your history when the server is in reach.
    }
home-live-games = Live games
home-no-live-games = No public game is in play. Start one, and it shows here.
home-lists-cut-off = The server is out of reach. These lists go on when it is back.
home-activity = Recent activity
home-no-activity = No public game has finished yet.
home-masked = Emails and addresses are masked, and you can opt out.
home-privacy = Privacy
