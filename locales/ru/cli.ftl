## Help

cli-usage-commands = Команды
cli-usage-arguments = Аргументы
cli-usage-options = Параметры
cli-usage-default = По умолчанию: { $value }.
cli-help-ulov = «Зимняя рыбалка» и «Охота на медуз» для детей и взрослых. Без команды открывает игровой стол в браузере.
cli-help-help = Показать эту справку.
cli-help-version = Показать версию.
cli-help-install-completion = Включить автодополнение команд в оболочке.
cli-help-show-completion = Показать скрипт автодополнения.
cli-help-lang = Язык. По умолчанию: ULOV_LANG или язык системы.
cli-help-json = Вывести результат как JSON.
cli-help-game = ice («Зимняя рыбалка») или jelly («Охота на медуз»).
cli-help-edition = Файл набора или название: classic или pond для ice; classic, quick, exact или torn для jelly.
cli-help-check = Проверить файл набора и показать, что в нём.
cli-help-edition-file = Набор в файле TOML.
cli-help-odds = Показать шансы поймать медузу.
cli-help-rule = Правило ловли.
cli-help-dice = Наибольшее число кубиков в таблице, до 8.
cli-help-size = Наибольший размер медузы в таблице, до 48.
cli-help-fractions = Точные дроби вместо процентов.

## A command line that cannot be run

error-unknown-command = Команды «{ $value }» нет. Попробуйте: { $allowed }.
error-unknown-option = Параметра { $option } нет. Смотрите «{ $command } --help».
error-option-needs-value = После { $option } нужно значение.
error-missing-argument = Не хватает { $name }. Смотрите «{ $command } --help».
error-extra-argument = «{ $value }» здесь лишнее. Смотрите «{ $command } --help».
error-option-out-of-range = { $option } должен быть целым числом от { $least } до { $most }.
error-bad-option-value = { $option } не может иметь такое значение. Смотрите «{ $command } --help».
error-bad-command-line = Не удаётся разобрать команду. Смотрите «{ $command } --help».
error-system-refused = Система отказала: { $cause }

## Odds and editions

cli-odds-size = Размер
cli-odds-columns = Каждый столбец — это число кубиков: по одному за каждый сачок.
cli-catch-sum = Чтобы поймать медузу, сумма кубиков должна быть не меньше её размера.
cli-catch-exact = Чтобы поймать медузу, какие-то из кубиков должны вместе дать ровно её размер.
cli-catch-torn = Чтобы поймать медузу, сумма кубиков должна быть не меньше её размера, и ни на одном не должно быть 1.
cli-check-sound = Набор «{ $name }» готов к игре.
cli-ice-fish-count =
    { $count ->
        [one] { $count } рыба
        [few] { $count } рыбы
        [many] { $count } рыб
       *[other] { $count } рыбы
    }
