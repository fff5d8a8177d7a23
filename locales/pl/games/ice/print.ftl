print-ice-has-board =
    Plansza: { $count ->
        [one] { $count } strona
        [few] { $count } strony
       *[other] { $count } stron
    }
print-ice-has-tokens =
    { $count ->
        [one] { $count } żeton połowu
        [few] { $count } żetony połowu
       *[other] { $count } żetonów połowu
    }
print-ice-has-fished =
    { $count ->
        [one] { $count } pusty przerębel
        [few] { $count } puste przeręble
       *[other] { $count } pustych przerębli
    }
print-ice-has-figures =
    { $count ->
        [one] { $count } pionek
        [few] { $count } pionki
       *[other] { $count } pionków
    }
print-ice-has-drops =
    { $count ->
        [one] { $count } kropla
        [few] { $count } krople
       *[other] { $count } kropli
    }
print-ice-has-crystals =
    { $count ->
        [one] { $count } śnieżynka
        [few] { $count } śnieżynki
       *[other] { $count } śnieżynek
    }
print-ice-make-figures = Sklej kostki za zakładki. Każdy pionek złóż jak namiot i sklej od spodu obie podstawki.
print-ice-make-board = Przytnij strony planszy, ułóż je według rzędów i części, a potem sklej od spodu taśmą.
print-ice-make-colours = Pokoloruj elementy, jak chcesz, ale nie koloruj wody na żetonach połowu, żeby się nie różniły.
print-ice-tile = Rząd { $row }, część { $column }
print-ice-die-white = Biała kostka
print-ice-die-blue = Niebieska kostka
print-ice-needs-buttons = Inny guzik dla każdego
print-ice-needs-pencil = Ołówek i nożyczki
print-ice-needs-hat = Czapka lub woreczek
print-ice-needs-coins =
    { $count ->
        [one] { $count } moneta jako kropla
        [few] { $count } monety jako krople
       *[other] { $count } monet jako krople
    }
print-ice-needs-beans =
    { $count ->
        [one] { $count } fasolka jako śnieżynka
        [few] { $count } fasolki jako śnieżynki
       *[other] { $count } fasolek jako śnieżynki
    }
print-ice-small-make =
    Drukuj jednostronnie. Z { $pages ->
        [one] ostatniej strony
        [few] { $pages } ostatnich stron
       *[other] { $pages } ostatnich stron
    } wytnij { $count ->
        [one] { $count } żeton
        [few] { $count } żetony
       *[other] { $count } żetonów
    } połowu, także te z pluskiem, i wymieszaj w czapce. Połóż na stole planszę i stronę 2. Przed następną grą zetrzyj ślady ołówka.
print-ice-table-title = Co mi wypadło?
print-ice-table-how =
    { $dice ->
        [1] Znajdź u góry swój wynik. Obrazek i oczka pod nim to twój rzut.
       *[other] Ustalcie, która kostka jest „biała”, a która „niebieska”, albo rzucaj jedną dwa razy. Znajdź każdą w jej rzędzie: obrazek i oczka pod strzałką to twój rzut.
    }
print-ice-mark-closed = Pole z lodem
print-ice-mark-open = Przerębel: narysuj kółko
print-ice-mark-fished = Po łowieniu: przekreśl
print-ice-mark-drop = Kropla: moneta na krze
print-ice-mark-crystal = Śnieżynka: fasolka w kółku
print-ice-step-start = Przygotowanie
print-ice-rule-start =
    Liczba graczy: { $players }. { $kit ->
        [small] Guzik to twój pionek, a stosik żetonów przed tobą to wiaderko.
       *[full] Wymieszajcie żetony połowu rybami do dołu.* Każdy bierze pionek i wiaderko.
    } Zaczyna ten, kto był już na rybach, albo najmłodsza osoba; dalej zgodnie z ruchem wskazówek zegara. Najpierw każdy po kolei stawia pionek na polu kry, na której nikt nie stoi.
print-ice-step-throw =
    { $dice ->
        [1] Rzuć kostką
       *[other] Rzuć obiema kostkami
    }
