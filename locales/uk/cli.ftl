## Help

cli-usage-commands = Команди
cli-usage-arguments = Аргументи
cli-usage-options = Параметри
cli-usage-default = Типово: { $value }.
cli-help-ulov = «Зимова риболовля» та «Полювання на медуз» для дітей і дорослих. Без команди відкриває ігровий стіл у браузері.
cli-help-help = Показати цю довідку.
cli-help-version = Показати версію.
cli-help-install-completion = Увімкнути автодоповнення команд в оболонці.
cli-help-show-completion = Показати скрипт автодоповнення.
cli-help-lang = Мова. Типово: ULOV_LANG або мова системи.
cli-help-json = Вивести результат як JSON.
cli-help-game = ice («Зимова риболовля») або jelly («Полювання на медуз»).
cli-help-edition = Файл набору або назва: classic чи pond для ice; classic, quick, exact чи torn для jelly.
cli-help-check = Перевірити файл набору й показати, що в ньому.
cli-help-edition-file = Набір у файлі TOML.
cli-help-odds = Показати шанси впіймати медузу.
cli-help-rule = Правило ловлі.
cli-help-dice = Найбільше число кубиків у таблиці, до 8.
cli-help-size = Найбільший розмір медузи в таблиці, до 48.
cli-help-fractions = Точні дроби замість відсотків.

## A command line that cannot be run

error-unknown-command = Команди «{ $value }» немає. Спробуйте: { $allowed }.
error-unknown-option = Параметра { $option } немає. Дивіться «{ $command } --help».
error-option-needs-value = Після { $option } потрібне значення.
error-missing-argument = Бракує { $name }. Дивіться «{ $command } --help».
error-extra-argument = «{ $value }» тут зайве. Дивіться «{ $command } --help».
error-option-out-of-range = { $option } має бути цілим числом від { $least } до { $most }.
error-bad-option-value = { $option } не може мати такого значення. Дивіться «{ $command } --help».
error-bad-command-line = Не вдається розібрати команду. Дивіться «{ $command } --help».
error-system-refused = Система відмовила: { $cause }

## Odds and editions

cli-odds-size = Розмір
cli-odds-columns = Кожен стовпчик — це число кубиків: по одному за кожен сачок.
cli-catch-sum = Щоб упіймати медузу, сума кубиків має бути не меншою за її розмір.
cli-catch-exact = Щоб упіймати медузу, якісь із кубиків мають разом дати точно її розмір.
cli-catch-torn = Щоб упіймати медузу, сума кубиків має бути не меншою за її розмір, і на жодному не може бути 1.
cli-check-sound = Набір готовий до гри. Гравців: { $players }.

## Playing and replaying

cli-help-play = Грати в терміналі з людьми й роботами. Гра зберігається сама.
cli-help-game-or-record = ice чи jelly для нової гри або файл запису, щоб грати далі.
cli-help-players = Хто грає, по черзі: імена, а для робота — random, easy, medium чи hard; або число людей. Типово: ви й робот easy.
cli-help-save = Новий файл для запису гри. Типово — у вашій теці даних.
cli-help-seed = Те саме число дає ті самі кидки й картки.
cli-help-fast = Роботи ходять без пауз.
cli-help-replay = Перевірити запис гри й показати результат.
cli-help-record-file = Запис гри у файлі JSON.
cli-help-moves = Розповісти всю гру, хід за ходом.
error-record-settles-all = У записі вже є гравці й набір. Приберіть --players і --edition.
error-file-exists = «{ $path }» уже існує. Оберіть іншу назву, щоб нічого не втратити.
error-file-unwritable = Не вдається записати файл «{ $path }»: { $cause }.
error-not-understood = Зараз такого вибору немає. Введи ?, щоб побачити підказку.
cli-player = Гравець { $number }
cli-robot = Робот { $number } ({ $level })
cli-welcome = Введи ?, щоб побачити підказку. Ctrl-C зупиняє гру й зберігає її.
cli-how-any = Будь-коли: назад (у межах свого ходу), стіл, ходи (усі дозволені), зберегти ФАЙЛ, вихід.
cli-how-ice = Введи назву лунки, наприклад c4, щоб піти туди, прорубати її чи порибалити. Коли кубик дозволяє будь-що, «іти c4» веде на сусідню лунку. «досить» — відмовитися від решти крапок. Для краплі введи літеру крижини.
cli-how-jelly = Введи номер варіанта. Кожен сачок дає один кубик. Можна ввести й «рожева 7 2», щоб ловити рожеву сімку двома сачками. Хід закінчується, коли передаєш картку.
cli-ask-throw = Натисни Enter, щоб кинути кубики.
cli-no-choice = Цього разу обирати нема з чого.
cli-undone = Хід скасовано.
cli-hand-over = Далі ходить { $name }. Усі інші, не підглядайте! Натисни Enter.
cli-saved = Збережено у файлі { $path }
cli-saved-unfinished = Гру збережено. Щоб грати далі: ulov play { $path }
cli-saved-finished = Щоб переглянути гру: ulov replay --moves { $path }
cli-unfinished = Гру не закінчено. Далі ходить { $name }.
cli-winners =
    { $count ->
        [1] Перемагає { $names }!
       *[other] Спільна перемога: { $names }!
    }

## Words that a player may type, in lower case with commas between them

