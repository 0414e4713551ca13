## Seeks, on the home page

lobby-online =
    { $count ->
        [one] 1 person here
       *[other] { $count } people here
    }
lobby-play-anyone = Play anyone
lobby-seek-clock = Look for a { $clock } game
lobby-custom = Custom
lobby-custom-title = Look for a game
lobby-find-opponent = Find an opponent
lobby-waiting = Waiting to play
lobby-nobody-waits = Nobody is waiting. Tap a clock above, and others will see you here.
lobby-nobody-else-waits = Nobody else is waiting. You can look round the site until somebody comes.
lobby-show-all = Show all { $count }
lobby-show-fewer = Show fewer
lobby-seeks-cut-off = This list goes on when the connection is back.
lobby-rated-needs-account = Rated games are for players with an account.
lobby-bots-do-not-seek = A bot plays by challenge.

## What waits for you, in the header

lobby-tray = Your seeks and challenges
lobby-tray-missing = Reload to see what waits for you.
lobby-more = +{ $count }
lobby-looking = Looking for a game
lobby-play-computer = Play the computer
lobby-lapsed = No longer looking
lobby-lapsed-why = The connection dropped
lobby-look-again = Look again
lobby-stopped-for-game = You have a game now, so you are no longer looking for one.
lobby-game-begun = Your game has begun
lobby-in-a-game = You are in a game
lobby-versus = vs { $name }
lobby-finish-first = Finish this game before you begin another.
lobby-accept-later = You can accept once your game is over.
lobby-go-to-game = Go to the game
lobby-challenges-you = { $name } challenges you
lobby-waiting-for = Waiting for { $name }
lobby-declined = { $name } declined

## Making a challenge

lobby-challenge = Challenge
lobby-challenge-named = Challenge { $name }
lobby-challenge-title = Challenge a player
lobby-search-by-name = Search by name
lobby-recent-opponents = Your recent opponents
lobby-no-opponents = The people whom you have played will show here.
lobby-found = Players with that name
lobby-nobody-found = Nobody with an account has that name.
lobby-against = A game against { $name }
lobby-private = Private: not listed on the site
lobby-send-challenge = Send the challenge
lobby-challenge-sent = Your challenge has been sent.

## Web push

lobby-push = Notify me on this device
lobby-push-hint = Of your turn, a challenge, or a friend who joins.
lobby-push-pending = Turning notifications on…
lobby-push-not-allowed = Allow notifications when your browser asks.
lobby-push-blocked = Notifications are blocked. Your browser's settings for this site can allow them.
lobby-push-needs-https = Notifications need a secure address, and this site has none.
lobby-push-missing = This browser has no notifications. On an iPhone, add the site to the home screen first.
lobby-push-failed = Your browser could not set notifications up. Try again later.
lobby-push-ended = Notifications to this device have stopped. You can turn them on again in your account's settings.
