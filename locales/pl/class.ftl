## Refusals

error-no-such-class = Nie ma klasy z takim kodem. Sprawdź go albo zapytaj nauczyciela.
error-class-token-needed = Najpierw dołącz do klasy.
error-class-wrong-token = To urządzenie nie ma już miejsca w klasie. Zapytaj nauczyciela.
error-teacher-only = To może zrobić tylko nauczyciel.
error-pupil-only = To mogą zrobić tylko uczniowie tej klasy.
error-no-such-pupil = W klasie nie ma takiego dziecka.
error-pupil-is-away = Ktoś o tym imieniu już tu był. Czy to ty?
error-class-door-shut = Drzwi klasy są zamknięte. Poproś nauczyciela o otwarcie.
error-class-full =
    W klasie jest miejsce na { $most ->
        [one] { $most } urządzenie
        [few] { $most } urządzenia
       *[other] { $most } urządzeń
    } i wszystkie miejsca są zajęte. Usiądź z kimś w parze!
error-class-is-empty = Nikt jeszcze nie dołączył do klasy.
error-class-moved-on = Klasa robi już coś innego.
error-class-paused = Stop! Teraz patrzymy i słuchamy.
error-votes-are-shown = Głosy są już na tablicy.
error-no-real-dice = Tym razem rzucaj kostkami na ekranie.
error-no-throws-left = To już wszystkie twoje rzuty.
error-seat-is-in-class = W klasie miejsca przydziela nauczyciel.
error-class-too-long = Zapis tej klasy jest już za długi. Otwórz nową.
error-class-damaged = Zapis tej klasy jest uszkodzony. Można ją tylko usunąć.
error-class-from-newer-version = Tę klasę zapisała nowsza wersja Ulova. Zaktualizuj Ulov, aby ją otworzyć.

## The animals. Each is also the name of a child who types none.

class-animal-fox = Lisek
class-animal-cat = Kotek
class-animal-owl = Sówka
class-animal-frog = Żabka
class-animal-bear = Miś
class-animal-rabbit = Króliczek
class-animal-penguin = Pingwinek
class-animal-pig = Świnka
class-animal-lion = Lewek
class-animal-mouse = Myszka

## Each step's short name, for the teacher's list, the summary and the spreadsheet

class-step-gather = Zbiórka
class-step-night = Przyjdzie noc
class-step-rain = Deszcz za tydzień
class-step-whale = Wieloryb na krześle
class-step-fives-guess = Zgadujemy: wielkość 5
class-step-fives = Jedna kostka, wielkość 5
class-step-three = Wypadnie 3
class-step-nine = Wypadnie 9
class-step-few = Mniej niż dziesięć oczek
class-step-winner = Najczęstsza suma
class-step-totals = Sumy z dwóch kostek
class-step-eights-guess = Zgadujemy: wielkość 8
class-step-eights = Dwie kostki, wielkość 8
class-step-due = Szóstka po długim czekaniu
class-step-likelier = Większa szansa: 5 czy 11
class-step-still = 7 po dziesięciu pudłach
class-step-easier = Łatwiej: 2 czy 6
class-step-small = Jedna kostka, wielkość 2
class-step-big = Jedna kostka, wielkość 6
class-step-side = Najłatwiejsza ścianka
class-step-sides = Ścianki jednej kostki
class-step-easier-now = Łatwiej: 5 czy 3
class-step-tables = Przy stolikach
class-step-casts = Szanse w naszych grach
class-step-end = Koniec
class-answer-sure = { lab-sure-word-always }
class-answer-possible = { lab-sure-word-sometimes }
class-answer-impossible = { lab-sure-word-never }
class-answer-bigger = { lab-due-chance-more }
class-answer-smaller = { lab-due-chance-less }
class-answer-same = { lab-the-same }
class-column-name = Imię
class-column-animal = Zwierzątko
class-column-throws = rzuty
class-column-caught = złapane
class-game-ice-column-caught = przeręble z rybą
class-column-tries = próby
class-column-expected = oczekiwane

## What a pupil is told

