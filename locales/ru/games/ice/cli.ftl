cli-how-ice =
    Введи название лунки, например c4, чтобы пойти туда, прорубить её или порыбачить. Когда кубик разрешает что угодно, «идти c4» ведёт на соседнюю лунку. { $walk ->
        [all] «хватит» — отказаться от оставшихся точек, но когда выпало идти, нужно пройти их все: введи лунку, на которой хочешь остановиться, или «step c4» для одного шага.
       *[some] «хватит» — отказаться от оставшихся точек.
    } Для капли введи букву льдины.{ $weather_choice ->
        [may] {" "}«оставить» — не менять погоду.
       *[must] {""}
    }
cli-ice-say-done = хватит, готово, всё
cli-ice-say-leave = оставить
cli-ice-say-step = идти, шаг
cli-ice-say-hack = рубить
cli-ice-say-fish = ловить, рыбачить
cli-ice-fish-count =
    { $count ->
        [one] { $count } рыба
        [few] { $count } рыбы
        [many] { $count } рыб
       *[other] { $count } рыбы
    }
cli-ice-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
        [many] { $count } очков
       *[other] { $count } очка
    }
cli-ice-about-board = Лунок: { $holes }. Льдин: { $floes }.
cli-ice-about-fish = Маленьких рыб: { $small }. Больших: { $big }. Очков за большую: { $points }.
cli-ice-about-end = Игра заканчивается, когда на каждой льдине есть прорубленная лунка или в чьём-то ведёрке { $goal }.
cli-ice-legend = { "." } лёд  (o) лунка  (x) пустая  (*) замёрзла  ~~~ вода  [1] игрок
cli-ice-status = Полное ведёрко: { $goal }. Целых льдин: { $floes }.
cli-ice-ask-place = Где начнёшь? Введи название лунки, например { $hole }.
cli-ice-ask-dots = Осталось точек: { $dots }. Введи название лунки или «хватит».
cli-ice-ask-weather = Теперь погода. Выбери что-то одно:
cli-ice-ask-weather-first = Сначала погода. Точек на потом: { $dots }. Выбери что-то одно:
cli-ice-ask-walk-all = Нужно пройти точек: { $dots }. Введи лунку, на которой хочешь остановиться.
cli-ice-or-leave = или введи «оставить», чтобы ничего не менять
cli-ice-can-step = идти
cli-ice-can-hack = рубить
cli-ice-can-fish = ловить
cli-ice-can-melt = растопить
cli-ice-can-mend = вернуть
cli-ice-can-freeze = заморозить
cli-ice-can-thaw = разморозить
cli-ice-roll =
    { $name } бросает кубики: { $symbol ->
        [walk] идти
        [hack] рубить
        [fish] ловить
       *[any] что угодно
    }, { $dots ->
        [one] { $dots } точка
        [few] { $dots } точки
        [many] { $dots } точек
       *[other] { $dots } точки
    }.
cli-ice-then-drop = И капля!
cli-ice-then-crystal = И снежинка!
cli-ice-hole-place = { $name } встаёт на { $hole }.
cli-ice-hole-step = { $name } идёт на { $hole }.
cli-ice-hole-hack = { $name } рубит лунку { $hole }.
cli-ice-hole-freeze = { $name } замораживает лунку { $hole }.
cli-ice-hole-thaw = { $name } размораживает лунку { $hole }.
cli-ice-floe-melt = { $name } растапливает льдину { $floe }.
cli-ice-floe-mend = { $name } возвращает льдину { $floe }.
cli-ice-no-catch = { $name } ловит в лунке { $hole }: пусто.
cli-ice-catch =
    { $name } ловит в лунке { $hole }: { $big ->
        [0] { $catch }!
       *[other] { $catch }! Больших: { $big }.
    }
cli-ice-done = { $name } отказывается от оставшихся точек.
cli-ice-end-goal = Ведёрко полное — игра закончена.
cli-ice-end-floes = На каждой льдине есть прорубленная лунка — игра закончена.
cli-ice-end-turns = Это был последний ход — игра закончена.
cli-ice-leave = { $name } оставляет погоду как есть.
