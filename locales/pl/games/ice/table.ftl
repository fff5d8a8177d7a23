## What the seal asks for. About six words, for a child who cannot read.

ice-prompt-place = Pokaż, gdzie chcesz stanąć!
ice-prompt-throw = { $name }, rzuć kostkami!
ice-prompt-walk = Idź! Dotknij żółtego pola.
ice-prompt-hack = Dotknij żółtego lodu i kuj!
ice-prompt-fish = Łów w żółtym przeręblu!
ice-prompt-move-on = Tu już nic nie ma. Idź dalej!
ice-prompt-stay = Dobre miejsce! Naciśnij przycisk z ptaszkiem albo idź.
ice-prompt-walk-or-stay = Idź dalej albo naciśnij przycisk z ptaszkiem.
ice-prompt-any = Idź, kuj albo łów. Ty wybierasz!
ice-prompt-melt = Kropla! Którą krę roztopisz?
ice-prompt-mend = Kropla! Przywróć stopioną krę.
ice-prompt-drop = Roztop krę albo przywróć stopioną!
ice-prompt-freeze = Śnieżynka! Który przerębel zamrozisz?
ice-prompt-thaw = Śnieżynka! Odmroź przerębel.
ice-prompt-crystal = Zamroź albo odmroź przerębel!
ice-prompt-walk-all = Ile oczek, tyle kroków! Gdzie staniesz?
ice-prompt-may-melt = Roztop krę albo naciśnij parasol.
ice-prompt-may-mend = Przywróć krę albo naciśnij parasol.
ice-prompt-may-drop = Wybierz krę albo naciśnij parasol.
ice-prompt-may-freeze = Zamroź przerębel albo naciśnij parasol.
ice-prompt-may-thaw = Odmroź przerębel albo naciśnij parasol.
ice-prompt-may-crystal = Wybierz przerębel albo naciśnij parasol.

## A move that makes itself

ice-nothing-walk = Nie ma dokąd iść. Nic nie szkodzi!
ice-nothing-hack = Tu nie ma już gdzie kuć.
ice-nothing-fish = Tu nie ma gdzie łowić.
ice-nothing-any = Tu nie ma co robić. Nic nie szkodzi!
ice-only-melt = Tylko ta kra może się stopić.
ice-only-mend = Stopiona kra wraca!
ice-only-freeze = Tylko ten przerębel może zamarznąć.
ice-only-thaw = Lód w przeręblu topnieje!
ice-only-step = Jest tylko jedna droga.
ice-only-leave = Lód zostaje bez zmian.

## Somebody else's turn

ice-watch-turn = Teraz gra { $name }.
ice-watch-walk = { $name } idzie na spacer.
ice-watch-hack = { $name } kuje lód.
ice-watch-fish = { $name } łowi ryby.
ice-watch-any = { $name } może iść, kuć albo łowić.
ice-watch-drop = { $name } wybiera krę.
ice-watch-crystal = { $name } wybiera przerębel.

## A catch

ice-caught =
    { $count ->
        [one] Ryba!
        [2] Dwie ryby!
        [few] { $count } ryby!
       *[other] { $count } ryb!
    }
ice-caught-big = Duża ryba!
ice-caught-nothing = Pusto. Nic nie szkodzi!
ice-lower-rod = Zarzucamy wędkę…

## Answers to a tap

ice-throw-first = Najpierw rzuć kostkami!
ice-tap-yellow = Dotknij tego, co świeci na żółto!
ice-that-is-you = To ty! Dotknij żółtego pola.
ice-emptied = Ten przerębel jest już pusty.
ice-sea-empty = Wszystkie ryby są już złowione.
ice-nowhere-to-walk = Nie ma dokąd iść.
ice-nothing-beside = Obok ciebie nie ma gdzie kuć ani łowić.
ice-cannot-stop-there = Tam nie możesz stanąć. Dotknij żółtego pola.

## The guided game

