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
cli-help-helps = Рука допомоги для кожного гравця, від 0 до 3.
cli-help-together = Грати однією командою або наодинці: від 1 (легко) до 3 (важко).
cli-help-open-hands = Не ховати карток між ходами.
cli-help-real-dice = Кидати свої кубики, і за роботів теж, та вводити те, що випало.
cli-helped = { $name } грає з рукою допомоги.
cli-team-goal = Усі разом. Зловити: { $goal }. Кіл: { $rounds }.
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
error-game-lacks-part = Гра «{ $game }» цього не вміє: у ній немає частини «{ $part }».
error-system-refused = Система відмовила: { $cause }

## Odds and editions

cli-odds-size = Розмір
cli-odds-columns = Кожен стовпчик — це число кубиків: по одному за кожен сачок.
cli-catch-sum = Щоб упіймати медузу, сума кубиків має бути не меншою за її розмір.
cli-catch-exact = Щоб упіймати медузу, якісь із кубиків мають разом дати точно її розмір.
cli-catch-torn = Щоб упіймати медузу, сума кубиків має бути не меншою за її розмір, і на жодному не може бути 1.
cli-check-sound = Набір готовий до гри. Гравців: { $players }.
cli-warning = Увага:

## Playing and replaying

cli-help-play = Грати в терміналі з людьми й роботами. Гра зберігається сама.
cli-help-game-or-record = ice чи jelly для нової гри або файл запису, щоб грати далі.
cli-help-players = Хто грає, по черзі: імена, а для робота — random, easy, medium, hard, buddy, ім’я суперника чи файл, як-от mine.py; або число людей. Типово: ви й робот easy.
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
cli-ask-throw = Натисни Enter, щоб кинути кубики.
cli-ask-real-dice = Ходить { $name }. Кинь справжні кубики й введи те, що випало. Скільки чисел: { $count }.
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

## Printing

cli-help-print = Створити PDF: гру, яку можна надрукувати й вирізати, або аркуш із завданнями про шанси.
cli-help-output = Куди записати. Типово — ulov-GAME-kit.pdf у цій теці.
cli-help-paper = Розмір паперу.
cli-help-outline = Контурні малюнки для розфарбовування: економлять чорнило.
cli-help-worksheet = Аркуш для уроку про шанси замість самої гри.
cli-help-second-lang = Друга мова, що стоятиме поруч із першою на аркуші із завданнями.
cli-help-small = Гра на цей вечір: кілька сторінок із малими картками, для звичайних кубиків.
cli-help-part = Лише одна частина повного комплекту, наприклад rules, board чи actions.
cli-printed = Файл { $path } готовий. Друкуйте у справжньому розмірі.
cli-help-link = Надрукувати посилання, у якому вся гра із запису.
cli-help-link-site = Адреса сайту з офлайн-застосунком Улову.
cli-help-record-or-link = Запис гри у файлі JSON або посилання на гру.
