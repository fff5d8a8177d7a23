cli-how-ice =
    Введи назву лунки, наприклад c4, щоб піти туди, прорубати її чи порибалити. Коли кубик дозволяє будь-що, «іти c4» веде на сусідню лунку. { $walk ->
        [all] «досить» — відмовитися від решти крапок, але коли випало йти, треба пройти їх усі: введи лунку, на якій хочеш зупинитися, або «step c4» для одного кроку.
       *[some] «досить» — відмовитися від решти крапок.
    } Для краплі введи літеру крижини.{ $weather_choice ->
        [may] {" "}«лишити» — не міняти погоду.
       *[must] {""}
    }
cli-ice-say-done = досить, готово, все
cli-ice-say-leave = лишити, залишити
cli-ice-say-step = іти, йти, крок
cli-ice-say-hack = рубати
cli-ice-say-fish = ловити, рибалити
cli-ice-fish-count =
    { $count ->
        [one] { $count } риба
        [few] { $count } риби
        [many] { $count } риб
       *[other] { $count } риби
    }
cli-ice-points =
    { $count ->
        [one] { $count } бал
        [few] { $count } бали
        [many] { $count } балів
       *[other] { $count } бала
    }
cli-ice-about-board = Лунок: { $holes }. Крижин: { $floes }.
cli-ice-about-fish = Малих риб: { $small }. Великих: { $big }. Балів за велику: { $points }.
cli-ice-about-end = Гра закінчується, коли на кожній крижині є прорубана лунка або в чиємусь відерці { $goal }.
cli-ice-legend = { "." } лід  (o) лунка  (x) порожня  (*) замерзла  ~~~ вода  [1] гравець
cli-ice-status = Повне відерце: { $goal }. Цілих крижин: { $floes }.
cli-ice-ask-place = Де почнеш? Введи назву лунки, наприклад { $hole }.
cli-ice-ask-dots = Лишилося крапок: { $dots }. Введи назву лунки або «досить».
cli-ice-ask-weather = Тепер погода. Обери щось одне:
cli-ice-ask-weather-first = Спершу погода. Крапок на потім: { $dots }. Обери щось одне:
cli-ice-ask-walk-all = Треба пройти крапок: { $dots }. Введи лунку, на якій хочеш зупинитися.
cli-ice-or-leave = або введи «лишити», щоб нічого не міняти
cli-ice-can-step = іти
cli-ice-can-hack = рубати
cli-ice-can-fish = ловити
cli-ice-can-melt = розтопити
cli-ice-can-mend = повернути
cli-ice-can-freeze = заморозити
cli-ice-can-thaw = розморозити
cli-ice-roll =
    { $name } кидає кубики: { $symbol ->
        [walk] іти
        [hack] рубати
        [fish] ловити
       *[any] будь-що
    }, { $dots ->
        [one] { $dots } крапка
        [few] { $dots } крапки
        [many] { $dots } крапок
       *[other] { $dots } крапки
    }.
cli-ice-then-drop = І крапля!
cli-ice-then-crystal = І сніжинка!
cli-ice-hole-place = { $name } стає на { $hole }.
cli-ice-hole-step = { $name } іде на { $hole }.
cli-ice-hole-hack = { $name } рубає лунку { $hole }.
cli-ice-hole-freeze = { $name } заморожує лунку { $hole }.
cli-ice-hole-thaw = { $name } розморожує лунку { $hole }.
cli-ice-floe-melt = { $name } розтоплює крижину { $floe }.
cli-ice-floe-mend = { $name } повертає крижину { $floe }.
cli-ice-no-catch = { $name } ловить у лунці { $hole }: порожньо.
cli-ice-catch =
    { $name } ловить у лунці { $hole }: { $big ->
        [0] { $catch }!
       *[other] { $catch }! Великих: { $big }.
    }
cli-ice-done = { $name } відмовляється від решти крапок.
cli-ice-end-goal = Відерце повне — гру закінчено.
cli-ice-end-floes = На кожній крижині є прорубана лунка — гру закінчено.
cli-ice-end-turns = Це був останній хід — гру закінчено.
cli-ice-leave = { $name } лишає погоду як є.