ice-guided-place = Idziemy na ryby! Dotknij żółtego pola, żeby tam stanąć.
ice-guided-throw = Teraz rzuć kostkami. Naciśnij duży żółty przycisk!
ice-guided-hack = Kilof! Dotknij lodu obok siebie i wykuj dziurę, czyli przerębel.
ice-guided-dots = Każde oczko to jeden ruch. Masz jeszcze jedno, więc kuj dalej!
ice-guided-fish = Wędka! Dotknij swojego przerębla i łów.
ice-guided-luck = Ten przerębel jest już pusty. Spróbuj w drugim!
ice-guided-goal =
    Złów { $goal ->
        [one] { $goal } rybę
        [few] { $goal } ryby
       *[other] { $goal } ryb
    } do wiaderka! Rzuć kostkami.
ice-guided-walk = But! Idź na nowy lód. Dotknij śladów.
ice-guided-step = Jedno oczko, jeden krok. Zrób jeszcze jeden!
ice-guided-any = Znak zapytania: ty wybierasz. Kuj tutaj!
ice-guided-any-fish = A teraz łów w nowym przeręblu!
ice-guided-crystal = Na niebieskiej kostce jest śnieżynka. Zamroź przerębel robota!
ice-guided-big =
    Twoja duża ryba to { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[other] { $points } punktów
    }! Rzuć kostkami.
ice-guided-drop = Na niebieskiej kostce jest kropla. Roztop żółtą krę!
ice-guided-done = Nie ma już gdzie łowić. Naciśnij przycisk z ptaszkiem.
ice-guided-floes = Przerębel w ostatniej krze też kończy grę. Rzucaj!
ice-guided-switch = Znak zapytania pozwala też iść. Naciśnij but!
ice-after-freeze = W zamarzniętym przeręblu nikt nie łowi.
ice-after-thaw = Śnieżynka może też odmrozić przerębel!
ice-after-melt = Po stopionej krze nikt nie przejdzie.

## The end

ice-ending-goal =
    Wiaderko pełne: { $goal ->
        [one] { $goal } ryba
        [few] { $goal } ryby
       *[other] { $goal } ryb
    }!
ice-ending-floes = Na każdej krze jest już przerębel!
ice-ending-turns = To była ostatnia tura. Pora do domu!
ice-unveiled = Zobacz, gdzie były pozostałe ryby!
ice-verdict-most = Wygrywa największy połów!
ice-verdict-big =
    To dzięki dużym rybom: każda to { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[other] { $points } punktów
    }!
ice-verdict-shared = Tyle samo punktów, więc wygrywają razem!

## Controls, and the table as a screen reader finds it

ice-throw = Rzuć kostkami
ice-shake-box = Potrząśnij pudełkiem
ice-done = Zakończ turę
ice-leave = Nie zmieniaj pogody
ice-weather-first = Najpierw pogoda
ice-walk-on = Zrób wszystkie kroki
ice-switch = Co robi dotknięcie pola obok
ice-switch-tools = Kuj lub łów
ice-switch-boots = Idź
ice-map = Pokaż całą planszę
ice-zoom-in = Przybliż
ice-board = Lód. Między polami poruszasz się strzałkami.
ice-players = Gracze
ice-tub = Ryby: { $count } z { $goal }. Punkty: { $points }.
ice-working =
    { $steps ->
        [0] { $place }. Przeręble w zasięgu wędki: { $holes }.
       *[other] { $place }. Kroki: { $steps }. Przeręble w zasięgu wędki: { $holes }.
    }
ice-gauges = Co zostało
ice-left-floes = Kry bez przerębla: { $count }. Gdy ich zabraknie, gra się skończy.
ice-left-drop = Pozostałe krople: { $count }
ice-left-crystal = Pozostałe śnieżynki: { $count }
ice-left-turns = Pozostałe tury: { $count }
ice-dice-waiting = Kostki czekają na rzut.
ice-dice =
    Na kostkach: { $symbol ->
        [walk] but
        [hack] kilof
        [fish] wędka
       *[any] znak zapytania
    }{ $weather ->
        [drop] { " " }i kropla
        [crystal] { " " }i śnieżynka
       *[none] { "" }
    }. Pozostałe oczka: { $dots }.
