## Their editions

edition-minutes = ~{ $minutes } хв

## The start page

home-go-on = Грати далі
home-aquarium = Мій акваріум
home-voyage = Подорож
home-class = Для вчителів
family-title = Родина
games-title = Наші ігри
games-none = Ігор ще немає. Кожна ваша гра збережеться тут.
games-unfinished = Чекають на вас
games-finished = Закінчені
games-damaged = Пошкоджені
games-damaged-one = Гру { $code } не вдається прочитати.
games-older = Давніші ігри
games-open-record = Відкрити запис гри
games-delete = Викинути цю гру
games-delete-for-all = Гра зникне для всіх і назавжди.
games-delete-here = Цей пристрій забуде гру і своє місце. В інших вона залишиться.
games-delete-yes = Викинути
games-keep = Залишити

## Setting up

setup-prompt-learn = Уперше? Натисни жовту кнопку, і я все покажу!
setup-prompt-play = Усі на місці? Тисни жовту кнопку!
setup-learn = Навчи
setup-play = Грати
setup-edition = Який набір?
setup-players = Хто грає?
setup-add = Додати гравця
setup-change = Змінити
setup-remove = Прибрати
setup-who = Хто тут сидить?
setup-kind-here = За цим екраном
setup-kind-bot = Робот
setup-kind-away = На іншому пристрої
setup-guest = Гість
setup-away-note = Місце залишиться вільним. На наступному екрані будуть QR-код і посилання для запрошення.
setup-name = Ім’я
setup-level = Який робот?
setup-colour = Колір
setup-kind-far = Далеко, за посиланням
seat-colour-red = Червоний
seat-colour-teal = Бірюзовий
seat-colour-violet = Фіолетовий
seat-colour-orange = Оранжевий
seat-colour-lime = Зелений
seat-colour-rose = Рожевий

## For a child who has typed no name

nickname-red = Вишенька
nickname-teal = М’ятка
nickname-violet = Сливка
nickname-orange = Абрикоска
nickname-lime = Горошинка
nickname-rose = Малинка

## The robots

bot-name-random = Плутаник
bot-name-easy = Паросток
bot-name-medium = Шуруп
bot-name-hard = Професор
bot-name-buddy = Друзяка
bot-skill-random = грає навмання
bot-skill-easy = ще вчиться
bot-skill-medium = добре грає
bot-skill-hard = важко обіграти
bot-skill-buddy = грає нарівні з тобою

## How a player is helped

habit-little = Малюк
habit-adds = Кубики додаю я
habit-coach = Показувати мої шанси
habit-coach-off = Ні
habit-coach-pictures = Малюнками
habit-coach-numbers = Числами
homework-title = Домашнє завдання
home-for-grown-ups = Для дорослих
home-turn = Ходить: { $name }
workshop-title = Майстерня
together-title = Усі разом

## Чиє це місце

profile-title = Хто ти?
profile-pick = Де тут ти? Торкнися свого личка!
profile-pick-new = Вибери личко. Воно буде твоїм!
profile-new = Хтось новий
profile-switch = { $name }. Змінити гравця
profile-too-many = Більше гравців на цьому пристрої не вміститься: їх уже { $most }. Дорослі можуть видалити когось у розділі «Родина».
profile-which = Хто це?
profile-whose = Чиє це місце?
profile-another = Інше ім’я — це вже хтось інший, а { $name } нічого не втрачає. Перейменувати можна в розділі «Родина».
profile-newcomer-child = Новий у родині
profile-newcomer-guest = Гість
profile-about-child = Матиме тут свій акваріум і подорож.
profile-about-guest = Гостя тут не запам’ятовують, а улов він наприкінці забирає додому.
