kit-small = A kit for tonight
kit-small-note = A few pages, and ordinary dice
kit-full = The full kit
kit-full-note = Big pieces, to keep
kit-one-part = One part of the full kit
kit-which-part = Which part?
kit-pages = { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }
kit-pages-two-sided = { kit-pages }, two-sided
kit-two-sided = This part has backs. Print it two-sided, turning on the long edge.
kit-part-offline = Need only one part? The first page of the full kit says on which pages it is. Print just those.
kit-part-cover = Cover
kit-part-rules = Rules
kit-part-youngest = For the youngest
kit-part-catches = Catch tokens
kit-part-board = Board
kit-part-weather = Drops and crystals
kit-part-holes = Empty holes
kit-part-pieces = Dice, figures and tubs
kit-part-jellyfish = Jellyfish
kit-part-nets = Nets
kit-part-actions = Special cards
kit-part-reminders = Reminders
kit-part-tracks = Tracks and markers
kit-part-dice = Dice
kit-part-odds = Table of chances
error-kit-lacks-part = This edition's kit has no part “{ $value }”. Its parts are: { $allowed }.
error-one-printout-at-a-time = Ask for one thing at a time: the small kit, the worksheet, or a part of the full kit.
