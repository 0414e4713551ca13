## /watch

watch-title = Watch
watch-live = Live. The next game follows.
watch-deserted = A player is away.
watch-joined = It stays on while you ask to play.
watch-rematch-possible = Over. A rematch may follow.
watch-rematch-offered = Over. A rematch has been offered.
watch-over = Over. Looking for the next game…
watch-stay = Stay here
watch-nothing = No game to watch
watch-nothing-explanation = While you are online, the next public game comes on here as soon as it starts.
