## Help

serve-help = Открыть стол в браузере. Каждый параметр можно задать и переменной, например ULOV_PORT.
serve-help-host = Адрес, на котором слушать. Без него играть можно только на этом компьютере.
serve-help-port = Порт; 0 — любой свободный.
serve-help-lan = Пустить телефоны и планшеты из той же сети Wi-Fi.
serve-help-database = Где хранить игры: файл или адрес postgresql://.
serve-help-allow-host = Имя, по которому можно обращаться к столу. Можно повторять.
serve-help-no-browser = Не открывать браузер.
serve-help-base-path = Путь, например /games, который прокси оставляет в начале каждого запроса.
serve-help-trust-proxy = Адрес или сеть прокси на другом компьютере. Можно повторять.
serve-help-keep-days = Удалять игры и классы, которых не трогали столько дней. Без этого ничего не удаляется.
serve-help-limit-requests = Запросов в секунду с одного адреса.
serve-help-limit-rooms = Новых игр с одного адреса за десять минут.
serve-help-limit-sockets = Экранов, подключённых с одного адреса.
serve-help-limit-guesses = Неверных кодов игры с одного адреса за десять минут.
serve-help-limit-storage = Сколько КиБ один адрес может сохранить за минуту.
serve-help-backup = Скопировать сохранённые игры в новый файл, который можете читать только вы. Стол может быть открыт.
serve-help-rescue = Скопировать из повреждённой базы данных в новую всё, что можно прочитать.
serve-help-new-file = Файл, который нужно создать.
serve-help-source = Файл с сохранёнными играми, если он не на обычном месте.

## Starting and stopping

serve-open = Стол открыт: { $url }
serve-saved-in = Игры сохраняются в { $database }
serve-only-here = Чтобы подключились телефоны, нажмите «Для взрослых», затем «Этот компьютер», или запустите: ulov --lan
serve-for-phones = В той же сети Wi-Fi отсканируйте этот код или откройте { $url }
serve-other-addresses = Если не открывается, попробуйте: { $urls }
serve-no-network = Домашняя сеть не найдена, поэтому телефоны пока не могут присоединиться.
serve-owner-link = Ваша личная ссылка со всеми сохранёнными играми: { $url }
serve-how-to-stop = Чтобы закрыть стол, нажмите Ctrl+C.
serve-closed = Стол закрыт. Все игры сохранены.
serve-backed-up = Игры скопированы в { $path }
serve-rescued = Спасено игр: { $games }. Спасено классов: { $classes }. Спасено семей: { $families }. Из них без последних изменений: { $shortened }. Потеряно совсем: { $lost }.{ $gaps ->
        [0] { "" }
       *[other] { " " }Часть файла не удалось прочитать совсем, так что потерь может быть больше.
    }
serve-play-on = Чтобы играть дальше: ulov --database { $path }

## Why the table could not open

error-port-busy = Порт { $port } уже занят, возможно, другим Уловом. Закройте его или попробуйте: ulov --port { $other }
error-cannot-listen = Не удаётся слушать на { $host }, порт { $port }: { $cause }.
error-not-a-host-name = --allow-host: «{ $value }» — это не имя вроде games.example.org.
error-not-an-address = --trust-proxy: «{ $value }» — это не адрес и не сеть вроде 10.0.0.0/8.
error-data-folder-unwritable = Не удаётся писать в папку { $folder }: { $cause }. Выберите другое место через --database.
error-database-unusable = Не удаётся воспользоваться базой данных { $database }: { $cause }
error-database-not-ours = { $database } — не база данных Улова, поэтому она не изменена. Выберите другую через --database.
error-database-damaged = { $database } повреждён. Ничего не изменено: сохраните этот файл и файл -wal рядом. Восстановите резервную копию или верните то, что можно прочитать: ulov rescue rescued.db --database "{ $database }"
error-database-not-a-file = Это работает только с базой данных в файле. Для PostgreSQL используйте pg_dump.
error-database-from-newer-version = { $database } сохранил более новый Улов. Обновите Улов, чтобы открыть эту базу.
error-database-url-unknown = --database должен быть путём к файлу или адресом вроде postgresql://user@host/name.
error-postgres-extra-missing = Для PostgreSQL нужен драйвер. Установите Улов с дополнением: ulov[postgres]
error-owner-secret-weak = ULOV_OWNER_SECRET должен состоять из латинских букв, цифр или знаков, без пробелов и запятых. Наименьшая длина — { $least }.
error-owner-secret-unwritable = Не удаётся сохранить секрет владельца в { $file }: { $cause }. Задайте его в ULOV_OWNER_SECRET.
program-fault = Улову не удалось открыть стол
program-fault-folder = Улов хранит игры в { $folder } и не может туда писать ({ $cause }). Освободите место на диске или проверьте, что эта папка ваша. Затем откройте Улов снова.
program-fault-foreign = В файле { $database } должны быть игры Улова, но там что-то другое. Перенесите его в другую папку и откройте Улов снова.
program-fault-other = Перезагрузите компьютер и попробуйте ещё раз. Если это повторится, покажите эти слова тому, кто дал вам Улов: { $cause }
error-program-stuck = Улов уже запущен, но не отвечает. Перезагрузите компьютер и откройте Улов снова. Все игры сохранены.
error-program-rescued = Файл с сохранёнными играми повреждён. Улов оставил его в { $folder } и скопировал всё, что смог прочитать. { serve-rescued } Откройте Улов снова, чтобы играть дальше.

## A class's spreadsheets

sheet-no-lesson = Игры
sheet-note = примечание
sheet-incomplete = Неполные данные: игра удалена или повреждена
sheet-hits-jelly = { class-column-caught }
sheet-hits-ice = лунки с рыбой
