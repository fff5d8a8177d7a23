## Their editions

edition-minutes = ~{ $minutes } мин

## The start page

home-go-on = Играть дальше
home-aquarium = Мой аквариум
home-voyage = Путешествие
home-class = Для учителей
family-title = Семья
games-title = Наши игры
games-none = Игр пока нет. Каждая ваша игра сохранится здесь.
games-unfinished = Ждут вас
games-finished = Законченные
games-damaged = Повреждённые
games-damaged-one = Игру { $code } не удаётся прочитать.
games-older = Игры постарше
games-open-record = Открыть запись игры
games-delete = Выбросить эту игру
games-delete-for-all = Игра исчезнет для всех и навсегда.
games-delete-here = Это устройство забудет игру и своё место. У других она останется.
games-delete-yes = Выбросить
games-keep = Оставить

## Setting up

setup-prompt-learn = В первый раз? Нажми жёлтую кнопку, и я всё покажу!
setup-prompt-play = Все на месте? Жми жёлтую кнопку!
setup-learn = Научи
setup-play = Играть
setup-edition = Какой набор?
setup-players = Кто играет?
setup-add = Добавить игрока
setup-change = Изменить
setup-remove = Убрать
setup-who = Кто здесь сидит?
setup-kind-here = За этим экраном
setup-kind-bot = Робот
setup-kind-away = На другом устройстве
setup-guest = Гость
setup-away-note = Место останется свободным. На следующем экране будут QR-код и ссылка для приглашения.
setup-name = Имя
setup-level = Какой робот?
setup-colour = Цвет
setup-kind-far = Далеко, по ссылке
seat-colour-red = Красный
seat-colour-teal = Бирюзовый
seat-colour-violet = Фиолетовый
seat-colour-orange = Оранжевый
seat-colour-lime = Зелёный
seat-colour-rose = Розовый

## For a child who has typed no name

nickname-red = Вишенка
nickname-teal = Мятка
nickname-violet = Сливка
nickname-orange = Абрикоска
nickname-lime = Горошинка
nickname-rose = Малинка

## The robots

bot-name-random = Путаник
bot-name-easy = Росток
bot-name-medium = Шуруп
bot-name-hard = Профессор
bot-name-buddy = Дружок
bot-skill-random = играет наугад
bot-skill-easy = ещё учится
bot-skill-medium = хорошо играет
bot-skill-hard = трудно обыграть
bot-skill-buddy = играет наравне с тобой

## How a player is helped

habit-little = Малыш
habit-adds = Кубики складываю я
habit-coach = Показывать мои шансы
habit-coach-off = Нет
habit-coach-pictures = Картинками
habit-coach-numbers = Числами
homework-title = Домашнее задание
home-for-grown-ups = Для взрослых
home-turn = Ходит: { $name }
workshop-title = Мастерская
together-title = Все вместе

## Чьё это место

profile-title = Кто ты?
profile-pick = Где здесь ты? Нажми на своё личико!
profile-pick-new = Выбери личико. Оно будет твоим!
profile-new = Кто-то новый
profile-switch = { $name }. Сменить игрока
profile-too-many = Больше игроков на этом устройстве не поместится: их уже { $most }. Взрослые могут удалить кого-нибудь в разделе «Семья».
profile-which = Кто это?
profile-whose = Чьё это место?
profile-another = Другое имя — это уже кто-то другой, а { $name } ничего не теряет. Переименовать можно в разделе «Семья».
profile-newcomer-child = Новый в семье
profile-newcomer-guest = Гость
profile-about-child = Получит здесь свой аквариум и путешествие.
profile-about-guest = Гостя здесь не запоминают, а улов он в конце забирает домой.
