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
cli-help-helps = Рука помощи для каждого игрока, от 0 до 3.
cli-help-together = Играть одной командой или в одиночку: от 1 (легко) до 3 (трудно).
cli-help-open-hands = Не прятать карточки между ходами.
cli-help-real-dice = Бросать свои кубики, и за роботов тоже, и вводить то, что выпало.
cli-helped = { $name } играет с рукой помощи.
cli-team-goal = Все вместе. Поймать: { $goal }. Кругов: { $rounds }.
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
error-game-lacks-part = Игра «{ $game }» этого не умеет: в ней нет части «{ $part }».
error-system-refused = Система отказала: { $cause }

## Odds and editions

cli-odds-size = Размер
cli-odds-columns = Каждый столбец — это число кубиков: по одному за каждый сачок.
cli-catch-sum = Чтобы поймать медузу, сумма кубиков должна быть не меньше её размера.
cli-catch-exact = Чтобы поймать медузу, какие-то из кубиков должны вместе дать ровно её размер.
cli-catch-torn = Чтобы поймать медузу, сумма кубиков должна быть не меньше её размера, и ни на одном не должно быть 1.
cli-check-sound = Набор готов к игре. Игроков: { $players }.
cli-warning = Внимание:

## Playing and replaying

cli-help-play = Играть в терминале с людьми и роботами. Игра сохраняется сама.
cli-help-game-or-record = ice или jelly для новой игры либо файл записи, чтобы играть дальше.
cli-help-players = Кто играет, по порядку: имена, а для робота — random, easy, medium, hard, buddy, имя соперника или файл, например mine.py; либо число людей. По умолчанию: вы и робот easy.
cli-help-save = Новый файл для записи игры. По умолчанию — в вашей папке данных.
cli-help-seed = То же число даёт те же броски и карточки.
cli-help-fast = Роботы ходят без пауз.
cli-help-replay = Проверить запись игры и показать результат.
cli-help-record-file = Запись игры в файле JSON.
cli-help-moves = Рассказать всю игру, ход за ходом.
error-record-settles-all = В записи уже есть игроки и набор. Уберите --players и --edition.
error-file-exists = «{ $path }» уже существует. Выберите другое имя, чтобы ничего не потерять.
error-file-unwritable = Не удаётся записать файл «{ $path }»: { $cause }.
error-not-understood = Сейчас такого выбора нет. Введи ?, чтобы увидеть подсказку.
cli-player = Игрок { $number }
cli-robot = Робот { $number } ({ $level })
cli-welcome = Введи ?, чтобы увидеть подсказку. Ctrl-C останавливает игру и сохраняет её.
cli-how-any = В любой момент: назад (в пределах своего хода), стол, ходы (все разрешённые), сохранить ФАЙЛ, выход.
cli-ask-throw = Нажми Enter, чтобы бросить кубики.
cli-ask-real-dice = Ходит { $name }. Брось настоящие кубики и введи то, что выпало. Сколько чисел: { $count }.
cli-no-choice = В этот раз выбирать не из чего.
cli-undone = Ход отменён.
cli-hand-over = Дальше ходит { $name }. Остальные, не подглядывайте! Нажми Enter.
cli-saved = Сохранено в файле { $path }
cli-saved-unfinished = Игра сохранена. Чтобы играть дальше: ulov play { $path }
cli-saved-finished = Чтобы пересмотреть игру: ulov replay --moves { $path }
cli-unfinished = Игра не закончена. Дальше ходит { $name }.
cli-winners =
    { $count ->
        [1] Побеждает { $names }!
       *[other] Общая победа: { $names }!
    }

## Words that a player may type, in lower case with commas between them

cli-say-undo = назад, отмена
cli-say-quit = выход, стоп
cli-say-save = сохранить
cli-say-help = ?, справка, подсказка
cli-say-moves = ходы
cli-say-look = стол, поле
cli-say-throw = бросить, бросок

## Printing

cli-help-print = Создать PDF: игру, которую можно напечатать и вырезать, или лист с заданиями о шансах.
cli-help-output = Куда записать. По умолчанию — ulov-GAME-kit.pdf в этой папке.
cli-help-paper = Размер бумаги.
cli-help-outline = Контурные рисунки для раскрашивания: экономят чернила.
cli-help-worksheet = Лист для урока о шансах вместо самой игры.
cli-help-second-lang = Второй язык, который встанет рядом с первым на листе с заданиями.
cli-help-small = Игра на этот вечер: несколько страниц с маленькими карточками, для обычных кубиков.
cli-help-part = Только одна часть полного комплекта, например rules, board или actions.
cli-printed = Файл { $path } готов. Печатайте в реальном размере.
cli-help-link = Напечатать ссылку, в которой вся игра из записи.
cli-help-link-site = Адрес сайта с офлайн-приложением Улова.
cli-help-record-or-link = Запись игры в файле JSON или ссылка на игру.
