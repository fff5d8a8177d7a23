### The lessons' plans, which only a teacher's screens download. A text that is a list has one item to a line.

## Ages 5–7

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
    Zagrajcie w „Szybkie łowy”. Przed każdym rzutem pytaj: pewne, możliwe czy niemożliwe?
    W „Rybach pod lodem” zapytaj tak samo o rybę w nowym przeręblu i w takim, w którym już łowiono.
    „Złóż liczbę” to ćwiczenie w rozkładaniu 7 na składniki.

## Ages 8–10

lab-lesson-aims-8-10 =
    wyjaśnić, dlaczego 7 to najbardziej prawdopodobna suma oczek na dwóch kostkach;
    określić szansę jako „tyle a tyle z 36”;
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
    Jaka jest szansa na 7? A na 12? (6 z 36; 1 z 36.)
    Ile rzutów daje 8 lub więcej? (5 + 4 + 3 + 2 + 1 = 15. Zostaw to na tablicy.)
lab-step-title-settle = Od dziesięciu rzutów do tysiąca
lab-step-do-settle = Ten link ustawia dwie kostki i meduzę wielkości 8. Ustalcie wspólny typ. Rzućcie 10, potem 100, a potem 1000 razy i za każdym razem porównajcie słupki z konturem. Na koniec naciśnij oko, aby sprawdzić wasz typ.
lab-step-ask-settle =
    15 z 36: to więcej czy mniej niż połowa? (Mniej: około 4 na 10. Laboratorium pokazuje to jako 5/12.)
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
    W dziesięciu rzutach ani razu nie wypadło 7. Jaka jest teraz szansa na 7? (Nadal 6 z 36.)
lab-lesson-further-8-10 =
    Zróbcie doświadczenie „Dziurawa siatka”, a potem we własnym poszukajcie najlepszej liczby kostek dla wielkości 3, 9 i 15.
    Zagrajcie w „Łowy na meduzy” z szansami pokazywanymi liczbami. Potem zapytaj: czy pudło wynikało ze złego wyboru, czy z pecha?

## Ages 5–7, with no reading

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
lab-step-ask-pick =
    Którą łatwiej złapać i dlaczego? (Trzy oczka: łapią ją cztery ścianki, a pięć oczek tylko dwie.)
    Łatwiej wyrzucić jedynkę czy szóstkę? (Tak samo: każda ma jedną ściankę.)
lab-lesson-further-pictures =
    „Zawsze czy nigdy?” dodaje dwa skrajne przypadki: połów pewny i połów niemożliwy.
    Zagrajcie wszyscy razem w „Szybkie łowy”. Przed każdym rzutem pytaj, którą meduzę najłatwiej złapać.

## Where a part goes differently with devices

