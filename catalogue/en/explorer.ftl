### The opening explorer, beside the analysis board.

explorer-title = Explorer
explorer-usual-game-only = The explorer knows the usual 8×8 game, from its usual start.
explorer-source = Games from
explorer-all = All
explorer-site = Site
explorer-files = Library
explorer-mine = Mine
explorer-no-moves =
    { $games ->
        [0] None of these games reached this position.
        [one] One game ended here.
       *[other] { NUMBER($games) } games ended here.
    }
explorer-move-column = Move
explorer-games-column = Games
explorer-results-column = Wins, %
explorer-value-column = Engine
explorer-shares = Black won { $black }%, { $draws }% were drawn, and White won { $white }%
explorer-partial = This late in a game, only the latest games along this line are counted.
explorer-examples = Some of these games
explorer-score = { $black }–{ $white }
explorer-save-line = Save line to drill
explorer-saved = Saved. You can drill it under Openings.
explorer-too-short-to-save = Play at least two moves first.
explorer-find-in-file = Search a game file
