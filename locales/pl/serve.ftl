## Help

serve-help = Otwórz stół w przeglądarce. Każdą opcję można też podać w zmiennej, np. ULOV_PORT.
serve-help-host = Adres do nasłuchiwania. Bez niego grać można tylko na tym komputerze.
serve-help-port = Port; 0 oznacza dowolny wolny.
serve-help-lan = Wpuść telefony i tablety z tej samej sieci Wi-Fi.
serve-help-database = Gdzie zapisywać gry: plik albo adres postgresql://.
serve-help-allow-host = Nazwa, pod którą stół ma być dostępny. Można powtarzać.
serve-help-no-browser = Nie otwieraj przeglądarki.
serve-help-base-path = Ścieżka, np. /games, którą serwer proxy zostawia na początku każdego żądania.
serve-help-trust-proxy = Adres lub sieć serwera proxy na innym komputerze. Można powtarzać.
serve-help-keep-days = Usuwaj gry i klasy nieużywane przez tyle dni. Bez tej opcji nic nie jest usuwane.
serve-help-limit-requests = Liczba żądań na sekundę z jednego adresu.
serve-help-limit-rooms = Liczba nowych gier z jednego adresu w ciągu dziesięciu minut.
serve-help-limit-sockets = Liczba ekranów połączonych z jednego adresu.
serve-help-limit-guesses = Liczba błędnych kodów gry z jednego adresu w ciągu dziesięciu minut.
serve-help-limit-storage = Ile KiB może zapisać jeden adres w ciągu minuty.
serve-help-backup = Skopiuj zapisane gry do nowego pliku, który odczytasz tylko ty. Stół może być otwarty.
serve-help-rescue = Skopiuj z uszkodzonej bazy danych do nowej wszystko, co da się odczytać.
serve-help-new-file = Plik do utworzenia.
serve-help-source = Plik z zapisanymi grami, jeśli jest inny niż zwykle.

## Starting and stopping

serve-open = Stół jest otwarty: { $url }
serve-saved-in = Gry zapisują się w { $database }
serve-only-here = Aby wpuścić telefony, naciśnij „Dla dorosłych”, potem „Ten komputer”, albo uruchom: ulov --lan
serve-for-phones = W tej samej sieci Wi-Fi zeskanuj ten kod albo otwórz { $url }
serve-other-addresses = Jeśli się nie otwiera, spróbuj: { $urls }
serve-no-network = Nie znaleziono sieci domowej, więc telefony nie mogą jeszcze dołączyć.
serve-owner-link = Twój własny link, który pokazuje wszystkie zapisane gry: { $url }
serve-how-to-stop = Naciśnij Ctrl+C, aby zamknąć stół.
serve-closed = Stół jest zamknięty. Wszystkie gry są zapisane.
serve-backed-up = Gry skopiowano do { $path }
serve-rescued =
    Odzyskane gry: { $games }. Odzyskane klasy: { $classes }. Odzyskane rodziny: { $families }. W tym bez ostatnich zmian: { $shortened }. Całkiem utracone: { $lost }.{ $gaps ->
        [0] { "" }
       *[other] { " " }Części pliku w ogóle nie dało się odczytać, więc strat może być więcej.
    }
serve-play-on = Aby grać dalej: ulov --database { $path }

## Why the table could not open

error-port-busy = Port { $port } jest już zajęty, być może przez inny Ulov. Zamknij go albo spróbuj: ulov --port { $other }
error-cannot-listen = Nie można nasłuchiwać pod adresem { $host } na porcie { $port }: { $cause }.
error-not-a-host-name = --allow-host: „{ $value }” nie jest nazwą taką jak games.example.org.
error-not-an-address = --trust-proxy: „{ $value }” nie jest adresem ani siecią taką jak 10.0.0.0/8.
error-data-folder-unwritable = Nie można zapisywać w folderze { $folder }: { $cause }. Wskaż inne miejsce opcją --database.
error-database-unusable = Nie można użyć bazy danych { $database }: { $cause }
error-database-not-ours = { $database } nie jest bazą danych Ulova, więc nic w niej nie zmieniono. Wskaż inną opcją --database.
error-database-damaged = Baza { $database } jest uszkodzona. Niczego nie zmieniono: zachowaj ją razem z plikiem -wal, który leży obok. Przywróć kopię zapasową albo odzyskaj to, co da się odczytać: ulov rescue rescued.db --database "{ $database }"
error-database-not-a-file = To działa tylko z bazą danych w pliku. Dla PostgreSQL użyj pg_dump.
error-database-from-newer-version = Bazę { $database } zapisała nowsza wersja Ulova. Zaktualizuj Ulov, aby ją otworzyć.
error-database-url-unknown = --database musi być ścieżką pliku albo adresem takim jak postgresql://user@host/name.
error-postgres-extra-missing = PostgreSQL wymaga sterownika. Zainstaluj Ulov z dodatkiem: ulov[postgres]
error-owner-secret-weak = ULOV_OWNER_SECRET może zawierać tylko litery łacińskie, cyfry i symbole, bez spacji i przecinków. Najmniejsza długość to { $least }.
error-owner-secret-unwritable = Nie można zapisać sekretu właściciela w { $file }: { $cause }. Podaj go w ULOV_OWNER_SECRET.
program-fault = Ulov nie może otworzyć stołu
program-fault-folder = Ulov zapisuje gry w folderze { $folder }, ale teraz nie może ({ $cause }). Zwolnij miejsce na dysku albo sprawdź, czy ten folder należy do ciebie. Potem otwórz Ulov ponownie.
program-fault-foreign = W pliku { $database } powinny być gry Ulova, ale jest tam coś innego. Przenieś go do innego folderu i otwórz Ulov ponownie.
program-fault-other = Uruchom komputer ponownie i spróbuj jeszcze raz. Jeśli to się powtórzy, pokaż te słowa osobie, od której masz Ulov: { $cause }
error-program-stuck = Ulov już działa, ale nie odpowiada. Uruchom komputer ponownie i otwórz Ulov jeszcze raz. Wszystkie gry są zapisane.
error-program-rescued = Plik z zapisanymi grami był uszkodzony. Ulov zachował go w folderze { $folder } i skopiował wszystko, co dało się odczytać. { serve-rescued } Otwórz Ulov ponownie, aby grać dalej.

## A class's spreadsheets

sheet-no-lesson = Gry
sheet-note = uwagi
sheet-incomplete = Niepełne dane: gra została usunięta lub uszkodzona
sheet-hits-jelly = { class-column-caught }
sheet-hits-ice = przeręble z rybą
