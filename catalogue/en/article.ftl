### The lessons, in Markdown: ## headings, - lists, links, **bold** and `code`. A line such as @parity
### stands for a board. Their titles and the boards' words are in course.ftl.
### A line that starts with * or [ needs { "" } before it.

article-rules =
    Two players share a board of 64 squares, and discs that are black on one face and white on the other. Whoever has
    more discs showing at the end wins. You can learn it in two minutes.

    ## Trap and flip

    The game starts with four discs crossed in the centre, and Black moves first. On your turn, put a disc on an empty
    square so that it **traps** one or more of your opponent's: they lie in a straight, unbroken line between the new disc
    and another of yours. The trapped discs flip to your colour. A move must flip at least one disc.

    @first-move

    ## Every line counts

    Lines run across, down and diagonally. The new disc flips every line that it traps, and you cannot spare any. Flipped
    discs set off no flips of their own, and a disc never leaves its square.

    @three-lines

    ## Passing

    If you can trap nothing, you pass, and your opponent moves again. This can happen several times in a row. If you do
    have a move you must play it, however bad it is. This site makes the pass for you, and says so.

    @pass

    ## The end

    The game ends when neither side can move, which is usually when the board is full. More discs wins, and equal counts
    are a draw. Any empty squares are added to the winner's score, or shared in a draw.

    @wipe-out

    ## Controls

    Columns are lettered from the left and rows are numbered from the top, so a1 is the top left corner.

    - **To move,** tap or click a square. Dots mark your legal moves, and a ring marks the last one played.
    - **By keyboard,** Tab to the board. The arrow keys, or a name such as `f5`, pick a square, and `Enter` plays it. A screen reader hears every move, flip and pass.
    - **To look back,** tap a move in the list, or use the buttons under it. Off the board, `←` and `→` step, and `Home` and `End` jump.
    - **Settings,** at the top of every page, has the language, dots, coordinates, sound and theme, and can ask for a second tap to confirm each move.

    That is all of it. [Play a first game](/play).

article-strategy =
    Most beginners flip as many discs as they can, lead all game, and lose. Here is why, and what to do instead.

    ## Why an early lead loses

    Only the last count matters, and until then most discs can flip again and again. Worse, every move needs a disc of
    your opponent's to trap. The more of the board you own, the fewer moves you have, and the more you offer.

    @one-disc

    So in the opening and the middle of the game, the player with fewer discs is often the one who is winning.

    ## Mobility

    Your **mobility** is the number of moves you can choose from. You may not pass while you have a move, so a player who
    runs out of good moves must play a bad one. That is how corners are won: your opponent has to hand them over.

    Discs next to empty squares are your **frontier**, and they are what your opponent traps. Prefer quiet moves, which
    flip a few discs inside the crowd. Avoid flipping a long wall on the outside.

    @mobility

    ## Corners

    A corner never lies between two squares, so a disc there cannot be flipped. Nor can an unbroken run of your discs along
    the edge from it. Discs like these are **stable**, and they are the only ones that you really own.

    @corner

    A corner is a means, not the goal. Strong players give one up when they get more for it.

    ## X and C squares

    To take a corner, your opponent needs a disc of yours next to it. The square diagonally next to a corner is
    its **X square**, and the two beside it on the edges are its **C squares**.

    @danger-squares

    While a corner is empty, an early move on its X square nearly always loses it. A C square is less dangerous, but count
    what happens along that edge first. Once the corner is taken, these squares are much like any other.

    @keep-corners

    ## The last move

    Near the end, the empty squares fall into separate gaps. The last disc played in a gap tends to keep what it flips. So
    as a rule, move into a gap with an odd number of squares, and leave the even ones for your opponent to open. Players
    call this **parity**.

    @parity

    Now [try it on the computer](/play): for the first twenty moves, aim to have fewer discs and more moves than it has.
    The next lessons take these ideas one at a time, and each has [puzzles](/puzzles).

