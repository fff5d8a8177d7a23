## From the end of a game, on to her own places

ending-to-map = До мапи
ending-whose = Чий акваріум?
ending-arrivals = До акваріума! Спіймано: { $count }.{ $new ->
        [yes] { " " }Є новий вид!
       *[no] { "" }
    }