class-title = Nasza klasa
class-pick-animal = Wybierz zwierzątko i naciśnij żółty przycisk!
class-your-name = Twoje imię, a w parze oba imiona
class-come-in = Wejdź
class-was-here = Wracam z innego tabletu
class-shut-was-here = Drzwi są zamknięte. Wracasz do tej klasy z innego tabletu?
class-its-me = Tak, to ja
class-am-new = Nie, to nie ja
class-knocking = Pokaż tę liczbę nauczycielowi.
class-welcome = Jesteś z nami! Poczekajmy na wszystkich.
class-not-me = To nie ja
class-is-it-you = { $name }, czy to ty?
class-had-it = Wracam do tego tabletu
class-were-here = Dotknij swojego zwierzątka.
class-another = Inna klasa
class-hand-over = Ktoś inny
class-look = Spójrz na duży ekran!
class-right = Dobrze myślisz!
class-surprise = Niespodzianka! Oto odpowiedź.
class-answer = Odpowiedź
class-tap-in = Rzuć prawdziwymi kostkami i zaznacz, co wypadło na każdej.
class-thrown = To już wszystkie rzuty! Znajdź swoje zwierzątko na dużym ekranie.
class-pause = Pauza
class-goodbye = Brawa dla wszystkich!
class-is-waiting = Twoja klasa na ciebie czeka!
class-back = Wróć do klasy
class-leave = Wyjdź z lekcji
class-throw-catches =
    Żeby ją złapać, wyrzuć { $size ->
        [one] { $size } oczko
        [few] { $size } oczka
       *[other] { $size } oczek
    } lub więcej. Rzuty: { $count }.
class-throw-totals = Rzuć dwiema kostkami i dodaj oczka. Rzuty: { $count }.
class-throw-faces = Rzuć kostką. Która wieża urośnie? Rzuty: { $count }.

## The votes

class-ask-night = Czy po dniu przyjdzie noc?
class-ask-rain = Czy za tydzień będzie padał deszcz?
class-ask-whale = Czy na naszym krześle usiądzie dziś wieloryb?
class-ask-fives-guess = Trzeba wyrzucić 5 lub więcej. Ile razy na dziesięć ją złapiesz?
class-ask-three = Jedna kostka. Czy wypadnie 3?
class-ask-nine = Jedna kostka. Czy wypadnie 9?
class-ask-few = Jedna kostka. Czy wypadnie mniej niż dziesięć oczek?
class-ask-winner = Dwie kostki. Która suma wypadnie najczęściej?
class-ask-eights-guess = Trzeba wyrzucić 8 lub więcej. Ile razy na dziesięć ją złapiesz?
class-ask-due = Pięć rzutów i ani jednej szóstki. Jaka jest teraz jej szansa?
class-ask-likelier = Dwie kostki. Która suma ma większą szansę?
class-ask-still = Dziesięć rzutów i ani razu 7. Jaka jest teraz szansa na 7?
class-ask-easier = Jedna kostka. Którą meduzę łatwiej złapać?
class-ask-side = Którą ściankę najłatwiej wyrzucić?
class-ask-easier-now = Nowe meduzy! Którą łatwiej złapać?

## The projector

class-come-all = Dołącz do klasy! Jest nas już: { $count }
class-voted = Głosy: { $done } z { $count }
class-all-throws = Wszystkie nasze rzuty
class-own-chart = Rzuty: { $count }. Od najmniejszej liczby: { $counts }
class-table = Stolik { $number }
class-robot = Robot
class-stuck = Długo bez ruchu
class-has-won = Wygrana
class-on-turn = Teraz gra
class-chance = Szansa
class-tries = Próby
class-game-ice-tries = Nowe przeręble
class-chances-said = Według szans
class-we-caught = Nasz połów
class-game-ice-we-caught = Przeręble z rybą
class-missing = Stoliki policzone tylko w części, bo gra została usunięta lub uszkodzona: { $count }.
class-in-all = Razem
class-count-hands = Dotknij odpowiedzi raz za każdą podniesioną rękę.
class-count-hand = Jeszcze jedna ręka: { $answer }
class-to-plan = Wróć do scenariusza
class-bring-back = Przywróć ostatnie wyniki

## The teacher's first screen

class-with-devices = Z urządzeniami dzieci
class-with-devices-about = Jeden kod wystarczy nawet dla 40 tabletów lub telefonów. Dzieci głosują, rzucają i grają, a projektor pokazuje wspólne wyniki. Nie ma kont, a wszystko zostaje na komputerze, na którym działa Ulov.
class-needs-program = Klasa ze wspólnym kodem wymaga programu Ulov na twoim komputerze.
class-open = Otwórz klasę
class-open-for-lesson = Poprowadź z urządzeniami
class-lessons = Sześć lekcji o szansach
class-lessons-about = Każda ma cele, scenariusz rozpisany na minuty i typowe błędy dzieci. Wystarczy jeden projektor.
class-yours = Twoje klasy
error-class-not-hers = Tę klasę otwarto w innej przeglądarce. Prowadź ją stamtąd albo z okna, które Ulov otwiera po uruchomieniu.

