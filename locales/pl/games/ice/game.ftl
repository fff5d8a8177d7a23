## The game and its editions

game-name-ice = Ryby pod lodem
game-story-ice = Morze zamarzło, a pod lodem chowają się ryby. Wykuj przerębel, zarzuć wędkę i uważaj na pogodę!
game-starts-ice = Kto zaczyna? Ten, kto był już na rybach, albo najmłodsza osoba.
game-little-ice = Pogoda zmienia się sama, a idę jednym dotknięciem.
game-help-ice = Dodatkowe oczka w każdym rzucie: { $dots }.
game-rival-ice = Drużyna albo jedno dziecko kontra odwilż.
game-together-ice = Wszystkie wiaderka liczą się razem. Po każdej rundzie słońce jest o krok bliżej. Złówcie dość ryb, zanim dojdzie do bałwana, a wygracie wszyscy. Nic innego nie kończy gry.
game-race-ice = Nasze ryby: { $caught } z { $goal }. Rundy do odwilży: { $left }.
game-score-ice =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[other] { $count } punktów
    }
edition-name-ice-pond = Mały staw
edition-name-ice-classic = Klasyczny
edition-about-ice-pond = Dla najmłodszych: bez pogody, po każdym rzucie robisz, co chcesz, a każda ryba to punkt.
edition-about-ice-classic = Całe morze. Kry topnieją, przeręble zamarzają, a duża ryba to dwa punkty.

## Refused moves and editions

error-no-such-hole = Nie ma takiego pola.
error-no-such-floe = Nie ma takiej kry.
error-floe-has-figure = Na tej krze ktoś stoi. Wybierz inną.
error-floe-melted = Ta kra się stopiła. Wybierz inną.
error-floe-not-melted = Ta kra się nie stopiła.
error-hole-has-figure = Tam ktoś stoi.
error-hole-too-far = Tak daleko nie dojdziesz.
error-hole-not-bordering = To za daleko. Wybierz pole obok siebie.
error-too-few-dots =
    Ten skok kosztuje { $cost ->
        [one] { $cost } oczko
        [few] { $cost } oczka
       *[other] { $cost } oczek
    }, a ty masz { $dots }.
error-hole-already-open = Tu już jest przerębel.
error-hole-closed = Tu jest jeszcze lód. Najpierw trzeba wykuć przerębel.
error-hole-frozen = Ten przerębel zamarzł. Wybierz inny.
error-hole-not-frozen = Ten przerębel nie jest zamarznięty.
error-freeze-needs-open-hole = Zamarznąć może tylko otwarty przerębel.
error-die-says-otherwise =
    { $symbol ->
        [walk] Na kostce jest but. Pora iść!
        [hack] Na kostce jest kilof. Pora kuć lód!
       *[fish] Na kostce jest wędka. Pora łowić!
    }
error-weather-says-otherwise =
    { $weather ->
        [drop] Na kostce jest kropla. Wybierz krę.
       *[crystal] Na kostce jest śnieżynka. Wybierz otwarty przerębel.
    }
error-no-drops-left = Krople się skończyły. Zabierz jedną ze stopionej kry.
error-no-crystals-left = Śnieżynki się skończyły. Zabierz jedną z zamarzniętego przerębla.
error-catch-too-big = W morzu nie ma tylu ryb. Małe: { $small }, duże: { $big }.
error-last-hole-holds-all = W ostatnim przeręblu są wszystkie pozostałe ryby. Małe: { $small }, duże: { $big }.
error-too-few-floes = { $key }: każdy gracz potrzebuje na start własnej kry. Gracze: { $players }; kry: { $count }.
error-no-fish = { $key }: w morzu musi być choć jedna ryba, mała lub duża.
error-board-too-big = { $key }: plansza może mieć wymiary najwyżej { $most } × { $most }.
error-bad-board-letter = { $key }: w rzędzie { $row } jest „{ $value }”. Każde miejsce to jedna łacińska litera A–Z albo kropka, a między nimi są spacje.
error-floe-in-pieces = { $key }: kra { $floe } jest w kawałkach. Wszystkie jej pola muszą się łączyć.
error-holes-out-of-reach = { $key }: nikt nie wykuje przerębla na polu bez sąsiadów, takim jak { $hole }. Takie pola: { $count }.
error-floes-out-of-reach = { $key }: te kry są odcięte przerwą: { $floes }. Nie da się do nich dojść z reszty lodu, więc gra może utknąć.
error-die-cannot-hack = { $key }: żadna ścianka nie pozwala kuć, więc nie powstanie żaden przerębel.
error-die-cannot-fish = { $key }: żadna ścianka nie pozwala łowić, więc nikt nic nie złowi.
error-die-cannot-walk = { $key }: żadna ścianka nie pozwala iść, więc wszyscy szybko utkną wśród pustych przerębli.
error-bad-white-face = { $key }: ścianka { $number } to „{ $value }”. Wpisz walk, hack, fish lub any, a potem od 1 do 9 oczek, np. „walk 3”.
error-bad-blue-face = { $key }: ścianka { $number } to „{ $value }”. Wpisz od 0 do 9 oczek, samą liczbę albo po słowie drop lub crystal, np. „2” lub „drop 0”.
error-weather-must-change = Pogoda musi coś zmienić. Wybierz miejsce.
error-walk-all-dots = Idź dalej: każde oczko to krok.

