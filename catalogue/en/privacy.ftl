## The privacy page. Each fact has a subject and a text.

privacy-title = Privacy
privacy-lead = What Outflank keeps and shows. Whoever runs this site may also keep backups, and logs of their own.

privacy-kept = What is kept
privacy-visitor = If you only look
privacy-visitor-text = Nothing. There are no trackers and no adverts, and nothing is loaded from another site.
privacy-guest = As a guest
privacy-guest-text = A name, the days of your first and latest visit, and the first two parts of your IP address, such as 203.0.•.•. A guest without games is deleted after 60 days away.
privacy-account = With an account
privacy-account-text = Your email and a salted Argon2id hash of your password. The email is used to sign in and to reset the password, and for nothing else.
privacy-own-games = Your games
privacy-own-games-text = The moves, result and time of each finished game, and your rating, until you delete them. A game's room, with the names that its players had, is deleted 30 days after its last use. Chat is held in memory only.
privacy-cookie = One cookie
privacy-cookie-text = It says who you are, and lasts 90 days from your latest visit, or a year for a guest. The server keeps only its hash.
privacy-address = Never your full IP address
privacy-address-text = It is held in memory to limit abuse. Wrong passwords and requests for a reset link are counted for about two hours, under a hash of the email and a short code that many addresses share.

privacy-shown = What others see
privacy-activity = Recent activity
privacy-activity-text = The result, score, variant and time of public games. An account appears as qu•••@e•••.org and a guest as 203.0.•.•. Each line leads to the game, which shows the names. Private games, and those played on your device, never appear.
privacy-games = Games
privacy-games-text = Anyone who has a game's link can watch or replay it, and sees the players' names. Public games are listed while they are in play.
privacy-profiles = Profiles
privacy-profiles-text = An account's name, public games, rating by day, and totals, in which private games are counted. Only you see the private games themselves, your best scores and your record against each person.

privacy-choices = Your choices
privacy-choices-text = On { $link }, which guests have too, you can opt out of recent activity and the leaderboard, download all your data, or delete it. Your opponents then keep their games, without your name.
privacy-account-page = your account page
