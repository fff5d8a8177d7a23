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

lab-seven-meet = Wyścig! Zielony się wspina, gdy wypada 7. Pomarańczowy, gdy wypada 12.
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

lab-teacher-ages = Wiek dzieci
lab-teacher-untried = Te lekcje napisał model językowy i nie były sprawdzane w klasie. Czasy są orientacyjne: zmień to, co nie pasuje do twojej grupy.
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
lab-teacher-further = Na następny raz lub dla szybszych

## Ages 5–7

lab-lesson-ages-5-7 = 5–7 lat
lab-lesson-title-5-7 = Pewne, możliwe, niemożliwe
lab-lesson-aims-5-7 =
    powiedzieć, czy coś jest pewne, możliwe czy niemożliwe;
    uzasadnić odpowiedź, oglądając ścianki kostki;
    przewidzieć wynik przed próbą i zauważyć, że pomyłka też czegoś uczy.
lab-lesson-needs-5-7 =
    ta strona na ekranie widocznym dla wszystkich, z włączonym dźwiękiem;
    dla każdej pary: kostka, dziesięć żetonów i dwa papierowe talerzyki, jeden z narysowaną meduzą;
    bez czytania i pisania: wystarczy, że dzieci liczą oczka.
lab-step-title-words = Trzy słowa, trzy gesty
lab-step-do-words = Umówcie się na gesty: ręce w górę to „pewne”, wzruszenie ramion to „możliwe”, skrzyżowane ręce to „niemożliwe”. Czytaj poniższe zdania, a dzieci niech odpowiadają gestem. Potem pokaż kostkę i policzcie razem oczka na każdej ściance.
lab-step-ask-words =
    Po dniu przyjdzie noc. (Pewne.)
    Za tydzień będzie padał deszcz. (Możliwe.)
    Na moim krześle usiądzie dziś wieloryb. (Niemożliwe.)
lab-step-title-turtle = Trzy meduzy
lab-step-do-turtle = Otwórz doświadczenie. Przy każdym pytaniu klasa głosuje gestem, a jedno dziecko zaznacza odpowiedź i rzuca. Liczcie na głos pełne słoiki. Zatrzymaj się, gdy pojawi się sześć ścianek: to w nich kryje się wyjaśnienie.
lab-step-ask-turtle =
    Które ścianki łapią czwórkę? (4, 5 i 6.)
    Czy jedynka może kiedyś uciec? (Nie: każda ścianka ma co najmniej jedno oczko.)
    Czy złapiemy siódemkę, jeśli będziemy rzucać cały dzień? (Nie: żadna ścianka nie ma siedmiu oczek.)
lab-step-title-pairs = Prawdziwe kostki w parach
lab-step-do-pairs = Każda para łowi meduzę wielkości 5. Najpierw dzieci pokazują na palcach, ile razy na dziesięć ją złapią. Rzucają na zmianę: po 5 lub 6 kładą żeton na talerzyku z meduzą, po innym wyniku – na pustym. Zapisz na tablicy połów każdej pary. Większość złapie od 2 do 5.
lab-step-ask-pairs =
    Wszyscy robiliśmy to samo. Dlaczego mamy różne wyniki? (To przypadek.)
    Co zdarzało się częściej: trafienie czy pudło? Dlaczego? (Zwykle pudło: cztery ścianki nie łapią, a tylko dwie łapią.)
lab-step-title-nets = O kostkę więcej
lab-step-do-nets = Wróć do siódemki, której nie dało się złapać jedną kostką, i zapytaj, co mogłoby pomóc. Otwórz doświadczenie i zagłosujcie, ile wziąć kostek. Porównajcie rzędy słoików, a potem długość pasków. Dużych liczb nie odczytuj; ostatnie pytanie jest dla najstarszych.
lab-step-ask-nets =
    Który rząd zostaje pusty i dlaczego? (Na jednej kostce wypada najwyżej sześć oczek.)
    Czy czterema kostkami złapiemy ją na pewno? (Nie, choć szansa jest bardzo duża: cztery jedynki to tylko 4.)