## Hints

hint-ice-place =
    Zacznij tutaj: możesz wykuć { $count ->
        [one] { $count } przerębel
        [few] { $count } przeręble
       *[other] { $count } przerębli
    }!
hint-ice-fish = Łów tutaj: nikt tu jeszcze nie łowił!
hint-ice-hack = Kuj tutaj: pod lodem mogą być ryby.
hint-ice-hack-and-fish = Kuj tutaj i od razu łów!
hint-ice-hack-last = Wykuj przerębel w ostatniej krze, a wygrasz!
hint-ice-walk-open =
    Idź tutaj: na wędkę { $count ->
        [one] czeka { $count } przerębel
        [few] czekają { $count } przeręble
       *[other] czeka { $count } przerębli
    }!
hint-ice-walk-closed =
    Idź tutaj: możesz wykuć { $count ->
        [one] { $count } przerębel
        [few] { $count } przeręble
       *[other] { $count } przerębli
    }!
hint-ice-walk-nearer = Idź tutaj: stąd bliżej do nowych przerębli.
hint-ice-walk-on = Stań tutaj, a potem idź dalej.
hint-ice-walk-back = Dobre miejsce! Zrób kółko i wróć.
hint-ice-done-no-fish = Tu nic nie złowisz. Zakończ turę.
hint-ice-done-no-ice = Tu nie ma gdzie kuć. Zakończ turę.
hint-ice-done-not-last = Poczekaj! Przerębel w ostatniej krze kończy grę.
hint-ice-stay-open =
    Zostań: masz obok { $count ->
        [one] { $count } otwarty przerębel
        [few] { $count } otwarte przeręble
       *[other] { $count } otwartych przerębli
    }.
hint-ice-stay-closed =
    Zostań: możesz tu wykuć { $count ->
        [one] { $count } przerębel
        [few] { $count } przeręble
       *[other] { $count } przerębli
    }.
hint-ice-melt-rival = Roztop tę krę: jest obok innego gracza.
hint-ice-melt-far = Roztop tę krę: nie jest obok ciebie.
hint-ice-mend = Przywróć tę krę, żeby znów po niej chodzić.
hint-ice-freeze-empty = Zamroź ten przerębel: i tak jest pusty.
hint-ice-freeze-rival = Zamroź ten przerębel: stoi przy nim inny gracz.
hint-ice-freeze-far = Zamroź ten przerębel: nie jest obok ciebie.
hint-ice-thaw-empty = Odmroź ten pusty przerębel: nikomu nie pomoże.
hint-ice-thaw-own = Odmroź przerębel obok siebie: mogą tam być ryby!
hint-ice-thaw = Odmroź ten przerębel: mogą tam być ryby.
hint-ice-leave = Naciśnij parasol: nic się nie stopi ani nie zamarznie.

## Looking back

review-story-ice-catch =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[other] { $count } punktów
    } z jednego przerębla!
review-story-ice-catch-together =
    { $count ->
        [one] { $count } ryba
        [few] { $count } ryby
       *[other] { $count } ryb
    } z jednego przerębla!

bot-name-muddle = Zapominek
bot-name-dozy = Drzemek
bot-name-chipper = Stukuś
bot-name-fidget = Wiercik
bot-name-tagalong = Ogonek
