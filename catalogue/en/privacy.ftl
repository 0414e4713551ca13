## The privacy page. Each fact has a subject and a text.

privacy-title = Privacy
privacy-lead = What { $site } keeps and shows. Whoever runs this site may also keep backups, and logs of their own.
privacy-rules-and-contact = Rules and contact

privacy-kept = What is kept
privacy-visitor = If you only look
privacy-visitor-text = Nothing. There are no trackers and no adverts, and nothing is loaded from another site.
privacy-guest = As a guest
privacy-guest-text = A name, your language, the days of your first and latest visit, and the first two parts of your IP address, such as 203.0.•.•. A guest without games is deleted after 60 days away.
privacy-account = With an account
privacy-account-text = Your email and a salted Argon2id hash of your password. The email is used to sign in, to reset the password and for the notices that you ask for, and for nothing else. Of a bot's tokens, only hashes are kept.
privacy-own-games = Your games
privacy-own-games-text = The moves, result and date of each finished game, how long each move took, and your ratings, until you delete them. A game's room, with the names that its players had, is deleted 30 days after its last use.
privacy-progress = Your progress
privacy-progress-text = With an account: the exercises, puzzles and drills that you have done or missed, when, and the lines that you have saved. Only you see them.
privacy-analysis = Analysis
privacy-analysis-text = The explorer beside the analysis board asks the server about the moves on that board. They are not kept.
privacy-chat = Chat
privacy-chat-text = A live game's chat is held in memory only. In a game with days for each move, the last 200 lines of its two players are kept with the room, and only those two can read them later.
privacy-waiting = Offers to play
privacy-waiting-text = Your offers in the lobby and your challenges, until they are taken, withdrawn or expire, and who may challenge you.
privacy-notices = Notices
privacy-notices-text = Only if you turn them on: your browser's address at its maker's push service, until you turn them off or sign out there. That service carries each notice, encrypted.
privacy-blocks = Blocks
privacy-blocks-text = Whom you have blocked. They are not told. Whom you have muted stays in your browser.
privacy-reports = Reports
privacy-reports-text = A report keeps who made it, its note, the name that was reported, and a copy of the game and of the room's chat, for moderators to read. It is deleted 90 days after it is closed. What a moderator does is logged, with the reason.
privacy-cookie = Cookies
privacy-cookie-text = One says who you are, and lasts 90 days from your latest visit, or a year for a guest. A "Switch device" link sets another, which plays that game alone. The server keeps only their hashes.
privacy-address = Never your full IP address
privacy-address-text = It is held in memory to limit abuse. Wrong passwords and requests for a reset link are counted for about two hours, under a hash of the email and a short code that many addresses share.

privacy-shown = What others see
privacy-activity = Recent activity
privacy-activity-text = The result, score, variant and time of public games. An account appears as qu•••@e•••.org and a guest as 203.0.•.•. Each line leads to the game, which shows the names. Private games, and those played on your device, never appear.
privacy-games = Games
privacy-games-text = Anyone who has a game's link can watch or replay it, and sees the players' names. Public games are listed while they are in play, and afterwards in the opening explorer, unless a player has opted out.
privacy-profiles = Profiles
privacy-profiles-text = An account's name, public games, rating by day, and totals, in which private games are counted. Only you see the private games themselves, your best scores and your record against each person.
privacy-online = Who is online
privacy-online-text = While the site is open, your profile, searches and your recent opponents show you as online, unless you have opted out. While you wait for a game, the lobby shows your name and rating.

privacy-choices = Your choices
privacy-choices-text = On { $link }, which guests have too, you can opt out of recent activity, the leaderboard and searches, download all your data, or delete it. Your opponents then keep their games, without your name.
privacy-account-page = your account page

## The rules page

privacy-rules = Rules
privacy-rules-lead = What is expected of everyone on { $site }.
# Where whoever runs the site has given none.
privacy-usual-rules = Be kind to other players, in the chat and in your name. Play your own moves, without an engine's help, and do not arrange results.
privacy-rules-broken = If someone breaks them
privacy-rules-broken-text = Press the three dots beside their name to block them, or to report them to the moderators. Moderators can rename, silence and ban a player.
privacy-contact = Contact
privacy-rules-see-also = See also { $privacy }, and { $game }.
privacy-rules-privacy = what this site keeps
privacy-rules-of-the-game = the rules of Reversi