lab-step-title-riddles = Pokaż, co umiesz
lab-step-do-riddles = Pokaż jedną kostkę. Dzieci odpowiadają gestem z zamkniętymi oczami, dzięki czemu widzisz, co myśli każde z nich. Poproś jedno lub dwoje o uzasadnienie. Na koniec niech ktoś wymyśli coś niemożliwego.
lab-step-ask-riddles =
    Wyrzucę 3. (Możliwe.)
    Wyrzucę 9. (Niemożliwe.)
    Wyrzucę mniej niż dziesięć oczek. (Pewne.)
lab-lesson-further-5-7 =
    Zagrajcie w szybkie „Łowy na meduzy”. Przed każdym rzutem pytaj: pewne, możliwe czy niemożliwe?
    W „Rybach pod lodem” zapytaj tak samo o rybę w nowym przeręblu i w takim, w którym już łowiono.
    „Złóż liczbę” to ćwiczenie w rozkładaniu 7 na składniki.

## Ages 8–10

lab-lesson-ages-8-10 = 8–10 lat
lab-lesson-title-8-10 = Na ile sposobów?
lab-lesson-aims-8-10 =
    wyjaśnić, dlaczego 7 to najbardziej prawdopodobna suma oczek na dwóch kostkach;
    określić szansę jako „tyle sposobów na 36”;
    odróżnić to, czego oczekujemy, od tego, co wypada, i wyjaśnić, dlaczego wiele rzutów mówi więcej niż kilka.
lab-lesson-needs-8-10 =
    ta strona na ekranie widocznym dla wszystkich;
    dla każdej pary: dwie kostki w różnych kolorach, kartka w kratkę i ołówek;
    liczby od 1 do 12 u dołu tablicy, a nad nimi miejsce na słupki.
lab-step-title-vote = Kto wygra?
lab-step-do-vote = Zapowiedz, że będziecie wiele razy rzucać dwiema kostkami i dodawać oczka. Każde dziecko zapisuje sumę, która jego zdaniem wypadnie najczęściej. Policz głosy. Na razie nikogo nie poprawiaj, nawet jeśli ktoś wybierze 1.
lab-step-ask-vote =
    Dlaczego właśnie ta liczba?
    Czy jest liczba, której nie warto wybierać? (1: dwie kostki dają co najmniej 2.)
lab-step-title-tally = Dwadzieścia rzutów w parze
lab-step-do-tally = Pary zapisują u dołu kartki liczby od 1 do 12 i po każdym z 20 rzutów kolorują jedną kratkę nad sumą oczek. Pokaż dwa różne wykresy. Dla oszczędności czasu zsumuj na tablicy wyniki klasy tylko dla 2, 4, 7, 10 i 12.
lab-step-ask-tally =
    Czy w każdej parze wygrała ta sama liczba? (Prawie na pewno nie.)
    Jaki kształt tworzą wyniki całej klasy? (Zwykle górkę, najwyższą pośrodku.)
lab-step-title-ways = Wszystkie 36 rzutów
lab-step-do-ways = Otwórz doświadczenie, przeprowadź wyścig i zaproś dzieci do ekranu, by znalazły sposoby na 12 i na 7. Zatrzymaj się na ostatnim obrazku, na którym rzuty są ułożone według sum, i porównajcie go z tablicą.
lab-step-ask-ways =
    Czy biała 3 z niebieską 4 to ten sam rzut co biała 4 z niebieską 3? (Nie. Pokaż to na dwóch prawdziwych kostkach.)
    Jaka jest szansa na 7? A na 12? (6 na 36; 1 na 36.)
    Ile rzutów daje 8 lub więcej? (5 + 4 + 3 + 2 + 1 = 15. Zostaw to na tablicy.)
lab-step-title-settle = Od dziesięciu rzutów do tysiąca
lab-step-do-settle = Ten link ustawia dwie kostki i meduzę wielkości 8. Ustalcie wspólny typ. Rzućcie 10, potem 100, a potem 1000 razy i za każdym razem porównajcie słupki z konturem. Na koniec naciśnij oko, aby sprawdzić wasz typ.
lab-step-ask-settle =
    15 na 36: to więcej czy mniej niż połowa? (Mniej: około 4 na 10. Laboratorium pokazuje to jako 5/12.)
    Kiedy słupki najlepiej pasowały do konturu? (Prawie zawsze po największej liczbie rzutów.)
