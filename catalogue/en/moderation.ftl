### The moderators' pages.

moderation-title = Moderation
moderation-refused = For moderators only
moderation-refused-explanation = This page is for the site's moderators. If you are one, sign in to your account.
moderation-reports = Reports
moderation-players = Players
moderation-log = Log

## The queue

moderation-no-reports = No report is waiting.
moderation-open-reports =
    { $count ->
        [one] One report is waiting.
       *[other] { $count } reports are waiting, oldest first.
    }
moderation-oldest-of = The oldest { $shown } of { $count } reports. More follow as you close these.
moderation-for-abuse = Abuse
moderation-for-cheating = Cheating
moderation-for-name = Name
moderation-for-other = Other
moderation-reported-by = Reported by { $name } · { $when }
moderation-reported-by-deleted = Reported by a deleted player · { $when }
moderation-name-when-reported = Name when reported: { $name }
moderation-chat = Chat
moderation-reported-line = Reported
moderation-moves =
    { $count ->
        [one] one move
       *[other] { $count } moves
    }
moderation-played-side = The reported player had { $color }.
moderation-was-watching = The reported player was watching.
moderation-replay = Replay
moderation-room = Room

## A player

moderation-name-or-id = Name or id
moderation-find = Find
moderation-find-hint = A name finds accounts with a public profile. An id or a profile's link finds anyone. For a guest, press the three dots beside their name.
moderation-nobody-found = Nobody was found. A banned player is in the log.
moderation-id = Id: { $id }
moderation-here-since = Here since { $date }
moderation-is-moderator = A moderator. Only whoever runs the site can act on them.
moderation-is-banned = Banned
moderation-silenced-until = Silenced until { $date }
moderation-earlier-acts = In the log

## Acts

moderation-reason = Reason, for the log (optional)
moderation-rename = Rename
moderation-rename-explanation = They cannot change the new name for 30 days.
moderation-new-name = New name
moderation-name-made-up = Leave empty to make one up
moderation-renamed = The player is called { $name } now.
moderation-silence = Silence
moderation-silence-explanation = They can play, but cannot chat or change their name.
moderation-how-long = For how long
moderation-a-day = A day
moderation-a-week = A week
moderation-a-month = 30 days
moderation-a-year = A year
moderation-silenced = { $name } is silenced.
moderation-unsilence = Unsilence
moderation-unsilence-explanation = They can chat again at once.
moderation-unsilenced = { $name } can chat again.
moderation-ban = Ban
moderation-ban-explanation = They are shut out at once, and lose their games in play.
moderation-give-back = Give points back
moderation-give-back-hint = For a cheat: everyone gets back what they lost to them in the last 90 days. An unban does not undo this.
moderation-banned = { $name } is banned.
moderation-unban = Unban
moderation-unban-explanation = They can sign in and play again at once.
moderation-unbanned = { $name } is no longer banned.
moderation-close = Close report
moderation-close-explanation = The report and its evidence leave the queue for good. Closing does nothing to the player.
moderation-closed = The report is closed.

## The log

moderation-no-acts = Nothing has been done yet.
moderation-act-rename = Renamed
moderation-act-silence = Silenced
moderation-act-unsilence = Silence lifted
moderation-act-ban = Banned
moderation-act-unban = Ban lifted
moderation-act-close = Report closed
moderation-act-grant = Made a moderator
moderation-act-revoke = No longer a moderator
moderation-act-unknown = Something that this page does not know. Reload it
moderation-days =
    { $count ->
        [one] one day
       *[other] { $count } days
    }
moderation-points-given-back = points given back
moderation-former-name = was { $name }
moderation-by-moderator = By { $name } · { $when }
moderation-by-operator = By whoever runs the site · { $when }
moderation-by-deleted = By a deleted moderator · { $when }