article-flipping =
    A move that flips many discs feels good, and is usually the wrong one. Every disc that you gain early is one more for
    your opponent to trap, and one fewer for you to trap yourself.

    Until about the last fifteen moves, **look first at the moves that flip one or two discs**, and at those that flip in one
    direction only.

    @why-flipped-too-many

    ## Not too few

    If you lose your last disc, you lose the game 64–0. When you are down to three or four, check before each move that no
    reply takes them all.

    @last-discs

    When your opponent is down to a few, look for a move that takes them all. It ends the game at once, so here more is better.

    @take-them-all

    In the ending the count matters at last, and you take what you can keep: see [stable discs](/learn/stable-discs).

article-mobility =
    Your **mobility** is how many moves you can choose from. You must move if you can, so a player with two moves left often
    has two bad ones. Most games between beginners and good players are decided this way, long before a corner falls.

    ## Keep your own

    Your moves come from your opponent's discs next to empty squares. A move that flips those away uses them up. Before you
    play, picture the board afterwards, and count what you would have left.

    @why-left-few-moves

    ## Give few away

    Each disc of yours on the outside may open a new square to your opponent. Look for the move that opens the fewest.

    @why-gave-many-moves

    ## Safe moves

    Count only the moves that you would be willing to play. One beside an empty corner, or one that opens a corner, is no real
    choice. A player with no **safe** move left has to hand something over.

    @why-no-safe-moves

article-quiet-moves =
    A **quiet move** flips only discs in the middle of the crowd. They are surrounded, so your opponent can hardly use them:
    you have had your turn, and given almost nothing away.

    There is a way to measure this. For each move, **count the empty squares that touch the discs it would flip.** The lower
    the count, the quieter the move. With none at all it is nearly always good.

    @why-missed-quiet-move

    Look for your opponent's quiet moves too. Taking such a square first, or flipping the disc that it needs, is often the
    best move on the board.

article-walls =
    Your **frontier** is your discs that touch an empty square. They are what your opponent traps, so the smaller it is, the
    fewer moves they have.

    @why-grew-frontier

    ## Do not build a wall

    A straight run of your frontier discs is a **wall**. You can play nowhere along it, since there is nothing of your
    opponent's to trap. They can play almost anywhere along it, whenever they like.

    @why-built-wall

    ## Do not break theirs

    For the same reason, leave your opponent's wall standing for as long as you can. While it stands, that side of the board is
    closed to them. The first disc that you flip in it gives them something to trap, and the moves come back.

    @why-broke-wall

article-corners =
    A disc in a corner can never be flipped, and it makes its neighbours safe one after another. Your opponent can reach a
    corner only across a disc of yours next to it.

    ## The X square

    The square diagonally next to an empty corner is the worst on the board. The long diagonal soon has one of your
    opponent's discs on it, and the corner is theirs.

    @why-early-x-square

    ## The C square

    The two edge squares beside a corner are less dangerous, but only while your opponent cannot get behind your disc on that
    edge.

    @why-early-c-square

    ## Look at what you flip

    You need not play next to a corner to lose it. Flipping a disc there is enough, and so is giving your opponent a disc on
    the line that leads to it.

    @why-gave-up-corner

    ## Take it while you can

    A corner that will still be there can wait. Ask whether your move, or the reply, takes away your way in.

    @why-missed-corner

article-edges =
    A disc on an edge can be flipped only along that edge, so edges look safe. Some are, and some lose the game.

    ## A lopsided edge

    A run that reaches up to one empty corner but stops short of the other is **unbalanced**. With five discs, your opponent can offer you the far
    corner, step into the gap beside it, and then take the near corner with the whole run. With three or four, they can play at
    the open end and threaten the corner at once. Six discs between two empty corners,
    or a run that touches neither, are much safer.

    @why-bad-edge

    ## The wedge

    A disc that is played between two of yours on an edge is a **wedge**. It can never be flipped while they stand, and from it
    your opponent can trap your discs on either side, all the way to a corner. A gap of one square between your edge discs
    invites it; a gap of two does not.

    @why-allowed-wedge

