## Refused moves. The page speaks these to a five-year-old.

error-game-over = Игра уже закончилась.
error-move-not-due = Сейчас так нельзя. Сначала нужно сделать другое.
error-move-unreadable = В этой игре нет хода «{ $move }».
error-no-chance-due = Сейчас не нужно ничего бросать или раздавать.

## Files

error-file-missing = Файла «{ $path }» нет.
error-file-is-folder = «{ $path }» — это папка, а не файл.
error-file-unreadable = Не удаётся прочитать файл «{ $path }»: { $cause }.
error-file-empty = Файл пуст.
error-file-too-big = Файл слишком большой: можно не больше { $kib } КиБ.
error-file-not-text = Этот файл — не текст в UTF-8 или UTF-16. Сохраните его как обычный текст в UTF-8.
error-file-too-deep = В файле слишком много уровней вложенности: можно не больше { $most }.
error-file-number-too-long = В файле есть число, в котором слишком много цифр.
error-file-not-toml = Строка { NUMBER($line, useGrouping: 0) } — не TOML: «{ $text }». Проверьте кавычки и скобки, написан ли ключ латиницей и не повторяется ли он. Сохраняйте файл как простой текст, а не RTF (в TextEdit — меню «Формат»).
error-file-not-json = Этот файл — не JSON: смотрите строку { $line }, позицию { $column }. Запись игры — это файл .json, который сохраняет «Улов».
error-file-not-a-table = В файле должны быть ключи со значениями, а не список или одно значение.

## Keys of an edition or a record. Each text starts with its key.

error-unknown-key = { $key }: такого ключа нет. Здесь могут быть: { $allowed }.
error-missing-key = { $key }: этого ключа не хватает. Добавьте его.
error-repeated-key = { $key }: этот ключ записан дважды. Оставьте один.
error-unknown-version = { $key }: должно быть { $known }, а не { $value }. Если файл из более новой версии игры, обновите игру.
error-not-a-version = { $key }: должно быть число { $known }, а не { $value }.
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

## Records. The reason follows as a sentence of its own.

error-record-edition-broken = Эту запись не удаётся воспроизвести.
error-record-move-illegal = Ход { NUMBER($number, useGrouping: 0) }, «{ $move }», противоречит правилам.
error-record-move-not-text = Ход { NUMBER($number, useGrouping: 0) } должен быть текстом в кавычках, а не { $move }.

## Printing

error-font-missing = Не хватает шрифта для печати. В папке с кодом игры сначала выполните «make page».
error-letters-unprintable = Эти знаки из названия не получится напечатать, вместо них будут знаки вопроса: { $letters }
error-rival-of-other-game = Робот { $rival } — соперник из другой игры, и в { $game } не играет.
error-format-too-old = { $key }: набор с [{ $table }] должен начинаться с format = 2.
error-view-of-other-game = Это вид стола из другой игры: другой набор, число игроков или домашние правила.
