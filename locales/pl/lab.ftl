lab-name = Laboratorium kostek
lab-welcome = Odkryjmy sekrety kostek! Wybierz obrazek.
lab-welcome-back = Sześć gwiazdek! Teraz wymyśl własne doświadczenie.
lab-finished = Zrobione
lab-free = Twoje doświadczenie
lab-teacher = Dla nauczycieli
lab-title-sure = Zawsze czy nigdy?
lab-title-seven = 7 kontra 12
lab-title-more = O kostkę więcej
lab-title-due = Śpiąca szóstka
lab-title-exact = Złóż liczbę
lab-title-torn = Dziurawa siatka

## What all experiments share

lab-getting-ready = Zobaczmy…
lab-skip = Pomiń
lab-action-next = Dalej
lab-action-throw = Rzuć
lab-action-look = Zobacz
lab-action-retry = Jeszcze raz
lab-action-finish = Koniec
lab-your-guess = Twój typ
lab-best-chance = Największa szansa
lab-exact-chance = Prawdziwa szansa
lab-caught = Złapane
lab-missed = Pudła
lab-expected = Oczekiwane
lab-number = { $number }
lab-score = { $hits } z { $count }
lab-jellyfish = Meduza wielkości { $size }
lab-die = Kostka: { $face }
lab-dice-show = Na kostkach: { $dice }
lab-dice-count =
    { $count ->
        [one] { $count } kostka
        [few] { $count } kostki
       *[other] { $count } kostek
    }
lab-try =
    { $hit ->
        [yes] { $face }: złapana
       *[no] { $face }: pudło
    }
lab-chart = Ile razy wypadła każda liczba. Rzuty: { $count }
lab-chart-total = Liczba
lab-chart-seen = Ile razy
lab-ten-throws = Dziesięć rzutów. Patrz na słoiki!
# Said after a guess, before what is really so.
lab-verdict =
    { $right ->
        [yes] Zgadza się!
       *[no] Niespodzianka!
    }

## Sure, possible and impossible

lab-sure-meet =
    Wyrzuć { $size ->
        [one] { $size } oczko
        [few] { $size } oczka
       *[other] { $size } oczek
    } lub więcej, a ta meduza będzie twoja!
lab-sure-ask = Na tę trzeba { $size } lub więcej. Czy jedna kostka złapie ją zawsze, czasem czy nigdy?
lab-how-often-always = Zawsze
lab-how-often-sometimes = Czasem
lab-how-often-never = Nigdy
lab-sure-count = Pełne słoiki: { $count } z 10. Teraz obejrzyjmy wszystkie ścianki kostki.
lab-sure-finding-always = { lab-verdict } Każda ścianka ją łapie. To pewne, że ją złapiesz!
lab-sure-finding-sometimes = { lab-verdict } Jedne ścianki ją łapią, inne nie. To możliwe, że ją złapiesz.
lab-sure-finding-never = { lab-verdict } Żadna ścianka nie ma tylu oczek. To niemożliwe, żeby ją złapać.
lab-sure-word-always = Pewne
lab-sure-word-sometimes = Możliwe
lab-sure-word-never = Niemożliwe
lab-sure-moral = Jedne rzeczy są pewne, inne możliwe, a jeszcze inne niemożliwe!

## Why 7 beats 12

lab-seven-meet = Wyścig! Zielona się wspina, gdy wypada 7, a pomarańczowa – gdy 12.
lab-seven-ask = Kto wejdzie wyżej: 12 czy 7? A może tak samo?
lab-the-same = Tak samo
lab-seven-watch = Każdy rzut dokłada klocek swojej liczbie.
lab-seven-faster = Za wolno! Dojdźmy do { $count } rzutów.
lab-seven-result =
    { $usual ->
        [yes] Siódemki: { $seven }. Dwunastki: { $twelve }. Czy siódemka ma po prostu szczęście? Sprawdźmy!
       *[no] Siódemki: { $seven }. Dwunastki: { $twelve }. Taki wyścig to rzadkość! Przyjrzyjmy się bliżej.
    }
lab-seven-all = Wszystkie 36 rzutów dwiema kostkami
lab-seven-pair = Biała { $white }, niebieska { $blue }
lab-seven-pile = Sposoby na { $total }: { $count }
lab-seven-find-twelve = Oto wszystko, co może wypaść na dwóch kostkach. Znajdź 12 oczek!
lab-seven-find-seven = Na 12 jest tylko jeden sposób! Teraz znajdź wszystkie sposoby na 7.
lab-seven-other = { $white } i { $blue } to { $total }. A my szukamy sumy { $wanted }.
lab-seven-left = Tak! Znajdź jeszcze { $left }.
lab-seven-found = Masz już wszystkie! Ułóżmy rzuty w stosiki.
lab-seven-moral = { lab-verdict } Na 7 jest sześć sposobów, a na 12 tylko jeden. Dlatego siódemka zwykle wygrywa.

## Handfuls of dice, side by side