ice-hole-closed = { $hole }, lód, kra { $floe }.
ice-hole-open = { $hole }, otwarty przerębel, kra { $floe }.
ice-hole-fished = { $hole }, pusty przerębel, kra { $floe }.
ice-hole-frozen = { $hole }, zamarznięty przerębel, kra { $floe }.
ice-hole-on-melted = Kra jest stopiona.
ice-hole-taken = Tu stoi { $name }.
ice-offer-place = Stań tutaj.
ice-offer-step = Idź tutaj.
ice-offer-hack = Kuj tutaj.
ice-offer-fish = Łów tutaj.
ice-offer-melt = Roztop tę krę.
ice-offer-mend = Przywróć tę krę.
ice-offer-freeze = Zamroź.
ice-offer-thaw = Odmroź.

## Each happening, for a screen reader

ice-told-roll =
    { $name } rzuca: { $symbol ->
        [walk] but
        [hack] kilof
        [fish] wędka
       *[any] znak zapytania
    }{ $weather ->
        [drop] { " " }i kropla
        [crystal] { " " }i śnieżynka
       *[none] { "" }
    }. Oczka: { $dots }.
ice-told-more-dots = { $name } dostaje dodatkowe oczka: { $dots }.
ice-told-place = { $name } staje na { $hole }.
ice-told-step = { $name } idzie na { $hole }.
ice-told-hack = { $name } wykuwa przerębel { $hole }.
ice-told-no-fish = { $name } łowi w przeręblu { $hole }: pusto.
ice-told-melt = { $name } roztapia krę { $floe }.
ice-told-mend = { $name } przywraca krę { $floe }.
ice-told-freeze = { $name } zamraża przerębel { $hole }.
ice-told-thaw = { $name } odmraża przerębel { $hole }.
ice-told-fish = { $name } łowi w przeręblu { $hole }. Małe ryby: { $small }. Duże ryby: { $big }.
ice-told-done = { $name } rezygnuje z pozostałych oczek.
ice-told-leave = { $name } nie zmienia pogody.
ice-told-undo = { $name } cofa ruch.

## The rulebook

ice-rule-title-goal = Napełnij wiaderko
ice-rule-text-goal =
    Pod lodem pływają ryby. Chodź po krach, wykuwaj przeręble i łów. Spróbuj złowić do wiaderka { $goal ->
        [one] { $goal } rybę
        [few] { $goal } ryby
       *[other] { $goal } ryb
    }!
ice-rule-ruling-goal = Każda ryba może być z taką samą szansą pod każdym polem.
rulebook-team-ice = Ryby do złowienia, duże lub małe: { $goal }. Rundy: { $rounds }.
ice-rule-title-start = Wybierz miejsce
ice-rule-text-start = Zaczyna ten, kto był już na rybach, albo najmłodsza osoba. Stań na krze, na której nikogo nie ma. Dobrze jest zacząć na środku.
ice-rule-house-start = Plansza z krami i polami.
ice-rule-title-dice = Rzuć kostkami
ice-rule-text-dice =
    Obrazek na białej kostce mówi, co robić. Policz oczka na obu kostkach: każde oczko to jeden ruch. { $walk ->
        [all] Chcesz skończyć wcześniej? Naciśnij przycisk z ptaszkiem, chyba że wypadł but.
       *[some] Chcesz skończyć wcześniej? Naciśnij przycisk z ptaszkiem.
    }
ice-rule-house-dice = Ścianki obu kostek.
ice-rule-title-walk = But: idź
ice-rule-text-walk =
    Jedno oczko to jeden krok na sąsiednie pole: { $crystals ->
        [yes] na lód albo na przerębel, otwarty czy zamarznięty
       *[no] na lód albo na przerębel
    }. Dotknij dalekiego pola, a przejdziesz całą drogę.
