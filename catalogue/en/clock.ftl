## The clock for a game on a real board.

clock-title = Game clock
clock-near = The near side
clock-far = The far side
clock-near-out-of-time = The near side is out of time.
clock-far-out-of-time = The far side is out of time.

## On each player's half

clock-tap-to-start = Tap to start your opponent's time
clock-your-move = Your move
clock-paused = Paused on your move
clock-out-of-time = Out of time
clock-opponent-out-of-time = Your opponent is out of time
clock-waiting = Waiting
clock-may-sleep = Turn off auto-lock: the screen may sleep
clock-moves =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }

## Between the halves

clock-pause = Pause
clock-resume = Resume
clock-reset = Reset
clock-reset-question = Reset the clock?
clock-reset-explanation = Both sides go back to their full time.
clock-undo = Undo
clock-undo-reset = Undo the reset
clock-reset-undone = The times are back.
clock-set-from = Set the time: { $control }

## Setting the time

clock-set = Set the time
clock-presets = Presets
clock-help = Tap your half after each move or pass. On a keyboard, the space bar does it.
clock-no-wake-lock = This browser cannot keep the screen on here, so turn off its auto-lock.
clock-set-and-reset = Set and reset the clock
