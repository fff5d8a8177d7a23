## Refusals

error-no-such-class = Класса с таким кодом нет. Проверь код или спроси учителя.
error-class-token-needed = Сначала присоединись к классу.
error-class-wrong-token = Это устройство больше не в классе. Обратись к учителю.
error-teacher-only = Это может только учитель.
error-pupil-only = Это могут только ученики этого класса.
error-no-such-pupil = В классе такого ребёнка нет.
error-pupil-is-away = Кто-то с таким именем здесь уже был. Это ты?
error-class-door-shut = Дверь класса закрыта. Попроси учителя открыть.
error-class-full = Все места в классе заняты, а их { $most }. Садись к кому-нибудь в пару!
error-class-is-empty = К классу ещё никто не присоединился.
error-class-moved-on = Класс уже пошёл дальше.
error-class-paused = Пауза! Посмотри на учителя.
error-votes-are-shown = Голоса уже на доске.
error-no-real-dice = В этот раз бросай кубики на экране.
error-no-throws-left = Все твои броски сделаны.
error-seat-is-in-class = В классе места раздаёт учитель.
error-class-too-long = В этом классе слишком много записей, чтобы продолжать. Откройте новый.
error-class-damaged = Сохранённые данные этого класса повреждены. Его можно только удалить.
error-class-from-newer-version = Этот класс сохранил более новый Улов. Обновите Улов, чтобы открыть его.

## The animals. Each is also the name of a child who types none.

class-animal-fox = Лисёнок
class-animal-cat = Котёнок
class-animal-owl = Совёнок
class-animal-frog = Лягушонок
class-animal-bear = Медвежонок
class-animal-rabbit = Зайчонок
class-animal-penguin = Пингвин
class-animal-pig = Поросёнок
class-animal-lion = Львёнок
class-animal-mouse = Мышонок

## Each step's short name, for the teacher's list, the summary and the spreadsheet

class-step-gather = Собираемся
class-step-night = Наступит ночь
class-step-rain = Дождь на следующей неделе
class-step-whale = Кит на стуле
class-step-fives-guess = Догадка для размера 5
class-step-fives = Один кубик, размер 5
class-step-three = Выпадет 3
class-step-nine = Выпадет 9
class-step-few = Меньше десяти точек
class-step-winner = Самая частая сумма
class-step-totals = Суммы двух кубиков
class-step-eights-guess = Догадка для размера 8
class-step-eights = Два кубика, размер 8
class-step-due = Шестёрка после долгого ожидания
class-step-likelier = Вероятнее: 5 или 11
class-step-still = 7 после десяти неудач
class-step-easier = Легче: 2 или 6
class-step-small = Один кубик, размер 2
class-step-big = Один кубик, размер 6
class-step-side = Самая лёгкая грань
class-step-sides = Грани кубика
class-step-easier-now = Легче: 5 или 3
class-step-tables = За столами
class-step-casts = Шансы в наших играх
class-step-end = Конец урока
class-answer-sure = { lab-sure-word-always }
class-answer-possible = { lab-sure-word-sometimes }
class-answer-impossible = { lab-sure-word-never }
class-answer-bigger = { lab-due-chance-more }
class-answer-smaller = { lab-due-chance-less }
class-answer-same = { lab-the-same }
class-column-name = Имя
class-column-animal = Зверёк
class-column-throws = бросков
class-column-caught = поймано
class-column-tries = попыток
class-column-expected = ожидалось