ice-rule-ruling-walk =
    { $walk ->
        [all] Gdy wypadnie but, musisz zrobić tyle kroków, ile masz oczek. Dotknij pola, na którym chcesz stanąć, a dojdziesz tam okrężną drogą, nawet z powrotem na swoje miejsce.
       *[some] Gdy idziesz, też nie musisz wykorzystać wszystkich oczek.
    }
ice-rule-title-jump = Obejdź albo przeskocz
ice-rule-text-jump =
    { $drops ->
        [yes] Nie możesz stanąć na zajętym polu ani na stopionej krze.
       *[no] Nie możesz stanąć na zajętym polu.
    } Obejdź albo przeskocz!
ice-rule-ruling-jump =
    Skaczesz prosto, na pierwsze wolne pole. { $jump ->
        [holes] Skok kosztuje oczko za każde pole po drodze i jedno za lądowanie.
       *[other] Skok kosztuje jedno oczko, nawet bardzo długi.
    }
ice-rule-title-hack = Kilof: kuj
ice-rule-text-hack = Za jedno oczko wykuwasz przerębel na polu obok, jeśli nikt tam nie stoi. Jeszcze nie widać, co w nim jest.
ice-rule-title-fish = Wędka: łów
ice-rule-text-fish = Za jedno oczko łowisz w otwartym przeręblu obok, jeśli nikt na nim nie stoi. Może tam być jedna ryba, kilka albo żadna!
ice-rule-ruling-fish = Wędka wyciąga z przerębla wszystkie ryby. Potem jest on pusty i robi się szary.
ice-rule-title-any = Znak zapytania: wybieraj
ice-rule-text-any = Idź, kuj i łów w dowolnej kolejności. Gdy dotkniesz pola obok, kujesz albo łowisz. Żeby tam pójść, najpierw naciśnij but.
ice-rule-title-drop = Kropla: roztop
ice-rule-text-drop = Póki są krople, możesz roztopić krę, na której nikt nie stoi. Możesz też zabrać kroplę, a kra wróci. Z sąsiedniego pola wolno kuć i łowić także na stopionej krze.
ice-rule-ruling-drop =
    Pogoda zmienia się { $weather ->
        [before] przed wykorzystaniem
       *[after] po wykorzystaniu
    } oczek{ $choice ->
        [may] { "." }
       *[must] { " " }i musisz ją zmienić, jeśli możesz.
    }
ice-rule-title-crystal = Śnieżynka: zamroź
ice-rule-text-crystal = Póki są śnieżynki, możesz zamrozić przerębel: nikt w nim wtedy nie łowi. Możesz też zabrać śnieżynkę, a przerębel znów będzie otwarty.
ice-rule-ruling-crystal =
    { $weather ->
        [before] To też dzieje się przed wykorzystaniem oczek.
       *[after] To też dzieje się po wykorzystaniu oczek.
    } Przerębel może zamarznąć pod graczem.
ice-rule-title-leave = Parasol: bez zmian
ice-rule-text-leave = Naciśnij parasol, a lód zostanie taki, jaki jest.
ice-rule-ruling-leave = Nie musisz zmieniać pogody.
ice-rule-title-end = Koniec
ice-rule-text-end = Gra kończy się od razu, gdy czyjeś wiaderko jest pełne albo gdy na każdej krze jest przerębel. Czerwone chorągiewki pokazują ostatnie kry bez przerębla.
ice-rule-ruling-end =
    { $crystals ->
        [yes] Zamarznięte przeręble też się liczą, a ostatni połów jest cały twój.
       *[no] Ostatni połów jest cały twój.
    } Gra kończy się też po { $turns ->
        [one] { $turns } turze
        [few] { $turns } turach
       *[other] { $turns } turach
    }.
ice-rule-title-points = Policz połów
ice-rule-text-points =
    { $big ->
        [yes] Mała ryba to 1 punkt, a duża – { $points }.
       *[no] Każda ryba to 1 punkt.
    } Wygrywa ten, kto ma najwięcej punktów.
ice-rule-ruling-points = Gracze, którzy mają tyle samo punktów, wygrywają razem.
