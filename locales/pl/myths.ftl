## Misconceptions: words that complete “… still think that”, what a child may say, and what to reply

lab-myth-that-anything = wszystko może się zdarzyć, więc nic nie jest pewne ani niemożliwe
lab-myth-claim-anything = „Nigdy nie wiadomo, wszystko może się zdarzyć”.
lab-myth-reply-anything = Poproś dziecko, żeby pokazało, jak mogłoby wyjść inaczej. Obejrzyjcie razem wszystkie sześć ścianek kostki. Jeśli łapie każda, połów jest pewny, a jeśli żadna – niemożliwy.

lab-myth-that-big = większą meduzę łatwiej złapać
lab-myth-claim-big = „Im więcej oczek, tym lepiej, więc szóstkę łatwiej złapać”.
lab-myth-reply-big = Więcej oczek na kostce pomaga, a na meduzie – przeszkadza. Ułóżcie w rzędzie sześć kostek, od jedynki do szóstki, i wysuńcie te, które łapią.

lab-myth-that-due = szóstka musi wypaść, skoro długo jej nie było
lab-myth-claim-due = „Dawno nie wypadła, więc teraz już musi”.
lab-myth-reply-due = Kostka niczego nie nadrabia. Pechowej serii nikt nie wyrównuje: po prostu wśród wielu rzutów znaczy ona coraz mniej.

lab-myth-that-equal = każda suma ma taką samą szansę
lab-myth-claim-equal = „To tylko szczęście, więc każda suma ma taką samą szansę”.
lab-myth-reply-equal = Taką samą szansę ma każdy z 36 rzutów, a nie każda z 11 sum, dlatego liczymy rzuty. Poproś dziecko, żeby z dwóch prawdziwych kostek ułożyło na wszystkie sposoby 12, a potem 7.

lab-myth-that-fifty = każda szansa to pół na pół
lab-myth-claim-fifty = „Albo złapię, albo nie, więc szansa jest zawsze taka sama”.
lab-myth-reply-fifty = Wyniki są dwa, ale do każdego może prowadzić inna liczba sposobów. Rozłóżcie sześć ścianek kostki na te, które łapią, i te, które pudłują. Czy obie kupki są równe?

lab-myth-that-hard = szóstkę wyrzucić najtrudniej
lab-myth-claim-hard = „Szóstkę wyrzucić najtrudniej”.
lab-myth-reply-hard = Tak się wydaje, bo w grach trzeba na nią czekać. Obejrzyjcie razem kostkę: szóstka ma jedną ściankę, tak jak każda inna liczba.

lab-myth-that-likely = to, co zdarza się często, jest pewne
lab-myth-claim-likely = „Tak jest prawie zawsze, więc to pewne”.
lab-myth-reply-likely = Zapytaj o najgorszy rzut, jaki może wypaść. Jeśli choć jeden rzut pudłuje, połów jest tylko możliwy. „Pewne” znaczy: za każdym razem, bez wyjątku.

lab-myth-that-looks = szansę widać na oko, bez liczenia
lab-myth-claim-looks = „Ta po prostu wygląda na łatwiejszą”.
lab-myth-reply-looks = Zapytaj, jak to sprawdzić. Wypiszcie pasujące rzuty dla każdej odpowiedzi i porównajcie je. Liczy się i wielkość, i liczba kostek.

lab-myth-that-mine = ścianka, która wygrała, jest najlepsza
lab-myth-claim-mine = „U mnie wygrała czwórka, więc to najlepsza ścianka”.
lab-myth-reply-mine = Znajdź dziecko, u którego czwórka była ostatnia. Kilka rzutów zawsze wypada nierówno, dlatego zbieramy razem rzuty całej klasy.

lab-myth-that-more = więcej kostek zawsze daje większą szansę
lab-myth-claim-more = „Tu jest więcej kostek, więc musi być łatwiej”.
lab-myth-reply-more = Popatrzcie też, ile trzeba wyrzucić. Łatwiej złapać dwójkę jedną kostką niż czternastkę trzema. A gdy jedynka rwie siatkę, każda nowa kostka to nowe ryzyko.

lab-myth-that-never = to, co zdarza się rzadko, jest niemożliwe
lab-myth-claim-never = „To się prawie nie zdarza, więc to niemożliwe”.
lab-myth-reply-never = Zapytaj, czy jest choć jeden sposób, na przykład jedna ścianka, która łapie. „Niemożliwe” znaczy, że nie ma żadnego sposobu, a nie że coś jest rzadkie albo jeszcze się nie zdarzyło.

lab-myth-that-order = 3 i 4 to ten sam rzut co 4 i 3
lab-myth-claim-order = „3 i 4 to to samo co 4 i 3”.
lab-myth-reply-order = Suma jest ta sama, ale rzuty są różne i liczą się oba. Widać to na kostkach w dwóch kolorach. Dublet, na przykład 6 i 6, wypada tylko na jeden sposób.

lab-myth-that-promise = szansa obiecuje dokładną liczbę trafień
lab-myth-claim-promise = „4 na 10 znaczy, że złapię dokładnie 4”.
lab-myth-reply-promise = To średnia, a nie obietnica. Dokładnie 4 wychodzi tylko mniej więcej raz na cztery próby. Rzucajcie w laboratorium po dziesięć razy i porównujcie połowy.

lab-myth-that-ratio = szansa to trafienia podzielone przez pudła
lab-myth-claim-ratio = „Jedna ścianka łapie, a pięć pudłuje, więc szansa to 1 z 5”.
lab-myth-reply-ratio = Policzone jest dobrze, ale „z” znaczy „ze wszystkich rzutów”, razem z trafionymi. Rozłóżcie wszystkie rzuty, otoczcie pętlą te, które łapią, a potem policzcie cały rząd.

lab-myth-that-streak = dobra albo zła passa będzie trwać dalej
lab-myth-claim-streak = „Ciągle tak wypada, więc teraz też tak będzie”.
lab-myth-reply-streak = Kostka nie ma dobrej ani złej passy. Poczekajcie na dwie liczby nieparzyste z rzędu i zapiszcie, co wypadnie potem. Zróbcie tak dwadzieścia razy: parzystych i nieparzystych będzie mniej więcej po równo.

lab-myth-that-wish = kostka spełnia życzenia
lab-myth-claim-wish = „Jak dmuchnę, to wypadnie moja liczba”.
lab-myth-reply-wish = Potraktuj to poważnie i sprawdźcie: pół klasy dmucha, a pół nie. Powtórzcie to kilka razy, bo w jednej próbie o wygranej może zdecydować przypadek.

lab-myth-that-words = „pewne” i „niemożliwe” znaczą to samo
lab-myth-claim-words = „To się na pewno nie zdarzy, więc wybieram «pewne»”.
lab-myth-reply-words = Dziecko może rozumieć kostki, a mylić tylko słowa albo ich obrazki. Najpierw zapytaj: „Zawsze, czasem czy nigdy?”, a potem dobierzcie słowo do każdej odpowiedzi.
