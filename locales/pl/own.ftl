## A teacher's own step

own-ask = Moje pytanie
own-ask-now = Zapytaj klasę teraz
own-throw-cast = Rzuty: { $cast }
own-keep = Zapisz jako moją lekcję
own-kind = Rodzaj kroku
own-kind-cast = Rzut
own-kind-typed = Własnymi słowami
own-kind-throw = Seria rzutów
own-kind-watch = Doświadczenie
own-kind-tables = Stoliki
own-kind-ours = Gotowy krok
own-what-to-ask = O co zapytać
own-about-how-sure = Pewne czy możliwe?
own-about-easier = Co jest łatwiejsze?
own-about-how-many = Ile z dziesięciu?
own-about-chance = Jaki ułamek?
own-about-after-misses = Po pięciu pudłach
own-about-after-catches = Po pięciu trafieniach
own-other-cast = Drugi rzut
own-answer-is = Odpowiedź: { $answer }
own-likeliest = Najbardziej prawdopodobne: { $answer } z 10. To przewidywanie, więc żadna odpowiedź nie jest błędem.
own-guess = To przewidywanie
own-guess-about = Rozstrzygną kostki, więc żadna odpowiedź nie jest błędem.
own-question = Pytanie
own-question-needed = Wpisz swoje pytanie.
own-answers = Odpowiedzi
own-set-yes = Tak, nie
own-set-sure = Pewne, możliwe, niemożliwe
own-set-bigger = Większa, taka sama, mniejsza
own-set-face = Ścianki kostki
own-set-own = Własne
own-answer-number = Odpowiedź { $number }
own-add-answer = Kolejna odpowiedź
own-is-right = Dobra odpowiedź
own-mark-about = Zaznacz dobrą odpowiedź. Bez tego pytasz o opinie.
own-marked-about = Odznacz ją, jeśli chcesz tylko zebrać opinie.
own-stands-for = O czym świadczy ten błąd
own-no-myth = Zwykła pomyłka
own-what-to-count = Co liczymy
own-chart-catches = Trafienia
own-chart-totals = Sumy
own-chart-faces = Ścianki jednej kostki
own-times = Rzuty na każdym urządzeniu
own-any-game = Wybiorę na lekcji
own-after-tables = Po grze przy stolikach
own-choose-step = Wybierz krok z naszych lekcji

## Her own lessons

own-yours = Twoje własne lekcje
own-yours-about = Zmień jedną z naszych lekcji, zacznij od zera albo otwórz plik od kogoś ze szkoły.
own-new = Nowa lekcja
own-open = Otwórz plik z lekcją
own-from-nothing = Zacznij od zera
own-from-another = Albo zacznij od kopii lekcji:
own-copy-title = { $title } (moja)
own-edit = Zmień lekcję
own-make-mine = Zrób własną wersję
own-delete-about = Lekcja zniknie na zawsze. Klasy zachowają wyniki, które z niej mają.
own-changed = Ta lekcja została zmieniona, a klasa ma jeszcze poprzednią wersję.
own-take-changes = Przejdź na nową wersję
own-changes-taken = Klasa ma już nową wersję twojej lekcji.
error-lesson-not-here = W tej przeglądarce nie ma takiej lekcji. Tam, gdzie powstała, naciśnij „{ workshop-export }”, a tutaj „{ own-open }”.
own-too-large = W lekcji jest za dużo tekstu, żeby ją tu zapisać. Skróć notatki albo podziel ją na dwie.

## The editor

own-editor = Moja lekcja
own-title = Tytuł lekcji
own-kept-about = Razem: { $count } min. Każda zmiana zapisuje się od razu.
own-for-little = Dla dzieci, które jeszcze nie czytają
own-add-step = Dodaj krok
own-change-step = Zmień krok
own-add-part = Dodaj część
own-new-part = Nowa część
own-part-fields = Tytuł, minuty i notatki
own-part-title = Tytuł części
own-minutes = Minuty
own-notes = Moje notatki
own-our-notes = Nasze notatki do tej części też będą widoczne, dopóki nie zastąpisz naszych kostek lub pytań innymi.
own-earlier = W górę: { $what }
own-later = W dół: { $what }
own-remove = Usuń: { $what }
own-moved = { $what }: teraz krok { $number }
