## /watch

watch-title = Watch
watch-live = Live. The next game follows.
watch-over = Over. Looking for the next game…
watch-stay = Stay here
watch-nothing = No game to watch
watch-nothing-explanation = While you are online, the next public game comes on here as soon as it starts.
