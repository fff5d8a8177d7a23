## Refused moves. The page speaks these to a five-year-old.

error-game-over = Гру вже закінчено.
error-move-not-due = Зараз так не можна. Спершу треба зробити інше.
error-move-unreadable = У цій грі немає ходу «{ $move }».
error-no-chance-due = Зараз не треба нічого кидати чи роздавати.

## Refused moves on the ice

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

## Refused moves in the hunt

error-card-not-in-deck = У колоді зараз немає картки «{ $card }».
error-jellyfish-not-in-sea = У морі зараз немає медузи «{ $jellyfish }».
error-jellyfish-not-on-table = Такої медузи тут немає. Обери ту, яку бачиш.
error-draw-too-many =
    { $most ->
        [0] Цього разу карток брати не можна.
       *[other] Це забагато. Можна взяти щонайбільше { $most }.
    }
error-cast-needs-net = Щоб упіймати медузу, потрібен сачок.
error-card-not-in-hand =
    { $held ->
        [0] У тебе немає такої картки.
       *[other] У тебе немає стільки таких карток.
    }
error-play-limit-reached =
    { $left ->
        [0] На цей хід карток досить. Тепер передай одну сусідові.
       *[other] Це забагато карток. Можна зіграти ще { $left }.
    }
error-keep-one-card = Залиш одну картку для сусіда.
error-not-an-action = Цю картку саму не грають. Сачками ловлять медуз.
error-retry-needs-miss = Ця картка знадобиться одразу після промаху.
error-sea-empty = У морі більше немає медуз.
error-stock-empty = Карток у колоді більше немає.
error-marker-move-barred =
    { $outcome ->
        [hit] Після влучання одна фішка вертається на старт.
        [mixed] Обери, яка фішка піде вперед. Друга вернеться на старт.
       *[miss] Після промаху одна фішка може піти вперед.
    }

## Files

error-file-missing = Файлу «{ $path }» немає.
error-file-is-folder = «{ $path }» — це тека, а не файл.
error-file-unreadable = Не вдається прочитати файл «{ $path }»: { $cause }.
error-file-empty = Файл порожній.
error-file-too-big = Файл завеликий: можна щонайбільше { $kib } КіБ.
error-file-not-text = Цей файл — не текст у UTF-8 чи UTF-16. Збережіть його як звичайний текст у UTF-8.
error-file-too-deep = У файлі забагато рівнів вкладення: можна щонайбільше { $most }.
error-file-number-too-long = У файлі є число, в якому забагато цифр.
error-file-not-toml = Рядок { NUMBER($line, useGrouping: 0) } — не TOML: «{ $text }». Перевірте лапки й дужки та чи не повторюється ключ.
error-file-not-json = Цей файл — не JSON: дивіться рядок { $line }, позицію { $column }. Запис гри — це файл .json, який зберігає «Улов».
error-file-not-a-table = У файлі мають бути ключі зі значеннями, а не список чи одне значення.

## Keys of an edition or a record. Each text starts with its key.

error-unknown-key = { $key }: такого ключа немає. Тут можуть бути: { $allowed }.
error-missing-key = { $key }: цього ключа бракує. Додайте його.
error-repeated-key = { $key }: цей ключ записано двічі. Залиште один.
error-unknown-version = { $key }: має бути { $known }, а не { $value }. Якщо файл із новішої версії гри, оновіть гру.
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
error-too-few-floes = { $key }: кожному гравцеві потрібна своя крижина. Гравців — { $players }, а крижин — { $count }.
error-no-fish = { $key }: у морі має бути хоча б одна риба, мала чи велика.
error-board-too-big = { $key }: поле може бути щонайбільше { $most } × { $most }.
error-bad-board-letter = { $key }: у ряду { $row } стоїть «{ $value }». Кожне місце — це одна латинська літера A–Z або крапка, з пробілами між ними.
error-floe-in-pieces = { $key }: крижина { $floe } розпалася на шматки. Усі її лунки мають триматися разом.
error-bad-white-face = { $key }: грань { $number } — «{ $value }». Напишіть walk, hack, fish або any і число крапок від 1 до 9, наприклад «walk 3».
error-bad-blue-face = { $key }: грань { $number } — «{ $value }». Напишіть число крапок від 0 до 9, саме або після drop чи crystal, наприклад «2» або «drop 0».
error-too-few-cards = { $key }: карток замало, щоб роздати кожному по { $hand }. Гравців — { $players }, а карток — { $count }.
error-jellyfish-count-out-of-range = { $key }: усього медуз має бути від 1 до { $most }, а не { $count }.
error-colours-differ = { $key }: цього кольору бракує. У медуз і сачків мають бути ті самі кольори.

## Records. The reason follows as a sentence of its own.

error-record-edition-broken = Цей запис не вдається відтворити.
error-record-move-illegal = Хід { NUMBER($number, useGrouping: 0) }, «{ $move }», суперечить правилам.
error-record-move-not-text = Хід { NUMBER($number, useGrouping: 0) } має бути текстом у лапках, а не { $move }.

## Printing

error-font-missing = Бракує шрифту для друку. У теці з кодом гри спершу виконайте «make page».
