### What a player is told by web push or mail. Each has a title and a sentence.

notice-your-turn-title = Your turn
notice-your-turn = It is your turn against { $opponent }.
notice-low-time-title = Your time is running out
notice-low-time =
    { $hours ->
        [one] You have about an hour left to move against { $opponent }.
       *[other] You have about { $hours } hours left to move against { $opponent }.
    }
notice-joined-title = Your game has begun
notice-joined = { $opponent } has joined your game.
notice-game-over-title = Your game is over
notice-game-over = Your game against { $opponent } has ended.
notice-challenge-title = A challenge
notice-challenge = { $challenger } challenges you to a game.