## Leading

class-invite = Kod klasy
class-project = Otwórz projektor
class-other-projector = Jeśli projektor ma osobny komputer, wybierz na nim „Dołącz do gry”, wpisz ten kod i naciśnij „Duży ekran”. Tutaj pojawi się prośba o wpuszczenie go.
class-which-lesson = Wybierz lekcję albo przejdź od razu do stolików
class-choose-lesson = Wybierz lekcję
class-steps = Kroki
class-tools = Narzędzia nauczyciela
class-start = Zacznij lekcję
class-next = Dalej
class-previous = Poprzedni krok
class-show-votes = Pokaż głosy
class-show-answer = Pokaż odpowiedź
class-pause-all = Wstrzymaj wszystkie urządzenia
class-resume = Wznów pracę
class-are-paused = Wszystkie urządzenia są wstrzymane.
class-shown-nothing = Głosy i odpowiedź widzisz tylko ty.
class-shown-votes = Na projektorze widać głosy, ale nie odpowiedź.
class-shown-answer = Wszyscy widzą odpowiedź.
class-finished = Gotowe: { $done } z { $count }
class-real-dice = Prawdziwe kostki
class-real-dice-about = Dzieci zaznaczają, co im wypadło.
class-clear = Powtórz ten krok
class-clear-about = Wszystkie głosy lub rzuty z tego kroku zostaną usunięte.
class-clear-yes = Usuń je
class-keep = Zostaw
class-watch-about = To doświadczenie odbywa się na projektorze. Prowadzisz je ty albo wybrane dziecko, a urządzenia proszą, by patrzeć na duży ekran.
class-end-about = Zapisz wyniki, a gdy imiona dzieci nie będą już potrzebne, usuń klasę.

## The pupils

class-pupils = Uczniowie: { $count }
class-door-shut = Zamknij drzwi dla nowych
class-hide-names = Ukryj imiona na projektorze
class-remove-about = Głosy i rzuty tego dziecka znikną z wyników, a jego miejsce zajmie robot.
class-remove-yes = Usuń z klasy
class-stand-in-about = Dopóki tego nie wyłączysz albo dziecko nie wróci do stolika.
class-help-next = Nowa pomocna dłoń działa od następnego rozsadzenia.
class-knock-pupil = Urządzenie z liczbą { $number } chce przejąć miejsce jednego z dzieci.
class-knock-projector = Ekran z liczbą { $number } chce być projektorem.
class-other-knock = Urządzenie z liczbą { $number }
class-knock-is-here = Uwaga: { $name } nadal ma połączenie.
class-it-is = To { $name }
class-let-in = Wpuść
class-choose-who = Wybierz, kto to
class-choose-who-about = To urządzenie przejmie rzuty, miejsce i karty dziecka, a poprzednie je straci. Na początku listy są dzieci bez połączenia.
class-turn-away = Nie wpuszczaj

## The tables

class-deal = Rozsadź przy stolikach
class-deal-again = Rozsadź od nowa
class-deal-again-about = Dzieci opuszczą trwające gry. Ich próby zostaną w wynikach.
class-to-tables = Wróć do stolików
class-table-size = Miejsca przy stoliku
class-help-each = Ta pomoc jest dla wszystkich. Aby dać jednemu dziecku więcej, dotknij jego imienia na liście.
class-watch = Podgląd
class-wall-about = Na niebiesko: teraz gra. Na pomarańczowo: wstrzymuje grę, bo nie ma połączenia albo od 45 sekund nie robi ruchu. Dotknij imienia, a za dziecko zagra robot.
class-pool = Zbierz rzuty
class-casts-about = Wszystkie próby połowu są pogrupowane według szansy, którą widział gracz. Zapytaj: w którym wierszu nasz połów jest najbliżej tego, co wynika z szans? (Zwykle tam, gdzie prób było dużo.) Czy pudło przy 80% oznacza zły wybór? (Nie: zdarza się raz na pięć prób.)

## Taking away

class-take-away = Wyniki
class-summary = Podsumowanie
class-no-day = nie zapisano daty
class-incomplete = * Niepełne dane: gra przy stoliku tego dziecka została usunięta lub uszkodzona.
class-print = Drukuj
class-sheet = Arkusz
class-delete = Usuń klasę
class-delete-about = Wszystkie imiona, głosy, rzuty i gry tej klasy znikną na zawsze. Jeśli chcesz zachować wyniki, najpierw zapisz podsumowanie lub arkusz.
class-delete-yes = Usuń na zawsze
