## From the end of a game, on to her own places

ending-to-map = К карте
ending-whose = Чей аквариум?
ending-arrivals = В аквариум! Поймано: { $count }.{ $new ->
        [yes] { " " }Есть новый вид!
       *[no] { "" }
    }
