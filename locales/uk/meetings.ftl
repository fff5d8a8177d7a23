## The words by which a pasted roster's heading and title are known. They are lists, and are never shown.
## "first" heads first names, "name" any names, "surname" surnames, and "other" whatever is not a pupil.

roster-words-first = ім’я імя імена
roster-words-name = піб пі учень учениця учня дитина дитини
roster-words-surname = прізвище батькові
roster-words-other = клас класу група групи список учні учнів діти дітей школа рік учитель вчитель керівник батьки батьків матері батька пошта дата народження разом усього всього
roster-words-joining = і й та по повне

## The pasted roster

error-roster-name-too-long = Рядок { $row }: «{ $name }» задовге, найбільше символів — { $most }. Скоротіть його або виберіть інший стовпець.
error-roster-quote-open = Рядок { $row }: лапки не закрито. Приберіть їх.
error-roster-text-too-long = У цьому тексті понад { $most } символів. Вставте лише стовпець з іменами одного класу.
roster-add = Додати учнів
roster-paste = Вставте список класу або впишіть по імені в рядок
roster-paste-about = Скопіюйте його з таблиці як є, із заголовком, номерами й іншими стовпцями. Збережуться лише імена.
roster-which-column = Як називати дітей?
roster-will-add = Буде додано: { $count }
roster-known = Уже є в класі: { $count }. Щоб додати тезка, допишіть першу літеру прізвища.
roster-left-out = Пропущено: { $rows }
roster-confirm = Додати до класу
roster-cards = Іменні картки
roster-cards-about = Виріжте й роздайте. Дитина знаходить на будь-якому планшеті таке саме звірятко зі значком і торкається його. Вони не змінюються весь рік.

## The class's name, and its meetings

error-meeting-too-long = В одній зустрічі може бути до { $most } власних кроків. Почніть нову зустріч.
meeting-class-name = Назва класу
meeting-name-example = 2-Б, або залиште на потім
meeting-rename = Перейменувати
meeting-give-name = Назвати клас
meeting-another-class = Ще один клас
meeting-which-class = З яким класом?
meeting-last = Остання зустріч: { $day }
meeting-none = Зустрічей ще не було
meeting-all = Зустрічі
meeting-latest = Останні зустрічі
meeting-came = Присутніх: { $count }
meeting-begin = Почати сьогоднішню зустріч
meeting-begin-about = Щойно ви її почнете, планшети покажуть звірят класу, і кожна дитина торкнеться свого.
meeting-not-begun = Сьогоднішня зустріч ще не почалася
meeting-again = Почати нову зустріч
meeting-again-about = Нова зустріч завершує цю, а її результати зберігаються. Усі діти заходять знову.
meeting-other-goes-on = У класі { $name } ще триває урок, тож планшети можуть бути там.
meeting-end-other = Завершити той урок
meeting-come-all = Знайди своє звірятко! Нас уже { $count } з { $all }
meeting-soon = Скоро почнемо!
roll-mistaken = Це звірятко вибрала інша дитина
roll-send-back-about = Планшет знову покаже звірятка, а на цю дитину чекатимуть. Відповіді, дані під цим ім’ям на сьогоднішній зустрічі, буде стерто. Попередні зустрічі залишаться.
roll-send-back = Стерти й звільнити звірятко

## What a pupil is told

roll-find = Знайди своє звірятко й торкнися його!
roll-not-listed = Мене немає в списку
roll-is-in = Це звірятко вже в класі. Воно твоє?
roll-has-come = Уже в класі
roll-wait = Зачекаймо, поки почнеться урок.
roll-calls = Урок починається! Заходь.
roll-not-now = Не зараз
