## The game and its editions

game-name-ice = Зимняя рыбалка
game-story-ice = Море замёрзло, а подо льдом прячутся рыбки. Проруби лунку, закинь удочку и следи за погодой!
game-starts-ice = Кто начинает? Кто знает настоящую рыбалку, или кому меньше всех лет.
game-little-ice = Погода делается сама, а прогулка — одно касание.
game-help-ice = Дополнительных точек в каждом броске: { $dots }.
game-rival-ice = Команда или один ребёнок против оттепели.
game-together-ice = Все ведёрки считаются вместе. После каждого круга солнце подходит на шаг. Наловите достаточно рыбы, пока оно не добралось до снеговика, и выиграют все. Ничто другое игру не заканчивает.
game-race-ice = Наша рыба: { $caught } из { $goal }. Кругов до оттепели: { $left }.
game-score-ice =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
edition-name-ice-pond = Маленький пруд
edition-name-ice-classic = Классика
edition-about-ice-pond = Для самых маленьких: без погоды, каждый бросок даёт выбор, а каждая рыбка — одно очко.
edition-about-ice-classic = Целое море. Льдины тают, лунки замерзают, а большая рыба даёт два очка.

## Refused moves and editions

error-no-such-hole = Там нет лунки.
error-no-such-floe = Такой льдины нет.
error-floe-has-figure = На этой льдине кто-то стоит. Выбери другую.
error-floe-melted = Эта льдина растаяла. Выбери другую.
error-floe-not-melted = Эта льдина ещё не растаяла.
error-hole-has-figure = Там кто-то стоит.
error-hole-too-far = Туда слишком далеко идти.
error-hole-not-bordering = Это далеко. Выбери лунку рядом с собой.
error-too-few-dots =
    На этот прыжок нужно потратить { $cost ->
        [one] { $cost } точку
        [few] { $cost } точки
        [many] { $cost } точек
       *[other] { $cost } точки
    }, а у тебя { $dots }.
error-hole-already-open = Эта лунка уже прорублена.
error-hole-closed = Там ещё лёд. Сначала нужно прорубить лунку.
error-hole-frozen = Эта лунка замёрзла. Выбери другую.
error-hole-not-frozen = Эта лунка не замёрзла.
error-freeze-needs-open-hole = Замёрзнуть может только прорубленная лунка.
error-die-says-otherwise =
    { $symbol ->
        [walk] На кубике сапожок. Пора идти!
        [hack] На кубике кирка. Пора рубить лёд!
       *[fish] На кубике удочка. Пора рыбачить!
    }
error-weather-says-otherwise =
    { $weather ->
        [drop] На кубике капля. Выбери льдину.
       *[crystal] На кубике снежинка. Выбери прорубленную лунку.
    }
error-no-drops-left = Капли закончились. Забери одну с растаявшей льдины.
error-no-crystals-left = Снежинки закончились. Забери одну с замёрзшей лунки.
error-catch-too-big = В море нет столько рыбы: маленьких — { $small }, больших — { $big }.
error-last-hole-holds-all = В последней лунке вся оставшаяся рыба: маленьких — { $small }, больших — { $big }.
error-too-few-floes = { $key }: каждому игроку нужна своя льдина. Игроков — { $players }, а льдин — { $count }.
error-no-fish = { $key }: в море должна быть хотя бы одна рыба, маленькая или большая.
error-board-too-big = { $key }: поле может быть не больше { $most } × { $most }.
error-bad-board-letter = { $key }: в ряду { $row } стоит «{ $value }». Каждое место — это одна латинская буква A–Z или точка, с пробелами между ними.
error-floe-in-pieces = { $key }: льдина { $floe } распалась на куски. Все её лунки должны держаться вместе.
error-holes-out-of-reach = { $key }: лунку, рядом с которой нет другой, никто не прорубит, например { $hole }. Таких лунок: { $count }.
error-floes-out-of-reach = { $key }: эти льдины отрезаны промежутком: { $floes }. С остального льда до них не дойти, поэтому игра может застрять.
error-die-cannot-hack = { $key }: ни одна грань не даёт рубить, поэтому ни одна лунка не откроется.
error-die-cannot-fish = { $key }: ни одна грань не даёт ловить, поэтому никто ничего не поймает.
error-die-cannot-walk = { $key }: ни одна грань не даёт ходить, поэтому все скоро застрянут среди пустых лунок.
error-bad-white-face = { $key }: грань { $number } — «{ $value }». Напишите walk, hack, fish или any и число точек от 1 до 9, например «walk 3».
error-bad-blue-face = { $key }: грань { $number } — «{ $value }». Напишите число точек от 0 до 9, отдельно или после drop или crystal, например «2» или «drop 0».
error-weather-must-change = Погода должна что-то изменить. Выбери место.
error-walk-all-dots = Иди дальше: каждая точка — это шаг.