lab-step-class-words = Pokaż trzy obrazki: wszystkie słoiki pełne to „pewne”, niektóre – „możliwe”, żaden – „niemożliwe”. Czytaj każde pytanie na głos, poczekaj, aż wszyscy zagłosują, i pokaż najpierw głosy, a potem odpowiedź. Na koniec policzcie razem oczka na każdej ściance kostki.
lab-step-class-pairs = Każdy zgaduje, ile razy na dziesięć złapie meduzę wielkości 5, a potem rzuca na ekranie albo prawdziwą kostką. Większość złapie od 2 do 5. Porównajcie małe wykresy z wykresem klasy.
lab-step-class-riddles = Pokaż jedną kostkę i czytaj każde pytanie na głos. Nikt nie widzi cudzych głosów, więc twoja lista pokazuje, co myśli każde dziecko. Poproś jedno lub dwoje o uzasadnienie.
lab-step-class-vote = Zapowiedz, że będziecie wiele razy rzucać dwiema kostkami i dodawać oczka. Każdy wybiera sumę, która jego zdaniem wypadnie najczęściej. Pokaż głosy i na razie nikogo nie poprawiaj, nawet jeśli ktoś wybierze 1.
lab-step-class-tally = Każdy rzuca 20 razy, na ekranie albo prawdziwymi kostkami. Po kilku rzutach wstrzymaj urządzenia i obejrzyjcie nierówny początek. Na koniec wskaż dwa różne małe wykresy, a potem wykres klasy.
lab-step-class-settle = Każdy zgaduje wynik dla dwóch kostek i meduzy wielkości 8, a potem rzuca 30 razy: w całej klasie to prawie tysiąc rzutów. Wstrzymaj urządzenia po mniej więcej 100 rzutach i na końcu, by porównać słupki z konturem.
lab-step-class-memory = Przeprowadź głosowanie i poproś jedno dziecko z każdej grupy o uzasadnienie. Potem każde dziecko robi doświadczenie na tablecie. Każdy z sześciu słupków sięgnie mniej więcej 100, ale nie będą równe: niech podniosą rękę dzieci, u których najwyższa jest jedynka, potem dwójka i tak dalej.
lab-step-class-ticket = Dwa ostatnie głosowania; odpowiedzi każdego dziecka trafią do podsumowania. Słuchaj, czy dzieci liczą sposoby, czy powołują się na szczęście.
lab-step-class-turtle = Każde dziecko robi doświadczenie na tablecie: dla każdej z trzech meduz zgaduje, rzuca dziesięć razy i ogląda sześć ścianek kostki. Chodź po klasie i proś o wskazanie ścianek, które łapią. Gdy większość skończy, wstrzymaj urządzenia i zadaj pytania z prawdziwą kostką w ręce.
lab-step-class-nets = Wróćcie do siódemki, której nie dało się złapać jedną kostką, i zapytaj, co mogłoby pomóc. Potem każde dziecko próbuje na tablecie od jednej do czterech kostek. Niech patrzą na rzędy słoików i długość pasków, a dużych liczb nie czytają. Ostatnie pytanie żółwia jest dla najstarszych.
lab-step-class-ways = Każde dziecko przeprowadza wyścig na tablecie i szuka sposobów na 12 i na 7. Poproś o przepisanie wysokości stosów z ostatniego obrazka. Gdy większość skończy, wstrzymaj urządzenia, zapisz te liczby na tablicy i porównajcie je z wykresem klasy.

## Ages 5–7: does a die remember?

lab-lesson-aims-sleepy =
    powiedzieć, że po pudle kostka ma takie same szanse jak po trafieniu;
    uzasadnić to, oglądając kostkę: jej ścianki się nie zmieniają;
    wybrać w grze meduzę, którą łatwiej złapać, i spokojnie próbować dalej po pudle.
lab-lesson-needs-sleepy =
    ekran widoczny dla wszystkich, z włączonym dźwiękiem;
    jedna duża kostka i kubek, a jeśli są – tablet dla każdego dziecka lub pary;
    bez czytania: każde pytanie słychać i widać na obrazku, a gra pokazuje, czego dotknąć.
lab-lesson-further-sleepy =
    Zagrajcie w „Mały staw”. Przed łowieniem pytaj, czy ryba jest tu pewna, możliwa, czy niemożliwa.
    W doświadczeniu „Złóż liczbę” dzieci ćwiczą rozkład liczby 7.
lab-step-title-recall = Co już wiemy
lab-step-do-recall = Dwa pytania przypominają poprzednią lekcję. Policzcie razem oczka każdej meduzy i niech wszyscy wybiorą, zanim ktoś się odezwie. Potem jedno dziecko pokazuje na prawdziwych kostkach trafienie i pudło.
lab-step-ask-recall =
    Meduzę z sześcioma oczkami łatwiej złapać jedną kostką czy dwiema? (Dwiema: ich oczka się dodają.)
    Czy dwie kostki złapią siódemkę? (To możliwe: 4 i 3 łapią, a 1 i 2 nie.)