article-spare-moves =
    Late in the middle game both players are short of safe moves, and whoever runs out first loses. A safe move that your
    opponent can neither play nor spoil is a **spare move**, or a **tempo**. It is a turn in the bank.

    Do not spend it while something else is urgent. **Play first where both of you can play,** and keep the square that only you
    can reach for when you have nothing else.

    @why-spent-spare-move

article-stable-discs =
    A **stable** disc can never be flipped again. Stability starts in a corner, runs along the edges from it, and then spreads
    inwards behind them. These are the only discs that you can count before the end.

    ## Do not hand them over

    A corner is worth what comes with it. Before you let one go, look along both of its edges: if your discs lie there in a run,
    they go too.

    @why-gave-stable-discs

    ## Collect your own

    Once you have a corner, the squares beside it are safe, and each disc that joins it along an edge is yours for good. Choose the move
    that makes the most discs safe, not the one that flips the most.

    @why-missed-stable-discs

    The [analysis board](/analysis) can show the stable discs of any position.

article-parity =
    Near the end, the empty squares fall into separate gaps, or **regions**. The last disc played in a region keeps most of what
    it flips, since nothing is left nearby to flip it back.

    If you take turns in a region, whoever starts an odd one also finishes it. So **move into regions with an odd number of
    squares, and leave the even ones for your opponent to open.**

    @why-lost-last-move

    With no passes White has the game's last move, so parity usually favours White. Black can win it back by forcing a pass,
    or by making an odd region that White cannot enter.

article-order =
    In an ending you often know which squares you will get, and the only question is which comes first. It matters, because each
    move changes what the next one flips, and what your opponent can reach in between.

    When you see two good moves, **count both orders.** As a rule, play first the one that might go away, and keep the one that
    is yours whenever you want it.

    @why-wrong-order

    There are many more to count in the [endgame puzzles](/puzzles).

article-swindles =
    A pair of empty squares is normally shared: one player opens it, and the other finishes. In a **swindle** one player gets both,
    because the other has no legal move on the second square.

    It happens when no line through that square traps a disc, often because all are of one colour. Before you leave a pair to your
    opponent, **check that you will be able to answer there.**

    @why-allowed-swindle

    And look for the same chance yourself. A move beside a corner is no sacrifice if your opponent cannot take the corner.

    @why-missed-swindle

article-anti-reversi =
    When the fewest discs win, [mobility](/learn/mobility), [quiet moves](/learn/quiet-moves)
    and [spare moves](/learn/spare-moves) matter just as much: whoever runs out of harmless moves loses. What changes is which moves do
    harm.

    ## Corners are a burden

    A disc in a corner is yours for good, and so is each one that later joins it along an edge. So here a **safe move**
    is any but a corner. Keep some in hand, so that it is your opponent who must take one.

    @why-stuck-with-corner

    ## So is every stable disc

    Beside a corner of yours, each disc that you gain along the edge stays. Beside your opponent's, a disc may still be taken off
    your hands.

    @why-took-stable-discs

article-variants =
    A game has a board, a goal and a start. Choose them under **Variant** when you set up a game, online or on your
    device. They can be mixed freely, except for the balanced start.

    ## 6×6 and 10×10

    The rules are the same on every board. On 6×6 a game lasts at most 32 moves, and the corners are in play almost at
    once. On 10×10 it lasts up to 96, and the fight for mobility goes on much longer before anyone reaches an edge.

    @six

    ## Anti-Reversi

    The moves are the same, but whoever ends with **fewer** discs wins. You still must move when you can. Stable discs are
    now a burden, so corners are for your opponent to be forced into; having moves to choose from matters as much as ever.
    The score is the plain count, and empty squares go to nobody.

    @anti

    ## Open start

    This is how the game began in the 1880s. The board starts empty, and the players take turns to fill the four centre
    squares, flipping nothing. That gives either the usual cross or two parallel pairs, and from there play is as usual.

    @open

    ## Balanced start

    The game begins with eight moves already played, drawn at random from openings that the engine rates as about level.
    Learnt openings are no help, and no two games start alike for long. It is for the 8×8 board with the usual goal.

    { "" }[Try a variant](/play).

