### What a chat app or a search engine shows for a room's link.

preview-invitation = { $host } invites you to play Reversi
preview-called-off = { $host }'s game of Reversi was called off
preview-game = { $black } against { $white }
preview-page-title = { $title } · { $site }

preview-description =
    { $status ->
        [waiting] { $terms }. Open the link to join.
        [playing] { $terms }. Open the link to watch.
       *[over] { $terms }. This game is over.
    }

## The terms of a game, as in "Reversi 8×8 · 5+3 · Rated".

preview-terms = { $variant } · { $clock }
preview-rated-terms = { $variant } · { $clock } · Rated
preview-variant =
    { $goal ->
        [fewest] Anti-Reversi { $side }×{ $side }
       *[most] Reversi { $side }×{ $side }
    }
preview-with-open-start = { $variant }, open start
preview-with-balanced-start = { $variant }, balanced start
preview-clock = { $minutes }+{ $increment }
preview-clock-in-seconds = { $seconds }s+{ $increment }
preview-no-clock = No clock
preview-days-per-move =
    { $days ->
        [one] A day a move
       *[other] { $days } days a move
    }

## A tournament's link.

preview-tournament =
    { $status ->
        [waiting] A Reversi tournament. { $terms }. Open the link to join.
        [playing] A Reversi tournament. { $terms }. Open the link to follow it.
       *[over] A Reversi tournament. { $terms }. It is over.
    }