lab-step-title-waiting = Czekamy na szóstkę
lab-step-do-waiting = Opowiedz historyjkę: miś potrzebuje szóstki i już pięć razy spudłował. „Teraz musi wypaść!” – mówi. Pokaż rękami trzy odpowiedzi: szeroko, tak jak było, wąsko. Każdy zgaduje. Na razie nikogo nie poprawiaj.
lab-step-ask-waiting =
    Czy miś ma rację? Dlaczego tak myślisz?
    Jak to sprawdzić? (Spróbować wiele razy.)
lab-step-title-sleeper = Sześć wież po długim czekaniu
lab-step-do-sleeper = Otwórz doświadczenie i niech poprowadzi je jedno z dzieci. Zatrzymajcie się przy sześciu wieżach: nie czytaj liczb, tylko przesuń ręką po ich czubkach. Potem schowaj dużą kostkę pod kubkiem, szepnij do niej „pięć pudeł” i obejrzyjcie razem jej ścianki.
lab-step-class-sleeper = Każde dziecko robi doświadczenie na tablecie. Chodź po klasie i pytaj, która wieża jest najwyższa: u sąsiadów często będzie to inna. Gdy większość skończy, wstrzymaj urządzenia. Schowaj dużą kostkę pod kubkiem, szepnij do niej „pięć pudeł” i obejrzyjcie razem jej ścianki.
lab-step-ask-sleeper =
    Czy wieża szóstki urosła dużo wyżej niż inne? (Nie: wszystkie są prawie równe.)
    Czy na kostce wyrosła druga szóstka? (Nie: wciąż jest jedna, więc szansa jest taka sama.)
lab-step-title-hunt = Szybkie łowy
lab-step-do-hunt = Zagrajcie w „Szybkie łowy” na dużym ekranie: klasa dzieli się na dwie drużyny, a w każdej turze podchodzi inne dziecko. Każda siatka w kolorze meduzy daje jedną kostkę. Przed rzutem drużyna mówi, którą meduzę najłatwiej złapać. Po pudle zadawaj poniższe pytania.
lab-step-class-hunt = Podaj najważniejszą zasadę: każda siatka w kolorze meduzy daje jedną kostkę. Potem rozsadź dzieci przy stolikach; gra pokazuje, czego dotknąć. Chodź po klasie i pytaj te, które właśnie spudłowały. Stolik, który skończy wcześniej, może zagrać jeszcze raz. Jeśli dzieciom trudno przegrywać, wybierz wcześniej „Wszyscy razem”.
lab-step-ask-hunt =
    To było pudło. Czy następnym razem kostki będą łaskawsze? (Nie: nic o nim nie wiedzą.)
    Co naprawdę pomaga? (Więcej siatek albo meduza, która ma mniej oczek.)
lab-step-title-fresh = Każdy rzut jest nowy
lab-step-do-fresh = Na trzy ostatnie pytania każde dziecko odpowiada samodzielnie: na tablecie albo podnosząc rękę z zamkniętymi oczami. Pierwsze dotyczy dobrej passy, której w doświadczeniu nie było, więc pokaże, kto naprawdę rozumie. Trzymaj dużą kostkę na widoku.
lab-step-ask-fresh =
    Pięć trafień z rzędu. Jaka jest teraz szansa? (Taka sama: łapią te same trzy ścianki.)
    Łatwiej wyrzucić szóstkę czy czwórkę? (Tak samo: każda ma jedną ściankę.)
    Pięć pudeł z rzędu. A teraz? (Wciąż taka sama.)

## Ages 8–10: a chance is not a promise

lab-lesson-aims-promise =
    określić szansę, licząc, ile ze wszystkich możliwych rzutów łapie meduzę;
    wyjaśnić, dlaczego dodatkowa kostka może zmniejszyć szansę;
    ocenić na podstawie szansy, ile mniej więcej prób się uda, i nie oczekiwać dokładnie tylu.
