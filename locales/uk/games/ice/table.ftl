## What the seal asks for. About six words, for a child who cannot read.

ice-prompt-place = Торкнись там, де хочеш стати!
ice-prompt-throw = Ходить { $name }. Кидай кубики!
ice-prompt-walk = Іди! Торкнись жовтого кружечка.
ice-prompt-hack = Рубай лід на жовтому кружечку!
ice-prompt-fish = Лови рибку в жовтій лунці!
ice-prompt-move-on = Тут уже нічого немає. Іди далі!
ice-prompt-stay = Гарне місце! Тисни галочку або йди далі.
ice-prompt-walk-or-stay = Іди далі або тисни галочку, щоб лишитися.
ice-prompt-any = Іди, рубай чи лови. Вирішуй!
ice-prompt-melt = Крапля! Яку крижину розтопимо?
ice-prompt-mend = Крапля! Поверни розталу крижину.
ice-prompt-drop = Розтопи крижину або поверни розталу!
ice-prompt-freeze = Сніжинка! Яку лунку заморозимо?
ice-prompt-thaw = Сніжинка! Розморозь лунку.
ice-prompt-crystal = Заморозь лунку або розморозь!
ice-prompt-walk-all = Пройди всі крапки! Торкнись там, де станеш.
ice-prompt-may-melt = Розтопи крижину або тисни парасольку.
ice-prompt-may-mend = Поверни крижину або тисни парасольку.
ice-prompt-may-drop = Обери крижину або тисни парасольку.
ice-prompt-may-freeze = Заморозь лунку або тисни парасольку.
ice-prompt-may-thaw = Розморозь лунку або тисни парасольку.
ice-prompt-may-crystal = Обери лунку або тисни парасольку.

## A move that makes itself

ice-nothing-walk = Іти нікуди. Нічого!
ice-nothing-hack = Поруч немає чого рубати.
ice-nothing-fish = Поруч немає де рибалити.
ice-nothing-any = Тут нема чого робити. Нічого!
ice-only-melt = Розтанути може лише ця крижина.
ice-only-mend = Розтала крижина повертається!
ice-only-freeze = Замерзнути може лише ця лунка.
ice-only-thaw = Замерзла лунка відтає!
ice-only-step = Тут лише одна дорога.
ice-only-leave = Крига лишається як була.

## Somebody else's turn

ice-watch-turn = Ходить { $name }.
ice-watch-walk = { $name } іде по кризі.
ice-watch-hack = { $name } рубає лід.
ice-watch-fish = { $name } рибалить.
ice-watch-any = { $name } обирає, що робити.
ice-watch-drop = { $name } обирає крижину.
ice-watch-crystal = { $name } обирає лунку.

## A catch

ice-caught =
    { $count ->
        [1] Рибка!
        [2] Дві рибки!
        [one] { $count } рибка!
        [few] { $count } рибки!
        [many] { $count } рибок!
       *[other] { $count } рибки!
    }
ice-caught-big = Велика риба!
ice-caught-nothing = Порожньо. Не біда!
ice-lower-rod = Опускаємо вудку…

## Answers to a tap

ice-throw-first = Спершу кинь кубики!
ice-tap-yellow = Торкнись того, що світиться жовтим!
ice-that-is-you = Це ти! Торкнись жовтого кружечка.
ice-emptied = У цій лунці вже порожньо.
ice-sea-empty = Усю рибу вже виловлено.
ice-nowhere-to-walk = Звідси нікуди йти.
ice-nothing-beside = Поруч нема чого рубати й де рибалити.
ice-cannot-stop-there = Там не зупинишся. Торкнись жовтого кружечка.

## The guided game

ice-guided-place = Гайда рибалити! Стань на жовтий кружечок.
ice-guided-throw = Тепер кидай кубики. Тисни велику жовту кнопку!
ice-guided-hack = Кирка! Торкнись льоду поруч і прорубай лунку.
ice-guided-dots = Одна крапка — одна дія. Прорубай ще лунку!
ice-guided-fish = Вудка! Торкнись лунки й лови рибку.
ice-guided-luck = Ця лунка тепер порожня. Спробуй другу!
ice-guided-goal =
    Збери у відерце { $goal ->
        [one] { $goal } рибку
        [few] { $goal } рибки
        [many] { $goal } рибок
       *[other] { $goal } рибки
    }! Кидай кубики.
ice-guided-walk = Чобіток! Час іти далі. Торкнись слідів.
ice-guided-step = Одна крапка — один крок. Зроби ще один!
ice-guided-any = Знак питання — роби що хочеш. Рубай тут!
ice-guided-any-fish = А тепер лови в новій лунці!
ice-guided-crystal = На синьому кубику сніжинка. Заморозь лунку робота!
ice-guided-big =
    Велика риба дає { $points ->
        [one] { $points } бал
        [few] { $points } бали
        [many] { $points } балів
       *[other] { $points } бали
    }! Кидай кубики.
