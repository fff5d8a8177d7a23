print-jelly-has-jellyfish =
    { $count ->
        [one] { $count } meduza
        [few] { $count } meduzy
       *[other] { $count } meduz
    }
print-jelly-has-cards =
    { $count ->
        [one] { $count } karta
        [few] { $count } karty
       *[other] { $count } kart
    }
print-jelly-has-tracks = Tory dla { $count } osób
print-jelly-has-markers =
    { $count ->
        [one] { $count } znacznik
        [few] { $count } znaczniki
       *[other] { $count } znaczników
    }
print-jelly-make-dice = Sklej kostki za zakładki albo weź zwykłe.
print-jelly-make-colours = Pokoloruj meduzy i siatki według podpisów. Nie koloruj rewersów, żeby się nie różniły.
print-jelly-help-limit =
    Nawet z pomocą wolno dobrać najwyżej { $draws }, a zagrać najwyżej { $plays } { $limit ->
        [cast] w jednej próbie
       *[turn] w turze
    }.
print-jelly-help-again = W drugiej próbie rzuca się tą samą liczbą kostek, a poprzednie pudło się nie liczy.
print-jelly-needs-dice = Zwykłe kostki, do { $count }. Masz mniej? Rzucaj ponownie
print-jelly-needs-beans = Po dwie fasolki lub guziki jako znaczniki
print-jelly-needs-hats = Nożyczki i dwie czapki lub woreczki
print-jelly-small-make = Drukuj jednostronnie. Wytnij karty poziome ({ $sea }), czyli morze meduz, i pionowe ({ $deck }), czyli talię. Strony 2 nie tnij. Cienki papier prześwituje, więc losujcie z czapek bez patrzenia, a swoje karty trzymajcie za książką.
print-jelly-small-tracks = Twoje tory: wybierz nurka
print-jelly-track-draw = dobierz
print-jelly-track-play = zagraj
print-jelly-your-turn = Twoja tura
print-jelly-your-markers = Twoje znaczniki
print-jelly-step-start = Przygotowanie
print-jelly-rule-start =
    Liczba graczy: { $players }.* { $kit ->
        [small] W jednej czapce wymieszajcie morze, a w drugiej talię.
       *[full] Potasujcie dwa zakryte stosy: morze meduz i talię.
    } Rozdajcie z talii po { $hand }; kart się nie pokazuje. Każdy kładzie znaczniki na pierwszych polach obu swoich torów{ $kit ->
        [small] { " " }na stronie 2
       *[full] { "" }
    }. Zaczyna najmłodsza osoba, a w kolejnych grach zwycięzca. Gracie zgodnie z ruchem wskazówek zegara, a tura ma pięć kroków.
print-jelly-step-reveal = 1. Odkryj meduzę
print-jelly-rule-reveal = Odkryj jedną meduzę z morza, jeśli jakaś została. Jej liczba to jej wielkość. Leży na stole, dopóki ktoś jej nie złapie.
print-jelly-step-draw = 2. Dobierz karty
print-jelly-rule-draw = Dobierz z talii najwyżej tyle kart, ile wskazuje znacznik „dobierz”. Gdy talia się skończy, potasuj zagrane karty w nową.*
print-jelly-step-hunt = 3. Łów
print-jelly-rule-hunt =
    Jeśli chcesz, wybierz meduzę ze stołu, odłóż odkryte siatki w jej kolorze i dopiero wtedy rzuć tyloma kostkami, ile było siatek. { $catch } Po pudle zostaje na stole. Możesz próbować kilka razy, z tą samą meduzą lub inną. Znacznik „zagraj” wskazuje, ile najwyżej { $limit ->
        [cast] siatek możesz zagrać w każdej próbie
       *[turn] kart możesz zagrać w całej turze
    }.* Zawsze zostaw jedną kartę do oddania.
print-jelly-catch =
    { $rule ->
        [exact] Jest twoja, jeśli jedna, kilka lub wszystkie kostki dają dokładnie jej wielkość.*
        [torn] Jest twoja, jeśli suma oczek to co najmniej jej wielkość i nie ma jedynki.*
       *[sum] Jest twoja, jeśli suma oczek to co najmniej jej wielkość.
    }