cli-say-undo = назад, скасувати
cli-say-quit = вихід, стоп
cli-say-save = зберегти
cli-say-help = ?, довідка, підказка
cli-say-moves = ходи
cli-say-look = стіл, поле
cli-say-throw = кинути, кидок
cli-ice-say-done = досить, готово, все
cli-ice-say-step = іти, йти, крок
cli-ice-say-hack = рубати
cli-ice-say-fish = ловити, рибалити
cli-jelly-say-pink = рожева, рожевий
cli-jelly-say-blue = синя, синій
cli-jelly-say-green = зелена, зелений
cli-jelly-say-yellow = жовта, жовтий
cli-jelly-say-purple = фіолетова, фіолетовий
cli-jelly-say-orange = оранжева, оранжевий
cli-jelly-say-rainbow = веселковий
cli-jelly-say-retry = ще
cli-jelly-say-swarm = зграйка
cli-jelly-say-supply = скриня

## Ice Fishing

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

## Jellyfish Hunt

cli-jelly-colour-pink = рожева
cli-jelly-colour-blue = синя
cli-jelly-colour-green = зелена
cli-jelly-colour-yellow = жовта
cli-jelly-colour-purple = фіолетова
cli-jelly-colour-orange = оранжева
cli-jelly-card-pink = рожевий сачок
cli-jelly-card-blue = синій сачок
cli-jelly-card-green = зелений сачок
cli-jelly-card-yellow = жовтий сачок
cli-jelly-card-purple = фіолетовий сачок
cli-jelly-card-orange = оранжевий сачок
cli-jelly-card-rainbow = веселковий сачок
cli-jelly-card-retry = ще раз
cli-jelly-card-swarm = зграйка
cli-jelly-card-supply = скриня
cli-jelly-effect-retry = кинути ті самі кубики знову
cli-jelly-effect-swarm = відкрити ще одну медузу
cli-jelly-effect-supply = узяти дві картки
cli-jelly-about = Медуз: { $jellyfish }. Карток: { $cards }.
cli-jelly-column-caught = медуз
cli-jelly-column-cards = карток
cli-jelly-column-draw = брати
cli-jelly-column-play = грати
cli-jelly-piles = Медуз у морі: { $sea }. Карток у колоді: { $deck }.
cli-jelly-hand = Твої картки:
cli-jelly-ask-draw = Скільки карток візьмеш, від 0 до { $most }? Enter — узяти { $most }.
cli-jelly-ask-hunt = Полюй або передай картку, щоб закінчити хід. Можна зіграти ще { $left }.
cli-jelly-ask-pass = Яку картку передаси сусідові?
cli-jelly-pass-on = Передати:
cli-jelly-nets =
    { $count ->
        [one] { $count } сачок
        [few] { $count } сачки
        [many] { $count } сачків
       *[other] { $count } сачка
    }{ $rainbows ->
        [0] { "" }
       *[other] { " " }(веселкових { $rainbows })
    }
cli-jelly-ask-miss = Після промаху одна фішка може піти вперед. Яка?
cli-jelly-ask-hit = Після влучання одна фішка вертається на старт. Яка?
cli-jelly-ask-mixed = Одна фішка йде вперед, а друга вертається на старт. Яка йде вперед?
cli-jelly-marker-advance-draw = «брати» — вперед
cli-jelly-marker-advance-play = «грати» — вперед
cli-jelly-marker-reset-draw = «брати» — на старт
cli-jelly-marker-reset-play = «грати» — на старт
cli-jelly-marker-stay = жодна
cli-jelly-dealt = { $name } отримує картку: { $card }.
cli-jelly-reshuffled = Зіграні картки перетасовано в нову колоду.
cli-jelly-revealed = Випливає медуза: { $jellyfish }.
cli-jelly-drew =
    { $name } бере { $count ->
        [one] { $count } картку
        [few] { $count } картки
        [many] { $count } карток
       *[other] { $count } картки
    }.
cli-jelly-cast =
    { $name } закидає { $count ->
        [one] { $count } сачок
        [few] { $count } сачки
        [many] { $count } сачків
       *[other] { $count } сачка
    }. Ціль: { $jellyfish }.
cli-jelly-played = { $name } грає картку: { $card }.
cli-jelly-hit = Упіймано!
cli-jelly-miss = Медуза вислизає.
cli-jelly-torn = Одиниця рве сачок.
cli-jelly-passed = { $name } передає картку далі.
cli-jelly-passed-card = { $name } передає картку, а { $to } отримує: { $card }.
cli-jelly-both-advance = Жодної картки не зіграно, тож обидві фішки йдуть уперед.
cli-jelly-both-reset = Після такого улову обидві фішки вертаються на старт.
cli-jelly-tie-break = Медуз порівну, тож вирішують їхні розміри: { $sizes }.

## Printing

cli-help-print = Створити PDF: гру, яку можна надрукувати й вирізати, або аркуш із завданнями про шанси.
cli-help-output = Куди записати. Типово — ulov-GAME-kit.pdf у цій теці.
cli-help-paper = Розмір паперу.
cli-help-outline = Контурні малюнки для розфарбовування: економлять чорнило.
cli-help-worksheet = Аркуш для уроку про шанси замість самої гри.
cli-printed = Файл { $path } готовий. Друкуйте у справжньому розмірі.
