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
cli-check-sound = Набор готов к игре. Игроков: { $players }.

## Playing and replaying

cli-help-play = Играть в терминале с людьми и роботами. Игра сохраняется сама.
cli-help-game-or-record = ice или jelly для новой игры либо файл записи, чтобы играть дальше.
cli-help-players = Кто играет, по порядку: имена, а для робота — random, easy, medium или hard; либо число людей. По умолчанию: вы и робот easy.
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
cli-how-ice = Введи название лунки, например c4, чтобы пойти туда, прорубить её или порыбачить. Когда кубик разрешает что угодно, «идти c4» ведёт на соседнюю лунку. «хватит» — отказаться от оставшихся точек. Для капли введи букву льдины.
cli-how-jelly = Введи номер варианта. Каждый сачок даёт один кубик. Можно ввести и «розовая 7 2», чтобы ловить розовую семёрку двумя сачками. Ход заканчивается, когда передаёшь карточку.
cli-ask-throw = Нажми Enter, чтобы бросить кубики.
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
cli-ice-say-done = хватит, готово, всё
cli-ice-say-step = идти, шаг
cli-ice-say-hack = рубить
cli-ice-say-fish = ловить, рыбачить
cli-jelly-say-pink = розовая, розовый
cli-jelly-say-blue = синяя, синий
cli-jelly-say-green = зелёная, зелёный, зеленая, зеленый
cli-jelly-say-yellow = жёлтая, жёлтый, желтая, желтый
cli-jelly-say-purple = фиолетовая, фиолетовый
cli-jelly-say-orange = оранжевая, оранжевый
cli-jelly-say-rainbow = радужный
cli-jelly-say-retry = ещё, еще
cli-jelly-say-swarm = стайка
cli-jelly-say-supply = сундук

## Ice Fishing

cli-ice-fish-count =
    { $count ->
        [one] { $count } рыба
        [few] { $count } рыбы
        [many] { $count } рыб
       *[other] { $count } рыбы
    }
cli-ice-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
        [many] { $count } очков
       *[other] { $count } очка
    }
cli-ice-about-board = Лунок: { $holes }. Льдин: { $floes }.
cli-ice-about-fish = Маленьких рыб: { $small }. Больших: { $big }. Очков за большую: { $points }.
cli-ice-about-end = Игра заканчивается, когда на каждой льдине есть прорубленная лунка или в чьём-то ведёрке { $goal }.
cli-ice-legend = { "." } лёд  (o) лунка  (x) пустая  (*) замёрзла  ~~~ вода  [1] игрок
cli-ice-status = Полное ведёрко: { $goal }. Целых льдин: { $floes }.
cli-ice-ask-place = Где начнёшь? Введи название лунки, например { $hole }.
cli-ice-ask-dots = Осталось точек: { $dots }. Введи название лунки или «хватит».
cli-ice-ask-weather = Теперь погода. Выбери что-то одно:
cli-ice-can-step = идти
cli-ice-can-hack = рубить
cli-ice-can-fish = ловить
cli-ice-can-melt = растопить
cli-ice-can-mend = вернуть
cli-ice-can-freeze = заморозить
cli-ice-can-thaw = разморозить
cli-ice-roll =
    { $name } бросает кубики: { $symbol ->
        [walk] идти
        [hack] рубить
        [fish] ловить
       *[any] что угодно
    }, { $dots ->
        [one] { $dots } точка
        [few] { $dots } точки
        [many] { $dots } точек
       *[other] { $dots } точки
    }.
cli-ice-then-drop = И капля!
cli-ice-then-crystal = И снежинка!
cli-ice-hole-place = { $name } встаёт на { $hole }.
cli-ice-hole-step = { $name } идёт на { $hole }.
cli-ice-hole-hack = { $name } рубит лунку { $hole }.
cli-ice-hole-freeze = { $name } замораживает лунку { $hole }.
cli-ice-hole-thaw = { $name } размораживает лунку { $hole }.
cli-ice-floe-melt = { $name } растапливает льдину { $floe }.
cli-ice-floe-mend = { $name } возвращает льдину { $floe }.
cli-ice-no-catch = { $name } ловит в лунке { $hole }: пусто.
cli-ice-catch =
    { $name } ловит в лунке { $hole }: { $big ->
        [0] { $catch }!
       *[other] { $catch }! Больших: { $big }.
    }
cli-ice-done = { $name } отказывается от оставшихся точек.
cli-ice-end-goal = Ведёрко полное — игра закончена.
cli-ice-end-floes = На каждой льдине есть прорубленная лунка — игра закончена.
cli-ice-end-turns = Это был последний ход — игра закончена.

