## Refusals

error-no-such-class = Класу з таким кодом немає. Перевір код або запитай у вчителя.
error-class-token-needed = Спершу приєднайся до класу.
error-class-wrong-token = Цей пристрій більше не в класі. Звернися до вчителя.
error-teacher-only = Це може лише вчитель.
error-pupil-only = Це можуть лише учні цього класу.
error-no-such-pupil = У класі такої дитини немає.
error-pupil-is-away = Хтось із таким ім’ям тут уже був. Це ти?
error-class-door-shut = Двері класу зачинено. Попроси вчителя відчинити.
error-class-full = Усі місця в класі зайнято, а їх { $most }. Сідай до когось у пару!
error-class-is-empty = До класу ще ніхто не приєднався.
error-class-moved-on = Клас уже перейшов далі.
error-class-paused = Пауза! Подивися на вчителя.
error-votes-are-shown = Голоси вже на дошці.
error-no-real-dice = Цього разу кидай кубики на екрані.
error-no-throws-left = Усі твої кидки зроблено.
error-seat-is-in-class = У класі місця роздає вчитель.
error-class-too-long = У цьому класі забагато записів, щоб продовжувати. Відкрийте новий.
error-class-damaged = Збережені дані цього класу пошкоджено. Його можна лише видалити.
error-class-from-newer-version = Цей клас зберіг новіший Улов. Оновіть Улов, щоб відкрити його.

## The animals. Each is also the name of a child who types none.

class-animal-fox = Лисеня
class-animal-cat = Кошеня
class-animal-owl = Совеня
class-animal-frog = Жабеня
class-animal-bear = Ведмежа
class-animal-rabbit = Зайченя
class-animal-penguin = Пінгвін
class-animal-pig = Порося
class-animal-lion = Левеня
class-animal-mouse = Мишеня

## Each step's short name, for the teacher's list, the summary and the spreadsheet

class-step-gather = Збираємося
class-step-night = Настане ніч
class-step-rain = Дощ наступного тижня
class-step-whale = Кит на стільці
class-step-fives-guess = Здогад для розміру 5
class-step-fives = Один кубик, розмір 5
class-step-three = Випаде 3
class-step-nine = Випаде 9
class-step-few = Менше ніж десять крапок
class-step-winner = Найчастіша сума
class-step-totals = Суми двох кубиків
class-step-eights-guess = Здогад для розміру 8
class-step-eights = Два кубики, розмір 8
class-step-due = Шістка після довгого чекання
class-step-likelier = Імовірніше: 5 чи 11
class-step-still = 7 після десяти невдач
class-step-easier = Легше: 2 чи 6
class-step-small = Один кубик, розмір 2
class-step-big = Один кубик, розмір 6
class-step-side = Найлегша грань
class-step-sides = Грані кубика
class-step-easier-now = Легше: 5 чи 3
class-step-tables = За столами
class-step-casts = Шанси в наших іграх
class-step-end = Кінець уроку
class-answer-sure = { lab-sure-word-always }
class-answer-possible = { lab-sure-word-sometimes }
class-answer-impossible = { lab-sure-word-never }
class-answer-bigger = { lab-due-chance-more }
class-answer-smaller = { lab-due-chance-less }
class-answer-same = { lab-the-same }
class-column-name = Ім’я
class-column-animal = Звірятко
class-column-throws = кидків
class-column-caught = упіймано
class-column-tries = спроб
class-column-expected = очікувано
