## Refused moves. The page speaks these to a five-year-old.

error-game-over = Гру вже закінчено.
error-move-not-due = Зараз так не можна. Спершу треба зробити інше.
error-move-unreadable = У цій грі немає ходу «{ $move }».
error-no-chance-due = Зараз не треба нічого кидати чи роздавати.

## Files

error-file-missing = Файлу «{ $path }» немає.
error-file-is-folder = «{ $path }» — це тека, а не файл.
error-file-unreadable = Не вдається прочитати файл «{ $path }»: { $cause }.
error-file-empty = Файл порожній.
error-file-too-big = Файл завеликий: можна щонайбільше { $kib } КіБ.
error-file-not-text = Цей файл — не текст у UTF-8 чи UTF-16. Збережіть його як звичайний текст у UTF-8.
error-file-too-deep = У файлі забагато рівнів вкладення: можна щонайбільше { $most }.
error-file-number-too-long = У файлі є число, в якому забагато цифр.
error-file-not-toml = Рядок { NUMBER($line, useGrouping: 0) } — не TOML: «{ $text }». Перевірте лапки й дужки, чи ключ написано латинкою і чи він не повторюється. Зберігайте файл як звичайний текст, а не RTF (у TextEdit — меню «Формат»).
error-file-not-json = Цей файл — не JSON: дивіться рядок { $line }, позицію { $column }. Запис гри — це файл .json, який зберігає «Улов».
error-file-not-a-table = У файлі мають бути ключі зі значеннями, а не список чи одне значення.

## Keys of an edition or a record. Each text starts with its key.

error-unknown-key = { $key }: такого ключа немає. Тут можуть бути: { $allowed }.
error-missing-key = { $key }: цього ключа бракує. Додайте його.
error-repeated-key = { $key }: цей ключ записано двічі. Залиште один.
error-unknown-version = { $key }: має бути { $known }, а не { $value }. Якщо файл із новішої версії гри, оновіть гру.
error-not-a-version = { $key }: має бути число { $known }, а не { $value }.
error-not-a-table = { $key }: має бути таблиця з ключами та значеннями.
error-not-a-list = { $key }: має бути список у квадратних дужках, а не «{ $value }».
error-not-a-text = { $key }: має бути текст у лапках, а не { $value }.
error-not-one-of = { $key }: «{ $value }» не підходить. Можна: { $allowed }.
error-number-out-of-range = { $key }: має бути ціле число від { $least } до { $most }, а не { $value }.
error-list-not-of-length =
    { $key }: у списку має бути рівно { $length } { $length ->
        [one] елемент
        [few] елементи
        [many] елементів
       *[other] елемента
    }, а не { $count }.
error-list-length-out-of-range = { $key }: елементів у списку має бути від { $least } до { $most }, а не { $count }.
error-name-length-out-of-range = { $key }: символів має бути від 1 до { $most }, а не { $count }.

## Editions

error-players-out-of-range = Гравців у цій грі може бути від { $least } до { $most }, а не { $value }.
error-edition-of-other-game = { $key }: цей набір — для гри «{ $value }», а не «{ $wanted }».

## Records. The reason follows as a sentence of its own.

error-record-edition-broken = Цей запис не вдається відтворити.
error-record-move-illegal = Хід { NUMBER($number, useGrouping: 0) }, «{ $move }», суперечить правилам.
error-record-move-not-text = Хід { NUMBER($number, useGrouping: 0) } має бути текстом у лапках, а не { $move }.

## Printing

error-font-missing = Бракує шрифту для друку. У теці з кодом гри спершу виконайте «make page».
error-letters-unprintable = Ці знаки з назви не вдасться надрукувати, замість них будуть знаки питання: { $letters }
error-rival-of-other-game = Робот { $rival } — суперник з іншої гри, і в { $game } не грає.
error-format-too-old = { $key }: набір із [{ $table }] має починатися з format = 2.
error-view-of-other-game = Це вигляд столу з іншої гри: інший набір, кількість гравців або домашні правила.
