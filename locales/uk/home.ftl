## The games

game-name-ice = Зимова риболовля
game-name-jelly = Полювання на медуз
game-story-ice = Море замерзло, а під кригою ховаються рибки. Прорубай лунку, закинь вудку і стеж за погодою!
game-story-jelly = У бухту припливли веселі медузи. Вибирай сачки й кидай кубики. У кого буде повна банка?
game-starts-ice = Хто починає? Хто знає справжню риболовлю, або кому найменше років.
game-starts-jelly = Хто починає? Кому найменше років, або в кого остання перемога.
game-score-ice =
    { $count ->
        [one] { $count } бал
        [few] { $count } бали
       *[many] { $count } балів
    }
game-score-jelly =
    { $count ->
        [one] { $count } медуза
        [few] { $count } медузи
       *[many] { $count } медуз
    }

## Their editions

edition-minutes = ≈ { $minutes } хв
edition-youngest = Для найменших
edition-name-ice-pond = Ставочок
edition-name-ice-classic = Класика
edition-name-jelly-quick = Швидкі лови
edition-name-jelly-classic = Класика
edition-name-jelly-exact = Якраз
edition-name-jelly-torn = Дірявий сачок
edition-about-ice-pond = Для найменших: без погоди, кожен кидок дає вибір, а кожна рибка — один бал.
edition-about-ice-classic = Ціле море. Крижини тануть, лунки замерзають, а велика риба дає два бали.
edition-about-jelly-quick = Для найменших: три кольори, невеликі медузи й веселкові сачки.
edition-about-jelly-classic = Треба викинути розмір медузи або більше. Чотири кольори й усі картки дій.
edition-about-jelly-exact = З кубиків треба скласти точнісінько розмір медузи.
edition-about-jelly-torn = Одиниця рве сачок, тож більше кубиків — не завжди краще!

## The start page

home-go-on = Грати далі
home-hear-story = Послухати історію
home-lab = Лабораторія
games-title = Наші ігри
games-none = Ігор ще немає. Кожна ваша гра збережеться тут.
games-unfinished = Чекають на вас
games-finished = Закінчені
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
bot-skill-random = грає навмання
bot-skill-easy = ще вчиться
bot-skill-medium = добре грає
bot-skill-hard = важко обіграти

## How a player is helped

habit-little = Малюк
habit-little-note = Картки беруться, а фішки рухаються самі.
habit-adds = Кубики додаю я
habit-coach = Показувати мої шанси
habit-coach-off = Ні
habit-coach-pictures = Малюнками
habit-coach-numbers = Числами
