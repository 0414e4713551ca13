## What every page has.

app-name = Outflank
app-title = { $page } · { $site }
# With the number of slow games in which it is your turn.
app-title-with-turns = ({ $turns }) { $title }
app-title-alert = ● { $news }
app-menu = Menu
app-menu-name = Site
app-menu-play = Play
app-menu-tournaments = Tournaments
app-menu-puzzles = Puzzles
app-menu-watch = Watch
app-menu-analysis = Analysis
app-menu-openings = Openings
app-menu-import = Import
app-menu-learn = Learn
app-menu-clock = Clock
app-menu-leaderboard = Leaderboard
app-sign-in = Sign in
app-signed-out = You were signed out
app-your-profile = Your profile and games
app-close = Close
app-cancel = Cancel
app-save = Save
app-show-more = Show more

## Settings

app-settings = Settings
app-your-name = Your name
app-name-placeholder = Optional
app-name-saved = Name saved.
app-language = Language
app-language-failed = That language has not loaded. It will show once the connection is back.
app-theme = Theme
app-theme-device = Device
app-theme-light = Light
app-theme-dark = Dark
app-dots = Dots on legal moves
app-coordinates = Coordinates
app-sound = Sound
app-confirm-moves = Tap twice to confirm a move
app-arrow-keys = arrow keys
app-enter-key = Enter
app-keyboard-help = On the board, { $arrows } or a name such as { $square } pick a square and { $enter } plays it. Elsewhere, { $left } { $right } step through the game.

## When something is missing or fails

# It ends an error that is written without one, such as those of rules.ftl.
app-full-stop = .
app-loading = Loading
app-not-found = Page not found
app-not-found-explanation = There is nothing at this address.
app-start-a-game = Start a game
app-did-not-load = The page did not load
app-try-again = Try again
app-out-of-reach = The server is out of reach. Check your connection.
app-server-is-down = The server is not working just now. Try again in a moment.
app-not-understood = The server did not accept that. Reload the page and try again.
app-game-damaged = Its record is damaged.
app-signed-out-sign-in = You were signed out. Sign in again to go on.
app-page-is-older = This page is older than the server. Reload it.
app-panicked = Something went wrong. Reload the page to go on.
app-engine-failed = The engine did not load. It needs a connection once for each variant, and a recent browser.
app-copying-blocked = Copying is blocked here. Select the text and copy it.
app-downloading-blocked = Downloading is blocked here. Copy the text instead.
app-game-refused = A game from this device could not join your history. { $why }
