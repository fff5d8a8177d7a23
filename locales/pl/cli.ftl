## Help

cli-usage-commands = Polecenia
cli-usage-arguments = Argumenty
cli-usage-options = Opcje
cli-usage-default = Domyślnie: { $value }.
cli-help-ulov = „Ryby pod lodem” i „Łowy na meduzy” dla dzieci i dorosłych. Bez polecenia otwiera stół do gry w przeglądarce.
cli-help-help = Pokaż tę pomoc.
cli-help-version = Pokaż wersję.
cli-help-install-completion = Włącz uzupełnianie tych poleceń w powłoce.
cli-help-show-completion = Pokaż skrypt, który je uzupełnia.
cli-help-lang = Język. Domyślnie: ULOV_LANG albo język systemu.
cli-help-json = Wypisz wynik jako JSON.
cli-help-game = ice („Ryby pod lodem”) albo jelly („Łowy na meduzy”).
cli-help-edition = Plik wariantu albo nazwa: classic lub pond dla ice; classic, quick, exact lub torn dla jelly.
cli-help-helps = Pomocna dłoń dla każdego gracza, od 0 do 3.
cli-help-together = Graj w jednej drużynie albo w pojedynkę: od 1 (łatwo) do 3 (trudno).
cli-help-open-hands = Nie ukrywaj kart między turami.
cli-help-real-dice = Rzucaj własnymi kostkami, także za roboty, i wpisuj, co wypadło.
cli-helped = { $name } gra z pomocną dłonią.
cli-team-goal = Wszyscy razem. Do złowienia: { $goal }. Rundy: { $rounds }.
cli-help-check = Sprawdź plik wariantu i pokaż, co zawiera.
cli-help-edition-file = Wariant w pliku TOML.
cli-help-odds = Pokaż szanse złapania meduzy.
cli-help-rule = Zasada łapania.
cli-help-dice = Największa liczba kostek w tabeli, do 8.
cli-help-size = Największa meduza w tabeli, do 48.
cli-help-fractions = Dokładne ułamki zamiast procentów.

## A command line that cannot be run

error-unknown-command = Nie ma polecenia „{ $value }”. Spróbuj: { $allowed }.
error-unknown-option = Nie ma opcji { $option }. Zobacz „{ $command } --help”.
error-option-needs-value = Po { $option } trzeba podać wartość.
error-missing-argument = Brakuje argumentu { $name }. Zobacz „{ $command } --help”.
error-extra-argument = „{ $value }” to o jedno słowo za dużo. Zobacz „{ $command } --help”.
error-option-out-of-range = { $option } musi być liczbą całkowitą od { $least } do { $most }.
error-bad-option-value = { $option } nie może mieć takiej wartości. Zobacz „{ $command } --help”.
error-bad-command-line = Nie można odczytać tego polecenia. Zobacz „{ $command } --help”.
error-game-lacks-part = Gra „{ $game }” tego nie potrafi: nie ma części „{ $part }”.
error-system-refused = System odmówił: { $cause }

## Odds and editions

cli-odds-size = Wielkość
cli-odds-columns = Każda kolumna to liczba kostek: po jednej za każdą siatkę.
cli-catch-sum = Aby złapać meduzę, trzeba wyrzucić w sumie co najmniej tyle, ile wynosi jej wielkość.
cli-catch-exact = Aby złapać meduzę, wybrane kostki muszą dać w sumie dokładnie jej wielkość.
cli-catch-torn = Aby złapać meduzę, trzeba wyrzucić w sumie co najmniej tyle, ile wynosi jej wielkość, i ani jednej jedynki.
cli-check-sound = Wariant jest gotowy do gry. Liczba graczy: { $players }.
cli-warning = Uwaga:

## Playing and replaying

cli-help-play = Graj w terminalu z ludźmi i robotami. Gra zapisuje się na bieżąco.
cli-help-game-or-record = ice lub jelly, aby zacząć nową grę, albo plik z zapisem, aby grać dalej.
cli-help-players = Kto gra, po kolei: imiona, a dla robota random, easy, medium, hard, buddy, imię rywala lub plik, np. mine.py; albo liczba osób. Domyślnie: ty i robot easy.
cli-help-save = Nowy plik na zapis gry. Domyślnie: w twoim folderze danych.
cli-help-seed = Ta sama liczba daje te same rzuty i karty.
cli-help-fast = Roboty grają bez przerw.
cli-help-replay = Sprawdź zapis gry i pokaż jej stan.
cli-help-record-file = Zapis gry w pliku JSON.
cli-help-moves = Opowiedz całą grę, ruch po ruchu.
error-record-settles-all = Zapis gry ma już swoich graczy i wariant. Pomiń --players i --edition.
error-file-exists = „{ $path }” już istnieje. Wybierz inną nazwę, żeby niczego nie stracić.
error-file-unwritable = Nie można zapisać pliku „{ $path }”: { $cause }.
error-not-understood = Teraz nie ma takiej możliwości. Wpisz ?, aby zobaczyć pomoc.
cli-player = Gracz { $number }
cli-robot = Robot { $number } ({ $level })
cli-welcome = Wpisz ?, aby zobaczyć pomoc. Ctrl-C przerywa grę i ją zapisuje.
cli-how-any = W każdej chwili: cofnij (w swojej turze), stół, ruchy (wszystkie dozwolone), zapisz PLIK, wyjdź.
cli-ask-throw = Naciśnij Enter, aby rzucić kostkami.
cli-ask-real-dice = Teraz gra { $name }. Rzuć prawdziwymi kostkami i wpisz, co wypadło. Liczb do wpisania: { $count }.
cli-no-choice = Tym razem nie ma z czego wybierać.
cli-undone = Ruch cofnięty.
cli-hand-over = Teraz gra { $name }. Reszta nie podgląda! Naciśnij Enter.
cli-saved = Zapisano w pliku { $path }
cli-saved-unfinished = Gra jest zapisana. Aby grać dalej: ulov play { $path }
cli-saved-finished = Aby ją obejrzeć: ulov replay --moves { $path }
cli-unfinished = Gra jeszcze trwa. Teraz gra { $name }.
cli-winners =
    { $count ->
        [1] Wygrywa { $names }!
       *[other] Wspólna wygrana: { $names }!
    }

## Words that a player may type, in lower case with commas between them

cli-say-undo = cofnij, wstecz
cli-say-quit = wyjdź, wyjście
cli-say-save = zapisz
cli-say-help = ?, pomoc
cli-say-moves = ruchy
cli-say-look = stół, plansza
cli-say-throw = rzuć, rzut

## Printing

cli-help-print = Utwórz PDF: grę do wydrukowania i wycięcia albo kartę pracy o szansach.
cli-help-output = Gdzie zapisać plik. Domyślnie: ulov-GAME-kit.pdf w tym folderze.
cli-help-paper = Format papieru.
cli-help-outline = Kontury do pokolorowania, które oszczędzają tusz.
cli-help-worksheet = Karta pracy do lekcji o szansach zamiast gry.
cli-help-second-lang = Drugi język, który znajdzie się obok pierwszego na karcie pracy.
cli-help-small = Zestaw na dziś: kilka stron z małymi kartami, do zwykłych kostek.
cli-help-part = Tylko jedna część pełnego zestawu, np. rules, board lub actions.
cli-printed = Plik { $path } jest gotowy. Wydrukuj go w rzeczywistym rozmiarze.
cli-help-link = Wypisz link, który zawiera całą grę z zapisu.
cli-help-link-site = Adres strony z aplikacją Ulov działającą bez sieci.
cli-help-record-or-link = Zapis gry w pliku JSON albo link do gry.
