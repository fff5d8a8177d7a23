## Refused moves. The page speaks these to a five-year-old.

error-game-over = Gra już się skończyła.
error-move-not-due = Jeszcze nie teraz. Najpierw trzeba zrobić coś innego.
error-move-unreadable = W tej grze nie ma ruchu „{ $move }”.
error-no-chance-due = Teraz niczego się nie rzuca ani nie rozdaje.

## Files

error-file-missing = Nie ma pliku „{ $path }”.
error-file-is-folder = „{ $path }” to folder, a nie plik.
error-file-unreadable = Nie można odczytać pliku „{ $path }”: { $cause }.
error-file-empty = Plik jest pusty.
error-file-too-big = Plik jest za duży: limit to { $kib } KiB.
error-file-not-text = Ten plik nie jest tekstem w UTF-8 ani UTF-16. Zapisz go jako zwykły tekst w UTF-8.
error-file-too-deep = Plik ma za dużo poziomów zagnieżdżenia: limit to { $most }.
error-file-number-too-long = Jedna z liczb w pliku ma za dużo cyfr.
error-file-not-toml = Wiersz { NUMBER($line, useGrouping: 0) } nie jest poprawnym zapisem TOML: „{ $text }”. Sprawdź cudzysłowy i nawiasy, a także to, czy klucz ma tylko łacińskie litery bez polskich znaków i czy się nie powtarza. Zapisz plik jako zwykły tekst, bez formatowania (w TextEdit służy do tego menu Format).
error-file-not-json = Plik nie jest poprawnym zapisem JSON: zobacz wiersz { $line }, kolumnę { $column }. Zapis gry to plik .json, który tworzy Ulov.
error-file-not-a-table = Plik musi zawierać klucze z wartościami, a nie listę czy pojedynczą wartość.

## Keys of an edition or a record. Each text starts with its key.

error-unknown-key = { $key }: nie ma takiego klucza. Dozwolone są tu: { $allowed }.
error-missing-key = { $key }: brakuje tego klucza. Dodaj go.
error-repeated-key = { $key }: ten klucz występuje dwa razy. Zostaw jeden.
error-unknown-version = { $key }: musi być { $known }, a nie { $value }. Plik z nowszej wersji Ulova otworzy tylko ta nowsza wersja.
error-not-a-version = { $key }: musi być liczbą { $known }, a nie { $value }.
error-not-a-table = { $key }: musi być tabelą kluczy i wartości.
error-not-a-list = { $key }: musi być listą w nawiasach kwadratowych, a nie „{ $value }”.
error-not-a-text = { $key }: musi być tekstem w cudzysłowie, a nie { $value }.
error-not-one-of = { $key }: „{ $value }” nie jest żadną z tych wartości: { $allowed }.
error-number-out-of-range = { $key }: musi być liczbą całkowitą od { $least } do { $most }, a nie { $value }.
error-list-not-of-length =
    { $key }: musi mieć dokładnie { $length ->
        [one] { $length } element
        [few] { $length } elementy
       *[other] { $length } elementów
    }, a nie { $count }.
error-list-length-out-of-range = { $key }: liczba elementów musi wynosić od { $least } do { $most }, a nie { $count }.
error-name-length-out-of-range = { $key }: nazwa lub imię musi mieć od 1 do { $most } znaków, a nie { $count }.

## Editions

error-players-out-of-range = Ta gra wymaga od { $least } do { $most } graczy, a nie { $value }.
error-edition-of-other-game = { $key }: to wariant gry „{ $value }”, a nie „{ $wanted }”.

## Records. The reason follows as a sentence of its own.

error-record-edition-broken = Tego zapisu gry nie da się odtworzyć.
error-record-move-illegal = Ruch { NUMBER($number, useGrouping: 0) }, „{ $move }”, jest niezgodny z zasadami.
error-record-move-not-text = Ruch { NUMBER($number, useGrouping: 0) } musi być tekstem w cudzysłowie, a nie { $move }.

## Printing

error-font-missing = Brakuje czcionki do druku. W kopii repozytorium Ulova uruchom najpierw „make page”.
error-letters-unprintable = Tych liter w nazwie nie da się wydrukować, więc zastąpią je znaki zapytania: { $letters }
error-rival-of-other-game = Robot { $rival } jest rywalem w innej grze i nie umie grać w { $game }.
error-format-too-old = { $key }: wariant z tabelą [{ $table }] musi zaczynać się od format = 2.
error-view-of-other-game = Ten widok dotyczy innej gry, innego wariantu, innej liczby graczy lub innych zasad domowych.
