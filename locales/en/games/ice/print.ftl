print-ice-has-board =
    Board: { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }
print-ice-has-tokens =
    { $count ->
        [one] { $count } catch token
       *[other] { $count } catch tokens
    }
print-ice-has-fished =
    { $count ->
        [one] { $count } empty hole
       *[other] { $count } empty holes
    }
print-ice-has-figures =
    { $count ->
        [one] { $count } figure
       *[other] { $count } figures
    }
print-ice-has-drops =
    { $count ->
        [one] { $count } drop
       *[other] { $count } drops
    }
print-ice-has-crystals =
    { $count ->
        [one] { $count } crystal
       *[other] { $count } crystals
    }
print-ice-make-figures = Glue the dice by their tabs. Fold each figure like a tent, and glue its two feet together underneath.
print-ice-make-board = Trim the board's pages, lay them out by row and part, and tape them together from behind.
print-ice-make-colours = Colour the pieces as you like, but leave the water side of the catch tokens alone, so that they stay alike.
print-ice-tile = Row { $row }, part { $column }
print-ice-die-white = White die
print-ice-die-blue = Blue die
print-ice-needs-buttons = A different button each
print-ice-needs-pencil = A pencil and scissors
print-ice-needs-hat = A hat or a bag
print-ice-needs-coins = { $count ->
        [one] { $count } coin as a drop
       *[other] { $count } coins as drops
    }
print-ice-needs-beans = { $count ->
        [one] { $count } bean as a crystal
       *[other] { $count } beans as crystals
    }
print-ice-small-make = Print on one side. Cut out the { $count } catches on the last { $pages ->
        [one] page
       *[other] { $pages } pages
    }, splashes too, and mix them in the hat. Lay the board and page 2 on the table. To play again, rub out the pencil marks.
print-ice-table-title = What did I throw?
print-ice-table-how = { $dice ->
        [1] Find your die at the top. The picture and the dots under it are your throw.
       *[other] Agree which die is “white” and which is “blue”, or throw one die twice. Find each in its own row: the picture and the dots under the arrow are your throw.
    }
print-ice-mark-closed = A closed hole
print-ice-mark-open = Hacked: draw a ring
print-ice-mark-fished = Fished: cross it out
print-ice-mark-drop = A drop: a coin on the floe
print-ice-mark-crystal = A crystal: a bean on the hole
print-ice-step-start = Get ready
print-ice-rule-start = Players: { $players }. { $kit ->
        [small] Your button is your figure, and your tub is the pile of catches in front of you.
       *[full] Mix the catch tokens well, fish side down.* Each takes a figure and a tub.
    } Whoever has been fishing before starts, or else the youngest, and turns go clockwise. First, each in turn puts a figure on a hole of a floe where nobody stands yet.
print-ice-step-throw =
    { $dice ->
        [1] Throw the die
       *[other] Throw both dice
    }
print-ice-rule-throw = { $kit ->
        [small] Look your throw up on page 2, and add up the dots shown there.
       *[full] Add up all the dots.
    } { $symbols ->
        [any] Spend them on walking, hacking and fishing, in any mix.
        [plain] The white die shows how to spend them all: a boot means walk, a pick hack, and a rod fish.
       *[mixed] The white die shows how to spend them all: a boot means walk, a pick hack, and a rod fish. A question mark allows any mix.
    } { $walk ->
        [all] You may leave dots unused, but after a boot you must walk on while you can.*
       *[some] You may leave dots unused.
    }
print-ice-step-walk = Walk
print-ice-rule-walk = A step to any neighbouring hole, on your floe or the next, costs one dot. Never stop on { $drops ->
        [yes] another figure's hole or on a melted floe
       *[no] another figure's hole
    }. Go round, or jump over in a straight line to the first free hole. { $jump ->
        [holes] A jump costs a dot for every hole on the way and one for the landing.*
       *[other] A jump costs one dot, however long it is.*
    }
print-ice-step-hack = Hack
print-ice-rule-hack = For one dot, hack open a closed hole next to you where nobody stands. { $kit ->
        [small] Draw a ring in it.
       *[full] Lay a catch token on it, water side up. No peeking!
    }
print-ice-step-fish = Fish
print-ice-rule-fish = For one dot, fish in an open hole next to you where nobody stands, whoever hacked it. { $kit ->
        [small] Take one catch from the hat without looking, keep it,* and cross the hole out.
       *[full] Turn its token over: all its fish go into your tub.* Mark the hole as empty.
    } A splash means no luck. That hole has no more fish now, but still counts as hacked.
print-ice-step-drop = A drop on the blue die
print-ice-rule-drop = { $weather ->
        [before] Before you spend your dots,*
       *[after] After your dots,*
    } melt a floe that has no figure or drop by putting a spare drop on it, or take one drop back. { $weather_choice ->
        [may] You may leave it all as it is.*
       *[must] You must, if you can.*
    } Nobody may enter a melted floe, but you may still hack and fish there from beside it.
print-ice-step-crystal = A crystal on the blue die
print-ice-rule-crystal = { $weather ->
        [before] Before you spend your dots,*
       *[after] After your dots,*
    } freeze any hacked hole, even under a figure,* by putting a spare crystal on it, or take one crystal back. { $weather_choice ->
        [may] You may leave it all as it is.*
       *[must] You must, if you can.*
    } You may walk on a frozen hole, and it counts as hacked, but you may not fish in it.
print-ice-step-end = Who wins?
print-ice-rule-end =
    The game ends at once when every floe has a hacked hole, or when somebody has { $goal } fish or more (or after { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } in all). { $big ->
        [yes] Now count points: a small, slim fish scores 1 and a big, round one { $points }.
       *[no] Each fish scores 1.
    } Most points wins, and a tie is a shared win.*
print-ice-try-die = Throw the white die. Will it let you fish?
print-ice-try-fish = Turn up a catch token, then mix it back in. Will it have a fish?
print-ice-try-big = Turn up a catch token, then mix it back in. Will it have a big fish?
