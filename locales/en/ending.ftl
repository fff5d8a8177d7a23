## From the end of a game, on to her own places

ending-to-map = To the map
ending-whose = Whose aquarium?
ending-arrivals = To the aquarium! Caught: { $count }.{ $new ->
        [yes] { " " }There is a new kind!
       *[no] { "" }
    }
