## The shelf

workshop-prompt = Pick a game and make it your own!
workshop-ours = Our editions
workshop-start-from = New: { $game }
workshop-new-name = My game { $number }
workshop-nameless = No name
workshop-draft = draft
workshop-changed = changes not saved
workshop-play-named = Play: { $name }
workshop-copy-named = Make a copy: { $name }
workshop-delete-named = Throw away: { $name }
workshop-delete = Throw it away?
workshop-delete-warning = This edition will be gone from this device for good. Games already begun with it will stay.
workshop-deleted = The edition is thrown away.
workshop-import = Open an edition's file
workshop-import-refused = This file will not open

## Any edition

workshop-name = Name
workshop-parts = Parts of the game
workshop-has-fault = Needs mending
workshop-mend-first = First mend what is marked in red.
workshop-undo = Undo
workshop-revert = Back to the saved one
workshop-save = Save
workshop-saved = Saved
workshop-saved-note = Saved on this device.
workshop-not-saved = This browser could not keep the edition. Save it as a file.
workshop-forked = Another tab has changed this edition. Both are kept: yours is now “{ $name }”.
workshop-share = Print and share
workshop-invite = Invite others to play
workshop-export = Save as a file
workshop-print-own = Your own game is printed by the Ulov program on a computer. Save its file, and open it in the workshop there.
workshop-print-shipped = These can be printed from here

## On the set-up screen

workshop-own-seats = Players: up to { $most }
workshop-own-about = Made in our workshop.
workshop-own-crowded = This edition is too small for so many. Players: up to { $most }.

## Printing

workshop-print = Print
workshop-print-what = What to print
workshop-print-worksheet = A worksheet
workshop-print-ink = Pictures
workshop-print-colour = In colour
workshop-print-outline = To colour in
workshop-print-paper = Paper
workshop-print-make = Make the PDF
workshop-print-ready = Ready! Look in your downloads.

## Trying an edition

workshop-try = Try it
workshop-try-title = The robots try it
workshop-try-again = Try it again
workshop-players = Players
workshop-trying = Playing… Games: { $games }
workshop-tried = Done! Games: { $games }
workshop-abandoned = Games too long for the robots to finish: { $games }. The pictures leave them out, so real games may be longer.
workshop-timed-out = Games that only the turn limit ended: { $games }.
workshop-stalled = Games that got stuck, with no catch in their second half: { $games }.
workshop-counting = Still counting…
workshop-too-few-games = Too few lively games to tell.
workshop-length = How long?
workshop-length-range = From { $least } to { $most } min.
workshop-length-note = The turns are counted; the minutes are a guess at a child's pace.
workshop-lengths = Turns in a game: from { $least } to { $most }.
workshop-turns =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
workshop-seats = Is it fair?
workshop-seats-even = No seat is clearly luckier.
workshop-seats-uneven = The seats seem unequal. Number { $seat } wins most.
workshop-seats-note = Equal robots play, and number 1 starts. Games: { $games }.
workshop-seat = Seat { $seat }
workshop-skill = Does skill count?
workshop-skill-is-unclear = It may be all luck.
workshop-skill-is-outweighed = Against the helping hand, skill is not clearly ahead.
workshop-skill-is-some = Skill helps, and so does luck.
workshop-skill-is-much = Skill counts a lot!
workshop-skill-note = One robot plays well, and the rest are learning. Games: { $games }.
workshop-wins = { $who }: wins { $share }%, probably between { $low }% and { $high }%.
workshop-try-key = A bar is a share of the wins, and the dashed line an equal share. The true share is probably inside the dark bracket (at least a 95% interval). Children play differently from robots.
workshop-house-wins = Wins { $percent } of games
