## The shelf

workshop-title = Майстерня
workshop-prompt = Обери гру й зроби її по-своєму!
workshop-ours = Наші набори
workshop-start-from = Новий набір: { $game }
workshop-new-name = Моя гра { $number }
workshop-nameless = Без назви
workshop-draft = чернетка
workshop-changed = зміни не збережено
workshop-play-named = Грати: { $name }
workshop-copy-named = Зробити копію: { $name }
workshop-delete-named = Викинути: { $name }
workshop-delete = Викинути набір?
workshop-delete-warning = Цей набір назавжди зникне з цього пристрою. Уже початі з ним ігри залишаться.
workshop-deleted = Набір викинуто.
workshop-import = Відкрити файл набору
workshop-import-refused = Файл не відкривається

## Any edition

workshop-name = Назва
workshop-parts = Частини гри
workshop-has-fault = Треба виправити
workshop-mend-first = Спочатку виправ те, що позначено червоним.
workshop-undo = Скасувати
workshop-revert = Повернути збережений набір
workshop-save = Зберегти
workshop-saved = Збережено
workshop-saved-note = Збережено на цьому пристрої.
workshop-not-saved = Браузер не зміг зберегти набір. Збережи його як файл.
workshop-share = Друк і запрошення
workshop-invite = Запросити до гри
workshop-export = Зберегти як файл
workshop-needs-server = Щоб друкувати й запрошувати, потрібен «Улов», запущений на комп’ютері. Збережи файл і відкрий його там у майстерні.

## On the set-up screen

workshop-own-seats = Гравців: до { $most }
workshop-own-about = Зроблено в нашій майстерні.
workshop-own-crowded = Цей набір замалий для такої компанії. Гравців: до { $most }.

## Printing

workshop-print = Надрукувати
workshop-print-what = Що друкуємо
workshop-print-kit = Гра для вирізання
workshop-print-worksheet = Аркуш із завданнями
workshop-print-ink = Малюнки
workshop-print-colour = Кольорові
workshop-print-outline = Розмальовка
workshop-print-paper = Папір
workshop-print-make = Зробити PDF
workshop-print-ready = Готово! Шукай у завантаженнях.

## Ice Fishing

workshop-board = Поле
workshop-board-prompt = Торкайся моря й малюй крижини!
workshop-board-count = Крижин: { $floes } · Лунок: { $holes }
workshop-tools = Інструменти
workshop-tool-new = Нова крижина
workshop-tool-paint = Малювати { $floe }
workshop-tool-pick = Обрати крижину
workshop-tool-water = Стерти
workshop-water = вода
workshop-floe = крижина { $floe }
workshop-pick-a-floe = Це вода. Торкнися крижини.
workshop-no-letters = Усі літери вже мають крижини. Збільш якусь або зітри.
workshop-size = Розмір поля
workshop-columns = Ширина
workshop-rows = Висота
workshop-zoom-out = Показати все поле
workshop-zoom-in = Ближче
workshop-clear = Очистити
workshop-fish = Рибки
workshop-fish-prompt = Скільки рибок ховається під кригою?
workshop-small = Малі рибки
workshop-big = Великі рибки
workshop-big-points = Очки за велику рибку
workshop-goal = Повне відерце
workshop-goal-note = Стільки рибок в одному відерці — і грі кінець.
workshop-turn-limit = Найбільше ходів
workshop-turn-limit-note = Рахуються ходи всіх гравців. Потім грі кінець.
workshop-dice = Кубики
workshop-dice-prompt = Торкнися грані, щоб змінити її!
workshop-die-white = Білий кубик
workshop-die-blue = Синій кубик
workshop-about-die-white = каже, що робити
workshop-about-die-blue = додає крапки й змінює погоду
workshop-face = Грань { $number }: { $symbol }, крапок: { $dots }
workshop-picture = Малюнок
workshop-dots = Крапки
workshop-symbol-walk = Іти
workshop-symbol-hack = Рубати
workshop-symbol-fish = Ловити
workshop-symbol-any = Будь-що
workshop-symbol-drop = Крапля
workshop-symbol-crystal = Сніжинка
workshop-no-symbol = Лише крапки
workshop-weather = Погода
workshop-weather-prompt = Скільки може розтанути й замерзнути?
workshop-drops = Краплі
workshop-drops-note = Кожна розтоплює крижину.
workshop-crystals = Сніжинки
workshop-crystals-note = Кожна заморожує лунку.

