## Marks

thinking-mark-right = Dobrze
thinking-mark-wrong = Błąd
thinking-mark-guess = Przewidywanie
thinking-mark-opinion = Opinia
thinking-mark-unanswered = Brak odpowiedzi
thinking-mark-absent = Nieobecność
thinking-is-guess = To tylko przewidywanie, więc żadna odpowiedź nie jest błędem.

## What a pupil is told

thinking-guessed = Dziękuję za twój typ! Zobacz, co wychodzi, gdy policzymy.
thinking-counted = Gdy policzymy
thinking-your-answer = Twoja odpowiedź

## The teacher's desk

thinking-title = Kto jak myśli
thinking-came = Obecni: { $done } z { $count }
thinking-not-here = Nie ma
thinking-wrong-answers = Błędne odpowiedzi
thinking-suggests = Może za tym stać przekonanie, że { $that }.
thinking-still-think =
    { $count ->
        [one] Jedno dziecko
        [2] Dwoje dzieci
        [3] Troje dzieci
        [4] Czworo dzieci
        [few] { $count } dzieci
       *[other] { $count } dzieci
    } nadal uważa, że { $that }.
thinking-helps = Pomoże poziom „{ $level }”
thinking-try = Wypróbuj
thinking-more = Pokaż więcej: { $count }
thinking-caution = Każde imię trafia tu na podstawie kilku ostatnich odpowiedzi, a palec mógł się omsknąć. Zanim wyciągniesz wniosek, porozmawiaj z dzieckiem.
thinking-course = Lekcja po lekcji
thinking-pupil-still = Nadal uważa, że { $that }.
thinking-pupil-no-longer = Już nie uważa, że { $that }.

## The summary

thinking-which = Co pokazać
thinking-term = Cały cykl
thinking-meeting = Spotkanie { $number }
thinking-nothing = Nic tu nie zapisano.
thinking-meetings = Obecność na spotkaniach
thinking-right-answers = Dobre odpowiedzi
thinking-experiments = Ukończone doświadczenia
thinking-each-pupil = Każde dziecko
thinking-lessons = Dobre odpowiedzi, lekcja po lekcji
thinking-score-about = „3 z 4” to trzy dobre odpowiedzi z czterech udzielonych. Przewidywania i opinie się nie liczą.
thinking-idea = Przekonanie, że { $that }
thinking-trend-about = Każdy słupek pokazuje, ile dzieci spośród zapytanych tak myślało na danej lekcji.
thinking-still = Nadal
thinking-no-longer = Już nie
thinking-not-asked = Bez odpowiedzi na ostatnie pytania na ten temat: { $names }.
thinking-checks = Na początku i na końcu
thinking-age =
    { $little ->
        [yes] 5–7 lat
       *[no] 8–10 lat
    }
thinking-before = Na początku
thinking-after = Na końcu
thinking-took-both = Dzieci, które wzięły udział w obu diagnozach: { $count }.
thinking-changes = Wynik wyższy: { $higher }. Taki sam: { $same }. Niższy: { $lower }.
thinking-left-out = Tylko jedna diagnoza, więc bez porównania: { $names }.
thinking-checks-caution = Diagnoza ma tylko kilka pytań, a czasem trafia się przypadkiem. Różnica jednej czy dwóch odpowiedzi niewiele mówi o dziecku, a wynik klasy nie pokazuje, skąd wzięła się zmiana.

## The spreadsheets

sheet-term = Cykl
sheet-class = Klasa
sheet-present = Obecność
sheet-marked = Sprawdzone odpowiedzi
sheet-mark = wynik
sheet-myth = błędne przekonanie
sheet-finished = Ukończono: { $title }
sheet-thinks = Uważa, że { $that }
sheet-not-seen = Nie zauważono
