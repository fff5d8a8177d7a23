## Making a kit

print-make-title = Jak zrobić grę
print-make-print = Drukuj w rzeczywistym rozmiarze (100%), najlepiej na grubym papierze. Strony 1–{ $last } wydrukuj dwustronnie, z obracaniem wzdłuż długiej krawędzi, a od strony { $next } jednostronnie.
print-make-no-duplex = Nie masz druku dwustronnego? Każdą nieparzystą stronę pierwszej części sklej tyłem z następną.
print-make-cut = Tnij wzdłuż linii ciągłych. Zginaj wzdłuż przerywanych.
print-make-part = Potrzebujesz jednej części? Wydrukuj tylko jej strony. { $pages }.
print-small-needs = { $name } · Zestaw na dziś. Poszukaj w domu:
print-small-dice =
    { $count ->
        [one] { $count } zwykła kostka
        [few] { $count } zwykłe kostki
       *[other] { $count } zwykłych kostek
    }
print-make-ruler = Na dobrym wydruku ta linia ma 5 cm.
print-has-dice =
    { $count ->
        [one] { $count } kostka
        [few] { $count } kostki
       *[other] { $count } kostek
    }
print-rules-title = Jak grać
print-house-title = Dla najmłodszych
print-house-help = Poziom { $level }. { $text }
print-house-agree = Przed grą ustalcie, kto dostaje pomoc i na jakim poziomie.
print-house-goals =
    Runda to po jednej turze każdego gracza. Tabela pokazuje, ile trzeba złowić i w ilu rundach.{ $spare ->
        [1] { " " }Znak „+” daje potem pierwszemu graczowi jeszcze jedną turę.
       *[0] { "" }
    }
print-house-players =
    { $count ->
        [one] { $count } gracz
        [few] { $count } graczy
       *[other] { $count } graczy
    }
print-house-coin = Znacznikiem może być dowolny drobiazg. Połóż go na waszej liczbie rund i po każdej rundzie przesuń o jedno pole.
print-house-track = Wytnij znacznik poniżej. Znajdź waszą liczbę rund na ostatniej stronie i połóż go na tej liczbie. Jeśli pierwszy gracz ma dodatkową turę, zacznij o jeden wyżej. Przesuwaj go o pole po każdej rundzie i po tej turze. Gdy dojdzie do obrazka, czas się kończy.
print-rules-ours = Znak * wskazuje to, czego oryginalne zasady nie rozstrzygają, albo pomysł Ulova. Elementy gry, ich liczba i wszystkie obrazki też pochodzą z Ulova.

## The worksheet

print-sheet-name = Imię
print-sheet-younger = Czy to się zdarzy? 5–7 lat
print-sheet-older = Jak często? 8–10 lat
print-sheet-answers = Odpowiedzi dla dorosłych
print-sheet-claims = Czy to pewne, możliwe czy niemożliwe? Pokoloruj jedno kółko w każdym rzędzie.
print-verdict-sure = Pewne
print-verdict-possible = Możliwe
print-verdict-impossible = Niemożliwe
print-claim-six = Na kostce wypadnie 6.
print-claim-seven = Na kostce wypadnie 7.
print-claim-small = Na kostce wypadnie mniej niż 10.
print-claim-pair = Na dwóch kostkach będzie to samo.
print-claim-one = Dwie kostki dadzą razem 1.
print-sheet-race = Wyścig do rybki. Otocz pętlą liczbę, która twoim zdaniem wygra. Rzucaj kostką i po każdym rzucie koloruj jedną kratkę w rzędzie tej liczby, która wypadła.
print-sheet-race-again = Zobacz wyścig kolegi lub koleżanki. Czy wygrała ta sama liczba? Jak myślisz, dlaczego?
print-sheet-sums = W każdą kratkę wpisz sumę oczek z dwóch kostek. Potem za każdą wpisaną sumę narysuj po prawej gwiazdkę. Która suma ma ich najwięcej? Które najmniej?
print-sheet-try = Ile razy na 10 odpowiesz „tak”? Najpierw zgadnij. Potem zrób 10 prób i za każde „tak” pokoloruj kółko.
print-sheet-guess = Zgaduję
print-sheet-got = Mój wynik
print-sheet-compare = Czy inne dzieci mają takie same wyniki? Co się zmieni, gdy połączycie wszystkie próby?
print-answer-race = W wyścigu każda liczba ma taką samą szansę, więc u różnych dzieci wygrywają różne liczby. Kostka nie ma pamięci: liczba, która dawno nie wypadła, wcale nie ma większej szansy.
print-answer-sums = Spośród 36 rzutów sześć daje 7, ale tylko jeden daje 2 i tylko jeden 12.
print-answer-compare = Wynik dziesięciu prób często różni się od oczekiwanego o 1 lub 2 i nie jest to błąd. Udział odpowiedzi „tak” w próbach całej klasy jest zwykle dużo bliższy szansie.
