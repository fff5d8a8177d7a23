## Things on the table

jelly-card-pink = różowa siatka
jelly-card-blue = niebieska siatka
jelly-card-green = zielona siatka
jelly-card-yellow = żółta siatka
jelly-card-purple = fioletowa siatka
jelly-card-orange = pomarańczowa siatka
jelly-card-rainbow = tęczowa siatka
jelly-card-retry = karta „Jeszcze raz”
jelly-card-swarm = karta „Ławica”
jelly-card-supply = karta „Skrzynia”
jelly-fish-pink = różowa meduza, wielkość { $size }
jelly-fish-blue = niebieska meduza, wielkość { $size }
jelly-fish-green = zielona meduza, wielkość { $size }
jelly-fish-yellow = żółta meduza, wielkość { $size }
jelly-fish-purple = fioletowa meduza, wielkość { $size }
jelly-fish-orange = pomarańczowa meduza, wielkość { $size }
jelly-divers = Gracze
jelly-diver = { $name }. Meduzy: { $caught }. Karty: { $cards }.
jelly-shoal = Meduzy do złapania: { $count }
jelly-page-back = Poprzednie meduzy (strona { $page } z { $pages })
jelly-page-next = Następne meduzy (strona { $page } z { $pages })
jelly-hand = Karty w ręce
jelly-held = { $card }: { $count }
jelly-held-gift = { $card }: { $count }, w tym prezent od sąsiada
jelly-pile-sea = Meduzy w morzu: { $count }
jelly-rounds-left = Morze jest puste. Pozostałe rundy, razem z tą: { $count }
jelly-pile-deck = Karty w talii: { $count }
jelly-pile-discards = Zagrane karty: { $count }
jelly-tray = Twój wybór
jelly-markers = Znaczniki
jelly-dice = Kostki do rzutu: { $count }

## Buttons

jelly-take =
    Dobierz { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[other] { $count } kart
    }
jelly-take-back = Cofnij: { $card }
jelly-main-throw = Rzuć kostkami
jelly-main-dice =
    Rzuć { $count ->
        [one] { $count } kostką
        [few] { $count } kostkami
       *[other] { $count } kostkami
    }
jelly-main-stop = Zakończ łowy
jelly-main-pass = Oddaj tę kartę
jelly-main-stay = Zostaw znaczniki na miejscu
jelly-main-wait = Czekaj na swoją kolej
jelly-main-skip = Szybciej
jelly-main-count = Policz ze mną
jelly-side-back = Wróć
jelly-side-fewer = Dobierz mniej kart
jelly-move-advance-draw = Znacznik dobierania naprzód: dobierasz { $draw }, zagrywasz { $play }
jelly-move-advance-play = Znacznik zagrywania naprzód: dobierasz { $draw }, zagrywasz { $play }
jelly-move-reset-draw = Znacznik dobierania na start: dobierasz { $draw }, zagrywasz { $play }
jelly-move-reset-play = Znacznik zagrywania na start: dobierasz { $draw }, zagrywasz { $play }

## The guide asks. All this is read aloud to the room, so none of it may name a card in a hand.

jelly-draw =
    Twoja kolej! Dobierz { $count ->
        [one] jedną kartę
        [2] dwie karty
        [few] { $count } karty
       *[other] { $count } kart
    }.
jelly-draw-gift =
    Prezent dla ciebie! Teraz dobierz { $count ->
        [one] jedną kartę
        [2] dwie karty
        [few] { $count } karty
       *[other] { $count } kart
    }.