lab-step-title-memory = Czy pora na szóstkę?
lab-step-do-memory = Otwórz doświadczenie i zagłosujcie, gdy żółw zada pytanie. Przed rzutem niech jedno dziecko z każdej grupy uzasadni swój wybór. Każdy z sześciu słupków sięgnie mniej więcej 100, ale nie będą równe.
lab-step-ask-memory =
    Skąd kostka miałaby wiedzieć, co wypadło wcześniej? (Nie może tego wiedzieć.)
    Jeden słupek jest najwyższy. Czy przy następnej próbie też będzie najwyższy? (Tylko przypadkiem.)
lab-step-title-ticket = Na zakończenie
lab-step-do-ticket = Każde dziecko odpowiada na kartce. Szukaj uzasadnień, w których dzieci liczą sposoby, a nie powołują się na szczęście.
lab-step-ask-ticket =
    Co ma większą szansę na dwóch kostkach: 5 czy 11? Dlaczego? (5: są na nią cztery sposoby, a na 11 dwa.)
    W dziesięciu rzutach ani razu nie wypadło 7. Jaka jest teraz szansa na 7? (Nadal 6 na 36.)
lab-lesson-further-8-10 =
    Zróbcie doświadczenie „Dziurawa siatka”, a potem we własnym poszukajcie najlepszej liczby kostek dla wielkości 3, 9 i 15.
    Zagrajcie w „Łowy na meduzy” z szansami pokazywanymi liczbami. Potem zapytaj: czy pudło wynikało ze złego wyboru, czy z pecha?

## Ages 5–7, with no reading

lab-lesson-ages-pictures = 5–7 lat, bez czytania
lab-lesson-title-pictures = Łatwo czy trudno złapać?
lab-lesson-aims-pictures =
    powiedzieć, którą z dwóch meduz łatwiej złapać;
    uzasadnić odpowiedź, licząc ścianki kostki, które łapią;
    zauważyć, że rzuty jednego dziecka mogą zmylić, a rzuty całej klasy rzadko mylą.
lab-lesson-needs-pictures =
    ekran widoczny dla wszystkich;
    tablet dla każdego dziecka lub pary albo kostka i dziesięć żetonów;
    bez czytania i cyfr: każde pytanie i każda odpowiedź to obrazek, a wielkość meduzy pokazują oczka.
lab-step-title-two = Dwie meduzy
lab-step-do-two = Policzcie razem oczka każdej meduzy. Kostka ją łapie, gdy wypadnie tyle samo oczek lub więcej: pokaż na prawdziwej kostce jedno trafienie i jedno pudło. Każdy wybiera łatwiejszą meduzę albo huśtawkę, czyli „tak samo”. Na razie nikogo nie poprawiaj.
lab-step-ask-two =
    Czy cztery oczka na kostce złapią zieloną meduzę? A pomarańczową? (Tylko zieloną.)
    Dlaczego wybierasz właśnie tę?
lab-step-title-small = Łowimy dwa oczka
lab-step-do-small = Każdy rzuca dziesięć razy, łowiąc zieloną meduzę, i pokazuje swój połów na palcach. Większość będzie mieć od 7 do 10. Potem obejrzyjcie wieże całej klasy: różowe łapią, a ta w paski nie.
lab-step-ask-small =
    Przy której ściance meduza ucieka? (Tylko przy jednym oczku.)
    Ile ścianek ją łapie? (Pięć. Pokaż całą dłoń.)
lab-step-title-big = Łowimy sześć oczek
lab-step-do-big = Dziesięć rzutów na pomarańczową meduzę i znów pokazujemy na palcach. Większość będzie mieć od 0 do 3. Uprzedź, że puste słoiki to też odkrycie: w klasie liczącej 30 osób około pięciorga dzieci nic nie złapie. Potem wróć do pierwszego pytania i pokaż odpowiedź.
lab-step-ask-big =
    Ile ścianek ją łapie? (Jedna. Pokaż jeden palec obok całej dłoni.)
    Ktoś nie złapał ani jednej. Czy to więc niemożliwe? (Nie: innym się udało. To tylko trudne.)