lab-contest-ask = Ile kostek napełni najwięcej słoików? Zgadnij!
lab-contest-ten = Twoje kostki złapały { $count } z 10. Dziesięć rzutów to mało. Rzućmy tysiąc razy!
lab-contest-many = Tysiąc rzutów! Im dłuższy różowy pasek, tym więcej złapanych meduz.
lab-contest-best = { lab-verdict } Najlepszy wybór to tutaj { lab-dice-count }.

## What one more die buys

lab-more-meet = Na tę meduzę trzeba { $size } lub więcej. Każda siatka to jedna kostka.
lab-more-ask = Która nowa kostka pomaga najbardziej: druga, trzecia czy czwarta?
lab-more-die-2 = Druga
lab-more-die-3 = Trzecia
lab-more-die-4 = Czwarta
lab-more-gains = { lab-verdict } Gwiazdki pokazują, ile daje każda nowa kostka. Najwięcej daje druga!
lab-more-moral = Czwarta kostka daje już niewiele. Tę siatkę można zostawić na później!

## "A six is due"

lab-due-meet = Szóstka zasnęła! Nie wypadła w pięciu rzutach z rzędu. Zobacz!
lab-due-ask = Czy szansa na szóstkę jest teraz większa niż na dwójkę, taka sama czy mniejsza?
lab-due-chance-more = Większa
lab-due-chance-same = Taka sama
lab-due-chance-less = Mniejsza
lab-due-once = Wypadło { $face }! Jedna próba to żaden dowód. Poczekajmy na szóstkę { $count } razy.
lab-due-result = Szóstki po długim czekaniu: { $count }. Na każdą liczbę przypada mniej więcej { $share }.
lab-due-moral = { lab-verdict } Kostka niczego nie pamięta. Każda liczba ma zawsze taką samą szansę.

## Making a number

lab-exact-meet = Ta meduza jest wybredna. Chce dokładnie { $size }: ani więcej, ani mniej!
lab-exact-pick = Dotknij kostek, które razem dają { $size }.
lab-exact-again = Nowe kostki! Złożysz { $size } jeszcze raz?
lab-exact-under = To dopiero { $total }. A ma być { $size }.
lab-exact-over = { $total } to za dużo. Dotknij kostki jeszcze raz, żeby ją odłożyć.
lab-exact-made = Dokładnie { $size }! Pozostałe kostki nie przeszkadzają.
lab-exact-moral = Im więcej kostek, tym więcej sposobów na { $size }!

## When more is worse

lab-torn-meet = Na tę trzeba { $size } lub więcej. Ale nasza siatka jest stara i cienka…
lab-torn-tears = Trach! Każda jedynka rwie siatkę i meduza ucieka.
lab-torn-moral = Każda dodatkowa kostka może rozerwać siatkę. Więcej nie zawsze znaczy lepiej!

## The free lab

lab-rule = Zasada łapania
lab-rule-name-sum = Lub więcej
lab-rule-name-exact = W sam raz
lab-rule-name-torn = Dziurawa siatka
lab-rule-about-sum = Wyrzuć tyle, ile ma meduza, lub więcej.
lab-rule-about-exact = Wybrane kostki muszą dać dokładnie tyle, ile ma meduza.
lab-rule-about-torn = Wyrzuć tyle, ile ma meduza, lub więcej, ale jedynka rwie siatkę.
lab-dice = Kostki
lab-size = Wielkość
lab-free-choose = Wybierz zasadę, kostki i meduzę.
lab-free-guess = Najpierw zgadnij! Ile słoików napełnisz w dziesięciu rzutach?
lab-free-guessed = Twój typ to { $count } z 10. Sprawdzimy?
lab-free-throw = Rzucaj! Czy klocki wypełnią kontur?
lab-throw-times =
    Rzuć { $count ->
        [one] { $count } raz
        [few] { $count } razy
       *[other] { $count } razy
    }
lab-free-one-caught = { $dice }. Złapana!
lab-free-one-missed = { $dice }. Ucieka!
lab-free-one-torn = { $dice }. Siatka się rwie!
lab-free-tally = Złapane: { $hits } z { $count }. Rzucaj dalej albo sprawdź swój typ!
lab-free-verdict-good = Świetnie zgadujesz! { $chance }
lab-free-verdict-close = Było blisko! { $chance }
lab-free-verdict-far = Niespodzianka! Właśnie po to sprawdzamy. { $chance }

## The teacher's page. A text that is a list has one item to a line.

lab-teacher-untried = Te lekcje napisał model językowy i nikt ich jeszcze nie wypróbował w klasie. Czasy są orientacyjne: zmień to, co nie pasuje do twojej grupy.
lab-teacher-aims = Po lekcji dziecko potrafi
lab-teacher-needs = Pomoce
lab-teacher-plan = Przebieg: { $count } min
lab-teacher-minutes = { $from }–{ $to } min
lab-teacher-ask = Zapytaj
lab-teacher-answers = Pokaż odpowiedzi
lab-teacher-worksheet = Karty pracy z odpowiedziami (PDF)
lab-teacher-worksheet-wait = Tworzę PDF…
lab-teacher-read = Przeczytaj na głos: { $title }
lab-teacher-myths = Co możesz usłyszeć
lab-teacher-further = Na później albo dla tych, którzy skończą wcześniej
lab-teacher-on-screen = Pokaż na ekranie