lab-lesson-needs-promise =
    ekran widoczny dla wszystkich, a jeśli są – tablet dla każdego dziecka lub pary;
    dwie kostki w różnych kolorach i na tablicy kwadrat 6 na 6 z wpisanymi sumami;
    kartka w kratkę i ołówek.
lab-lesson-further-promise =
    We własnym doświadczeniu poszukajcie najlepszej liczby kostek dla wielkości 9 i dziurawej siatki.
    Zagrajcie w „Dziurawą siatkę”, co zajmuje około 20 minut, i zobacz, kto korzysta z wniosku z doświadczenia.
lab-step-title-fraction = Ile z 36?
lab-step-do-fraction = Daj minutę na liczenie na kartce, zanim ktoś odpowie. Każda błędna odpowiedź to inny sposób liczenia, więc zapytaj dzieci, które ją wybrały, co liczyły. Potem zakreśl w kwadracie na tablicy rzuty, które łapią.
lab-step-ask-fraction =
    Ile rzutów daje 10 lub więcej? (3 + 2 + 1 = 6 z 36.)
    Dlaczego nie 3 z 11? (Tak liczy się sumy, a one mają różne szanse.)
    Dlaczego nie 6 z 30? (30 to same pudła.)
lab-step-title-tear = Gdy więcej znaczy gorzej
lab-step-do-tear = Otwórz doświadczenie i zagłosujcie, ile wziąć kostek. Zapisz, jaka liczba kostek prowadzi po dziesięciu rzutach, a jaka po tysiącu. Potem skreśl w kwadracie na tablicy wszystkie rzuty z jedynką i policzcie, ile nadal łapie piątkę.
lab-step-class-tear = Każde dziecko robi doświadczenie na tablecie i zapisuje, jaka liczba kostek prowadzi po dziesięciu rzutach, a jaka po tysiącu. Gdy większość skończy, wstrzymaj urządzenia i porównajcie wyniki, podnosząc ręce. Potem skreśl w kwadracie na tablicy wszystkie rzuty z jedynką.
lab-step-ask-tear =
    Czy dziesięć rzutów może wskazać niewłaściwego zwycięzcę? A tysiąc? (Dziesięć często, a tysiąc prawie nigdy.)
    Ile z 36 rzutów łapie teraz piątkę? (24: w jedenastu jest jedynka, a 2 i 2 to za mało.)
lab-step-title-pond = Cztery przeręble na pięć
lab-step-do-pond = Powiedz, że ryby są mniej więcej w 4 nowych przeręblach na 5. Zagrajcie w „Mały staw” na dużym ekranie w dwóch drużynach. Każdy notuje w rządku: plus za nowy przerębel z rybą, minus za pusty.
lab-step-class-pond = Powiedz, że ryby są mniej więcej w 4 nowych przeręblach na 5, i rozsadź dzieci przy stolikach. Każdy notuje w rządku: plus za własny nowy przerębel z rybą, minus za pusty. Stolik, który skończy wcześniej, może zagrać jeszcze raz.
lab-step-ask-pond =
    W ilu z pięciu nowych przerębli spodziewasz się ryb? (Mniej więcej w 4.)
    Czy ryby mogą być we wszystkich pięciu? Czy dwa z rzędu mogą być puste? (Tak, jedno i drugie się zdarza.)
lab-step-title-holes = Oczekiwane i złowione
lab-step-do-holes = Dzieci dzielą swój rządek na piątki i liczą plusy w każdej z nich. Potem obliczcie razem, ile to jest 4 na 5 z całego rządka, i porównajcie z liczbą plusów.
lab-step-class-holes = Najpierw niech podniosą rękę dzieci, które w pierwszych pięciu przeręblach mają dokładnie 4 plusy. Potem odczytajcie na projektorze ostatni wiersz ze wszystkimi przeręblami klasy: ile wynikało z szans, a ile wyszło.
lab-step-ask-holes =
    Czy w każdej piątce są dokładnie 4 plusy? (Nie: tylko mniej więcej w 4 piątkach na 10.)
    Po co więc znać szansę? (Mówi, czego mniej więcej się spodziewać, gdy prób jest dużo.)
