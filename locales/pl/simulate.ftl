## `ulov simulate`

cli-help-simulate = Niech boty grają ze sobą: zobacz, który jak często wygrywa.
cli-help-simulate-bots = Poziom każdego gracza: random, easy, medium, hard, buddy, imię rywala, child (model małego dziecka) albo plik, np. mine.py. Zaczynają na zmianę.
cli-help-simulate-games = Ile gier rozegrać.
cli-help-simulate-seed = Ta sama liczba daje te same gry.
cli-help-simulate-jobs = Ilu rdzeni użyć. Domyślnie: wszystkich.
cli-simulate-playing = Trwają gry
cli-simulate-title =
    „{ $name }”: { $games ->
        [one] { $games } gra
        [few] { $games } gry
       *[other] { $games } gier
    }, ziarno { $seed }.
cli-simulate-bot = Bot
cli-simulate-seat = Miejsce
cli-simulate-wins = Wygrane
cli-simulate-interval = Przedział 95%
cli-simulate-score = Średni wynik
cli-simulate-mean = { NUMBER($value, minimumFractionDigits: 1) }
cli-simulate-turns = Tury w grze: średnio { $mean }, od { $least } do { $most }.
cli-simulate-decisions = Decyzje w grze: średnio { $mean }, od { $least } do { $most }.
error-worker-died = Proces, który prowadził gry, nagle się zakończył. Mógł go zakończyć plik bota albo zabrakło pamięci.

## A bot's file

error-bot-too-large = Plik „{ $path }” ma ponad { $most } MB. Dane bota trzymaj w osobnym pliku obok.
error-bot-not-loaded = Nie udało się wczytać bota „{ $path }”. Jego błąd jest powyżej.
error-bot-lacks-choose = W „{ $path }” nie ma funkcji choose(view).
error-bot-failed = Bot „{ $path }” zatrzymał się, nie wybierając ruchu. Jego błąd jest powyżej.
error-bot-gave-no-text = Bot „{ $path }” zwrócił { $value }, a choose(view) musi zwracać ruch jako tekst. Dozwolone ruchy: { $moves }.
error-bot-move-illegal = Bot „{ $path }” wybrał ruch „{ $move }”, który nie jest teraz dozwolony. Dozwolone ruchy: { $moves }.
error-bot-turn-endless =
    Bot „{ $path }” wykonał w jednej turze { $most ->
        [one] { $most } ruch
        [few] { $most } ruchy
       *[other] { $most } ruchów
    } i nadal wybiera „{ $move }”. Musi kiedyś zakończyć turę.
error-bots-not-as-seats = --bot służy do kontynuowania zapisanej gry: raz dla każdego miejsca, na którym grał plik. Takich miejsc jest tu: { $count }. W nowej grze podaj plik w --players.
cli-help-play-bot = Z zapisem gry: plik dla miejsca, na którym grał plik bota. Podaj raz dla każdego takiego miejsca.
cli-file-stood-in = Jako { $name } grał plik. Zastąpi go robot Ulova, chyba że wskażesz plik opcją --bot.

## `ulov join`

cli-help-join = Posadź własnego bota przy stole. Zajmie wolne miejsce i zagra do końca.
cli-help-join-link = Link z zaproszeniem do gry.
cli-help-join-bot = Plik Pythona z funkcją choose(view).
cli-help-join-name = Jego imię przy stole. Domyślnie: nazwa pliku.
cli-join-seated = { $name } zajmuje miejsce { $seat }. Ctrl-C je zwalnia.
cli-join-waiting = Czekam na pozostałych graczy.
cli-join-playing = Trwa gra.
cli-join-stand-in = Gospodarz oddał to miejsce innemu robotowi. Czekam, aż wróci do mnie.
cli-join-away = Stół nie odpowiada. Próbuję ponownie.
cli-join-back = Stół znów odpowiada.
cli-join-left = Miejsce jest znów wolne, a gra czeka. To samo polecenie zajmie je ponownie.
cli-join-again = Jeśli będzie następna gra, to samo polecenie zajmie w niej miejsce.
error-not-an-invitation = „{ $value }” nie jest zaproszeniem do gry. Skopiuj cały link, podobny do http://192.168.1.5:8000/#/room/BYPTEEH9, i ujmij go w cudzysłów.
error-table-away = Pod adresem { $address } nie odpowiada żaden stół Ulova: { $cause }.
error-table-not-trusted = Nie można zaufać certyfikatowi { $address }: { $cause }.
error-join-no-seat-left = W tej grze nie ma wolnego miejsca. Gospodarz może je zwolnić w części „{ players-title }”.
error-join-wrong-token = Gospodarz zwolnił miejsce tego bota.
error-join-no-such-room = Gra została usunięta.
error-undo-may-come = Poprzedni gracz może jeszcze cofnąć ruch. Wyślij swój ponownie za { $seconds } s.
