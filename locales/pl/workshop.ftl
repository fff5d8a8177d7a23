## The shelf

workshop-prompt = Wybierz grę i przerób ją po swojemu!
workshop-ours = Nasze warianty
workshop-start-from = Nowy: { $game }
workshop-new-name = Moja gra { $number }
workshop-nameless = Bez nazwy
workshop-draft = szkic
workshop-changed = niezapisane zmiany
workshop-play-named = Zagraj: { $name }
workshop-copy-named = Zrób kopię: { $name }
workshop-delete-named = Usuń: { $name }
workshop-delete = Usunąć?
workshop-delete-warning = Ten wariant zniknie z tego urządzenia na zawsze. Gry już w nim rozpoczęte zostaną.
workshop-deleted = Wariant usunięty.
workshop-import = Otwórz plik wariantu
workshop-import-refused = Ten plik się nie otwiera

## Any edition

workshop-name = Nazwa
workshop-parts = Części gry
workshop-has-fault = Do poprawy
workshop-mend-first = Najpierw popraw to, co jest na czerwono.
workshop-undo = Cofnij
workshop-revert = Wróć do zapisanego
workshop-save = Zapisz
workshop-saved = Zapisano
workshop-saved-note = Zapisano na tym urządzeniu.
workshop-not-saved = Ta przeglądarka nie mogła zachować wariantu. Zapisz go do pliku.
workshop-forked = Ten wariant zmieniono w innej karcie przeglądarki. Zostają oba: twój nazywa się teraz „{ $name }”.
workshop-share = Drukuj i udostępnij
workshop-invite = Zaproś innych do gry
workshop-export = Zapisz do pliku
workshop-print-own = Własną grę wydrukujesz w programie Ulov na komputerze. Zapisz ją do pliku i otwórz tam w warsztacie.
workshop-print-shipped = Te można wydrukować stąd

## On the set-up screen

workshop-own-seats = Gracze: do { $most }
workshop-own-about = Z naszego warsztatu.
workshop-own-crowded = Ten wariant jest za mały dla tylu osób. Gracze: do { $most }.

## Printing

workshop-print = Drukuj
workshop-print-what = Co wydrukować
workshop-print-worksheet = Karta pracy
workshop-print-ink = Obrazki
workshop-print-colour = W kolorze
workshop-print-outline = Kolorowanka
workshop-print-paper = Papier
workshop-print-make = Utwórz PDF
workshop-print-ready = Gotowe! Zajrzyj do pobranych plików.

## Trying an edition

workshop-try = Wypróbuj
workshop-try-title = Roboty sprawdzają grę
workshop-try-again = Wypróbuj znowu
workshop-players = Gracze
workshop-trying = Gramy… Gry: { $games }
workshop-tried = Gotowe! Gry: { $games }
workshop-abandoned = Gry za długie, by roboty je skończyły: { $games }. Wykresy je pomijają, więc prawdziwe gry mogą być dłuższe.
workshop-timed-out = Gry, które zakończył dopiero limit tur: { $games }.
workshop-stalled = Gry, które utknęły, bo od połowy nikt nic nie złowił: { $games }.
workshop-counting = Jeszcze liczę…
workshop-too-few-games = Za mało udanych gier, by to ocenić.
workshop-length = Jak długo?
workshop-length-range = Od { $least } do { $most } min.
workshop-length-note = Tury są policzone, a minuty oszacowane dla tempa dziecka.
workshop-lengths = Tury w grze: od { $least } do { $most }.
workshop-turns =
    { $count ->
        [one] { $count } tura
        [few] { $count } tury
       *[other] { $count } tur
    }
workshop-seats = Czy szanse są równe?
workshop-seats-even = Żadne miejsce nie ma wyraźnej przewagi.
workshop-seats-uneven = Miejsca chyba nie są równe. Najczęściej wygrywa numer { $seat }.
workshop-seats-note = Grają równie dobre roboty, a zaczyna numer 1. Gry: { $games }.
workshop-seat = Miejsce { $seat }
workshop-skill = Czy spryt się liczy?
workshop-skill-is-unclear = Może liczy się tylko szczęście.
workshop-skill-is-outweighed = Spryt nie ma wyraźnej przewagi nad pomocną dłonią.
workshop-skill-is-some = Pomaga i spryt, i szczęście.
workshop-skill-is-much = Spryt bardzo się liczy!
workshop-skill-note = Jeden robot dobrze gra, a reszta się uczy. Gry: { $games }.
workshop-wins = { $who }: wygrywa { $share }% gier, prawdopodobnie od { $low }% do { $high }%.
workshop-try-key = Pasek to udział w wygranych, a linia przerywana to równy podział. Prawdziwy udział mieści się prawdopodobnie w ciemnej klamrze (przedział ufności co najmniej 95%). Dzieci grają inaczej niż roboty.
workshop-house-wins = Wygrywa { $percent } gier