jelly-draw-how-many = Ile kart dobierasz?
jelly-draw-none = Tym razem nie dobierasz kart.
jelly-draw-for-you = Twoja kolej! Oto twoje karty.
jelly-gift-for-you = Prezent dla ciebie! A oto twoje karty.
jelly-hunt = Dotknij meduzy, którą chcesz złapać!
jelly-hunt-more = Łów dalej albo oddaj kartę.
jelly-hunt-or-pass = Łów albo oddaj kartę. Ty wybierasz!
jelly-lit-card = Zagraj kartę albo jakąś oddaj.
jelly-time-to-pass = Pora oddać kartę.
jelly-alone-hunt-more = Łów dalej albo zakończ turę.
jelly-alone-lit-card = Zagraj kartę albo zakończ turę.
jelly-alone-stop = W tej turze to już wszystko.
jelly-add-nets = Teraz wybierz siatki.
jelly-one-more-net = Dołóż jeszcze jedną siatkę.
jelly-nets-or-throw = Dołóż siatkę albo rzucaj. Ty wybierasz!
jelly-hopeless = Na razie za duża. Wybierz inną!
jelly-ready-sum = Rzucaj! Musi wypaść { $size } lub więcej.
jelly-ready-exact = Rzucaj! Musi wyjść dokładnie { $size }.
jelly-ready-torn = Wyrzuć { $size } lub więcej, bez jedynek!
jelly-throw = Dotknij kostek, żeby rzucić!
jelly-pass = Wybierz kartę dla sąsiada.
jelly-pass-confirm = Tę? Naciśnij duży przycisk!
jelly-pass-going = Ta karta idzie do sąsiada.
jelly-choose-miss = Pudło? Przesuń jeden znacznik naprzód!
jelly-choose-hit = Złapana! Który znacznik cofniesz?
jelly-choose-mixed = Jeden znacznik naprzód, drugi na start.
jelly-marker-for-you = Przesunę twoje znaczniki.
jelly-add-ask = Ile jest razem oczek?
jelly-add-ask-exact = Czy z tych kostek da się złożyć dokładnie { $size }?
jelly-add-no-way = Nie da się
jelly-add-again = Prawie! Policz jeszcze raz.
jelly-add-together = Policzmy razem.
jelly-add-shown = Razem { $total }. Dotknij tej liczby!
jelly-add-shown-none = Nie da się złożyć { $size }. Naciśnij krzyżyk!
jelly-add-right = Tak, { $total }!
jelly-add-right-none = Dobrze, nie da się złożyć { $size }.

## The guide answers a tap

jelly-needs-its-net = Potrzebujesz siatki w jej kolorze.
jelly-keep-for-later = Zostaw tę kartę na później.
jelly-hopeless-warning = Tak jej nie złapiesz. Rzucasz mimo to?
jelly-draw-first = Najpierw dobierz karty.
jelly-marker-first = Teraz wybierz znacznik.
jelly-pick-first = Najpierw dotknij jednej ze swoich kart.
jelly-about-deck =
    W talii { $count ->
        [one] jest { $count } karta
        [few] są { $count } karty
       *[other] jest { $count } kart
    }.

## The guide tells what happens

jelly-turn-of = Teraz gra { $name }.
jelly-casts = { $name } łowi tę meduzę!
jelly-need-sum = Musi wypaść { $size } lub więcej…
jelly-need-exact = Musi wyjść dokładnie { $size }…
jelly-need-torn = Musi wypaść { $size } lub więcej, bez jedynek…
jelly-passes = { $name } oddaje kartę.
jelly-hit = { $total }! Złapana!
jelly-hit-exact = Dokładnie { $total }! Złapana!
jelly-miss = Tylko { $total }, a trzeba { $size }. Uciekła!
jelly-miss-exact = Z tych kostek nie wyjdzie dokładnie { $size }.
jelly-miss-torn = Jedynka! Siatka się rozerwała.
jelly-action-retry = Jeszcze jeden rzut!
jelly-more-throw = Pomocna dłoń daje jeszcze jeden rzut!
jelly-action-swarm = Płynie jeszcze jedna meduza!
jelly-action-supply = Nowe karty ze skrzyni!
jelly-reshuffle = Tasujemy zagrane karty.
jelly-moved-rest = Po odpoczynku znaczniki idą naprzód.
jelly-moved-miss = Po pudle znacznik idzie naprzód.
jelly-moved-hit = Po trafieniu znacznik wraca na start.
jelly-moved-mixed = Trafienie i pudło: jeden na start, drugi naprzód.
jelly-moved-hits = Wielki połów! Oba znaczniki wracają na start.
jelly-markers-still = Znaczniki zostają na miejscu.
jelly-none-left = Wszystkie meduzy złapane!
jelly-ending = Morze jest puste. Koniec łowów!
jelly-ending-rounds = To była ostatnia runda. Koniec łowów!
jelly-verdict-most = Wygrywa ten, kto ma najwięcej meduz!
jelly-verdict-size = Meduz jest po równo, więc wygrywają większe!
jelly-verdict-shared = Tyle samo i tak samo duże. Wspólna wygrana!
jelly-verdict-level = Meduz jest po równo. Wspólna wygrana!