lab-step-title-sides = Sześć wież
lab-step-do-sides = Czy pomarańczowa była trudna dlatego, że trudno wyrzucić szóstkę? Każdy wybiera najłatwiejszą ściankę albo huśtawkę. Potem rzuca 18 razy i buduje sześć wież. Wskaż dwa małe wykresy, na których wygrały różne ścianki, a potem wykres klasy z prawie równymi wieżami.
lab-step-ask-sides =
    Czy u wszystkich wygrała ta sama ścianka? (Nie.)
    Jak wyglądają wszystkie nasze wieże razem? (Są prawie równe: żadna ścianka nie jest łatwiejsza od innej.)
lab-step-title-pick = Bez rzucania
lab-step-do-pick = Dwie nowe meduzy, tym razem bez rzucania. Przed wyborem dzieci mogą obracać prawdziwą kostkę i liczyć. Poproś jedno lub dwoje, by pokazały ścianki, które łapią.
lab-step-ask-pick = Którą łatwiej złapać i dlaczego? (Tę z trzema oczkami: łapią ją cztery ścianki, a tę z pięcioma tylko dwie.)
lab-lesson-further-pictures =
    „Zawsze czy nigdy?” dodaje dwa skrajne przypadki: połów pewny i połów niemożliwy.
    Zagrajcie wszyscy razem w szybkie „Łowy na meduzy”. Przed każdym rzutem pytaj, którą meduzę najłatwiej złapać.

## Where a part goes differently with devices

lab-teacher-on-screen = Pokaż na ekranie
lab-step-class-words = Pokaż trzy obrazki: wszystkie słoiki pełne to „pewne”, niektóre – „możliwe”, żaden – „niemożliwe”. Czytaj każde pytanie na głos, poczekaj, aż wszyscy zagłosują, i pokaż najpierw głosy, a potem odpowiedź. Na koniec policzcie razem oczka na każdej ściance kostki.
lab-step-class-pairs = Każdy zgaduje, ile razy na dziesięć złapie meduzę wielkości 5, a potem rzuca na ekranie albo prawdziwą kostką. Większość złapie od 2 do 5. Porównajcie małe wykresy z wykresem klasy.
lab-step-class-riddles = Pokaż jedną kostkę i czytaj każde pytanie na głos. Nikt nie widzi cudzych głosów, więc twoja lista pokazuje, co myśli każde dziecko. Poproś jedno lub dwoje o uzasadnienie.
lab-step-class-vote = Zapowiedz, że będziecie wiele razy rzucać dwiema kostkami i dodawać oczka. Każdy wybiera sumę, która jego zdaniem wypadnie najczęściej. Pokaż głosy i na razie nikogo nie poprawiaj, nawet jeśli ktoś wybierze 1.
lab-step-class-tally = Każdy rzuca 20 razy, na ekranie albo prawdziwymi kostkami. Po kilku rzutach zrób przerwę i obejrzyjcie nierówny początek. Na koniec wskaż dwa różne małe wykresy, a potem wykres klasy.
lab-step-class-settle = Każdy zgaduje wynik dla dwóch kostek i meduzy wielkości 8, a potem rzuca 30 razy: w całej klasie to prawie tysiąc rzutów. Zrób przerwę po mniej więcej 100 rzutach i na końcu, by porównać słupki z konturem.
lab-step-class-memory = Przeprowadź głosowanie i poproś jedno dziecko z każdej grupy o uzasadnienie. Potem pokaż doświadczenie na projektorze. Każdy z sześciu słupków sięgnie mniej więcej 100, ale nie będą równe.
lab-step-class-ticket = Dwa ostatnie głosowania; odpowiedzi każdego dziecka trafią do podsumowania. Słuchaj, czy dzieci liczą sposoby, czy powołują się na szczęście.
