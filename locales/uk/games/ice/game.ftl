## The game and its editions

game-name-ice = Зимова риболовля
game-story-ice = Море замерзло, а під кригою ховаються рибки. Прорубай лунку, закинь вудку і стеж за погодою!
game-starts-ice = Хто починає? Хто знає справжню риболовлю, або кому найменше років.
game-little-ice = Погода робиться сама, а прогулянка — один дотик.
game-help-ice = Додаткових крапок у кожному кидку: { $dots }.
game-rival-ice = Команда або одна дитина проти відлиги.
game-together-ice = Усі відерця рахуються разом. Після кожного кола сонце підходить на крок. Наловіть досить риби, доки воно не дісталося сніговика, і виграють усі. Ніщо інше гру не закінчує.
game-race-ice = Наша риба: { $caught } з { $goal }. Кіл до відлиги: { $left }.
game-score-ice =
    { $count ->
        [one] { $count } бал
        [few] { $count } бали
       *[many] { $count } балів
    }
edition-name-ice-pond = Ставочок
edition-name-ice-classic = Класика
edition-about-ice-pond = Для найменших: без погоди, кожен кидок дає вибір, а кожна рибка — один бал.
edition-about-ice-classic = Ціле море. Крижини тануть, лунки замерзають, а велика риба дає два бали.

## Refused moves and editions

error-no-such-hole = Там немає лунки.
error-no-such-floe = Такої крижини немає.
error-floe-has-figure = На цій крижині хтось стоїть. Обери іншу.
error-floe-melted = Ця крижина розтанула. Обери іншу.
error-floe-not-melted = Ця крижина ще не розтанула.
error-hole-has-figure = Там хтось стоїть.
error-hole-too-far = Туди задалеко йти.
error-hole-not-bordering = Це задалеко. Обери лунку поруч із собою.
error-too-few-dots =
    На цей стрибок треба { $cost ->
        [one] { $cost } крапку
        [few] { $cost } крапки
        [many] { $cost } крапок
       *[other] { $cost } крапки
    }, а в тебе { $dots }.
error-hole-already-open = Цю лунку вже прорубано.
error-hole-closed = Там іще лід. Спершу треба прорубати лунку.
error-hole-frozen = Ця лунка замерзла. Обери іншу.
error-hole-not-frozen = Ця лунка не замерзла.
error-freeze-needs-open-hole = Замерзнути може лише прорубана лунка.
error-die-says-otherwise =
    { $symbol ->
        [walk] На кубику чобіток. Час іти!
        [hack] На кубику кирка. Час рубати лід!
       *[fish] На кубику вудка. Час рибалити!
    }
error-weather-says-otherwise =
    { $weather ->
        [drop] На кубику крапля. Обери крижину.
       *[crystal] На кубику сніжинка. Обери прорубану лунку.
    }
error-no-drops-left = Краплі скінчилися. Забери одну з розталої крижини.
error-no-crystals-left = Сніжинки скінчилися. Забери одну із замерзлої лунки.
error-catch-too-big = У морі немає стільки риби: малих — { $small }, великих — { $big }.
error-last-hole-holds-all = В останній лунці вся риба, що лишилася: малих — { $small }, великих — { $big }.
error-too-few-floes = { $key }: кожному гравцеві потрібна своя крижина. Гравців — { $players }, а крижин — { $count }.
error-no-fish = { $key }: у морі має бути хоча б одна риба, мала чи велика.
error-board-too-big = { $key }: поле може бути щонайбільше { $most } × { $most }.
error-bad-board-letter = { $key }: у ряду { $row } стоїть «{ $value }». Кожне місце — це одна латинська літера A–Z або крапка, з пробілами між ними.
error-floe-in-pieces = { $key }: крижина { $floe } розпалася на шматки. Усі її лунки мають триматися разом.
error-holes-out-of-reach = { $key }: лунку, біля якої немає іншої, ніхто не прорубає, як-от { $hole }. Таких лунок: { $count }.
error-floes-out-of-reach = { $key }: ці крижини відрізані проміжком: { $floes }. З решти криги до них не дійти, тож гра може застрягти.
error-die-cannot-hack = { $key }: жодна грань не дає рубати, тож жодна лунка не відкриється.
error-die-cannot-fish = { $key }: жодна грань не дає ловити, тож ніхто нічого не спіймає.
error-die-cannot-walk = { $key }: жодна грань не дає ходити, тож усі скоро застрягнуть серед порожніх лунок.
error-bad-white-face = { $key }: грань { $number } — «{ $value }». Напишіть walk, hack, fish або any і число крапок від 1 до 9, наприклад «walk 3».
error-bad-blue-face = { $key }: грань { $number } — «{ $value }». Напишіть число крапок від 0 до 9, саме або після drop чи crystal, наприклад «2» або «drop 0».
error-weather-must-change = Погода мусить щось змінити. Обери місце.
error-walk-all-dots = Іди далі: кожна крапка — це крок.

