## A player's profile

profile-not-found = Profile not found
profile-joined = Joined { $date }
profile-guest-since = A guest in this browser since { $date }
profile-online = Online
profile-offline = Offline
profile-blocked = You have blocked this player
profile-settings = Account settings

## The rating

profile-rating = Rating
profile-ratings = Ratings
profile-no-rating = –
profile-no-rated-games = No rated games of this kind yet.
profile-rated-games =
    { $count ->
        [one] After one rated game.
       *[other] After { $count } rated games.
    }
profile-provisional =
    { $count ->
        [one] Provisional, after one rated game.
       *[other] Provisional, after { $count } rated games.
    }
profile-refund =
    { $points ->
        [one] On { $date } you got back one point in { $kind }, which you had lost to a cheat.
       *[other] On { $date } you got back { $points } points in { $kind }, which you had lost to a cheat.
    }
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
profile-no-public-games = These games are not listed: they were private, or an opponent opted out. They count in the results.
profile-none-sent = No game has reached the server yet.
profile-no-match = No game fits these filters.
profile-two-players = Two players
profile-rated-change = Rated { $change }
profile-rated-not-counted = Rated, not counted
profile-on-device = On a device
profile-assisted = Assisted

## The leaderboard

profile-leaderboard = Leaderboard
profile-leaderboard-lead = The best Glicko-2 ratings. One counts once it has settled, after a dozen or so close games.
profile-leaderboard-kind = Kind of game
profile-leaderboard-hint = To play for a rating, sign in and choose Rated when you start a game. Anti has one rating for all boards.
profile-leaderboard-empty = Nobody has a settled rating yet.
profile-place = #
profile-player = Player
