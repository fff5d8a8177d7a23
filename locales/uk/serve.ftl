## Help

serve-help = Відкрити стіл у браузері. Кожен параметр можна задати й змінною, як-от ULOV_PORT.
serve-help-host = Адреса, на якій слухати. Без неї грати можна лише на цьому комп’ютері.
serve-help-port = Порт; 0 — будь-який вільний.
serve-help-lan = Пустити телефони й планшети з тієї самої мережі Wi-Fi.
serve-help-database = Де зберігати ігри: файл або адреса postgresql://.
serve-help-allow-host = Ім’я, за яким можна звертатися до столу. Можна повторювати.
serve-help-no-browser = Не відкривати браузер.
serve-help-base-path = Шлях, як-от /games, який проксі лишає на початку кожного запиту.
serve-help-trust-proxy = Адреса або мережа проксі на іншому комп’ютері. Можна повторювати.
serve-help-keep-days = Видаляти ігри та класи, яких не чіпали стільки днів. Без цього ніщо не видаляється.
serve-help-limit-requests = Запитів за секунду з однієї адреси.
serve-help-limit-rooms = Нових ігор з однієї адреси за десять хвилин.
serve-help-limit-sockets = Екранів, під’єднаних з однієї адреси.
serve-help-limit-guesses = Неправильних кодів гри з однієї адреси за десять хвилин.
serve-help-limit-storage = Скільки КіБ одна адреса може зберегти за хвилину.
serve-help-backup = Скопіювати збережені ігри в новий файл, який можете читати лише ви. Стіл може бути відкритий.
serve-help-rescue = Скопіювати з пошкодженої бази даних у нову все, що можна прочитати.
serve-help-new-file = Файл, який треба створити.
serve-help-source = Файл зі збереженими іграми, якщо він не на звичному місці.

## Starting and stopping

serve-open = Стіл відкрито: { $url }
serve-saved-in = Ігри зберігаються в { $database }
serve-only-here = Щоб приєдналися телефони, торкніться «Для дорослих», далі «Цей комп’ютер», або запустіть: ulov --lan
serve-for-phones = У тій самій мережі Wi-Fi відскануйте цей код або відкрийте { $url }
serve-other-addresses = Якщо не відкривається, спробуйте: { $urls }
serve-no-network = Домашню мережу не знайдено, тож телефони поки не можуть приєднатися.
serve-owner-link = Ваше особисте посилання з усіма збереженими іграми: { $url }
serve-how-to-stop = Щоб закрити стіл, натисніть Ctrl+C.
serve-closed = Стіл закрито. Усі ігри збережено.
serve-backed-up = Ігри скопійовано в { $path }
serve-rescued = Врятовано ігор: { $games }. Врятовано класів: { $classes }. Врятовано родин: { $families }. З них без останніх змін: { $shortened }. Втрачено зовсім: { $lost }.{ $gaps ->
        [0] { "" }
       *[other] { " " }Частину файлу не вдалося прочитати зовсім, тож втрат може бути більше.
    }
serve-play-on = Щоб грати далі: ulov --database { $path }

## Why the table could not open

error-port-busy = Порт { $port } уже зайнятий, можливо, іншим Уловом. Закрийте його або спробуйте: ulov --port { $other }
error-cannot-listen = Не вдається слухати на { $host }, порт { $port }: { $cause }.
error-not-a-host-name = --allow-host: «{ $value }» — це не ім’я на зразок games.example.org.
error-not-an-address = --trust-proxy: «{ $value }» — це не адреса й не мережа на зразок 10.0.0.0/8.
error-data-folder-unwritable = Не вдається писати в теку { $folder }: { $cause }. Оберіть інше місце через --database.
error-database-unusable = Не вдається скористатися базою даних { $database }: { $cause }
error-database-not-ours = { $database } — не база даних Улову, тому її не змінено. Оберіть іншу через --database.
error-database-damaged = { $database } пошкоджено. Нічого не змінено: збережіть цей файл і файл -wal поруч. Відновіть резервну копію або поверніть те, що можна прочитати: ulov rescue rescued.db --database "{ $database }"
error-database-not-a-file = Це працює лише з базою даних у файлі. Для PostgreSQL скористайтеся pg_dump.
error-database-from-newer-version = { $database } зберіг новіший Улов. Оновіть Улов, щоб відкрити цю базу.
error-database-url-unknown = --database має бути шляхом до файлу або адресою на зразок postgresql://user@host/name.
error-postgres-extra-missing = Для PostgreSQL потрібен драйвер. Установіть Улов із доповненням: ulov[postgres]
error-owner-secret-weak = ULOV_OWNER_SECRET має складатися з латинських літер, цифр або знаків, без пробілів і ком. Найменша довжина — { $least }.
error-owner-secret-unwritable = Не вдається зберегти секрет власника у { $file }: { $cause }. Задайте його в ULOV_OWNER_SECRET.
program-fault = Улову не вдалося відкрити стіл
program-fault-folder = Улов зберігає ігри в { $folder } і не може туди писати ({ $cause }). Звільніть місце на диску або перевірте, чи ця тека ваша. Тоді відкрийте Улов знову.
program-fault-foreign = У файлі { $database } мають бути ігри Улову, але там щось інше. Перенесіть його в іншу теку й відкрийте Улов знову.
program-fault-other = Перезапустіть комп’ютер і спробуйте ще раз. Якщо це повториться, покажіть ці слова тому, хто дав вам Улов: { $cause }
error-program-stuck = Улов уже запущено, але він не відповідає. Перезапустіть комп’ютер і відкрийте Улов знову. Усі ігри збережено.
error-program-rescued = Файл зі збереженими іграми пошкоджено. Улов залишив його в { $folder } і скопіював усе, що зміг прочитати. { serve-rescued } Відкрийте Улов знову, щоб грати далі.

## A class's spreadsheets

sheet-no-lesson = Ігри
sheet-note = примітка
sheet-incomplete = Неповні дані: гру видалено або пошкоджено
sheet-hits-jelly = { class-column-caught }
sheet-hits-ice = лунки з рибою