article-history =
    ## 1883: England

    Reversi appeared in England in about 1883. Two men, Lewis Waterman and John Mollett, each said that he had invented it
    and that the other had not. It was a popular parlour game until the end of the century. The board began empty, as it
    does in the [open start](/learn/variants).

    ## 1971: Japan

    Goro Hasegawa filed the modern form in Japan in 1971, with the four centre discs fixed in a cross. It went on sale two
    years later under a trade name, and spread round the world. The first world championship was held in 1977.

    ## 1993: the small board is solved

    Joel Feinstein's program searched the 6×6 game to its end. With perfect play the second player wins, by 20 discs to
    16. Here is such a game, with the last moves left for you.

    @perfect-six

    ## 1997: the computer wins

    Michael Buro's program Logistello played six games against the world champion, Takeshi Murakami, and won 6–0. It had
    learnt what patterns of discs are worth from games against itself, as this site's engine does.

    ## 2023: a draw

    Hiroki Takizawa reported a computation which shows that the 8×8 game is a draw when both sides play perfectly, as
    strong players had long suspected. Nobody can remember enough of it to spoil a game.

article-questions =
    ## Why can't I play on that square?

    A move must trap at least one of your opponent's discs in a straight line, with no gap, between the new disc and
    another of yours. Turn on the dots in Settings to see where you can play. [The rules](/learn/rules) have examples.

    ## Why was my turn skipped?

    You had no legal move, so you passed. You can never pass by choice.

    ## Why did the game end with empty squares?

    Neither side could move. The empty squares are added to the winner's score, so 13 discs to none is written 64–0.

    ## Why do I lose after leading all game?

    Having many discs early leaves you few moves, and in the end you must play the ones that give up
    corners. [Strategy](/learn/strategy) shows how to turn that round.

    ## Is it better to be Black or White?

    On 8×8 neither: perfect play is a draw. Black moves first, and White moves last if the board fills and nobody passes.

    ## How do I play a friend?

    Choose **Play a friend** on the [home page](/), and send them the link. The first to join takes the other seat, and
    anyone else with the link can watch. On one phone or computer, [start a game on this device](/play) and
    choose **Two players**.

    ## Do I need an account?

    No. A guest can play every unrated game. An account keeps your games across devices, and lets you play rated ones.

    ## What if I lose my connection?

    An online game is kept on the server, and the page reconnects by itself. Your clock runs on, though, and with or
    without a clock your opponent may claim the win if you stay away.

    ## Can I play offline?

    Yes: [on this device](/play), against the computer or a person beside you. After one visit your browser keeps a copy
    of this site, and its menu can add it to your home screen. That needs an address that starts with `https`. Games that
    you finish offline join your history when you are next online. For another board size or Anti-Reversi, the computer needs
    a connection the first time.

    ## Can I take a move back?

    On your device, as often as you like, and the game is then marked as assisted. Online your opponent must agree, and
    rated games have no undo.

    ## Can I get help with a move?

    Against the computer [on this device](/play), **Hint** shows the coach's choice, and the coach can warn you before a
    serious mistake. Such a game is marked as assisted. There is no help in a game against a person.

    ## Does the computer cheat?

    It cannot: nothing in Reversi is hidden or left to chance. The lower levels look less far ahead, and slip on purpose.

    ## What does 5+3 mean?

    Five minutes each for the whole game, and three seconds more for every move made. For a game on a real board, there is
    a [clock](/clock).

