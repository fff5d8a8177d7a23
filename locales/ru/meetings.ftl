## The words by which a pasted roster's heading and title are known. They are lists, and are never shown.
## "first" heads first names, "name" any names, "surname" surnames, and "other" whatever is not a pupil.

roster-words-first = имя имена
roster-words-name = фио фи ученик ученица ученика учащийся учащегося ребёнок ребенок ребёнка ребенка
roster-words-surname = фамилия отчество
roster-words-other = класс класса группа группы список ученики учеников учащиеся учащихся дети детей школа год учитель руководитель родители родителя матери отца почта дата рождения итого всего
roster-words-joining = и полное

## The pasted roster

error-roster-name-too-long = Строка { $row }: «{ $name }» слишком длинное, предел символов — { $most }. Сократите его или выберите другой столбец.
error-roster-quote-open = Строка { $row }: кавычка не закрыта. Уберите её.
error-roster-text-too-long = В этом тексте больше { $most } символов. Вставьте только столбец с именами одного класса.
roster-add = Добавить учеников
roster-paste = Вставьте список класса или впишите по имени в строку
roster-paste-about = Скопируйте его из таблицы как есть, с заголовком, номерами и другими столбцами. Сохранятся только имена.
roster-which-column = Как называть детей?
roster-will-add = Будет добавлено: { $count }
roster-known = Уже есть в классе: { $count }. Чтобы добавить тёзку, допишите первую букву фамилии.
roster-left-out = Пропущено: { $rows }
roster-confirm = Добавить в класс
roster-cards = Именные карточки
roster-cards-about = Вырежьте и раздайте. Ребёнок находит на любом планшете такого же зверька со значком и нажимает на него. Они не меняются весь год.

## The class's name, and its meetings

error-meeting-too-long = В одной встрече может быть до { $most } своих шагов. Начните новую встречу.
meeting-class-name = Название класса
meeting-name-example = 2-Б, или оставьте на потом
meeting-rename = Переименовать
meeting-give-name = Назвать класс
meeting-another-class = Ещё один класс
meeting-which-class = С каким классом?
meeting-last = Последняя встреча: { $day }
meeting-none = Встреч ещё не было
meeting-all = Встречи
meeting-latest = Последние встречи
meeting-came = Присутствовало: { $count }
meeting-begin = Начать сегодняшнюю встречу
meeting-begin-about = Как только вы её начнёте, планшеты покажут зверьков класса, и каждый ребёнок нажмёт на своего.
meeting-not-begun = Сегодняшняя встреча ещё не началась
meeting-again = Начать новую встречу
meeting-again-about = Новая встреча завершает эту, а её результаты сохраняются. Все дети входят заново.
meeting-other-goes-on = В классе { $name } ещё идёт урок, поэтому планшеты могут быть там.
meeting-end-other = Завершить тот урок
meeting-come-all = Найди своего зверька! Нас уже { $count } из { $all }
meeting-soon = Скоро начнём!
roll-mistaken = Этого зверька выбрал другой ребёнок
roll-send-back-about = Планшет снова покажет зверьков, а этого ребёнка будут ждать. Ответы, данные под этим именем на сегодняшней встрече, сотрутся. Прежние встречи останутся.
roll-send-back = Стереть и освободить зверька

## What a pupil is told

roll-find = Найди своего зверька и нажми на него!
roll-not-listed = Меня нет в списке
roll-is-in = Этот зверёк уже в классе. Он твой?
roll-has-come = Уже в классе
roll-wait = Подождём, когда начнётся урок.
roll-calls = Урок начинается! Заходи.
roll-not-now = Не сейчас
