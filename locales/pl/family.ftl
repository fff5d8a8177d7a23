## The children

family-nobody = Nikt jeszcze nie wybrał buźki. Dziecko dostaje ją przy pierwszej grze. Można też wczytać jego profil z pliku.
family-moving = Jeden plik mieści całą rodzinę: profile dzieci, ich akwaria i rejsy, wasze warianty i niedokończone gry.
family-learned = Co już umie
family-save-all = Zapisz wszystkich do pliku
family-saved = Plik { $file } jest w pobranych.
family-open = Otwórz plik

## Deleting

family-delete = Usuń: { $name }
family-delete-warning = Imię, akwarium i rejs znikną na zawsze z tego urządzenia i ze wszystkich, które się z nim synchronizują.
family-save-first = Najpierw zapisz do pliku
family-delete-games = Znikną też gry w pojedynkę i z robotami. Gry z innymi osobami zostaną, ale bez tego imienia.
family-delete-sum = Dla dorosłych: ile to jest { $one } × { $other }?
family-delete-wrong = Najpierw wpisz poprawny wynik.
family-delete-yes = Usuń na zawsze
family-delete-no = Zostaw
family-deleted = Usunięto: { $name }.

## Opening a file

family-same-as = Czy { $name } to ktoś, kto już tu jest?
family-added = Dołączy jako nowa osoba.
family-joined = Ich złowione zwierzęta i gwiazdki zostaną połączone i nie da się ich już rozdzielić.
family-bring = Wczytaj
family-brought = Wszystko już tu jest.
family-unsaved = Przeglądarka nie zapisała wszystkiego: zabrakło jej miejsca albo niczego tu nie zapisuje. Zachowaj plik i otwórz go ponownie, gdy będzie miejsce.
family-no-room = Nie wszyscy się mieszczą: na urządzeniu jest miejsce dla { $most } graczy. Usuń kogoś i otwórz plik ponownie.
family-unharmed = Na tym urządzeniu nic się nie zmieniło.
family-fault-too-large = Ten plik ma ponad { $megabytes } MB, a plik rodziny nigdy nie jest tak duży.
family-fault-too-many = W tym pliku jest ponad { $most } graczy albo więcej danych, niż może mieć rodzina.
family-fault-encoding = Ten plik nie jest tekstem w UTF-8. Zapisał go inny program albo nie pochodzi z Ulova. Zapisz go ponownie na tamtym urządzeniu.
family-fault-unreadable = Ten plik jest uszkodzony, niepełny albo nie pochodzi z Ulova. Zapisz go ponownie na tamtym urządzeniu.
family-fault-record = To jest zapis gry. Aby go otworzyć, wybierz „Dla dorosłych”, potem „Nasze gry”.
family-fault-foreign = W tym pliku nie ma graczy. Nazwa właściwego pliku zaczyna się od „ulov-family”.
family-fault-newer = Ten plik zapisała nowsza wersja Ulova. Zaktualizuj Ulov na tym urządzeniu i otwórz plik ponownie.
family-fault-empty = W tym pliku nikogo nie ma.
family-refused-damaged = { $name }: nie można wczytać profilu, bo plik jest uszkodzony w miejscu „{ $key }”. Zapisz go ponownie na tamtym urządzeniu. Pozostałych to nie dotyczy.
family-refused-newer = { $name }: nie można wczytać profilu, bo „{ $key }” zapisała nowsza wersja Ulova. Zaktualizuj Ulov na tym urządzeniu. Pozostałych to nie dotyczy.
family-saved-no-games = Plik { $file } jest w pobranych, ale bez niedokończonych gier, do których nie ma teraz dostępu.
family-standing-known = Już tu jest. Każdy połów i każda gwiazdka liczą się raz, a imię i ozdoby zostają w najnowszej wersji.
family-standing-deleted = Ten profil usunięto z rodziny. Nie wróci, chyba że go przywrócisz.
family-standing-doomed = Ten profil usunięto na urządzeniu, z którego pochodzi plik. Zniknie także tutaj, chyba że go zostawisz.
family-keep-deleted = Przywróć: { $name }
family-edition-deleted = Ten wariant został tu usunięty.
family-lesson-deleted = Ta lekcja została tu usunięta.
family-lessons = Lekcje w pliku: { $count }.
family-keep-doomed = Zostaw: { $name }
family-also = Warianty w pliku: { $editions }. Niedokończone gry: { $games }.
family-games-refused = Profile dzieci i warianty już tu są. Niedokończone gry, których nie udało się otworzyć: { $count }.
family-refused-part = Plik jest uszkodzony w miejscu „{ $key }”, więc tej części nie można wczytać. Zapisz go ponownie na tamtym urządzeniu.
family-join = Jest tu dwa razy?
family-join-whom = Który z tych profili to też { $name }?
family-join-yes = Połącz
family-step-copy = Naciśnij „Skopiuj wszystko”. Skopiujesz profile dzieci, warianty i niedokończone gry.
family-step-add = Naciśnij w przeglądarce „Udostępnij” i wybierz „Do ekranu początkowego” albo „Dodaj do Docka”.
family-step-paste = Otwórz Ulov stamtąd. Wybierz „Dla dorosłych”, potem „Rodzina”, naciśnij „Wklej link”, a następnie „Wklej”.
family-copy = Skopiuj wszystko
family-copied = Wszystko skopiowane. Teraz dodaj Ulov do ekranu głównego.
family-not-copied = Ta przeglądarka nie pozwala kopiować. Zapisz plik i otwórz go w aplikacji.