ice-guided-drop = На синьому кубику крапля. Розтопи жовту крижину!
ice-guided-done = Більше ловити ніде. Тисни галочку!
ice-guided-floes = Лунка в останній крижині теж закінчить гру. Кидай!
ice-guided-switch = Зі знаком питання можна й іти. Тисни чобіток!
ice-after-freeze = У замерзлій лунці не порибалиш.
ice-after-thaw = Сніжинка вміє й розморожувати!
ice-after-melt = По розталій крижині не пройдеш.

## The end

ice-ending-goal =
    Відерце повне: { $goal ->
        [one] { $goal } рибка
        [few] { $goal } рибки
        [many] { $goal } рибок
       *[other] { $goal } рибки
    }!
ice-ending-floes = У кожній крижині вже є лунка!
ice-ending-turns = Це був останній хід. Час додому!
ice-unveiled = Дивись, де ховалася решта риби!
ice-verdict-most = Перемагає найбільший улов!
ice-verdict-big =
    Усе вирішили великі риби: кожна дає { $points ->
        [one] { $points } бал
        [few] { $points } бали
        [many] { $points } балів
       *[other] { $points } бали
    }!
ice-verdict-shared = Балів порівну, тож перемога спільна!

## Controls, and the table as a screen reader finds it

ice-throw = Кинути кубики
ice-shake-box = Потруси коробку
ice-done = Закінчити хід
ice-leave = Лишити погоду як є
ice-weather-first = Спершу погода
ice-walk-on = Пройди всі крапки
ice-switch = Що робить дотик поруч із тобою
ice-switch-tools = Рубати або рибалити
ice-switch-boots = Іти
ice-map = Показати все поле
ice-zoom-in = Наблизити
ice-board = Крига. Між лунками можна ходити стрілками.
ice-players = Гравці
ice-tub = Рибок: { $count } з { $goal }. Балів: { $points }.
ice-working =
    { $steps ->
        [0] { $place }. Лунок для вудки: { $holes }.
       *[other] { $place }. Кроків: { $steps }. Лунок для вудки: { $holes }.
    }
ice-gauges = Що лишилося
ice-left-floes = Крижин без лунки: { $count }. Коли їх не стане, гра закінчиться.
ice-left-drop = Лишилося крапель: { $count }
ice-left-crystal = Лишилося сніжинок: { $count }
ice-left-turns = Лишилося ходів: { $count }
ice-dice-waiting = Кубики ще не кинуто.
ice-dice =
    На кубиках { $symbol ->
        [walk] чобіток
        [hack] кирка
        [fish] вудка
       *[any] знак питання
    }{ $weather ->
        [drop] {" "}і крапля
        [crystal] {" "}і сніжинка
       *[none] {""}
    }. Лишилося крапок: { $dots }.
ice-hole-closed = { $hole }, під льодом, крижина { $floe }.
ice-hole-open = { $hole }, прорубана, крижина { $floe }.
ice-hole-fished = { $hole }, порожня, крижина { $floe }.
ice-hole-frozen = { $hole }, замерзла, крижина { $floe }.
ice-hole-on-melted = Крижина розтала.
ice-hole-taken = Тут стоїть { $name }.
ice-offer-place = Стати тут.
ice-offer-step = Іти сюди.
ice-offer-hack = Рубати тут.
ice-offer-fish = Рибалити тут.
ice-offer-melt = Розтопити крижину.
ice-offer-mend = Повернути крижину.
ice-offer-freeze = Заморозити.
ice-offer-thaw = Розморозити.

## Each happening, for a screen reader

ice-told-roll =
    { $name } кидає кубики: { $symbol ->
        [walk] чобіток
        [hack] кирка
        [fish] вудка
       *[any] знак питання
    }{ $weather ->
        [drop] {" "}і крапля
        [crystal] {" "}і сніжинка
       *[none] {""}
    }. Крапок: { $dots }.
ice-told-more-dots = { $name } отримує додаткові крапки: { $dots }.
ice-told-place = { $name } стає на { $hole }.
ice-told-step = { $name } іде на { $hole }.
ice-told-hack = { $name } прорубує лунку { $hole }.
ice-told-no-fish = { $name } нічого не ловить у лунці { $hole }.
ice-told-melt = { $name } розтоплює крижину { $floe }.
ice-told-mend = { $name } повертає крижину { $floe }.
ice-told-freeze = { $name } заморожує лунку { $hole }.
ice-told-thaw = { $name } розморожує лунку { $hole }.
ice-told-fish = { $name } рибалить у лунці { $hole }. Малих рибок: { $small }. Великих: { $big }.
ice-told-done = { $name } не витрачає решту крапок.
ice-told-leave = { $name } лишає погоду як є.
ice-told-undo = { $name } скасовує хід.

## The rulebook

ice-rule-title-goal = Наповни відерце
ice-rule-text-goal =
    Під кригою плаває риба. Ходи, рубай лунки й рибаль. Спробуй зібрати у відерце { $goal ->
        [one] { $goal } рибку
        [few] { $goal } рибки
        [many] { $goal } рибок
       *[other] { $goal } рибки
    }!
