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
cli-check-sound = Набір «{ $name }» готовий до гри.
cli-ice-fish-count =
    { $count ->
        [one] { $count } риба
        [few] { $count } риби
        [many] { $count } риб
       *[other] { $count } риби
    }
