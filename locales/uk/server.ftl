## At the table. Many of these are spoken to a child.

error-not-your-turn = Зараз ще не твій хід.
error-bot-plays-for-you = Зараз за тебе грає робот.
error-seats-still-open = Почекаймо, поки всі сядуть за стіл.
error-throw-first = Спершу кинь кубики!
error-run-too-long = Це забагато за один раз.
error-lesson-wants-another = Спробуй те, що світиться.
error-nothing-to-undo = Зараз нічого повернути назад.
error-stale-rev = Гра вже пішла далі. Поглянь іще раз!
error-game-not-over = Спершу дограймо цю гру.
error-game-too-long = Ця гра стала надто довгою. Почнімо нову!
error-record-is-secret = Картки — це секрет до кінця гри.

## Rooms and seats

error-no-such-room = Гри з таким кодом немає. Перевір його і спробуй іще раз.
error-no-such-seat = За цим столом немає такого місця.
error-no-seat-left = Усі місця зайняті, але можна дивитися!
error-seat-has-no-person = Це місце не належить людині.
error-seat-needed = Це можуть тільки гравці.
error-token-needed = Спершу приєднайся до гри.
error-wrong-token = Цей пристрій більше не має місця в цій грі.
error-host-only = Це можна зробити лише там, де почали гру.
error-owner-only = Це може лише власник столу. Відкрийте посилання, яке Улов дає під час запуску.
error-this-computer-only = Це можна зробити лише на домашньому комп’ютері, де працює Улов.
error-colour-taken = Кожному гравцеві потрібен свій колір.
error-name-shows-nothing = У цьому імені нічого не видно. Напиши хоч одну літеру.
error-seat-unclear = Кожному місцю потрібне ім’я чи робот, або ж воно має лишитися вільним.
error-seat-count-differs = Кількість місць має бути { $players }, а не { $count }.
error-record-or-edition = Збережена гра має власний набір, тож інший обрати не можна.
error-room-from-newer-version = Цю гру зберіг новіший Улов. Оновіть Улов, щоб відкрити її.
error-room-damaged = Ця збережена гра пошкоджена, її не відкрити. Інші ігри цілі.

## Limits

error-too-many-requests = Не так швидко! Зачекай трішки.
error-too-many-rooms = Ого, скільки нових ігор! Зачекай трохи перед наступною.
error-too-many-guesses = Забагато неправильних кодів. Зачекай трохи і спробуй іще раз.
error-too-much-saved = З цієї мережі за короткий час збережено забагато. Трохи зачекай і спробуй ще раз.
error-too-many-changes = Забагато змін! Зачекай на наступний крок.
error-too-many-sockets = Під’єднано забагато екранів. Спробуй трохи згодом.
error-too-busy = Стіл дуже зайнятий. Спробуй трохи згодом.
error-request-too-big = Це завелике для надсилання: межа — { $kib } КіБ.
error-request-too-many-values = Тут забагато частин для надсилання: межа — { $most }.
error-request-too-slow = Надсилання тривало надто довго. Спробуй іще раз.

## Trouble at the server

error-disk-full = Диск заповнений, тому це не збереглося. Попроси дорослих звільнити місце і спробуй іще раз.
error-disk-refused = Диск не зміг це зберегти. Можливо, він заповнений. Поклич дорослих і спробуй іще раз.
error-database-away = Столу потрібна хвилинка. Твоя гра ціла.
error-table-damaged = Збережені ігри пошкоджено, тож більше нічого не зберігається. Попроси дорослих перезапустити Улов.
error-work-failed = Щось не вийшло. Спробуй іще раз.
error-server-fault = Ой, за столом щось пішло не так. Спробуй іще раз.
error-page-not-built = Сторінку ще не зібрано. Запустіть «make page».

## Requests that the page itself never sends

error-host-not-allowed = Цей стіл не відгукується на ім’я «{ $host }». Щоб дозволити його, запустіть Улов з --allow-host.
error-origin-not-allowed = Сторінка з іншого сайту не може користуватися цим столом.
error-no-such-route = Стіл не знає такого запиту.
error-request-not-json = Запит має бути об’єктом JSON.
error-request-value-wrong = { $key }: це значення не того типу чи розміру.
error-message-unreadable = Стіл не зміг прочитати це повідомлення.