## For a screen reader only

jelly-told-reveal = Wypływa { $jellyfish }.
jelly-told-draw =
    { $name } dobiera { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[other] { $count } kart
    }.
jelly-told-deal = Twoja nowa karta: { $card }.
jelly-told-cast =
    { $name } zarzuca { $count ->
        [one] { $count } siatkę
        [few] { $count } siatki
       *[other] { $count } siatek
    }. Cel: { $jellyfish }.
jelly-told-dice = Na kostkach: { $dice }.
jelly-told-hit = { $name } trafia. Złapana { $jellyfish }.
jelly-told-play = { $name } zagrywa: { $card }.
jelly-told-pass = { $name } oddaje kartę. Dostaje ją { $other }.
jelly-told-pass-shown = { $name } oddaje: { $card }. Dostaje ją { $other }.
jelly-told-markers = { $name } może w turze dobrać { $draw } i zagrać { $play }.
jelly-told-markers-nets = { $name } może w turze dobrać { $draw }. Siatki w turze: { $play }.
jelly-told-markers-cast = { $name } może w turze dobrać { $draw }. Siatki w każdym rzucie: { $play }.
jelly-told-undo = { $name } cofa ruch.

## The guided game, in which nobody else is listening

jelly-guided-draw = Łapiemy meduzy! Najpierw dobierz dwie karty.
jelly-guided-cast = Różowa siatka łapie różową meduzę. Dotknij meduzy!
jelly-guided-pass = Żeby zakończyć turę, oddaj kartę.
jelly-guided-more = Ale duża! Jedna kostka nie wystarczy. Dotknij meduzy!
jelly-guided-miss = Nic nie szkodzi, meduza poczeka. Oddaj kartę.
jelly-guided-advance = Pudło też pomaga: przesuń znacznik naprzód!
jelly-guided-draw-more = Twój znacznik stoi na trójce. Dobierz trzy karty!
jelly-guided-rainbow = Więcej siatek to większa szansa. Spróbuj znowu z niebieską!
jelly-guided-back = Złapana! Teraz znacznik wraca na start.
jelly-guided-last = Twoja ostatnia tura. Złap żółtą!
jelly-guided-retry = Karta ze strzałką daje jeszcze jeden rzut. Dotknij jej!
jelly-net-is-die = Dotknij siatki. Każda siatka to jedna kostka.
jelly-rainbow-fits = Tęczowa siatka pasuje do każdego koloru. Dołóż ją!

## The rulebook

