## What the seal asks for. About six words, for a child who cannot read.

ice-prompt-place = Нажми туда, где хочешь встать!
ice-prompt-throw = Ходит { $name }. Бросай кубики!
ice-prompt-walk = Иди! Нажми на жёлтый кружок.
ice-prompt-hack = Руби лёд на жёлтом кружке!
ice-prompt-fish = Лови рыбку в жёлтой лунке!
ice-prompt-move-on = Здесь уже ничего нет. Иди дальше!
ice-prompt-stay = Хорошее место! Жми галочку или иди дальше.
ice-prompt-walk-or-stay = Иди дальше или жми галочку, чтобы остаться.
ice-prompt-any = Иди, руби или лови. Решай!
ice-prompt-melt = Капля! Какую льдину растопим?
ice-prompt-mend = Капля! Верни растаявшую льдину.
ice-prompt-drop = Растопи льдину или верни растаявшую!
ice-prompt-freeze = Снежинка! Какую лунку заморозим?
ice-prompt-thaw = Снежинка! Разморозь лунку.
ice-prompt-crystal = Заморозь лунку или разморозь!
ice-prompt-walk-all = Пройди все точки! Нажми туда, где встанешь.
ice-prompt-may-melt = Растопи льдину или жми на зонтик.
ice-prompt-may-mend = Верни льдину или жми на зонтик.
ice-prompt-may-drop = Выбери льдину или жми на зонтик.
ice-prompt-may-freeze = Заморозь лунку или жми на зонтик.
ice-prompt-may-thaw = Разморозь лунку или жми на зонтик.
ice-prompt-may-crystal = Выбери лунку или жми на зонтик.

## A move that makes itself

ice-nothing-walk = Идти некуда. Ничего!
ice-nothing-hack = Рядом нечего рубить.
ice-nothing-fish = Рядом негде рыбачить.
ice-nothing-any = Здесь нечего делать. Ничего!
ice-only-melt = Растаять может только эта льдина.
ice-only-mend = Растаявшая льдина возвращается!
ice-only-freeze = Замёрзнуть может только эта лунка.
ice-only-thaw = Замёрзшая лунка оттаивает!
ice-only-step = Здесь только одна дорога.
ice-only-leave = Лёд остаётся как был.

## Somebody else's turn

ice-watch-turn = Ходит { $name }.
ice-watch-walk = { $name } идёт по льду.
ice-watch-hack = { $name } рубит лёд.
ice-watch-fish = { $name } рыбачит.
ice-watch-any = { $name } выбирает, что делать.
ice-watch-drop = { $name } выбирает льдину.
ice-watch-crystal = { $name } выбирает лунку.

## A catch

ice-caught =
    { $count ->
        [1] Рыбка!
        [2] Две рыбки!
        [one] { $count } рыбка!
        [few] { $count } рыбки!
        [many] { $count } рыбок!
       *[other] { $count } рыбки!
    }
ice-caught-big = Большая рыба!
ice-caught-nothing = Пусто. Не беда!
ice-lower-rod = Опускаем удочку…

## Answers to a tap

ice-throw-first = Сначала брось кубики!
ice-tap-yellow = Нажми на то, что светится жёлтым!
ice-that-is-you = Это ты! Нажми на жёлтый кружок.
ice-emptied = В этой лунке уже пусто.
ice-sea-empty = Вся рыба уже поймана.
ice-nowhere-to-walk = Отсюда некуда идти.
ice-nothing-beside = Рядом нечего рубить и негде рыбачить.
ice-cannot-stop-there = Там не остановиться. Нажми на жёлтый кружок.

## The guided game

ice-guided-place = Идём рыбачить! Встань на жёлтый кружок.
ice-guided-throw = Теперь бросай кубики. Жми большую жёлтую кнопку!
ice-guided-hack = Кирка! Нажми на лёд рядом и проруби лунку.
ice-guided-dots = Одна точка — одно действие. Проруби ещё лунку!
ice-guided-fish = Удочка! Нажми на лунку и лови рыбку.
ice-guided-luck = Эта лунка теперь пустая. Попробуй вторую!
ice-guided-goal =
    Собери в ведёрко { $goal ->
        [one] { $goal } рыбку
        [few] { $goal } рыбки
        [many] { $goal } рыбок
       *[other] { $goal } рыбки
    }! Бросай кубики.
ice-guided-walk = Сапожок! Пора идти дальше. Нажми на следы.
ice-guided-step = Одна точка — один шаг. Сделай ещё один!
ice-guided-any = Знак вопроса — делай что хочешь. Руби здесь!
ice-guided-any-fish = А теперь лови в новой лунке!
ice-guided-crystal = На синем кубике снежинка. Заморозь лунку робота!
ice-guided-big =
    Большая рыба даёт { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    }! Бросай кубики.