ice-rule-ruling-goal = Кожна рибка може бути під будь-якою лункою з однаковим шансом.
rulebook-team-ice = Треба зловити рибок, великих чи малих: { $goal }. Кіл: { $rounds }.
ice-rule-title-start = Обери місце
ice-rule-text-start = Починає той, хто вже бував на риболовлі, або наймолодший. Стань на крижину, де ще нікого немає. Посередині — гарне місце.
ice-rule-house-start = Поле з крижинами й лунками.
ice-rule-title-dice = Кинь кубики
ice-rule-text-dice =
    Малюнок на білому кубику каже, що робити. Порахуй крапки на обох кубиках: одна крапка — одна дія. { $walk ->
        [all] Хочеш зупинитися раніше — тисни галочку, якщо тільки не випав чобіток.
       *[some] Хочеш зупинитися раніше — тисни галочку.
    }
ice-rule-house-dice = Грані обох кубиків.
ice-rule-title-walk = Чобіток: іди
ice-rule-text-walk =
    Одна крапка — один крок до сусідньої лунки: { $crystals ->
        [yes] закритої, прорубаної чи замерзлої
       *[no] закритої чи прорубаної
    }. Торкнись далекої лунки — і пройдеш увесь шлях.
ice-rule-ruling-walk =
    { $walk ->
        [all] Коли випав чобіток, треба пройти всі крапки. Торкнись лунки, де хочеш стати, — і дійдеш до неї кружним шляхом. Можна навіть повернутися на своє місце.
       *[some] Коли йдеш, теж можна витратити не всі крапки.
    }
ice-rule-title-jump = Обійди або перестрибни
ice-rule-text-jump =
    { $drops ->
        [yes] Не можна ставати туди, де хтось стоїть, і на розталу крижину.
       *[no] Не можна ставати туди, де хтось стоїть.
    } Обійди або перестрибни!
ice-rule-ruling-jump =
    { $jump ->
        [holes] Стрибають по прямій, до першої вільної лунки. Це коштує по крапці за кожну лунку на шляху й одну за приземлення.
       *[other] Стрибають по прямій, до першої вільної лунки. Це коштує одну крапку, хоч який довгий стрибок.
    }
ice-rule-title-hack = Кирка: рубай
ice-rule-text-hack = За одну крапку можна прорубати одну лунку поруч, якщо на ній ніхто не стоїть. Що в ній, поки не видно.
ice-rule-title-fish = Вудка: рибаль
ice-rule-text-fish = За одну крапку рибаль у будь-якій прорубаній лунці поруч, якщо на ній ніхто не стоїть. Там може бути одна рибка, кілька або жодної!
ice-rule-ruling-fish = Вудка витягує всю рибу з лунки. Після цього лунка порожня, і вода в ній сіріє.
ice-rule-title-any = Знак питання: обирай
ice-rule-text-any = Ходи, рубай і рибаль у будь-якому порядку. Дотик поруч із тобою рубає або рибалить. Щоб піти туди, спершу тисни чобіток.
ice-rule-title-drop = Крапля: розтопи
ice-rule-text-drop = Поки є краплі, розтопи крижину, на якій нікого немає. Або забери краплю — і крижина повернеться. У розталій крижині можна рубати й рибалити, стоячи поруч.
ice-rule-ruling-drop =
    Погода настає { $weather ->
        [before] перед крапками
       *[after] після крапок
    }{ $choice ->
        [may] .
       *[must] , і пропустити її не можна.
    }
ice-rule-title-crystal = Сніжинка: заморозь
ice-rule-text-crystal = Поки є сніжинки, заморозь прорубану лунку: тепер у ній не порибалиш. Або забери сніжинку — і лунка знову відкрита.
ice-rule-ruling-crystal =
    { $weather ->
        [before] Це теж роблять перед крапками.
       *[after] Це теж роблять після крапок.
    } Лунка може замерзнути й під гравцем.
ice-rule-title-leave = Парасолька: нічого не міняй
ice-rule-text-leave = Тисни парасольку — і крига лишиться як була.
ice-rule-ruling-leave = Погоду можна пропустити.
ice-rule-title-end = Кінець гри
ice-rule-text-end = Гра одразу закінчується, коли чиєсь відерце повне або в кожній крижині є лунка. Червоні прапорці показують останні крижини без лунок.
ice-rule-ruling-end =
    { $crystals ->
        [yes] Замерзлі лунки теж рахуються, а останній улов лишається весь.
       *[no] Останній улов лишається весь.
    } Також гра закінчується через { $turns ->
        [one] { $turns } хід
        [few] { $turns } ходи
        [many] { $turns } ходів
       *[other] { $turns } ходи
    }.
ice-rule-title-points = Порахуй улов
ice-rule-text-points =
    { $big ->
        [yes] Мала рибка дає 1 бал, а велика — { $points }.
       *[no] Кожна рибка дає 1 бал.
    } Перемагає той, у кого найбільше балів.
ice-rule-ruling-points = Якщо балів порівну, перемога спільна.
