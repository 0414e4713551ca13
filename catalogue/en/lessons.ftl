## The pages of Learn. The lessons' titles and exercises are in course.ftl.

lessons-title = Learn Reversi
lessons-lead = Short lessons, with boards to try things on.
lessons-navigation = Lessons
lessons-all = All lessons
lessons-next = Next: { $title }

## A board to try things on

lessons-right = Right.
lessons-wrong = Not that one.
lessons-mark-highlighted = highlighted
lessons-standing =
    { $color } to move
    Black { $black }, White { $white }
lessons-result = { $verdict } { $score }
lessons-start-again = Start again
lessons-danger-squares = The X and C squares
lessons-danger-caption = X squares: { $x }. C squares: { $c }.

## Erasing what is stored

lessons-erase-all = Erase all of these
lessons-erase-question = Erase what is stored?
lessons-erase-explanation = Your settings, scores and progress on this device go, with any game that is unfinished or unsent. This cannot be undone.
lessons-erase = Erase
lessons-erased = Erased.
