cli-how-ice =
    Wpisz nazwę pola, np. c4, aby tam pójść, wykuć przerębel albo łowić. Gdy kostka pozwala na wszystko, „idź c4” prowadzi na sąsiednie pole. { $walk ->
        [all] „koniec” to rezygnacja z pozostałych oczek, ale gdy wypadnie „idź”, trzeba przejść wszystkie: wpisz pole, na którym chcesz stanąć, albo „step c4”, aby zrobić jeden krok.
       *[some] „koniec” to rezygnacja z pozostałych oczek.
    } Przy kropli wpisz literę kry.{ $weather_choice ->
        [may] { " " }„zostaw” nie zmienia pogody.
       *[must] { "" }
    }
cli-ice-say-done = koniec, gotowe, pas
cli-ice-say-leave = zostaw
cli-ice-say-step = idź, krok, skok
cli-ice-say-hack = kuj, wykuj
cli-ice-say-fish = łów
cli-ice-fish-count =
    { $count ->
        [one] { $count } ryba
        [few] { $count } ryby
       *[other] { $count } ryb
    }
cli-ice-points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[other] { $count } punktów
    }
cli-ice-about-board = Pola: { $holes }. Kry: { $floes }.
cli-ice-about-fish = Małe ryby: { $small }. Duże ryby: { $big }. Punkty za dużą: { $points }.
cli-ice-about-end = Gra kończy się, gdy na każdej krze jest przerębel albo ktoś napełni wiaderko ({ $goal }).
cli-ice-legend = { "." } lód  (o) przerębel  (x) pusty  (*) zamarznięty  ~~~ woda  [1] gracz
cli-ice-status = Pełne wiaderko: { $goal }. Kry bez przerębla: { $floes }.
cli-ice-ask-place = Gdzie zaczynasz? Wpisz nazwę pola, np. { $hole }.
cli-ice-ask-dots = Pozostałe oczka: { $dots }. Wpisz nazwę pola albo „koniec”.
cli-ice-ask-weather = Teraz pogoda. Wybierz jedno:
cli-ice-ask-weather-first = Najpierw pogoda. Oczka na potem: { $dots }. Wybierz jedno:
cli-ice-ask-walk-all = Kroki do zrobienia: { $dots }. Wpisz pole, na którym chcesz stanąć.
cli-ice-or-leave = albo wpisz „zostaw”, aby nic nie zmieniać
cli-ice-can-step = idź
cli-ice-can-hack = kuj
cli-ice-can-fish = łów
cli-ice-can-melt = roztop
cli-ice-can-mend = przywróć
cli-ice-can-freeze = zamroź
cli-ice-can-thaw = odmroź
cli-ice-roll =
    { $name } rzuca: { $symbol ->
        [walk] idź
        [hack] kuj
        [fish] łów
       *[any] co chcesz
    }, { $dots ->
        [one] { $dots } oczko
        [few] { $dots } oczka
       *[other] { $dots } oczek
    }.
cli-ice-then-drop = I kropla!
cli-ice-then-crystal = I śnieżynka!
cli-ice-hole-place = { $name } staje na { $hole }.
cli-ice-hole-step = { $name } idzie na { $hole }.
cli-ice-hole-hack = { $name } wykuwa przerębel { $hole }.
cli-ice-hole-freeze = { $name } zamraża przerębel { $hole }.
cli-ice-hole-thaw = { $name } odmraża przerębel { $hole }.
cli-ice-floe-melt = { $name } roztapia krę { $floe }.
cli-ice-floe-mend = { $name } przywraca krę { $floe }.
cli-ice-no-catch = { $name } łowi w przeręblu { $hole }: pusto.
cli-ice-catch =
    { $name } łowi w przeręblu { $hole }: { $big ->
        [0] { $catch }!
       *[other] { $catch }! W tym duże: { $big }.
    }
cli-ice-done = { $name } rezygnuje z pozostałych oczek.
cli-ice-end-goal = Wiaderko jest pełne, więc to koniec gry.
cli-ice-end-floes = Na każdej krze jest przerębel, więc to koniec gry.
cli-ice-end-turns = To była ostatnia tura, więc to koniec gry.
cli-ice-leave = { $name } nie zmienia pogody.
