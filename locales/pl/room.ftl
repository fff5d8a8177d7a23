## At any table

table-open-seat = Wolne miejsce
table-away = Brak połączenia
table-rules = Zasady
table-undo = Cofnij
table-reconnecting = Szukam stołu… Gra jest bezpieczna.
table-from-record = Ta gra toczy się dalej z zapisu, więc ktoś mógł widzieć ją całą.
cover-prompt = { $name }, twoja kolej! Reszta nie podgląda.
cover-lift = To ja!

## Stopping

pause-title = Przerwa
pause-ahead = Prowadzi { $name }. Gra na ciebie poczeka!
pause-several-ahead = Prowadzą razem: { $name }. Gra na ciebie poczeka!
pause-level = Nikt jeszcze nie prowadzi. Gra na ciebie poczeka!
pause-save = Zapisz do pliku
pause-save-secret = W pliku byłoby widać karty wszystkich. Zapiszesz go po zakończeniu gry.
pause-stop = Koniec na dziś
pause-go-on = Gramy dalej

## The end

ending-title = Połów
ending-counting = { $name }, policzmy twój połów!
ending-one-winner = Wygrywa { $names }!
ending-winners = Wspólna wygrana: { $names }!
ending-winner = Wygrywa
ending-well-played = Brawa dla wszystkich! Gramy jeszcze raz?
ending-wins =
    { $count ->
        [one] { $count } wygrana
        [few] { $count } wygrane
       *[other] { $count } wygranych
    }
ending-total-size = suma wielkości: { $size }
ending-review = Jak nam poszło
ending-again = Jeszcze raz!
ending-skip = Pomiń
again-offer = Inni grają jeszcze raz. Twoje miejsce czeka!

## Playing together

join-title = Dołącz do gry
join-prompt = Wpisz kod z ekranu osoby, która cię zaprasza.
join-prompt-link = Wklej link z zaproszenia. Twoje imię i buźka pójdą z tobą!
join-link = Link z zaproszenia
join-needs-link = Ta aplikacja potrzebuje całego linku, od http. Możesz też skierować aparat na kod QR z zaproszenia.
join-code = Kod
join-go = Dołącz
join-big-screen = Duży ekran
lobby-welcome = Jest dla ciebie miejsce!
lobby-waiting =
    Czekamy jeszcze na { $count ->
        [one] jedną osobę
        [few] { $count } osoby
       *[other] { $count } osób
    }.
lobby-removed = Nie masz już tu miejsca, ale możesz oglądać. Jeśli to pomyłka, usiądź znowu!
lobby-sit = Usiądź
lobby-sit-again = Usiądź znowu
lobby-sit-here = Gracz przy tym ekranie
invite-qr = Kod QR z linkiem
invite-scan = Skieruj tu aparat.
invite-start-page = Otwiera Ulov na telefonie lub tablecie.
invite-type = Aby dołączyć kodem, otwórz { $address }, naciśnij „Dla dorosłych”, potem „Dołącz do gry” i wpisz:
invite-move-seat = Otwórz to na drugim urządzeniu. Kto otworzy pierwszy, dostanie to miejsce razem z kartami.
invite-spent = Ten link nie daje już miejsca. Poproś o nowy osobę, która zaczęła grę.
invite-copy = Skopiuj link
invite-copied = Link skopiowany.
invite-not-copied = Ta przeglądarka nie pozwala kopiować. Zaznacz link pod przyciskiem.
invite-other-address = Telefony się nie łączą? Spróbuj innego adresu.
invite-loopback = Teraz do stołu ma dostęp tylko ten komputer. Aby wpuścić telefony, otwórz Ulov tak jak za pierwszym razem i w oknie, które się pojawi, naciśnij „Wpuść inne urządzenia”.
invite-no-network = Ten komputer nie jest w żadnej sieci. Połącz go z tym samym Wi-Fi co telefony.
players-title = Gracze
players-awaited = Czekamy…
players-connected = Jest połączenie
players-stand-in = Na razie gra robot
players-play-myself = Teraz ja
players-play-again-named = { $name }: teraz ja
players-who-plays = Kto gra na tym miejscu?
players-move = Przenieś na inne urządzenie
players-move-warning = Urządzenie, które ma to miejsce, od razu je straci. Dostaniesz link, który przekaże je innemu.
players-move-yes = Przenieś
players-moved = Miejsce jest już na drugim urządzeniu.
players-lost = Twojego miejsca nie ma już na tym urządzeniu. Możesz oglądać.
players-lost-one = Miejsca jednego z graczy nie ma już na tym urządzeniu. Reszta gra dalej.
players-lost-host = Aby je odzyskać, wybierz „Przerwa”, potem „Gracze” i przenieś miejsce na ten ekran.
players-lost-guest = Aby je odzyskać, poproś o link osobę, która zaczęła grę.
players-play-here = Graj przy tym ekranie
players-free = Zwolnij miejsce
players-free-warning = Osoba z tego miejsca opuści grę. Gra poczeka, aż gość lub robot przejmie miejsce razem z połowem i kartami.
players-watch = Oglądaj lub dodaj duży ekran
players-onlookers = Widzowie: { $count }
cheers-title = Kibicuj
cheer-clap = Brawo!
cheer-wow = Ale super!
cheer-heart = Ściskam!
cheer-laugh = Ha, ha!
cheer-luck = Powodzenia!
cheer-oops = Ojej!
