## The pages of Learn. The lessons' titles and exercises are in course.ftl.

lessons-title = Learn Reversi
lessons-lead = Short lessons, with boards to try things on.
lessons-themes = One idea at a time
lessons-more = More about the game
lessons-done-of = { $done } of { $all }
lessons-exercises-done = Exercises solved in this lesson: { $done } of { $all }
lessons-puzzles = Puzzles for this lesson
lessons-navigation = Lessons
lessons-all = All lessons
lessons-next = Next: { $title }

## A board to try things on

lessons-right = Right.
lessons-wrong = Not that one.
lessons-mark-highlighted = highlighted
lessons-mark-wrong = a wrong move
lessons-try-another = Try another square.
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
lessons-erase-explanation = Your settings, scores and progress on this device go, with any game that is unfinished or unsent. You can undo this until you leave the page, but imported files have to be chosen again.
lessons-erase = Erase
lessons-erased = Erased.
lessons-undo-erase = Undo the erasing
lessons-restored-in-part = It is back, except any imported files and what newer things have replaced.
lessons-restored = Everything is back, except any imported files.
