cli-how-jelly = Wpisz numer wybranego ruchu. Każda siatka to jedna kostka. Możesz też wpisać „różowa 7 2”, aby zarzucić dwie siatki na różową siódemkę, albo „oddaj niebieską”, aby oddać kartę. Oddanie karty kończy turę.
cli-jelly-say-pink = różowa, różową
cli-jelly-say-blue = niebieska, niebieską
cli-jelly-say-green = zielona, zieloną
cli-jelly-say-yellow = żółta, żółtą
cli-jelly-say-purple = fioletowa, fioletową
cli-jelly-say-orange = pomarańczowa, pomarańczową
cli-jelly-say-rainbow = tęczowa, tęczową
cli-jelly-say-retry = jeszcze, jeszcze raz
cli-jelly-say-swarm = ławica
cli-jelly-say-supply = skrzynia
cli-jelly-say-pass = oddaj
cli-jelly-colour-pink = różowa
cli-jelly-colour-blue = niebieska
cli-jelly-colour-green = zielona
cli-jelly-colour-yellow = żółta
cli-jelly-colour-purple = fioletowa
cli-jelly-colour-orange = pomarańczowa
cli-jelly-card-pink = różowa siatka
cli-jelly-card-blue = niebieska siatka
cli-jelly-card-green = zielona siatka
cli-jelly-card-yellow = żółta siatka
cli-jelly-card-purple = fioletowa siatka
cli-jelly-card-orange = pomarańczowa siatka
cli-jelly-card-rainbow = tęczowa siatka
cli-jelly-card-retry = jeszcze raz
cli-jelly-card-swarm = ławica
cli-jelly-card-supply = skrzynia
cli-jelly-effect-retry = rzuć ponownie tymi samymi kostkami
cli-jelly-effect-swarm = odkryj jeszcze jedną meduzę
cli-jelly-effect-supply = dobierz dwie karty
cli-jelly-about = Meduzy: { $jellyfish }. Karty: { $cards }.
cli-jelly-column-caught = meduzy
cli-jelly-column-cards = karty
cli-jelly-column-draw = dobierz
cli-jelly-column-play = zagraj
cli-jelly-piles = Meduzy w morzu: { $sea }. Karty w talii: { $deck }.
cli-jelly-hand = Twoje karty:
cli-jelly-ask-draw = Ile kart dobierasz, od 0 do { $most }? Enter dobiera { $most }.
cli-jelly-ask-hunt = Łów albo oddaj kartę, aby zakończyć turę.
cli-jelly-ask-hunt-alone = Łów albo zakończ turę.
cli-jelly-ask-pass = Którą kartę oddajesz?
cli-jelly-pass-on = Oddaj:
cli-jelly-stop = zakończ turę
cli-jelly-nets =
    { $count ->
        [one] { $count } siatka
        [few] { $count } siatki
       *[other] { $count } siatek
    }{ $rainbows ->
        [0] { "" }
       *[other] { " " }(tęczowe: { $rainbows })
    }
cli-jelly-ask-miss = Po pudle jeden znacznik może iść naprzód. Który?
cli-jelly-ask-hit = Po trafieniu jeden znacznik wraca na start. Który?
cli-jelly-ask-mixed = Jeden znacznik idzie naprzód, a drugi wraca na start. Który idzie naprzód?
cli-jelly-marker-advance-draw = „dobierz” naprzód
cli-jelly-marker-advance-play = „zagraj” naprzód
cli-jelly-marker-reset-draw = „dobierz” na start
cli-jelly-marker-reset-play = „zagraj” na start
cli-jelly-marker-stay = żaden
cli-jelly-dealt = { $name } dostaje kartę: { $card }.
cli-jelly-reshuffled = Zagrane karty przetasowano w nową talię.
cli-jelly-revealed = Wypływa meduza: { $jellyfish }.
cli-jelly-drew =
    { $name } dobiera { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[other] { $count } kart
    }.
cli-jelly-cast =
    { $name } zarzuca { $count ->
        [one] { $count } siatkę
        [few] { $count } siatki
       *[other] { $count } siatek
    }. Cel: { $jellyfish }.
cli-jelly-played = { $name } zagrywa kartę: { $card }.
cli-jelly-hit = Złapana!
cli-jelly-miss = Meduza ucieka.
cli-jelly-torn = Jedynka rwie siatkę.
cli-jelly-passed = { $name } oddaje kartę.
cli-jelly-passed-card = { $name } oddaje kartę, a { $to } ją dostaje: { $card }.
cli-jelly-both-advance = Nie zagrano żadnej karty, więc oba znaczniki idą naprzód.
cli-jelly-both-reset = Po tylu trafieniach oba znaczniki wracają na start.
cli-jelly-tie-break = Meduz jest po równo, więc decyduje ich wielkość: { $sizes }.
cli-jelly-left-cards = Możesz zagrać jeszcze { $left }.
cli-jelly-left-nets = Siatki, które możesz jeszcze zarzucić: { $left }. Karty specjalne się nie liczą.
cli-jelly-left-in-a-cast = Najwięcej siatek w jednym rzucie: { $left }.
cli-jelly-about-own = { $name } ×{ $count }: { $effect }. Aby ją zagrać, wpisz jej nazwę albo „play { $key }”.
cli-jelly-own-take =
    dobierz { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[other] { $count } kart
    }
cli-jelly-own-reveal =
    odkryj jeszcze { $count ->
        [one] { $count } meduzę
        [few] { $count } meduzy
       *[other] { $count } meduz
    }
cli-jelly-own-dice =
    { $count ->
        [one] { $count } kostka
        [few] { $count } kostki
       *[other] { $count } kostek
    } więcej
cli-jelly-own-shrink = meduza mniejsza o { $count }
cli-jelly-own-steal = weź kartę od sąsiada z prawej
cli-jelly-in-force-dice =
    W następnym rzucie tej tury masz o { $count ->
        [one] { $count } kostkę
        [few] { $count } kostki
       *[other] { $count } kostek
    } więcej, razem najwyżej 8.
cli-jelly-in-force-shrink = W następnym rzucie tej tury meduza jest mniejsza o { $count }.
cli-jelly-boosted =
    Z kartami to { $count ->
        [one] { $count } kostka
        [few] { $count } kostki
       *[other] { $count } kostek
    } i wielkość { $needs }.
cli-jelly-surely-holds = { $name } na pewno ma:
cli-jelly-stole = { $name } zabiera kartę, a { $victim } ją traci.
cli-jelly-stole-card = { $name } zabiera kartę, a { $victim } ją traci: { $card }.