ice-guided-drop = На синем кубике капля. Растопи жёлтую льдину!
ice-guided-done = Больше ловить негде. Жми галочку!
ice-guided-floes = Лунка в последней льдине тоже закончит игру. Бросай!
ice-guided-switch = Со знаком вопроса можно и идти. Жми на сапожок!
ice-after-freeze = В замёрзшей лунке не порыбачишь.
ice-after-thaw = Снежинка умеет и размораживать!
ice-after-melt = По растаявшей льдине не пройдёшь.

## The end

ice-ending-goal =
    Ведёрко полное: { $goal ->
        [one] { $goal } рыбка
        [few] { $goal } рыбки
        [many] { $goal } рыбок
       *[other] { $goal } рыбки
    }!
ice-ending-floes = В каждой льдине уже есть лунка!
ice-ending-turns = Это был последний ход. Пора домой!
ice-unveiled = Смотри, где пряталась остальная рыба!
ice-verdict-most = Побеждает самый большой улов!
ice-verdict-big =
    Всё решили большие рыбы: каждая даёт { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    }!
ice-verdict-shared = Очков поровну, и победа общая!

## Controls, and the table as a screen reader finds it

ice-throw = Бросить кубики
ice-shake-box = Потряси коробку
ice-done = Закончить ход
ice-leave = Оставить погоду как есть
ice-weather-first = Сначала погода
ice-walk-on = Пройди все точки
ice-switch = Что делает нажатие рядом с тобой
ice-switch-tools = Рубить или рыбачить
ice-switch-boots = Идти
ice-map = Показать всё поле
ice-zoom-in = Приблизить
ice-board = Лёд. Между лунками можно ходить стрелками.
ice-players = Игроки
ice-tub = Рыбок: { $count } из { $goal }. Очков: { $points }.
ice-working =
    { $steps ->
        [0] { $place }. Лунок для удочки: { $holes }.
       *[other] { $place }. Шагов: { $steps }. Лунок для удочки: { $holes }.
    }
ice-gauges = Что осталось
ice-left-floes = Льдин без лунки: { $count }. Когда их не останется, игра закончится.
ice-left-drop = Осталось капель: { $count }
ice-left-crystal = Осталось снежинок: { $count }
ice-left-turns = Осталось ходов: { $count }
ice-dice-waiting = Кубики ещё не брошены.
ice-dice =
    На кубиках { $symbol ->
        [walk] сапожок
        [hack] кирка
        [fish] удочка
       *[any] знак вопроса
    }{ $weather ->
        [drop] {" "}и капля
        [crystal] {" "}и снежинка
       *[none] {""}
    }. Осталось точек: { $dots }.
ice-hole-closed = { $hole }, подо льдом, льдина { $floe }.
ice-hole-open = { $hole }, прорублена, льдина { $floe }.
ice-hole-fished = { $hole }, пустая, льдина { $floe }.
ice-hole-frozen = { $hole }, замёрзшая, льдина { $floe }.
ice-hole-on-melted = Льдина растаяла.
ice-hole-taken = Здесь стоит { $name }.
ice-offer-place = Встать здесь.
ice-offer-step = Идти сюда.
ice-offer-hack = Рубить здесь.
ice-offer-fish = Рыбачить здесь.
ice-offer-melt = Растопить льдину.
ice-offer-mend = Вернуть льдину.
ice-offer-freeze = Заморозить.
ice-offer-thaw = Разморозить.

## Each happening, for a screen reader

ice-told-roll =
    { $name } бросает кубики: { $symbol ->
        [walk] сапожок
        [hack] кирка
        [fish] удочка
       *[any] знак вопроса
    }{ $weather ->
        [drop] {" "}и капля
        [crystal] {" "}и снежинка
       *[none] {""}
    }. Точек: { $dots }.
ice-told-more-dots = { $name } получает дополнительные точки: { $dots }.
ice-told-place = { $name } встаёт на { $hole }.
ice-told-step = { $name } идёт на { $hole }.
ice-told-hack = { $name } прорубает лунку { $hole }.
ice-told-no-fish = { $name } ничего не ловит в лунке { $hole }.
ice-told-melt = { $name } растапливает льдину { $floe }.
ice-told-mend = { $name } возвращает льдину { $floe }.
ice-told-freeze = { $name } замораживает лунку { $hole }.
ice-told-thaw = { $name } размораживает лунку { $hole }.
ice-told-fish = { $name } рыбачит в лунке { $hole }. Маленьких рыбок: { $small }. Больших: { $big }.
ice-told-done = { $name } не тратит остальные точки.
ice-told-leave = { $name } оставляет погоду как есть.
ice-told-undo = { $name } отменяет ход.

## The rulebook

ice-rule-title-goal = Наполни ведёрко
ice-rule-text-goal =
    Подо льдом плавает рыба. Ходи, руби лунки и рыбачь. Постарайся собрать в ведёрко { $goal ->
        [one] { $goal } рыбку
        [few] { $goal } рыбки
        [many] { $goal } рыбок
       *[other] { $goal } рыбки
    }!
