## Hints and stories that only an edition with its own cards or rulings has

hint-jelly-reveal =
    Zagraj tę kartę: { $count ->
        [one] wypłynie jeszcze jedna meduza
        [2] wypłyną jeszcze dwie meduzy
        [few] wypłyną jeszcze { $count } meduzy
       *[other] wypłynie jeszcze { $count } meduz
    }!
hint-jelly-dice =
    Najpierw zagraj tę kartę: w następnym rzucie masz o { $count ->
        [one] jedną kostkę
        [2] dwie kostki
        [few] { $count } kostki
       *[other] { $count } kostek
    } więcej!
hint-jelly-shrink = Najpierw zagraj tę kartę: meduza zmaleje o { $count }!
hint-jelly-steal = Zagraj tę kartę i weź jedną od sąsiada!
hint-jelly-may-cast =
    Wtedy możesz zarzucać { $count ->
        [one] jedną siatkę
        [2] dwie siatki
        [few] { $count } siatki
       *[other] { $count } siatek
    } naraz.
review-story-jelly-catch-dice =
    Meduza wielkości { $size } złapana { $count ->
        [one] jedną kostką
        [few] { $count } kostkami
       *[other] { $count } kostkami
    }!
review-story-jelly-catch-shrunk =
    Meduza wielkości { $size } zmniejszona do { $needs } i złapana { $count ->
        [one] jedną kostką
        [few] { $count } kostkami
       *[other] { $count } kostkami
    }!