lab-step-title-exit = Trzy pytania na koniec
lab-step-do-exit = Każde dziecko odpowiada samodzielnie, na tablecie albo na kartce. Po każdym pytaniu niech sąsiedzi uzasadnią sobie nawzajem wybór, zanim pokażesz odpowiedź. Ostatnie przypomina, że kostka niczego nie pamięta.
lab-step-ask-exit =
    Czy z dziurawą siatką lepiej łowić czwórkę sześcioma kostkami, czy dwiema? (Dwiema: szansa to 25 z 36, a przy sześciu tylko około 1 z 3.)
    Łapią 2 ścianki z 6. Czy w sześciu rzutach na pewno będą dokładnie dwa trafienia? (Nie: zdarza się to tylko mniej więcej raz na trzy.)
    Pięć trafień z rzędu. Jaka jest teraz szansa? (Taka sama, 15 z 36.)

## Ages 8–10: good choice, or good luck?

lab-lesson-aims-choices =
    porównać dwa rzuty, licząc sposoby;
    wybrać ruch w grze według jego szansy i powiedzieć dlaczego;
    oceniać wybór po tym, jaką miał szansę, a nie po tym, co wypadło.
lab-lesson-needs-choices = { lab-lesson-needs-promise }
lab-lesson-further-choices =
    Doświadczenie „O kostkę więcej” pokazuje, dlaczego czasem warto zachować siatkę.
    Zagrajcie w wariant klasyczny, a potem naciśnij „Jak nam poszło”, by odróżnić szczęście od wyboru.
lab-step-title-split = Wybredna meduza
lab-step-do-split = Doświadczenie uczy zasady dzisiejszej gry: jedna, kilka albo wszystkie kostki muszą dać dokładnie wielkość meduzy. Niech dzieci podchodzą wybierać kostki, a potem zagłosujcie, ile kostek najlepiej wziąć.
lab-step-class-split = Każde dziecko robi doświadczenie na tablecie. Uczy ono zasady dzisiejszej gry: jedna, kilka albo wszystkie kostki muszą dać dokładnie wielkość meduzy. Zanim pójdziecie dalej, niech ktoś powie tę zasadę własnymi słowami.
lab-step-ask-split =
    Dlaczego tu dodatkowa kostka pomaga, a dziurawej siatce szkodziła? (Zbędną kostkę można pominąć.)
    Czy jedna kostka może dać 7? A 6? (Tylko 6.)
lab-step-title-choose = Najpierw wybierz, potem rzuć
lab-step-do-choose = Zagrajcie w wariant „W sam raz” na dużym ekranie w dwóch drużynach. Przed każdym rzutem drużyna mówi, czy jej szansa jest większa, czy mniejsza niż połowa. Prowadź na tablicy dwa rządki, „większa” i „mniejsza”: plus za trafienie, minus za pudło. Gdy czas minie, przerwijcie, nawet w środku gry.
lab-step-class-choose = Rozsadź dzieci przy stolikach. Przed każdym rzutem gracz mówi pozostałym, dlaczego ta meduza i dlaczego tyle siatek. Poproś, by każdy zapamiętał jeden dobry wybór zakończony pudłem albo jeden szalony zakończony trafieniem. Gdy czas minie, idźcie dalej: rzuty z niedokończonych gier też się liczą.
lab-step-ask-choose =
    Dlaczego ta meduza, a nie tamta?
    Co da jeszcze jedna siatka i ile kosztuje? (Większą szansę teraz i o jedną siatkę mniej później.)
