## At the table. Many of these are spoken to a child.

error-not-your-turn = To jeszcze nie twoja kolej.
error-bot-plays-for-you = Teraz gra za ciebie robot.
error-seats-still-open = Poczekajmy, aż wszyscy usiądą.
error-throw-first = Najpierw rzuć kostkami!
error-run-too-long = To za dużo na jeden raz.
error-lesson-wants-another = Wybierz to, co się świeci.
error-nothing-to-undo = Nie ma czego cofnąć.
error-stale-rev = W grze coś się zmieniło. Spójrz jeszcze raz!
error-game-not-over = Najpierw dokończmy tę grę.
error-game-too-long = Ta gra trwa już za długo. Zacznijmy nową!
error-record-is-secret = Karty są tajemnicą do końca gry.

## Rooms and seats

error-no-such-room = Nie ma gry z takim kodem. Sprawdź go i spróbuj jeszcze raz.
error-no-such-seat = Przy tym stole nie ma takiego miejsca.
error-no-seat-left = Wszystkie miejsca są zajęte, ale możesz oglądać!
error-seat-has-no-person = To miejsce nie należy do żadnej osoby.
error-seat-needed = To mogą zrobić tylko gracze.
error-token-needed = Najpierw dołącz do gry.
error-wrong-token = To urządzenie nie ma już miejsca w tej grze.
error-host-only = To może zrobić tylko osoba, która zaczęła grę.
error-owner-only = To może zrobić tylko właściciel stołu. Otwórz link, który Ulov podaje po uruchomieniu.
error-this-computer-only = To można zrobić tylko na domowym komputerze, na którym działa Ulov.
error-colour-taken = Każdy gracz musi mieć inny kolor.
error-name-shows-nothing = W tym imieniu nic nie widać. Wpisz choć jedną literę.
error-seat-unclear = Każde miejsce musi mieć imię lub robota albo zostać wolne.
error-seat-count-differs = Liczba miejsc musi wynosić { $players }, a nie { $count }.
error-record-or-edition = Zapisana gra ma własny wariant, więc nie można wybrać innego.
error-room-from-newer-version = Tę grę zapisała nowsza wersja Ulova. Zaktualizuj Ulov, aby ją otworzyć.
error-room-damaged = Ta zapisana gra jest uszkodzona i nie da się jej otworzyć. Pozostałym nic się nie stało.

## Limits

error-too-many-requests = Nie tak szybko! Poczekaj chwilę.
error-too-many-rooms = Ale dużo nowych gier! Poczekaj trochę z następną.
error-too-many-guesses = Za dużo błędnych kodów. Poczekaj trochę i spróbuj znowu.
error-too-much-saved = Z tej sieci zapisano za dużo w krótkim czasie. Poczekaj trochę i spróbuj znowu.
error-too-many-changes = Ale dużo zmian! Poczekaj na następny krok.
error-too-many-sockets = Połączonych jest za dużo ekranów. Spróbuj za chwilę.
error-too-busy = Przy stole jest duży ruch. Spróbuj za chwilę.
error-request-too-big = To za duże, by wysłać: limit to { $kib } KiB.
error-request-too-many-values = To ma za dużo części, by wysłać: limit to { $most }.
error-request-too-slow = Wysyłanie trwało za długo. Spróbuj jeszcze raz.

## Trouble at the server

error-disk-full = Dysk jest pełny, więc nie udało się tego zapisać. Poproś kogoś dorosłego o zwolnienie miejsca i spróbuj znowu.
error-disk-refused = Nie udało się zapisać tego na dysku. Może jest pełny. Poproś kogoś dorosłego o pomoc i spróbuj znowu.
error-database-away = Stół potrzebuje chwili. Twoja gra jest bezpieczna.
error-table-damaged = Zapisane gry są uszkodzone, więc nic więcej się nie zapisuje. Poproś kogoś dorosłego o ponowne uruchomienie Ulova.
error-work-failed = Nie udało się. Spróbuj jeszcze raz.
error-server-fault = Ojej, przy stole coś poszło nie tak. Spróbuj jeszcze raz.
error-page-not-built = Strona nie została jeszcze zbudowana. Uruchom „make page”.

## Requests that the page itself never sends

error-host-not-allowed = Ten stół nie odpowiada pod nazwą „{ $host }”. Aby na to zezwolić, uruchom Ulov z opcją --allow-host.
error-origin-not-allowed = Strona z innej witryny nie może korzystać z tego stołu.
error-no-such-route = Stół nie zna takiego żądania.
error-request-not-json = Żądanie musi być obiektem JSON.
error-request-value-wrong = { $key }: ta wartość ma niewłaściwy typ lub rozmiar.
error-message-unreadable = Stół nie może odczytać tej wiadomości.