## Jellyfish Hunt

workshop-jellyfish = Медузи
workshop-jellyfish-prompt = Торкнися числа — припливе така медуза!
workshop-jelly-count = Усього медуз: { $jellyfish } · карток: { $cards }
workshop-colour-pink = Рожеві
workshop-colour-blue = Сині
workshop-colour-green = Зелені
workshop-colour-yellow = Жовті
workshop-colour-purple = Фіолетові
workshop-colour-orange = Оранжеві
workshop-pool-empty = Медуз цього кольору ще немає.
workshop-add = Додати медузу
workshop-add-size = Додати розмір { $size }
workshop-added = Додано: { $what }
workshop-remove = Відпустити: { $what }
workshop-removed = Відпущено: { $what }
workshop-more-sizes = Більші
workshop-fewer-sizes = Сховати
workshop-nets = Сачки
workshop-remove-colour = Прибрати цей колір
workshop-cards = Картки
workshop-cards-prompt = Які особливі картки є в колоді?
workshop-card-rainbow = Веселковий сачок
workshop-card-retry = Ще раз
workshop-card-swarm = Зграйка
workshop-card-supply = Скриня
workshop-effect-rainbow = Сачок будь-якого кольору.
workshop-effect-retry = Іще кидок після промаху.
workshop-effect-swarm = Припливає ще одна медуза.
workshop-effect-supply = Візьми дві картки.
workshop-hand = На руки
workshop-hand-note = Скільки карток має кожен на початку.
workshop-tracks = Доріжки
workshop-tracks-prompt = Торкнися клітинки й зміни її число!
workshop-track-draw = Скільки карток можна брати
workshop-track-play = Скільки карток можна грати
workshop-space = Клітинка { $number }
workshop-spaces = Довжина доріжки
workshop-rule = Як ловити
workshop-rule-prompt = Як упіймати медузу?
workshop-catch-sum = Додай усе
workshop-catch-exact = Якраз
workshop-catch-torn = Дірявий сачок
workshop-about-catch-sum = Сума на кубиках не менша за її розмір.
workshop-about-catch-exact = Один, кілька чи всі кубики дають точно її розмір.
workshop-about-catch-torn = Сума не менша за її розмір, але одиниця рве сачок.

## Trying an edition

workshop-try = Перевірити
workshop-try-title = Роботи перевіряють
workshop-try-again = Перевірити ще раз
workshop-players = Гравці
workshop-trying = Граємо… Ігор: { $games }
workshop-tried = Готово! Ігор: { $games }
workshop-abandoned = Надто довгих ігор, яких роботи не дограли: { $games }. На малюнках їх немає, тож справжні ігри можуть бути довшими.
workshop-counting = Ще рахуємо…
workshop-too-few-games = Замало ігор для висновку.
workshop-length = Чи довго грати?
workshop-length-range = Від { $least } до { $most } хв.
workshop-length-note = Ходи пораховано, а хвилини — лише здогад про дитячий темп.
workshop-lengths = Ходів у грі: від { $least } до { $most }.
workshop-turns =
    { $count ->
        [one] { $count } хід
        [few] { $count } ходи
        [many] { $count } ходів
       *[other] { $count } ходів
    }
workshop-seats = Чи це чесно?
workshop-seats-even = Явної переваги немає ні в кого.
workshop-seats-uneven = Схоже, місця нерівні. Найчастіше виграє № { $seat }.
workshop-seats-note = Грають однакові роботи, починає № 1. Ігор: { $games }.
workshop-seat = Місце { $seat }
workshop-skill = Чи важить уміння?
workshop-skill-is-unclear = Можливо, усе вирішує удача.
workshop-skill-is-some = Допомагають і вміння, і удача.
workshop-skill-is-much = Уміння дуже важить!
workshop-skill-note = Один робот грає добре, решта ще вчиться. Ігор: { $games }.
workshop-wins = { $who }: виграє { $share }%, найімовірніше від { $low }% до { $high }%.
workshop-try-key = Смужка — частка перемог, пунктир — рівна частка. Справжня частка, найімовірніше, лежить у межах темної дужки (95% інтервал). Діти грають не так, як роботи.