## Jellyfish Hunt

cli-jelly-colour-pink = розовая
cli-jelly-colour-blue = синяя
cli-jelly-colour-green = зелёная
cli-jelly-colour-yellow = жёлтая
cli-jelly-colour-purple = фиолетовая
cli-jelly-colour-orange = оранжевая
cli-jelly-card-pink = розовый сачок
cli-jelly-card-blue = синий сачок
cli-jelly-card-green = зелёный сачок
cli-jelly-card-yellow = жёлтый сачок
cli-jelly-card-purple = фиолетовый сачок
cli-jelly-card-orange = оранжевый сачок
cli-jelly-card-rainbow = радужный сачок
cli-jelly-card-retry = ещё раз
cli-jelly-card-swarm = стайка
cli-jelly-card-supply = сундук
cli-jelly-effect-retry = бросить те же кубики снова
cli-jelly-effect-swarm = открыть ещё одну медузу
cli-jelly-effect-supply = взять две карточки
cli-jelly-about = Медуз: { $jellyfish }. Карточек: { $cards }.
cli-jelly-column-caught = медуз
cli-jelly-column-cards = карточек
cli-jelly-column-draw = брать
cli-jelly-column-play = играть
cli-jelly-piles = Медуз в море: { $sea }. Карточек в колоде: { $deck }.
cli-jelly-hand = Твои карточки:
cli-jelly-ask-draw = Сколько карточек возьмёшь, от 0 до { $most }? Enter — взять { $most }.
cli-jelly-ask-hunt = Охоться или передай карточку, чтобы закончить ход. Можно сыграть ещё { $left }.
cli-jelly-ask-pass = Какую карточку передашь соседу?
cli-jelly-pass-on = Передать:
cli-jelly-nets =
    { $count ->
        [one] { $count } сачок
        [few] { $count } сачка
        [many] { $count } сачков
       *[other] { $count } сачка
    }{ $rainbows ->
        [0] { "" }
       *[other] { " " }(радужных { $rainbows })
    }
cli-jelly-ask-miss = После промаха одна фишка может пойти вперёд. Какая?
cli-jelly-ask-hit = После попадания одна фишка возвращается на старт. Какая?
cli-jelly-ask-mixed = Одна фишка идёт вперёд, а другая возвращается на старт. Какая идёт вперёд?
cli-jelly-marker-advance-draw = «брать» — вперёд
cli-jelly-marker-advance-play = «играть» — вперёд
cli-jelly-marker-reset-draw = «брать» — на старт
cli-jelly-marker-reset-play = «играть» — на старт
cli-jelly-marker-stay = никакая
cli-jelly-dealt = { $name } получает карточку: { $card }.
cli-jelly-reshuffled = Сыгранные карточки перетасованы в новую колоду.
cli-jelly-revealed = Выплывает медуза: { $jellyfish }.
cli-jelly-drew =
    { $name } берёт { $count ->
        [one] { $count } карточку
        [few] { $count } карточки
        [many] { $count } карточек
       *[other] { $count } карточки
    }.
cli-jelly-cast =
    { $name } закидывает { $count ->
        [one] { $count } сачок
        [few] { $count } сачка
        [many] { $count } сачков
       *[other] { $count } сачка
    }. Цель: { $jellyfish }.
cli-jelly-played = { $name } играет карточку: { $card }.
cli-jelly-hit = Поймана!
cli-jelly-miss = Медуза ускользает.
cli-jelly-torn = Единица рвёт сачок.
cli-jelly-passed = { $name } передаёт карточку дальше.
cli-jelly-passed-card = { $name } передаёт карточку, а { $to } получает: { $card }.
cli-jelly-both-advance = Ни одной карточки не сыграно, поэтому обе фишки идут вперёд.
cli-jelly-both-reset = После такого улова обе фишки возвращаются на старт.
cli-jelly-tie-break = Медуз поровну, поэтому решают их размеры: { $sizes }.

## Printing

cli-help-print = Создать PDF: игру, которую можно напечатать и вырезать, или лист с заданиями о шансах.
cli-help-output = Куда записать. По умолчанию — ulov-GAME-kit.pdf в этой папке.
cli-help-paper = Размер бумаги.
cli-help-outline = Контурные рисунки для раскрашивания: экономят чернила.
cli-help-worksheet = Лист для урока о шансах вместо самой игры.
cli-printed = Файл { $path } готов. Печатайте в реальном размере.
