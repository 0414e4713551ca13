## A player's profile

profile-not-found = Profile not found
profile-joined = Joined { $date }
profile-guest-since = A guest in this browser since { $date }
profile-settings = Account settings

## The rating

profile-rating = Rating
profile-provisional = Provisional: it settles with more rated games.
profile-graph = From { $first } to { $last }. Lowest { $lowest }, highest { $highest }.
profile-graph-since = Since { $date }
profile-graph-point = { $rating } on { $date }

## Results

profile-results = Results
profile-wins = Wins
profile-draws = Draws
profile-losses = Losses
profile-against = Against
profile-most-played = Most played
profile-won = Won
profile-drawn = Drawn
profile-lost = Lost
profile-people = People
profile-best-scores = Best scores

## The list of games

profile-games = Games
profile-any = Any
profile-result = Result
profile-opponent = Opponent
profile-computer = Computer
profile-color = Colour
profile-board = Board
profile-goal = Goal
profile-most = Most
profile-fewest = Fewest
profile-kind = Kind
profile-casual = Casual
profile-no-games = No finished games yet.
profile-no-match = No game fits these filters.
profile-two-players = Two players
profile-rated-change = Rated { $change }
profile-on-device = On a device
profile-assisted = Assisted

## The leaderboard

profile-leaderboard = Leaderboard
profile-leaderboard-lead = The best Glicko-2 ratings. One counts once it has settled, after a dozen or so close games.
profile-leaderboard-hint = To play for a rating, sign in, choose Play a friend, and turn on Rated.
profile-leaderboard-empty = Nobody has a settled rating yet.
profile-place = #
profile-player = Player