print-jelly-step-actions = Karty specjalne, zagrywane podczas łowów*
print-jelly-actions-read = Zrób to, co mówi karta, i odłóż ją.
print-jelly-actions-count = Wlicza się do limitu „zagraj”.
print-jelly-actions-free = Nie wlicza się do limitu „zagraj”, ale w kroku 5 jest zagraną kartą.
print-jelly-actions-rainbow = Tęczowa siatka liczy się jak zwykła, sama lub z innymi.
print-jelly-actions-retry = Po karcie „Jeszcze raz” poprzednie pudło się nie liczy.
print-jelly-actions-lack = Gdy nie ma czego dobrać lub odkryć, nie możesz zagrać karty; gdy jest za mało, weź tyle, ile jest.
print-jelly-actions-boost = Karty na następną próbę sumują się, działają też w powtórce i przepadają z końcem tury.
print-jelly-actions-dice = Nikt nie rzuca więcej niż { $most } kostkami.
print-jelly-actions-shrink = Wielkość nie spada poniżej 1, a złapana meduza odzyskuje swoją.
print-jelly-step-pass = 4. Oddaj kartę
print-jelly-rule-pass =
    Oddaj graczowi po lewej jedną dowolną kartę, { $pass ->
        [shown] odkrytą, tak by wszyscy ją widzieli
       *[hidden] zakrytą
    }.*
print-jelly-step-markers = 5. Przesuń znaczniki
print-jelly-rule-markers =
    Bez zagranej karty: oba idą o pole naprzód. Same pudła: jeden może iść naprzód. Jedno trafienie: wybrany wraca na start. Jedno trafienie i pudła: jeden idzie naprzód, a drugi wraca na start. Dwa trafienia lub więcej: oba wracają na start.{ $idle ->
        [yes] { " " }Zagrane karty, ale bez rzutu: oba stoją.*
       *[no] { "" }
    } Z ostatniego pola znacznik nie idzie dalej.*
print-jelly-step-end = Kto wygrywa?
print-jelly-rule-end =
    { $end ->
        [turn] Gra kończy się po turze, w której morze się opróżni.*
        [clear] Gdy morze się opróżni, dokończcie rundę i zagrajcie jeszcze trzy. Skończcie wcześniej, jeśli po czyjejś turze na stole nie ma meduz.*
       *[round] Gdy morze jest puste, dokończcie rundę, żeby każdy miał tyle samo tur.*
    } Wygrywa ten, kto ma najwięcej meduz. { $tie ->
        [shared] Remis to wspólna wygrana.*
       *[size] Przy remisie decyduje suma wielkości, a gdy i ona jest równa, wygrana jest wspólna.*
    }
print-jelly-after-rest = Bez zagranej karty
print-jelly-then-rest = oba naprzód
print-jelly-after-miss = Same pudła
print-jelly-then-miss = jeden może iść naprzód
print-jelly-after-hit = Jedno trafienie
print-jelly-then-hit = jeden na start
print-jelly-after-mixed = Trafienie i pudło
print-jelly-then-mixed = jeden dalej, drugi na start
print-jelly-after-hits = Dwa trafienia lub więcej
print-jelly-then-hits = oba na start
print-card-rainbow = Tęczowa siatka
print-effect-rainbow = Zastępuje siatkę w każdym kolorze.
print-card-retry = Jeszcze raz
print-effect-retry = Zaraz po pudle powtórz rzut.
print-card-swarm = Ławica
print-card-supply = Skrzynia
print-effect-take =
    Dobierz z talii { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[other] { $count } kart
    }.
print-effect-reveal =
    Odkryj jeszcze { $count ->
        [one] { $count } meduzę
        [few] { $count } meduzy
       *[other] { $count } meduz
    }.
print-effect-dice =
    W następnej próbie masz o { $count ->
        [one] { $count } kostkę
        [few] { $count } kostki
       *[other] { $count } kostek
    } więcej.
print-effect-shrink = W następnej próbie meduza jest mniejsza o { $count }.
print-effect-steal = Weź na ślepo kartę od gracza po prawej.
print-jelly-odds-title = Jakie mam szanse?
print-jelly-odds-how = Znajdź po lewej wielkość meduzy, a u góry liczbę siatek. 70% to średnio 7 trafień na 10 prób. Tabela nie liczy drugiej próby z pomocnej dłoni.
print-jelly-odds-dice = Każdą dodatkową kostkę licz jak siatkę.
print-jelly-odds-shrink = Jeśli karta zmniejsza meduzę, szukaj mniejszej wielkości.
print-jelly-try =
    Rzuć { $dice ->
        [one] { $dice } kostką
        [few] { $dice } kostkami
       *[other] { $dice } kostkami
    }. { $rule ->
        [exact] Czy złożysz dokładnie { $size }? Możesz odłożyć część kostek.
        [torn] Czy wypadnie { $size } lub więcej, bez jedynki?
       *[sum] Czy wypadnie { $size } lub więcej?
    }