print-ice-rule-throw =
    { $kit ->
        [small] Znajdź swój rzut na stronie 2 i dodaj pokazane tam oczka.
       *[full] Dodaj wszystkie oczka.
    } { $symbols ->
        [any] Wykorzystaj je dowolnie na chodzenie, kucie i łowienie.
        [plain] Biała kostka mówi, na co je wykorzystać: but to chodzenie, kilof – kucie, wędka – łowienie.
       *[mixed] Biała kostka mówi, na co je wykorzystać: but to chodzenie, kilof – kucie, wędka – łowienie. Znak zapytania pozwala na wszystko.
    } { $walk ->
        [all] Nie musisz zużyć wszystkich oczek, ale po bucie idziesz, dopóki możesz.*
       *[some] Nie musisz zużyć wszystkich oczek.
    }
print-ice-step-walk = Idź
print-ice-rule-walk =
    Krok na sąsiednie pole, na twojej krze lub następnej, kosztuje oczko. Nie wolno stanąć na { $drops ->
        [yes] zajętym polu ani na stopionej krze
       *[no] zajętym polu
    }. Obejdź przeszkodę albo przeskocz ją prosto na pierwsze wolne pole. { $jump ->
        [holes] Skok kosztuje oczko za każde pole po drodze i jedno za lądowanie.*
       *[other] Skok kosztuje jedno oczko, nawet bardzo długi.*
    }
print-ice-step-hack = Kuj
print-ice-rule-hack =
    Za jedno oczko wykuj przerębel na sąsiednim polu z lodem, na którym nikt nie stoi. { $kit ->
        [small] Narysuj na nim kółko.
       *[full] Połóż tam żeton połowu wodą do góry. Nie podglądaj!
    }
print-ice-step-fish = Łów
print-ice-rule-fish =
    Za jedno oczko łów w sąsiednim przeręblu, także cudzym, jeśli nikt na nim nie stoi. { $kit ->
        [small] Wylosuj z czapki żeton, zatrzymaj go* i przekreśl przerębel.
       *[full] Odwróć żeton: wszystkie ryby trafiają do twojego wiaderka.* Oznacz przerębel jako pusty.
    } Plusk to pech. W tym przeręblu nie ma już ryb, ale nadal liczy się jako wykuty.
print-ice-step-drop = Kropla na niebieskiej kostce
print-ice-rule-drop =
    { $weather ->
        [before] Przed zużyciem oczek*
       *[after] Po zużyciu oczek*
    } roztop krę bez pionka i kropli, kładąc na niej wolną kroplę, albo zabierz jedną kroplę. { $weather_choice ->
        [may] Możesz też nic nie zmieniać.*
       *[must] Musisz to zrobić, jeśli możesz.*
    } Na stopioną krę nie wolno wejść, ale z sąsiedniego pola można tam kuć i łowić.
print-ice-step-crystal = Śnieżynka na niebieskiej kostce
print-ice-rule-crystal =
    { $weather ->
        [before] Przed zużyciem oczek*
       *[after] Po zużyciu oczek*
    } zamroź dowolny przerębel, nawet pod pionkiem,* kładąc na nim wolną śnieżynkę, albo zabierz jedną śnieżynkę. { $weather_choice ->
        [may] Możesz też nic nie zmieniać.*
       *[must] Musisz to zrobić, jeśli możesz.*
    } Po zamarzniętym przeręblu można chodzić i liczy się jako wykuty, ale nie wolno w nim łowić.
print-ice-step-end = Kto wygrywa?
print-ice-rule-end =
    Gra kończy się od razu, gdy na każdej krze jest przerębel albo ktoś ma co najmniej { $goal ->
        [one] { $goal } rybę
        [few] { $goal } ryby
       *[other] { $goal } ryb
    } (lub łącznie po { $turns ->
        [one] { $turns } turze
        [few] { $turns } turach
       *[other] { $turns } turach
    }). { $big ->
        [yes] Policzcie punkty: mała, smukła ryba daje 1, a duża, okrągła – { $points }.
       *[no] Każda ryba to 1 punkt.
    } Wygrywa ten, kto ma najwięcej punktów, a remis to wspólna wygrana.*
print-ice-try-die = Rzuć białą kostką. Czy pozwoli ci łowić?
print-ice-try-fish = Odkryj żeton połowu i wmieszaj go z powrotem. Czy będzie na nim ryba?
print-ice-try-big = Odkryj żeton połowu i wmieszaj go z powrotem. Czy będzie na nim duża ryba?