lab-step-title-luck = Szczęście czy wybór?
lab-step-do-luck = Porównajcie, w którym rządku na tablicy plusy stanowią większą część. Wskaż minus w rządku „większa” i zapytaj, czy drużyna powinna była wybrać inaczej.
lab-step-class-luck = Projektor porządkuje wszystkie rzuty klasy według szansy. Czytaj 80% jako 8 na 10. Prześledźcie paski od najmniejszej szansy do największej, a potem posłuchajcie o dwóch rzutach, które dzieci zapamiętały.
lab-step-ask-luck =
    Czy rzuty z większą szansą trafiały częściej? (Zwykle tak, tym pewniej, im więcej rzutów.)
    Rzut z szansą 8 na 10 spudłował. Czy to był zły wybór? (Nie: tak bywa raz na pięć.)
lab-step-title-judge = Policz, zanim wybierzesz
lab-step-do-judge = Cztery pytania podsumowują trzy lekcje. Każde dziecko odpowiada samodzielnie i może korzystać z kartki oraz kwadratu na tablicy. Najwięcej czasu poświęć temu, które najbardziej podzieli klasę.
lab-step-ask-judge =
    Czy trzy kostki na pewno dadzą 4 lub więcej? (Nie, to tylko bardzo prawdopodobne: trzy jedynki to pudło.)
    Co łatwiej złożyć z dwóch kostek: dokładnie 7 czy dokładnie 6? (6: jest na to 16 sposobów, bo liczy się też szóstka na jednej kostce. Na 7 jest tylko 6 sposobów.)
    Jaka jest szansa na dokładnie 11? (2 z 36.)
    Pięć pudeł z rzędu. Jaka jest teraz szansa na 7? (Wciąż 6 z 36.)

## The checks before and after

lab-lesson-aims-before =
    Przeprowadź ją tuż przed pierwszą lekcją. Pokazuje, jak każde dziecko myśli teraz, i nie jest na ocenę.
    W diagnozie końcowej są te same pytania z innymi liczbami, więc nie zdradzaj odpowiedzi.
lab-lesson-aims-after =
    Przeprowadź ją kilka dni po trzeciej lekcji, by zobaczyć, co zostało w głowach.
    Pytania są te same co w diagnozie wstępnej, ale z innymi liczbami. Pięć pytań podpowiada, z kim porozmawiać, i nic więcej.
lab-lesson-needs-check = tablet dla każdego dziecka albo jeden ekran i kartka do zapisania liczby głosów.
lab-step-title-check-little = Pięć pytań
lab-step-do-check-little = Najpierw pokaż na prawdziwej kostce, że meduzę łapie tyle oczek, ile ona ma, lub więcej. Czytaj każde pytanie na głos i nazywaj obrazek każdej odpowiedzi. Dzieci zamykają oczy i podnoszą rękę przy swojej odpowiedzi. Zapisz liczbę głosów i nie podpowiadaj.
lab-step-class-check-little = Najpierw pokaż na prawdziwej kostce, że meduzę łapie tyle oczek, ile ona ma, lub więcej. Czytaj każde pytanie na głos i nazywaj obrazek każdej odpowiedzi. Powiedz, że każda odpowiedź ci pomoże, nie podpowiadaj i idź dalej, gdy wszyscy wybiorą.
lab-step-title-check-older = Pięć pytań
lab-step-do-check-older = Najpierw wyjaśnij, że oczka na kostkach się dodaje, a meduza jest złapana, gdy dają jej wielkość lub więcej, chyba że w pytaniu jest „dokładnie”. Dzieci samodzielnie zapisują pięć odpowiedzi. Zbierz kartki i nie podpowiadaj.
lab-step-class-check-older = Najpierw wyjaśnij, że oczka na kostkach się dodaje, a meduza jest złapana, gdy dają jej wielkość lub więcej, chyba że w pytaniu jest „dokładnie”. Każde dziecko odpowiada samodzielnie. Powiedz, że to nie na ocenę, nie podpowiadaj i idź dalej, gdy wszyscy wybiorą.
