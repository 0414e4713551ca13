## The home page.

home-title = Play Reversi
home-lead = Trap discs, turn them over, end with the most. No sign-up.
home-picture = A game under way
home-friend = Play a friend
home-friend-line = Send a link, play from any device
home-computer = Play the computer
home-computer-line = From a gentle first game to expert
home-quick-match = Quick match
home-quick-match-line = Meet whoever is looking for a game
home-device = Play on this device
home-device-line = The computer or two players, even offline

## The menu for a new game

home-create-link = Create a link
home-start = Start the game
home-find-opponent = Find an opponent
home-private = Private: only people with the link
home-stand-in = Computer plays if nobody joins
home-stand-in-level = The computer's level
home-quick-match-level = If nobody comes, the computer plays at
home-device-instead = Play on this device instead
home-clock = Clock
home-clock-none = None
home-clock-other = Other
home-minutes-each = Minutes each
home-seconds-a-move = Seconds a move
home-clock-hint = Minutes each, plus seconds for every move.
home-no-clock-hint = No time limit. If you leave, the win can be claimed.

## The lists

home-your-games = Your games
home-waiting = Waiting for an opponent
home-your-turn = Your turn
home-their-turn = Their turn
home-against = Against { $name }
home-dismiss = Dismiss
home-live-games = Live games
home-no-live-games = No public game is in play. Start one, and it shows here.
home-lists-cut-off = The server is out of reach. These lists go on when it is back.
home-activity = Recent activity
home-no-activity = No public game has finished yet.
home-masked = Emails and addresses are masked, and you can opt out.
home-privacy = Privacy
