### Other players' names, and blocking, muting and reporting them.

people-guest = guest
people-bot = bot
# The same as player-name-deleted and player-name-second.
people-deleted = Deleted player
people-second = Second player
people-tag = #{ $tag }
people-tagged = { $name } #{ $tag }
# The mark is "guest" or "bot".
people-marked = { $name } ({ $mark })

## The player's menu

people-menu = Block or report
people-menu-of = Block or report { $name }
people-mute = Mute
people-mute-hint = Hides what they say, in this browser.
people-block = Block
people-block-hint = No games, challenges or chat between you. They are not told, and a game in play goes on.
people-report-line = Report this message
people-report-player = Report this player
people-moderate = Moderate

## A report

people-reason = What is wrong?
people-reason-abuse = Abuse
people-reason-cheating = Cheating
people-reason-name = Name
people-reason-other = Other
people-note = What happened? (optional)
people-sends-room = The moderators get this with the chat and the game.
people-sends-game = The moderators get this with the game.
people-sends-note = The moderators get only this, so say where it happened.
people-see-rules = See { $link }.
people-the-rules = the rules
people-send-report = Send report
people-reported = Thank you. A moderator will look at your report.

## The chat

people-mute-everybody = Mute everybody
people-muted-here = { $name } is muted.
people-unmute = Unmute
people-unmute-player = Unmute { $name }
people-chat-is-kept = This chat is kept with the game, for its two players.
people-silenced-until = A moderator has silenced you. Until { $date } you cannot chat or change your name.

## Links

people-rules = Rules
people-moderation = Moderation

## Ratings

people-kind-anti = Anti
people-not-counted = { $rating } · not counted
people-your-too-short = Your rating stays as it was: the game ended before ten moves.
people-your-same-opponent = Your rating stays as it was: you have beaten this opponent too often in the last day.
people-your-unproven = Your rating stays as it was: you have lately beaten too many players with provisional ratings.
people-your-opponent-at-limit = Your rating stays as it was: your opponent has lately won too many such games for more to count.
people-your-unearned = This game did not count for your rating.
people-their-too-short = The rating of { $name } stays as it was: the game ended before ten moves.
people-their-same-opponent = The rating of { $name } stays as it was, after too many wins over this opponent in a day.
people-their-unproven = The rating of { $name } stays as it was, after too many wins over players with provisional ratings.
people-their-opponent-at-limit = The rating of { $name } stays as it was, since the game could not count for their opponent.
people-their-unearned = This game did not count for the rating of { $name }.
