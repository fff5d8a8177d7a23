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
class-game-ice-column-caught = лунок із рибою
class-column-tries = спроб
class-column-expected = очікувано

## What a pupil is told

class-title = Наш клас
class-pick-animal = Обери своє звірятко й натисни жовту кнопку!
class-your-name = Твоє ім’я або два імені, якщо ви в парі
class-come-in = Увійти
class-was-here = У мене був інший планшет
class-shut-was-here = Двері зачинено. У тебе на цьому уроці був інший планшет?
class-its-me = Так, це я
class-am-new = Ні, це не я
class-knocking = Покажи це число вчителю.
class-welcome = Ти в класі! Зачекаймо на всіх.
class-not-me = Це не я
class-is-it-you = Це ти, { $name }?
class-had-it = Цей планшет уже був у мене
class-were-here = Торкнися свого звірятка.
class-another = Інший клас
class-hand-over = Тут хтось інший
class-look = Дивися на великий екран!
class-right = Саме так!
class-surprise = Оце так! Ось відповідь.
class-answer = Відповідь
class-tap-in = Кидай справжні кубики й натискай те, що випало на кожному.
class-thrown = Готово! Знайди своє звірятко на великому екрані.
class-pause = Пауза
class-goodbye = Усі молодці!
class-is-waiting = Клас чекає на тебе!
class-back = Назад до класу
class-leave = Вийти з уроку
class-throw-catches = Ловить { $size } або більше. Кидків: { $count }.
class-throw-totals = Кидай два кубики й додавай крапки. Кидків: { $count }.
class-throw-faces = Кидай кубик. Яка вежа росте? Кидків: { $count }.

## The votes

class-ask-night = Чи настане ніч після дня?
class-ask-rain = Чи піде дощ наступного тижня?
class-ask-whale = Чи сяде сьогодні на наш стілець кит?
class-ask-fives-guess = Треба 5 або більше. Скільки з десяти кидків упіймають її?
class-ask-three = Один кубик. Чи випаде 3?
class-ask-nine = Один кубик. Чи випаде 9?
class-ask-few = Один кубик. Чи випаде менше ніж десять крапок?
class-ask-winner = Два кубики. Яка сума випадатиме найчастіше?
class-ask-eights-guess = Треба 8 або більше. Скільки з десяти кидків упіймають її?
class-ask-due = П’ять кидків без шістки. Який у неї шанс тепер?
class-ask-likelier = Два кубики. Яка сума ймовірніша?
class-ask-still = Десять кидків без сімки. Який у неї шанс тепер?
class-ask-easier = Один кубик. Яку медузу легше впіймати?
class-ask-side = Яку грань кубика найлегше викинути?
class-ask-easier-now = Нові медузи! Яку легше впіймати?

## The projector

class-come-all = Приєднуйтеся до класу! Уже тут: { $count }
class-voted = Голосів: { $done } з { $count }
class-all-throws = Усіх кидків
class-own-chart = Кидків: { $count }. Від найменшого числа: { $counts }
class-table = Стіл { $number }
class-robot = Робот
class-stuck = Давно без ходу
class-has-won = Перемога
class-on-turn = Зараз ходить
class-chance = Шанс
class-tries = Спроб
class-game-ice-tries = Нових лунок
class-chances-said = Шанси обіцяли
class-we-caught = Ми впіймали
class-game-ice-we-caught = Лунок із рибою
class-missing = Столів, які враховано не повністю, бо гру видалено або пошкоджено: { $count }.
class-in-all = Разом
class-count-hands = Натискайте відповідь раз за кожну підняту руку.
class-count-hand = Ще одна рука: { $answer }
class-to-plan = Назад до плану
class-bring-back = Повернути попередню лічбу

## The teacher's first screen

class-with-devices = З пристроями дітей
class-with-devices-about = До 40 планшетів чи телефонів приєднуються за одним кодом. Діти голосують, кидають і грають, а проєктор збирає все докупи. Облікових записів немає, і все лишається на комп’ютері, де працює Улов.
class-needs-program = Для класу з одним кодом Улов має працювати як програма на вашому комп’ютері.
class-open = Відкрити клас
class-open-for-lesson = Провести з пристроями
class-lessons = Шість уроків про шанси
class-lessons-about = У кожному є мета, план за хвилинами й типові помилки дітей. Досить одного проєктора.
class-yours = Ваші класи
error-class-not-hers = Цей клас відкрито в іншому браузері. Ведіть його звідти або з вікна, яке Улов відкриває під час запуску.

