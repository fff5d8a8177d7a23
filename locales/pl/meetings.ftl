## The words by which a pasted roster's heading and title are known. They are lists, and are never shown.
## "first" heads first names, "name" any names, "surname" surnames, and "other" whatever is not a pupil.

roster-words-first = imię imie imiona
roster-words-name = uczeń uczen uczennica ucznia dziecko dziecka
roster-words-surname = nazwisko nazwiska drugie
roster-words-other = klasa klasy oddział grupa grupy lista uczniowie uczniów dzieci szkoła rok nauczyciel wychowawca rodzic rodzica matki ojca opiekuna data urodzenia razem
roster-words-joining = i oraz pełne

## The pasted roster

error-roster-name-too-long = Wiersz { $row }: „{ $name }” przekracza limit znaków ({ $most }). Skróć ten wpis albo wybierz inną kolumnę.
error-roster-quote-open = Wiersz { $row }: cudzysłów nie jest zamknięty. Usuń go.
error-roster-text-too-long = Ten tekst ma ponad { $most } znaków. Wklej tylko kolumnę z imionami jednej klasy.
roster-add = Dodaj uczniów
roster-paste = Wklej listę klasy albo wpisz po jednym imieniu w wierszu
roster-paste-about = Skopiuj ją z arkusza tak, jak jest: z nagłówkiem, numerami i innymi kolumnami. Zapiszą się tylko imiona.
roster-which-column = Jak podpisać dzieci?
roster-will-add = Do dodania: { $count }
roster-known = Już w klasie: { $count }. Aby dodać dziecko o tym samym imieniu, dopisz pierwszą literę nazwiska.
roster-left-out = Pominięto: { $rows }
roster-confirm = Dodaj do klasy
roster-cards = Wizytówki
roster-cards-about = Wytnij je i rozdaj. Dziecko znajduje na dowolnym tablecie takie samo zwierzątko ze znaczkiem i go dotyka. Przez cały rok się nie zmieniają.

## The class's name, and its meetings

error-meeting-too-long = Jedno spotkanie może mieć do { $most } własnych kroków. Zacznij nowe spotkanie.
meeting-class-name = Nazwa klasy
meeting-name-example = 2b albo zostaw na później
meeting-rename = Zmień nazwę
meeting-give-name = Nazwij klasę
meeting-another-class = Jeszcze jedna klasa
meeting-which-class = Z którą klasą?
meeting-last = Ostatnie spotkanie: { $day }
meeting-none = Nie było jeszcze spotkań
meeting-all = Spotkania
meeting-latest = Ostatnie spotkania
meeting-came = Obecni: { $count }
meeting-begin = Zacznij dzisiejsze spotkanie
meeting-begin-about = Gdy je zaczniesz, tablety pokażą zwierzątka klasy i każde dziecko dotknie swojego.
meeting-not-begun = Dzisiejsze spotkanie jeszcze się nie zaczęło
meeting-again = Zacznij nowe spotkanie
meeting-again-about = Nowe spotkanie kończy obecne, a jego wyniki zostają. Wszystkie dzieci wchodzą od nowa.
meeting-other-goes-on = W klasie { $name } wciąż trwa lekcja, więc tablety mogą być nadal do niej podłączone.
meeting-end-other = Zakończ tamtą lekcję
meeting-come-all = Znajdź swoje zwierzątko! Jest nas { $count } z { $all }
meeting-soon = Zaraz zaczynamy!
roll-mistaken = Inne dziecko weszło jako to zwierzątko
roll-send-back-about = Tablet znów pokaże zwierzątka, a to zwierzątko będzie czekać na właściwe dziecko. Odpowiedzi udzielone pod tym imieniem na dzisiejszym spotkaniu zostaną usunięte. Wcześniejsze spotkania zostają.
roll-send-back = Usuń odpowiedzi i zwolnij

## What a pupil is told

roll-find = Znajdź swoje zwierzątko i dotknij go!
roll-not-listed = Nie ma mnie na liście
roll-is-in = To zwierzątko już jest w klasie. Czy jest twoje?
roll-has-come = Już jest
roll-wait = Poczekajmy, aż zacznie się lekcja.
roll-calls = Zaczyna się lekcja! Wejdź.
roll-not-now = Nie teraz