ice-rule-ruling-goal = Каждая рыбка может быть под любой лункой с одинаковым шансом.
rulebook-team-ice = Нужно поймать рыбок, больших или маленьких: { $goal }. Кругов: { $rounds }.
ice-rule-title-start = Выбери место
ice-rule-text-start = Начинает тот, кто уже бывал на рыбалке, или самый младший. Встань на льдину, где ещё никого нет. В середине — хорошее место.
ice-rule-house-start = Поле с льдинами и лунками.
ice-rule-title-dice = Брось кубики
ice-rule-text-dice =
    Рисунок на белом кубике говорит, что делать. Сосчитай точки на обоих кубиках: одна точка — одно действие. { $walk ->
        [all] Хочешь остановиться раньше — жми галочку, если только не выпал сапожок.
       *[some] Хочешь остановиться раньше — жми галочку.
    }
ice-rule-house-dice = Грани обоих кубиков.
ice-rule-title-walk = Сапожок: иди
ice-rule-text-walk =
    Одна точка — один шаг к соседней лунке: { $crystals ->
        [yes] закрытой, прорубленной или замёрзшей
       *[no] закрытой или прорубленной
    }. Нажми на дальнюю лунку — и пройдёшь весь путь.
ice-rule-ruling-walk =
    { $walk ->
        [all] Когда выпал сапожок, нужно пройти все точки. Нажми на лунку, где хочешь встать, — и дойдёшь до неё в обход. Можно даже вернуться на своё место.
       *[some] Когда идёшь, тоже можно потратить не все точки.
    }
ice-rule-title-jump = Обойди или перепрыгни
ice-rule-text-jump =
    { $drops ->
        [yes] Нельзя вставать туда, где кто-то стоит, и на растаявшую льдину.
       *[no] Нельзя вставать туда, где кто-то стоит.
    } Обойди или перепрыгни!
ice-rule-ruling-jump =
    { $jump ->
        [holes] Прыгают по прямой, до первой свободной лунки. Это стоит по точке за каждую лунку на пути и одну за приземление.
       *[other] Прыгают по прямой, до первой свободной лунки. Это стоит одну точку, даже если прыжок длинный.
    }
ice-rule-title-hack = Кирка: руби
ice-rule-text-hack = За одну точку можно прорубить одну лунку рядом, если на ней никто не стоит. Что в ней, пока не видно.
ice-rule-title-fish = Удочка: рыбачь
ice-rule-text-fish = За одну точку рыбачь в любой прорубленной лунке рядом, если на ней никто не стоит. Там может быть одна рыбка, несколько или ни одной!
ice-rule-ruling-fish = Удочка вытаскивает из лунки всю рыбу. После этого лунка пустая, и вода в ней становится серой.
ice-rule-title-any = Знак вопроса: выбирай
ice-rule-text-any = Ходи, руби и рыбачь в любом порядке. Нажатие рядом с тобой рубит или рыбачит. Чтобы пойти туда, сначала нажми на сапожок.
ice-rule-title-drop = Капля: растопи
ice-rule-text-drop = Пока есть капли, растопи льдину, на которой никого нет. Или забери каплю — и льдина вернётся. В растаявшей льдине можно рубить и рыбачить, стоя рядом.
ice-rule-ruling-drop =
    Погода наступает { $weather ->
        [before] перед точками
       *[after] после точек
    }{ $choice ->
        [may] .
       *[must] , и пропустить её нельзя.
    }
ice-rule-title-crystal = Снежинка: заморозь
ice-rule-text-crystal = Пока есть снежинки, заморозь прорубленную лунку: теперь в ней не порыбачишь. Или забери снежинку — и лунка снова открыта.
ice-rule-ruling-crystal =
    { $weather ->
        [before] Это тоже делают перед точками.
       *[after] Это тоже делают после точек.
    } Лунка может замёрзнуть и под игроком.
ice-rule-title-leave = Зонтик: ничего не меняй
ice-rule-text-leave = Жми на зонтик — и лёд останется как был.
ice-rule-ruling-leave = Погоду можно пропустить.
ice-rule-title-end = Конец игры
ice-rule-text-end = Игра сразу заканчивается, когда чьё-то ведёрко полное или в каждой льдине есть лунка. Красные флажки показывают последние льдины без лунок.
ice-rule-ruling-end =
    { $crystals ->
        [yes] Замёрзшие лунки тоже считаются, а последний улов остаётся целиком.
       *[no] Последний улов остаётся целиком.
    } Ещё игра заканчивается через { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } хода
    }.
ice-rule-title-points = Сосчитай улов
ice-rule-text-points =
    { $big ->
        [yes] Маленькая рыбка даёт 1 очко, а большая — { $points }.
       *[no] Каждая рыбка даёт 1 очко.
    } Побеждает тот, у кого больше всех очков.
ice-rule-ruling-points = Если очков поровну, победа общая.
