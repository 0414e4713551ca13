## Forms

account-email = Email
account-password = Password
account-current-password = Current password
account-new-password = New password
account-password-length = At least { $count } characters.
account-show-password = Show what is typed

## Signing in and up

account-sign-in = Sign in
account-sign-in-lead = Games that you played here as a guest come with you.
account-forgot = Forgot your password?
account-sign-up = Create an account
account-sign-up-lead = Keep your games on every device, and play for a rating.
account-sign-up-action = Create account
account-public-name = Name that others see
account-have-one = I have an account
account-already-signed-in = You are signed in already
account-already-signed-in-lead = To make another account, sign out first.
account-go-on = Continue
account-what-is-kept = What is kept
account-rules = Rules
account-no-sign-up = No new accounts
account-no-sign-up-lead = Whoever runs this site has turned them off. You can play without one.
account-play-as-guest = Play as a guest

## A forgotten password

account-reset = Reset your password
account-reset-lead = You get a link by mail, with which to choose a new one.
account-send-link = Send the link
account-link-sent = If { $email } has an account, a link is on its way. It works for an hour.
account-back-to-sign-in = Back to sign in
account-no-mail = This site sends no mail.
account-ask-the-host = Ask whoever runs it for a link. They can make one with this command:
account-reset-command = outflank reset-password YOUR-EMAIL
account-choose-password = Choose a new password
account-choose-password-lead = Your other devices will be signed out.
account-save-and-sign-in = Save and sign in
account-link-spent = This link no longer works
account-link-spent-lead = It has been used, or is more than an hour old.
account-ask-again = Ask for a new link

## Settings

account-title = Your account
account-signed-in-as = Signed in as { $email }
# The link's words are account-sign-up.
account-guest = You are a guest, known by this browser alone. { $link } to keep your games.
account-guest-without-sign-up = You are a guest, known by this browser alone.
account-privacy = Privacy
account-show-games = Show my games in recent activity
account-shown-as = You appear there as { $mask }. Turning this off hides past games too, takes you out of the leaderboard and searches, and makes your profile private.
account-games-shown = Your games are shown again.
account-games-hidden = Your games are hidden.
account-security = Password and devices
account-change-password = Change password
account-change-password-title = Change your password
account-save-password = Save password
account-password-changed = Password changed. Your other devices are signed out.
account-sign-out = Sign out
account-sign-out-everywhere = Sign out everywhere
account-sign-out-question = Sign out everywhere?
account-sign-out-explanation = Every device and program will need your password again, this one too.
account-data = Your data
account-data-lead = One file has your account, all your games, and everything else that is kept about you.
account-download = Download your data
account-delete = Delete account
account-delete-question = Delete your account?
account-delete-explanation = Your name, rating and history are erased, and cannot be brought back. You lose any game in play. Your opponents keep their games, without your name.
account-delete-action = Delete for good

## Notices

account-notices = Notices
account-by-mail = Tell me by mail
account-mail-needs-address = To be told by mail, confirm your address below.

## Other players

account-other-players = Other players
account-challengers = Who may challenge you
account-challengers-anyone = Anyone
account-challengers-accounts = Accounts
account-challengers-opponents = Opponents
account-challengers-nobody = Nobody
account-challengers-anyone-hint = Guests too.
account-challengers-accounts-hint = Only players who are signed in.
account-challengers-opponents-hint = Only players with whom you have finished a game.
account-challengers-nobody-hint = You can still challenge others.
account-blocked = Blocked
account-nobody-blocked = Nobody. To block a player, press the three dots beside their name.
account-unblock = Unblock
account-unblock-player = Unblock { $name }
account-unblocked = { $name } is no longer blocked.
account-muted = Muted in this browser

## The email address

account-email-address = Email address
account-confirmed = confirmed
account-not-confirmed = not confirmed
account-confirm-email = Confirm address
account-change-email = Change address
account-change-email-title = Change your address
account-new-email = New email
account-save-email = Change it
account-email-by-link = The new address gets a link. Your present one holds until you open it.
account-email-at-once = This site sends no mail, so the new address holds at once. Check it well: you sign in with it.
account-email-link-sent = A link is on its way to { $email }. Open it within a day.
account-email-is-now = You sign in with { $email }.

## Links in a mail

account-verified = Your address is confirmed
account-verified-lead = You sign in with it, and can have notices sent to it.
account-not-verified = The address was not changed
account-verify-spent-lead = It is more than a day old, or a newer one has replaced it. Your settings can send another.
account-unsubscribed = You are unsubscribed
account-unsubscribed-lead = You get no more mail about games and challenges. Your settings can turn it on again.
account-link-incomplete = This link is incomplete
account-link-incomplete-lead = Nothing was changed. Open the link in your mail again, or copy all of it.
account-to-settings = Go to your settings

## Bots

account-bot = Bot
account-bot-lead = For programmers: let a program play for this account.
account-become-bot = Make this a bot account
account-become-bot-question = Make this account a bot?
account-become-bot-warning = This cannot be undone. To go on playing yourself, give the bot an account of its own.
account-become-bot-explanation = A bot is marked as one everywhere. It plays by challenge, and stays out of the lobby, rated games and the leaderboard.
account-become-bot-action = Make it a bot for good
account-is-bot-now = This account is a bot now.
account-tokens-lead = This account is a bot. Its program signs in with a token, which can only play. A new password revokes them all.
account-new-token = New token
account-token-label = Label, to tell it from others (optional)
account-make-token = Make token
account-unnamed-token = No label
account-token-made = Made on { $date }
account-token-shown-once = Copy this token now, and keep it secret. It will not be shown again.
account-copy-token = Copy token
account-token-copied = Token copied.
account-revoke = Revoke
account-revoke-token = Revoke { $label }
account-revoke-question = Revoke this token?
account-revoke-explanation = A program that uses it is cut off at once, even in a game.
account-token-revoked = The token is revoked.
