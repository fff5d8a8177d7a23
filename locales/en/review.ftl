## Opening a record

review-open = Pick a saved game, and we'll look back at it.
review-open-pick = Pick a file
review-open-reading = Reading the game…
review-open-refused = This file won't open.

## Luck and choice

review-title = Look back
review-intro = What was luck, and what was choice?
review-read = Read it to me
review-luck = The usual catch, and this one
review-usual =
    { $count ->
        [one] { $count } such try usually brings
       *[other] { $count } such tries usually bring
    }
review-made = This time:
review-figures =
    { $count ->
        [one] { $count } try. That usually brings about { $usual }. This time: { $made }.
       *[other] { $count } tries. That usually brings about { $usual }. This time: { $made }.
    }
review-fortune-untried = No tries at a catch.
review-fortune-unlucky = Less than usual. Just bad luck!
review-fortune-usual = About as much as usual.
review-fortune-lucky = More than usual. What luck!
review-luckiest = The luckiest moment
review-luck-coming = Here comes the luck! Tap the yellow arrow.
review-looks = Ideas for next time
review-looks-thinking = Let me think…
review-looks-more = I'm looking for more…
review-looks-none = I found no move that was clearly better.
review-chance-made = In the game
review-chance-better = My idea
review-method = Where and how to try is a choice: it makes the grey row. What the tries then bring is luck. Each idea is checked, from what the player knew: it wins clearly more often than the move that was made.
review-sampled = This game is so long that only some of its moves were looked at.
review-save = Save
review-watch = Watch

## The replay

replay-controls = Replay
replay-first = To the start
replay-back = One step back
replay-play = Play
replay-pause = Pause
replay-next = One step on
replay-last = To the end
replay-jump = Jump to a step
replay-step = Step { $step } of { $last }
