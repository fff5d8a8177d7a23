computer-title = Ten komputer
computer-runs = Ulov działa dalej po zamknięciu tej strony. Wszystkie gry są zapisane.
computer-close = Zamknij Ulov
computer-closed = Ulov jest zamknięty, a wszystkie gry zapisane. Otwórz go ponownie, aby grać dalej.
door-open = Wpuść inne urządzenia
door-about = Telefony i tablety w tej samej sieci Wi-Fi będą mogły otworzyć Ulov. Jeśli komputer zapyta o zgodę, zezwól.
door-shut = Tylko ten komputer
door-shut-out = Inne urządzenia nie mają dostępu
door-shut-out-why = Ulov uruchomił się od nowa, więc telefony i tablety nie mogą się z nim połączyć. Ich gry są bezpieczne i ruszą dalej, gdy je wpuścisz.
door-at-start = Wpuszczaj po każdym uruchomieniu
door-waiting = Czekam na pierwszy telefon…
door-late = Żaden telefon jeszcze się nie połączył. Sprawdzimy dlaczego?
door-guests = Wpuszczone urządzenia: { $count }
door-help = Telefon się nie łączy
door-try = Potem zeskanuj kod jeszcze raz. Gdy telefon się połączy, zobaczysz to w tym oknie.
door-back = Do kodu
door-next = Nadal nic
door-mended = Telefon się połączył. Już działa!
door-cause-wifi = To samo Wi-Fi?
door-fix-wifi = Sprawdź, czy telefon i ten komputer pokazują tę samą nazwę sieci. Wyłącz na chwilę dane komórkowe w telefonie.
door-cause-firewall = Zapora
door-fix-firewall =
    { $system ->
        [windows] Otwórz menu Start i wyszukaj „Zezwalaj aplikacji na dostęp przez Zaporę systemu Windows”. Wybierz „Zmień ustawienia” i zaznacz Ulov dla sieci prywatnych. We właściwościach Wi-Fi ustaw sieć domową jako prywatną. Antywirus może mieć własną zaporę.
        [macos] Otwórz Ustawienia systemowe, Sieć, Zapora, Opcje i zezwól programowi Ulov na połączenia przychodzące. Wyłącz tam „Blokuj wszystkie połączenia przychodzące”.
       *[linux] Otwórz ustawienia zapory i zezwól na połączenia przychodzące do portu: to liczba po dwukropku w linku.
    }
door-cause-guest = Sieć dla gości
door-fix-guest = Sieć dla gości, hotelowa lub szkolna często oddziela urządzenia od siebie. Połącz oba z główną siecią albo poproś administratora, by pozwolił im się widzieć.
door-cause-vpn = VPN
door-fix-vpn =
    { $found ->
        [yes] Ten komputer chyba korzysta z VPN. Wyłącz VPN na czas gry, tutaj i w telefonie.
       *[no] Jeśli telefon lub ten komputer korzysta z VPN, wyłącz VPN na czas gry.
    }
door-cause-hotspot = Własna sieć
door-fix-hotspot = Włącz hotspot w jednym telefonie i połącz z nim ten komputer oraz pozostałe telefony. Kod zmieni się sam. Gra nie zużywa danych komórkowych.

devices-visiting = To urządzenie jest tu gościem. Jeśli należy do rodziny, otwórz na komputerze „Dla dorosłych”, potem „Rodzina” i naciśnij przycisk obok liczby { $number }.
devices-about = Wasze urządzenie dostanie profile dzieci z tej rodziny i doda te, które już ma. Sprawdź liczbę na jego ekranie.
devices-tablet = Tablet
devices-phone = Telefon
devices-computer = Komputer
devices-ours = To nasze
devices-kept = Inne synchronizowane urządzenia: { $count }.
devices-forget = Niech poproszą od nowa