## Hints

hint-ice-place =
    { $count ->
        [one] Почни тут: поруч { $count } лунка!
        [few] Почни тут: поруч { $count } лунки!
       *[many] Почни тут: поруч { $count } лунок!
    }
hint-ice-fish = Лови тут: тут ще ніхто не ловив!
hint-ice-hack = Рубай тут: унизу може бути риба.
hint-ice-hack-and-fish = Рубай тут — і одразу лови!
hint-ice-hack-last = Рубай останню крижину — і перемога твоя!
hint-ice-walk-open =
    { $count ->
        [one] Іди сюди: поруч { $count } відкрита лунка!
        [few] Іди сюди: поруч { $count } відкриті лунки!
       *[many] Іди сюди: поруч { $count } відкритих лунок!
    }
hint-ice-walk-closed =
    { $count ->
        [one] Іди сюди: поруч { $count } закрита лунка!
        [few] Іди сюди: поруч { $count } закриті лунки!
       *[many] Іди сюди: поруч { $count } закритих лунок!
    }
hint-ice-walk-nearer = Іди сюди: так ближче до нових лунок.
hint-ice-walk-on = Ступи сюди, а тоді йди далі.
hint-ice-walk-back = Гарне місце! Зроби коло й повернися.
hint-ice-done-no-fish = Тут нічого не зловиш. Завершуй хід.
hint-ice-done-no-ice = Тут нічого рубати. Завершуй хід.
hint-ice-done-not-last = Зачекай! Остання крижина закінчить гру.
hint-ice-stay-open =
    { $count ->
        [one] Залишайся: поруч { $count } відкрита лунка.
        [few] Залишайся: поруч { $count } відкриті лунки.
       *[many] Залишайся: поруч { $count } відкритих лунок.
    }
hint-ice-stay-closed =
    { $count ->
        [one] Залишайся: поруч { $count } закрита лунка.
        [few] Залишайся: поруч { $count } закриті лунки.
       *[many] Залишайся: поруч { $count } закритих лунок.
    }
hint-ice-melt-rival = Розтопи цю крижину: вона біля суперника.
hint-ice-melt-far = Розтопи цю крижину: вона не біля тебе.
hint-ice-mend = Поверни цю крижину, щоб знову нею ходити.
hint-ice-freeze-empty = Заморозь цю лунку: вона й так порожня.
hint-ice-freeze-rival = Заморозь цю лунку: біля неї суперник.
hint-ice-freeze-far = Заморозь цю лунку: вона не біля тебе.
hint-ice-thaw-empty = Розморозь порожню лунку: нікому не допоможе.
hint-ice-thaw-own = Розморозь лунку поруч: там може бути риба!
hint-ice-thaw = Розморозь цю лунку: там може бути риба.
hint-ice-leave = Тисни парасольку: ніщо не розтане й не замерзне.

## Looking back

review-story-ice-catch =
    { $count ->
        [one] { $count } бал з однієї лунки!
        [few] { $count } бали з однієї лунки!
       *[many] { $count } балів з однієї лунки!
    }
review-story-ice-catch-together =
    { $count ->
        [one] { $count } рибка з однієї лунки!
        [few] { $count } рибки з однієї лунки!
       *[many] { $count } рибок з однієї лунки!
    }

bot-name-muddle = Забудько
bot-name-dozy = Дрімко
bot-name-chipper = Довбик
bot-name-fidget = Непосида
bot-name-tagalong = Хвостик
