## At home

way-homework = Od nauczyciela: otwórz albo wyślij wynik
homework-about = Zadanie domowe przychodzi od nauczyciela jako link. Jeśli nie otwiera on tego Ulova, skopiuj go i wklej tutaj.
homework-begin = Zagadki ze szkoły! Dotknij żółtego obrazka.
homework-on = Brawo! Teraz dotknij następnego żółtego obrazka.
homework-done = Wszystko zrobione! Zawołaj kogoś dorosłego, żeby wysłać gwiazdki do szkoły.
homework-back = Wróć do zadania
homework-send = Wyślij do nauczyciela
homework-name = Imię dziecka
homework-name-note = Wpisz je tak, jak zna je nauczyciel.
homework-whose-stars = Te gwiazdki zdobyto pod imieniem „{ $name }”. Brat lub siostra wybiera inną buźkę i zbiera własne gwiazdki.
homework-another-child = To dla innego dziecka
homework-so-far = Zrobione: { $done } z { $count }
homework-send-about = Wyślij link tylko do nauczyciela albo pokaż ten kod w szkole. Gdy gwiazdek przybędzie, możesz wysłać go jeszcze raz.
homework-nothing-yet = Nie ma jeszcze czego wysłać: najpierw trzeba ukończyć choć jeden poziom.
homework-on-start-page = Pokazuj na stronie głównej
homework-result-message = Zadanie domowe w Ulovie: { $name }

## Setting it

homework-new = Zadaj do domu
homework-none = Wybierz kilka poziomów i wyślij rodzicom jeden link. Dzieci zagrają w domu, a ich gwiazdki wrócą tutaj.
homework-choose-about = Wybierz poziomy (najwyżej { $most }) w takiej kolejności, w jakiej dzieci mają je przejść. Na jeden wieczór wystarczą dwa lub trzy.
homework-against = Pomogą poprawić błędne przekonania
homework-suited = Pasują do lekcji
homework-from-map = Z rejsu
homework-experiment = Doświadczenie
homework-helps = Ilu uczniom pomoże: { $count }
homework-was-set = Już zadane
homework-make = Utwórz link ({ $count })
homework-link = Link i kod QR
homework-to-parents = Wyślij rodzicom
homework-letter = Zadanie domowe w Ulovie: otwórz link albo kod QR i daj dziecku zagrać. Na końcu naciśnij „Wyślij do nauczyciela”.
homework-letter-paste = Zadanie domowe w Ulovie: skopiuj link, otwórz Ulov i naciśnij „Dla dorosłych”, „Zadanie domowe”, „Wklej link”. Na końcu naciśnij „Wyślij do nauczyciela”.
homework-no-site = Z domu nie da się połączyć z tym komputerem, więc sam link się tam nie otworzy. Podaj tutaj stronę z Ulovem. Jeśli jej nie masz, wyślij rodzicom plik („Dla dorosłych”, „Ulov w jednym pliku”): otworzą go na komputerze i wkleją do niego link.
homework-one-class = Ten link jest tylko dla tej klasy. Dla każdej innej klasy utwórz osobny, żeby wyniki się nie pomieszały.
homework-same-for = To samo dla klasy { $name }
homework-withdraw = Wycofaj
homework-withdraw-about = To zadanie i jego wyniki znikną z klasy na zawsze. Link nadal otworzy się w domu, ale nowych wyników już nie dostaniesz.

## Its results

homework-inbox = Wyniki z domu
homework-paste-field = Wklej tu link od rodziców albo cały czat
homework-paste = Wklej
homework-scan = Odczytaj kod QR
homework-scan-end = Wyłącz kamerę
homework-scan-about = Przysuwaj kody dzieci do kamery, jeden po drugim.
homework-no-camera = Nie ma kamery albo przeglądarka na nią nie pozwala. Odczytaj kod aparatem w telefonie, wyślij link do siebie i wklej go tutaj.
homework-handed = Oddane: { $done } z { $count }
homework-awaited = Jeszcze bez wyniku: { $names }
homework-is-in = Oddane
homework-stars-at = { $stop } (gwiazdki)
homework-not-done = Niezrobione
homework-fate-saved = Zapisano: { $names }
homework-fate-known = Nic nowego: { $names }
homework-whose = Czyj jest wynik podpisany „{ $name }”? (Gwiazdki: { $stars })
homework-from-roster = Wybierz z listy klasy
homework-from-roster-about = Ulov zapamięta twoją odpowiedź na następne zadania. Jeśli dziecka tu nie ma, dopisz je do klasy i wklej link jeszcze raz.
homework-wrong-pupil = Cofnij wynik
homework-wrong-pupil-about = Jeśli ostatni wynik należy do kogoś innego, cofnij go. Gdy wkleisz ten link ponownie, Ulov zapyta, czyj to wynik.
homework-elsewhere = To wyniki zadania innej klasy: { $names }
homework-find-class = Przenieś do ich klasy
homework-sent-here-too = Ta klasa też dostała ten link
homework-which-class = To zadanie jest w kilku twoich klasach. Z której pochodzi wynik?
homework-no-class = Żadna z klas otwartych w tej przeglądarce nie ma takiego zadania. Otwórz klasę, której je zadano, i wklej link w części „Wyniki z domu”.
homework-to-desk = Oddaj pod adresem { $address }
homework-to-desk-about = Dla nauczyciela: jeśli twój Ulov działa na tym urządzeniu, oddaj wynik jednym dotknięciem. Jeśli nie, skopiuj link i wklej go w swojej klasie, w części „Wyniki z domu”.
homework-set-this = Zadaj to do domu

## Refusals

error-homework-stop-unknown = „{ $stop }” to nie jest poziom ani doświadczenie z rejsu.
error-homework-already-set = To zadanie jest już zadane, z innymi poziomami. Zadaj nowe.
error-homework-too-many = Więcej zadań się w tej klasie nie zmieści (limit: { $most }). Najpierw wycofaj któreś ze starych.
error-homework-withdrawn = To zadanie zostało wycofane.
error-homework-no-results = W tym tekście nie ma wyniku. Skopiuj cały link od rodziców.
error-homework-not-a-result = To link do samego zadania. Link z wynikiem rodzice dostaną, gdy nacisną „Wyślij do nauczyciela”.
error-homework-result-changed = Ten link został zmieniony: nie pasuje do zadania. Poproś rodziców, żeby wysłali go jeszcze raz.
error-homework-result-too-long = Ten link jest za długi jak na wynik (limit znaków: { $most }). Poproś rodziców, żeby wysłali go jeszcze raz.
error-homework-paste-too-long = To za dużo naraz. Wklejaj po kawałku (limit wyników: { $results }, limit znaków: { $letters }).