## What the table may answer

error-family-not-kept = Ten stół nie przechowuje rodziny dla tego urządzenia. Jeśli wchodzisz z linku, to został on wyłączony.
error-family-at-home = Domowy komputer przechowuje tylko własną rodzinę.
error-family-damaged = Kopia rodziny na stole jest uszkodzona. Każde urządzenie nadal ma własną.
error-family-too-long = Na stole nie ma już miejsca na dane tej rodziny. Każde urządzenie nadal ma własną kopię.
error-family-from-newer-version = Tę rodzinę zapisała nowsza wersja Ulova. Zaktualizuj Ulov na komputerze.
error-family-device-gone = To urządzenie już nie czeka. Otwórz na nim stronę główną Ulova.

keeping-computer = Profile dzieci są zapisane na tym komputerze razem z grami, dla każdej jego przeglądarki.
keeping-home = Profile dzieci są zapisane na rodzinnym komputerze i na tym urządzeniu.
keeping-hosted = Profile dzieci są zapisane na tym stole i na każdym urządzeniu, na którym otwarto link rodziny.
keeping-days =
    Stół usuwa swoją kopię po { $days ->
        [one] jednym dniu
        [few] { $days } dniach
       *[other] { $days } dniach
    } bez zmian.
keeping-behind = Profile dzieci są zapisane na tym urządzeniu, a rodzinny stół dostanie zmiany, gdy tylko będzie to możliwe.
keeping-app = Profile dzieci są zapisane na tym urządzeniu, a przeglądarka zgodziła się ich nie usuwać.
keeping-browser = Profile dzieci są zapisane tylko w tej przeglądarce.
keeping-safari = Profile dzieci są zapisane tylko w tej przeglądarce, przez tydzień od ostatniej wizyty.
keeping-nowhere = Ta przeglądarka niczego nie zapisuje, więc profile dzieci znikną po zamknięciu strony.
keeping-begin = Zapisuj też na tym stole
keeping-afresh = Zastąp kopią z tego urządzenia
keeping-link = Link rodziny
keeping-link-about = Zachowaj ten link w bezpiecznym miejscu. Otwiera waszą rodzinę na każdym urządzeniu, więc dawaj go tylko bliskim.
keeping-end = Wyłącz
keeping-end-warning = Link przestanie działać, a stół usunie swoją kopię rodziny. Każde urządzenie zachowa to, co ma.
keeping-end-yes = Wyłącz link

open-title = Wklej link
open-prompt = Wklej link do gry, do zadania domowego, do połowu z przyjęcia albo do swojej rodziny.
open-field = Skopiowany tekst
open-paste = Wklej
open-fault-damaged = To nie jest cały link z Ulova. Skopiuj go jeszcze raz w całości i wklej w tym polu.
open-fault-newer = Ten link pochodzi z nowszej wersji Ulova. Zaktualizuj Ulov na tym urządzeniu i otwórz link ponownie.
open-family = Czy to twoja rodzina?
open-family-about = Od teraz to urządzenie będzie się z nią synchronizować.
open-family-own = Te profile też do niej dołączą i zobaczy je każdy, kto ma link: { $names }.
open-family-doomed = Te profile z niej usunięto, więc znikną także tutaj: { $names }.
open-family-far = Ta rodzina jest zapisana pod adresem { $address } i tylko tamten Ulov ma do niej dostęp. Aby ją tu przenieść, zapisz ją tam do pliku.
open-family-go = Otwórz tam