## Leading

class-invite = Код класу
class-project = Відкрити проєктор
class-other-projector = Якщо проєктор має окремий комп’ютер, відкрийте на ньому «{ join-title }», введіть цей код і натисніть «{ join-big-screen }». Тут з’явиться запит, щоб його впустити.
class-which-lesson = Оберіть урок або одразу розсадіть за столи
class-choose-lesson = Обрати урок
class-steps = Кроки
class-tools = Інструменти вчителя
class-start = Почати урок
class-next = Далі
class-previous = Попередній крок
class-show-votes = Показати голоси
class-show-answer = Показати відповідь
class-pause-all = Пауза для всіх
class-resume = Зняти паузу
class-are-paused = Усі пристрої на паузі.
class-shown-nothing = Голоси й відповідь бачите лише ви.
class-shown-votes = Голоси вже на проєкторі, а відповідь — ні.
class-shown-answer = Відповідь бачать усі.
class-finished = Закінчили: { $done } з { $count }
class-real-dice = Справжні кубики
class-real-dice-about = Діти вводять те, що випало.
class-clear = Повторити цей крок
class-clear-about = Усі голоси чи кидки цього кроку буде стерто.
class-clear-yes = Стерти
class-keep = Залишити
class-watch-about = Цей дослід іде на проєкторі: натискаєте там ви або хтось із дітей. Пристрої просять дивитися туди.
class-end-about = Збережіть результати, а коли імена більше не потрібні, видаліть клас.

## The pupils

class-pupils = Учнів: { $count }
class-door-shut = Зачинити двері для нових
class-hide-names = Сховати імена на проєкторі
class-remove-about = Голоси й кидки цієї дитини зникнуть із результатів, а за стіл сяде робот.
class-remove-yes = Вилучити з класу
class-stand-in-about = Доки ви не вимкнете або дитина не повернеться за стіл.
class-help-next = Нова допомога діятиме, коли ви розсадите клас знову.
class-knock-pupil = Пристрій із числом { $number } хоче продовжити за когось із учнів.
class-knock-projector = Екран із числом { $number } хоче стати проєктором.
class-other-knock = Пристрій із числом { $number }
class-knock-is-here = Увага: { $name } досі на зв’язку.
class-it-is = Це { $name }
class-let-in = Впустити
class-choose-who = Обрати, хто це
class-choose-who-about = Пристрій отримає кидки, місце й карти цієї дитини, а старий їх утратить. Спершу йдуть ті, хто не на зв’язку.
class-turn-away = Відмовити

## The tables

class-deal = Розсадити за столи
class-deal-again = Розсадити знову
class-deal-again-about = Учні вийдуть з поточних ігор. Їхні спроби лишаться в результатах.
class-to-tables = Назад за столи
class-table-size = Найбільше за столом
class-help-each = Це допомога для всіх. Щоб дати комусь більше, натисніть ім’я у списку учнів.
class-watch = Дивитися
class-wall-about = Блакитним позначено, хто ходить. Помаранчевим — хто затримує гру: не на зв’язку або 45 секунд без ходу. Натисніть ім’я, щоб його підмінив робот.
class-pool = Зібрати спроби
class-casts-about = Усі спроби розкладено за шансом, який бачив гравець. Запитайте: у якому рядку ми найближчі до того, що обіцяли шанси? (Зазвичай там, де багато спроб.) Чи промах за 80% — це поганий вибір? (Ні: так буває раз із п’яти.)

## Taking away

class-take-away = Результати
class-summary = Підсумок
class-no-day = дату не записано
class-incomplete = * Неповні дані: гру за столом цієї дитини видалено або пошкоджено.
class-print = Друкувати
class-sheet = Таблиця
class-delete = Видалити клас
class-delete-about = Усі імена, голоси, кидки та ігри цього класу зникнуть назавжди. Якщо потрібні підсумок чи таблиця, спершу збережіть їх.
class-delete-yes = Видалити назавжди
