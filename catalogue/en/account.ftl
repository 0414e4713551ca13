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
account-what-is-kept = What is kept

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
account-ask-again = Ask for a new link

## Settings

account-title = Your account
account-signed-in-as = Signed in as { $email }
# The link's words are account-sign-up.
account-guest = You are a guest, known by this browser alone. { $link } to keep your games.
account-privacy = Privacy
account-show-games = Show my games in recent activity
account-shown-as = You appear there as { $mask }. Turning this off hides past games too, takes you off the leaderboard and makes your profile private.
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
account-data-lead = One file has your account and all your games.
account-download = Download your data
account-delete = Delete account
account-delete-question = Delete your account?
account-delete-explanation = Your name, rating and history are erased, and cannot be brought back. Your opponents keep their games, without your name.
account-delete-action = Delete for good