## Hints

hint-ice-place =
    { $count ->
        [one] Начни здесь: рядом { $count } лунка!
        [few] Начни здесь: рядом { $count } лунки!
       *[many] Начни здесь: рядом { $count } лунок!
    }
hint-ice-fish = Лови здесь: тут ещё никто не ловил!
hint-ice-hack = Руби здесь: внизу может быть рыба.
hint-ice-hack-and-fish = Руби здесь — и сразу лови!
hint-ice-hack-last = Руби последнюю льдину — и победа твоя!
hint-ice-walk-open =
    { $count ->
        [one] Иди сюда: рядом { $count } открытая лунка!
        [few] Иди сюда: рядом { $count } открытые лунки!
       *[many] Иди сюда: рядом { $count } открытых лунок!
    }
hint-ice-walk-closed =
    { $count ->
        [one] Иди сюда: рядом { $count } закрытая лунка!
        [few] Иди сюда: рядом { $count } закрытые лунки!
       *[many] Иди сюда: рядом { $count } закрытых лунок!
    }
hint-ice-walk-nearer = Иди сюда: так ближе к новым лункам.
hint-ice-walk-on = Шагни сюда, а потом иди дальше.
hint-ice-walk-back = Хорошее место! Сделай круг и вернись.
hint-ice-done-no-fish = Тут ничего не поймать. Заканчивай ход.
hint-ice-done-no-ice = Тут нечего рубить. Заканчивай ход.
hint-ice-done-not-last = Подожди! Последняя льдина закончит игру.
hint-ice-stay-open =
    { $count ->
        [one] Оставайся: рядом { $count } открытая лунка.
        [few] Оставайся: рядом { $count } открытые лунки.
       *[many] Оставайся: рядом { $count } открытых лунок.
    }
hint-ice-stay-closed =
    { $count ->
        [one] Оставайся: рядом { $count } закрытая лунка.
        [few] Оставайся: рядом { $count } закрытые лунки.
       *[many] Оставайся: рядом { $count } закрытых лунок.
    }
hint-ice-melt-rival = Растопи эту льдину: она рядом с соперником.
hint-ice-melt-far = Растопи эту льдину: она не рядом с тобой.
hint-ice-mend = Верни эту льдину, чтобы снова по ней ходить.
hint-ice-freeze-empty = Заморозь эту лунку: она и так пустая.
hint-ice-freeze-rival = Заморозь эту лунку: возле неё соперник.
hint-ice-freeze-far = Заморозь эту лунку: она не рядом с тобой.
hint-ice-thaw-empty = Разморозь пустую лунку: никому не поможет.
hint-ice-thaw-own = Разморозь лунку рядом: там может быть рыба!
hint-ice-thaw = Разморозь эту лунку: там может быть рыба.
hint-ice-leave = Жми на зонтик: ничего не растает и не замёрзнет.

## Looking back

review-story-ice-catch =
    { $count ->
        [one] { $count } очко из одной лунки!
        [few] { $count } очка из одной лунки!
       *[many] { $count } очков из одной лунки!
    }
review-story-ice-catch-together =
    { $count ->
        [one] { $count } рыбка из одной лунки!
        [few] { $count } рыбки из одной лунки!
       *[many] { $count } рыбок из одной лунки!
    }

bot-name-muddle = Забывайка
bot-name-dozy = Дрёма
bot-name-chipper = Тук-Тук
bot-name-fidget = Непоседа
bot-name-tagalong = Хвостик