article-stored =
    This site keeps a few things in your browser, so that it can go on where you left off. It has no advertising or
    tracking, and loads nothing from other sites. If your browser blocks this storage, you can still play on the device.

    ## How long it stays

    { "" }**Safari clears all of it after seven days of browsing without a visit here,** unless you have added the site to your
    Home Screen and play from there. Any browser may clear it when the device is short of space, so the site asks yours to
    keep it once you have finished a game or solved a puzzle. Games that have reached your history are safe on the server,
    and an account finds them again.

    @keep

    ## Local storage

    These stay on the device, except where a line says otherwise.

    - `outflank.settings.v1` Your settings: dots, coordinates, sound, theme and tap-to-confirm.
    - `outflank.language.v1` The language that you chose, and whether your account has been told.
    - `outflank.online-setup.v1` What you last chose for an online game.
    - `outflank.seek-rated.v1` Whether you last looked for a rated or a casual game.
    - `outflank.live-seek.v1` The game that you are looking for, so that the search goes on after a reload.
    - `outflank.entered-room.v1` The last game that you were taken to, so that only one tab goes.
    - `outflank.seen-starts.v1` The last 20 online games that you have seen begin.
    - `outflank.seek-setup.v1` What you last chose when looking for a custom game.
    - `outflank.in-live-game.v1` Whether you are in a timed game, so that other pages can lead you back to it.
    - `outflank.told-lines.v1` Which messages in slow games you have been told of, without their words.
    - `outflank.push-asked.v1` Who has asked for notifications in this browser, so that nobody else's come here.
    - `outflank.pending-move.v1` An online move that the server has not confirmed yet, so that it can be sent again.
    - `outflank.seen-results.v1` Which online games you have seen the end of.
    - `outflank.muted-players.v1` The last 200 players whom you have muted.
    - `outflank.chat-muted.v1` Whether you muted the whole chat, in an earlier version.
    - `outflank.site.v1` This site's name and rules, and what it has turned off.
    - `outflank.device-game.v1` The game in progress on this device, and the one before it.
    - `outflank.device-setup.v1` What you last chose for a game on this device.
    - `outflank.device-scores.v1` Your wins, draws and losses on this device, and those before a reset until the next game ends.
    - `outflank.outbox.v1` Games finished on this device, until they have been sent to your history on the server.
    - `outflank.reviews.v2` The last 20 games that you reviewed, with what the engine found.
    - `outflank.reviews.v1` Those that you reviewed in an earlier version.
    - `outflank.own-reviews.v1` Which side was yours, in the last 50 games whose review you opened after playing.
    - `outflank.analysis-undo.v1` The five analyses that you changed last, and the steps that undo them.
    - `outflank.import.v1` What you imported last, with your search. Its files are in the browser's IndexedDB, until you press Forget.
    - `outflank.evaluation-bar.v1` Whether you see the evaluation bar when you watch a game.
    - `outflank.mistakes.v1` Positions in which a review found a mistake of yours, and whether you have solved them since.
    - `outflank.owners.v1` Who was here last, so that unsent games and mistakes stay with their player after a sign-out.
    - `outflank.signed-out.v1` Who was signed out from elsewhere, so that their games can say so.
    - `outflank.linked-rooms.v1` Whether you have opened a "Switch device" link here.
    - `outflank.progress.v1` Your exercises, puzzles, drills and saved lines. With an account, the server keeps them too. They stay here after a sign-out, shown to nobody else.
    - `outflank.puzzles.v1` The puzzles that you solved in an earlier version.
    - `outflank.explorer-source.v1` Whose games the opening explorer shows.
    - `outflank.coach-warns.v1` Whether the coach warns you before a serious mistake.
    - `outflank.clock.v1` The times on the clock for a real board.
    - `outflank.asked-to-keep.v1` When your browser was last asked to keep all this.

    @erase

    ## Cookies

    When you first play online, finish a game or sign in, the server sets a cookie with a random token. It is how the
    server knows which seat and which games are yours. Pages cannot read it, and signing out removes it. A
    "Switch device" link sets a second one, which is good for that game alone.

    ## The offline copy

    Your browser keeps a copy of the site's own files, in caches whose names start with `outflank:`. It holds nothing about
    you. The computer's knowledge of a variant joins it when you first play that variant, and a language when you first use it.
    Clearing this site's data in your browser's settings removes the copy, the cookie and the storage above.

    @offline-copy
