app-name = Улов

## Controls

common-back = Назад
common-close = Закрити
common-hear-again = Послухати ще раз
common-mute = Вимкнути звук
common-unmute = Увімкнути звук
common-less = { $what }: менше
common-more = { $what }: більше
common-unknown-error = Щось пішло не так ({ $code }). Спробуй ще раз.

# An online voice says this in place of a player's name.
speech-someone = Гравець

## The browser's storage

storage-forbidden = Цей браузер не дозволяє нічого зберігати. Не закривайте сторінку до кінця гри.
storage-full = У браузері немає місця для збереження. Не закривайте сторінку до кінця гри.
storage-corrupt = Частину збереженого на цьому пристрої пошкоджено, її не вдалося відкрити.
storage-newer = Тут є дані з новішої версії гри. Оновіть сторінку, щоб їх відкрити.

## Settings

settings-title = Налаштування
settings-language = Мова
settings-language-device = Як на пристрої
settings-language-failed = Мова не завантажилася. Перевірте з’єднання й оновіть сторінку.
settings-sound = Звук
settings-speech = Читати вголос
settings-speed = Швидкість
settings-speed-slow = Повільно
settings-speed-normal = Звично
settings-speed-fast = Швидко
settings-speed-instant = Миттєво
settings-voice = Голос
settings-voice-sample = Привіт! Пограємо?
settings-voice-remote = через інтернет
settings-voice-remote-note = Голос через інтернет надсилає кожне речення своєму розробникові. Він читає, лише якщо ви його оберете, і ніколи не отримує імен гравців.
settings-voice-missing = На цьому пристрої немає українського голосу
settings-voice-unsure = Цьому голосу може бути потрібен інтернет
settings-voice-unsure-note = Android не повідомляє, чи голос установлено. Якщо ні, він мовчить або надсилає кожне речення своєму виробникові, тому імен гравців йому не передають. Установіть його або вимкніть читання вголос:
settings-voice-add = Грати можна й за малюнками. Щоб чути слова, додайте голос і відкрийте гру знову:
settings-voice-add-apple = iPad, iPhone, Mac: Safari використовує лише голоси, що є в системі, а не завантажені. У новішій системі їх може бути більше.
settings-voice-add-android = Android: Налаштування › Спеціальні можливості › Синтез мовлення › Установити голосові дані.
settings-voice-add-windows = Windows: Настройки › Час і мова › Мовлення › Додати голоси. Якщо українського там немає, спробуйте браузер Edge: у ньому є голоси через інтернет.

## On any screen

common-done = Готово
common-home = На початок
common-try-again = Спробувати ще
common-waiting = Хвилинку…
error-no-connection = Не можу дістатися до столу. Мережа ввімкнена?
browser-too-old = Улов не працює в цьому браузері. Потрібні JavaScript і Chrome 87, Firefox 91, iOS 15 або новіші. Оновіть браузер чи візьміть інший пристрій.