jelly-rules-goal-title = Napełnij słoik
jelly-rules-goal = Meduzy wypływają jedna po drugiej. Łap je siatkami i kostkami. Kto złapie najwięcej, wygrywa.
jelly-rules-goal-house = Liczba graczy, karty, kolory i wielkości.
rulebook-team-jelly = Meduzy do złapania: { $goal }. Rundy: { $rounds }.
jelly-rules-reveal-title = Wypływa meduza
jelly-rules-reveal = Każda tura zaczyna się od nowej meduzy. Jej liczba to jej wielkość. Meduza czeka, aż ktoś ją złapie.
jelly-rules-draw-title = Dobierz karty
jelly-rules-draw = Twój znacznik na górnym torze pokazuje, ile kart możesz dobrać.
jelly-rules-hand-secret = Nikomu ich nie pokazuj!
jelly-rules-hand-open = W tej grze leżą odkryte, żeby każdy mógł pomóc.
jelly-rules-draw-ruling = Gdy talia się skończy, tasujemy zagrane karty i mamy nową.
jelly-rules-cast-title = Wybierz siatki
jelly-rules-cast = Wybierz meduzę i siatki w jej kolorze. Każda siatka to jedna kostka. Twój znacznik na dolnym torze pokazuje, ile kart możesz zagrać.
jelly-rules-limit-turn = Ta liczba dotyczy całej tury i liczy się każda karta.
jelly-rules-limit-nets = Ta liczba dotyczy całej tury i liczą się tylko siatki, także tęczowe. Karty specjalne się nie liczą.
jelly-rules-limit-cast = Ta liczba dotyczy siatek w każdym rzucie. Możesz grać, aż zostanie ci jedna karta.
jelly-rules-throw-title = Rzuć kostkami
jelly-rules-catch-sum = Dodaj oczka. Jeśli jest ich tyle, ile ma meduza, lub więcej, jest twoja! Jeśli nie, zostaje dla wszystkich.
jelly-rules-catch-exact = Znajdź kostki, które dają dokładnie tyle, ile ma meduza: jedną, kilka albo wszystkie. Wtedy jest twoja! Jeśli się nie da, zostaje dla wszystkich.
jelly-rules-catch-torn = Dodaj oczka. Jeśli jest ich tyle, ile ma meduza, lub więcej, jest twoja. Ale gdy wypadnie choć jedna jedynka, siatka się rwie!
jelly-rules-throw-ruling = Tę samą meduzę możesz łowić znowu, a próbować wolno nawet wtedy, gdy siatek jest za mało.
jelly-rules-throw-house = Ten sposób łapania.
jelly-rules-pass-title = Oddaj kartę
jelly-rules-pass = Zawsze zostaw sobie jedną kartę. Na koniec tury oddaj dowolną kartę sąsiadowi z lewej.
jelly-rules-pass-hidden = Oddajesz ją zakrytą: znacie ją tylko wy.
jelly-rules-pass-shown = { ruling-jelly-pass-shown }
jelly-rules-keep-title = Zostaw kartę
jelly-rules-keep = Zawsze zostaw sobie jedną kartę. Żeby zakończyć turę, naciśnij duży przycisk.
jelly-rules-on-title = Znaczniki idą naprzód
jelly-rules-on = Po samych pudłach jeden znacznik może iść naprzód. Jeśli nie zagrasz żadnej karty, idą oba.
jelly-rules-on-ruling = Znacznik na ostatnim polu już tam zostaje. Jeśli zagrasz karty, ale nie rzucisz kostkami, oba stoją.
jelly-rules-on-house = Liczby na torach.
jelly-rules-back-title = Znaczniki wracają
jelly-rules-back = Po jednym trafieniu jeden znacznik wraca na start. Po dwóch wracają oba. Po trafieniu i pudle jeden wraca, a drugi idzie naprzód.
jelly-rules-back-ruling = Kilka pudeł liczy się jak jedno.
jelly-rules-rainbow-title = Tęczowa siatka
jelly-rules-rainbow = Łapie meduzę w każdym kolorze.
jelly-rules-retry-title = Jeszcze raz
jelly-rules-retry = Zagraj ją zaraz po pudle i rzuć znowu tymi samymi kostkami. Tamto pudło już się nie liczy.
jelly-rules-swarm-title = Ławica
jelly-rules-swarm = Z morza wypływa jeszcze jedna meduza.
jelly-rules-supply-title = Skrzynia
jelly-rules-supply = Dobierz jeszcze dwie karty.
jelly-rules-card-house = Ta karta.
jelly-rules-end-title = Kto wygrywa?
jelly-rules-end = Gdy morze jest puste, policzcie meduzy w słoikach. Kto ma najwięcej, wygrywa!
jelly-rules-end-cleared = Gdy nie ma już meduz ani w morzu, ani na stole, policzcie te w słoikach. Kto ma najwięcej, wygrywa!
jelly-rules-last-round = Każdy ma tyle samo tur.
jelly-rules-last-turn = { ruling-jelly-end-turn }
jelly-rules-last-clear = Gdy morze jest puste, dokończcie rundę i zagrajcie najwyżej jeszcze trzy. Odlicza je zegar.
jelly-rules-tie-size = Przy remisie dodajcie wielkości meduz. Jeśli znów jest remis, wygrana jest wspólna.
jelly-rules-tie-shared = { ruling-jelly-tie-shared }
