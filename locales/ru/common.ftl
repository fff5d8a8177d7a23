app-name = Улов

## Controls

common-back = Назад
common-close = Закрыть
common-hear-again = Послушать ещё раз
common-mute = Выключить звук
common-unmute = Включить звук
common-less = { $what }: меньше
common-more = { $what }: больше
common-unknown-error = Что-то пошло не так ({ $code }). Попробуй ещё раз.

# An online voice says this in place of a player's name.
speech-someone = Игрок

## The browser's storage

storage-forbidden = Этот браузер не разрешает ничего сохранять. Не закрывайте страницу до конца игры.
storage-full = В браузере нет места для сохранения. Не закрывайте страницу до конца игры.
storage-corrupt = Часть сохранённого на этом устройстве повреждена, её не удалось открыть.
storage-newer = Здесь есть данные из более новой версии игры. Обновите страницу, чтобы их открыть.

## Settings

settings-title = Настройки
settings-language = Язык
settings-language-device = Как на устройстве
settings-language-failed = Язык не загрузился. Проверьте соединение и обновите страницу.
settings-sound = Звук
settings-speech = Читать вслух
settings-speed = Скорость
settings-speed-slow = Не спеша
settings-speed-normal = Обычно
settings-speed-fast = Быстро
settings-speed-instant = Сразу
settings-voice = Голос
settings-voice-sample = Привет! Поиграем?
settings-voice-remote = через интернет
settings-voice-remote-note = Голос через интернет отправляет каждую фразу своему разработчику. Он читает, только если вы его выберете, и никогда не получает имён игроков.
settings-voice-missing = На этом устройстве нет русского голоса
settings-voice-unsure = Этому голосу может понадобиться интернет
settings-voice-unsure-note = Android не сообщает, установлен ли голос. Если нет, он молчит или отправляет каждое предложение своему производителю, поэтому имена игроков ему не передаются. Установите его или выключите чтение вслух:
settings-voice-add = Играть можно и по картинкам. Чтобы слышать слова, добавьте голос и откройте игру снова:
settings-voice-add-apple = iPad, iPhone, Mac: Safari использует только голоса, которые есть в системе, а не загруженные. В более новой системе их может быть больше.
settings-voice-add-android = Android: Настройки › Специальные возможности › Синтез речи › Установка голосовых данных.
settings-voice-add-windows = Windows: Параметры › Время и язык › Речь › Добавить голоса.

## On any screen

common-done = Готово
common-home = В начало
common-try-again = Попробовать ещё
common-waiting = Минутку…
error-no-connection = Не могу достучаться до стола. Сеть включена?
browser-too-old = Улов не работает в этом браузере. Нужны JavaScript и Chrome 87, Firefox 91, iOS 15 или новее. Обновите браузер или возьмите другое устройство.
