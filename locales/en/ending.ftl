## From the end of a game, on to her own places

ending-to-map = To the map
ending-whose = Whose aquarium?
ending-arrivals = To the aquarium! Caught: { $count }.{ $new ->
        [yes] { " " }There is a new kind!
       *[no] { "" }
    }

take-title = Take the catch home
take-scan = Point your own phone at the code, and your catch will swim home!
take-tap = Tap the house, and your catch will swim home!
take-go = Home!
take-about = Or send this link to a parent, who can paste it in their own Ulov under "For grown-ups", in "Join a game".
take-ours = { $name } is one of our family
take-count = Caught: { $count }
take-whose = Whose catch is this? Tap your face!
take-release = Let them swim into your aquarium!
take-accept = To the aquarium!
take-keep-here = Keep it at this address
take-not-home = This is still the party's Ulov. To take the catch home, copy this link, and paste it in your own Ulov under "For grown-ups", in "Join a game".
take-copy = Your catch is in this code. Read it with your own phone, and paste it into your Ulov!
