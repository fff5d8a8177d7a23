## Refused moves. The page speaks these to a five-year-old.

error-game-over = Игра уже закончилась.
error-move-not-due = Сейчас так нельзя. Сначала нужно сделать другое.
error-move-unreadable = В этой игре нет хода «{ $move }».
error-no-chance-due = Сейчас не нужно ничего бросать или раздавать.

## Refused moves on the ice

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

## Refused moves in the hunt

error-card-not-in-deck = В колоде сейчас нет карточки «{ $card }».
error-jellyfish-not-in-sea = В море сейчас нет медузы «{ $jellyfish }».
error-jellyfish-not-on-table = Такой медузы здесь нет. Выбери ту, которую видишь.
error-draw-too-many =
    { $most ->
        [0] В этот раз карточки брать нельзя.
       *[other] Это слишком много. Можно взять самое большее { $most }.
    }
error-cast-needs-net = Чтобы поймать медузу, нужен сачок.
error-card-not-in-hand =
    { $held ->
        [0] У тебя нет такой карточки.
       *[other] У тебя нет столько таких карточек.
    }
error-play-limit-reached =
    { $left ->
        [0] На этот ход карточек хватит. Теперь передай одну соседу.
       *[other] Это слишком много карточек. Можно сыграть ещё { $left }.
    }
error-keep-one-card = Оставь одну карточку для соседа.
error-not-an-action = Эту карточку саму по себе не играют. Сачками ловят медуз.
error-retry-needs-miss = Эта карточка пригодится сразу после промаха.
error-sea-empty = В море больше нет медуз.
error-stock-empty = Карточек в колоде больше нет.
error-marker-move-barred =
    { $outcome ->
        [hit] После попадания одна фишка возвращается на старт.
        [mixed] Выбери, какая фишка пойдёт вперёд. Другая вернётся на старт.
       *[miss] После промаха одна фишка может пойти вперёд.
    }

## Files

error-file-missing = Файла «{ $path }» нет.
error-file-is-folder = «{ $path }» — это папка, а не файл.
error-file-unreadable = Не удаётся прочитать файл «{ $path }»: { $cause }.
error-file-empty = Файл пуст.
error-file-too-big = Файл слишком большой: можно не больше { $kib } КиБ.
error-file-not-text = Этот файл — не текст в UTF-8 или UTF-16. Сохраните его как обычный текст в UTF-8.
error-file-too-deep = В файле слишком много уровней вложенности: можно не больше { $most }.
error-file-number-too-long = В файле есть число, в котором слишком много цифр.
error-file-not-toml = Строка { NUMBER($line, useGrouping: 0) } — не TOML: «{ $text }». Проверьте кавычки и скобки и не повторяется ли ключ.
error-file-not-json = Этот файл — не JSON: смотрите строку { $line }, позицию { $column }. Запись игры — это файл .json, который сохраняет «Улов».
error-file-not-a-table = В файле должны быть ключи со значениями, а не список или одно значение.

## Keys of an edition or a record. Each text starts with its key.

error-unknown-key = { $key }: такого ключа нет. Здесь могут быть: { $allowed }.
error-missing-key = { $key }: этого ключа не хватает. Добавьте его.
error-repeated-key = { $key }: этот ключ записан дважды. Оставьте один.
error-unknown-version = { $key }: должно быть { $known }, а не { $value }. Если файл из более новой версии игры, обновите игру.
error-not-a-table = { $key }: должна быть таблица с ключами и значениями.
error-not-a-list = { $key }: должен быть список в квадратных скобках, а не «{ $value }».
error-not-a-text = { $key }: должен быть текст в кавычках, а не { $value }.
error-not-one-of = { $key }: «{ $value }» не подходит. Можно: { $allowed }.
error-number-out-of-range = { $key }: должно быть целое число от { $least } до { $most }, а не { $value }.
error-list-not-of-length =
    { $key }: в списке должно быть ровно { $length } { $length ->
        [one] элемент
        [few] элемента
        [many] элементов
       *[other] элемента
    }, а не { $count }.
error-list-length-out-of-range = { $key }: элементов в списке должно быть от { $least } до { $most }, а не { $count }.
error-name-length-out-of-range = { $key }: символов должно быть от 1 до { $most }, а не { $count }.

## Editions

error-players-out-of-range = Игроков в этой игре может быть от { $least } до { $most }, а не { $value }.
error-edition-of-other-game = { $key }: этот набор — для игры «{ $value }», а не «{ $wanted }».
error-too-few-floes = { $key }: каждому игроку нужна своя льдина. Игроков — { $players }, а льдин — { $count }.
error-no-fish = { $key }: в море должна быть хотя бы одна рыба, маленькая или большая.
error-board-too-big = { $key }: поле может быть не больше { $most } × { $most }.
error-bad-board-letter = { $key }: в ряду { $row } стоит «{ $value }». Каждое место — это одна латинская буква A–Z или точка, с пробелами между ними.
error-floe-in-pieces = { $key }: льдина { $floe } распалась на куски. Все её лунки должны держаться вместе.
error-bad-white-face = { $key }: грань { $number } — «{ $value }». Напишите walk, hack, fish или any и число точек от 1 до 9, например «walk 3».
error-bad-blue-face = { $key }: грань { $number } — «{ $value }». Напишите число точек от 0 до 9, отдельно или после drop или crystal, например «2» или «drop 0».
error-too-few-cards = { $key }: карточек слишком мало, чтобы раздать каждому по { $hand }. Игроков — { $players }, а карточек — { $count }.
error-jellyfish-count-out-of-range = { $key }: всего медуз должно быть от 1 до { $most }, а не { $count }.
error-colours-differ = { $key }: этого цвета не хватает. У медуз и сачков должны быть одни и те же цвета.

## Records. The reason follows as a sentence of its own.

error-record-edition-broken = Эту запись не удаётся воспроизвести.
error-record-move-illegal = Ход { NUMBER($number, useGrouping: 0) }, «{ $move }», противоречит правилам.
error-record-move-not-text = Ход { NUMBER($number, useGrouping: 0) } должен быть текстом в кавычках, а не { $move }.

## Printing

error-font-missing = Не хватает шрифта для печати. В папке с кодом игры сначала выполните «make page».
