## Opening a record

review-open = Вибери збережену гру — подивимося, як це було.
review-open-pick = Вибрати файл
review-open-reading = Читаю гру…
review-open-refused = Цей файл не відкривається.

## Luck and choice

review-title = Як це було
review-intro = Де була удача, а де — твій вибір?
review-read = Прочитай мені
review-luck = Звичайний улов і сьогоднішній
review-usual =
    { $count ->
        [one] { $count } така спроба зазвичай дає
        [few] { $count } такі спроби зазвичай дають
       *[many] { $count } таких спроб зазвичай дають
    }
review-made = Цього разу:
review-figures =
    { $count ->
        [one] { $count } спроба. Зазвичай це дає приблизно { $usual }. Цього разу — { $made }.
        [few] { $count } спроби. Зазвичай це дає приблизно { $usual }. Цього разу — { $made }.
       *[many] { $count } спроб. Зазвичай це дає приблизно { $usual }. Цього разу — { $made }.
    }
review-fortune-untried = Спроб ловити не було.
review-fortune-unlucky = Менше, ніж зазвичай. Просто не щастило!
review-fortune-usual = Приблизно стільки, як зазвичай.
review-fortune-lucky = Більше, ніж зазвичай. Оце пощастило!
review-luckiest = Найщасливіша мить
review-luck-coming = Зараз пощастить! Натисни жовту стрілку.
review-looks = Поради на наступний раз
review-looks-thinking = Дай-но подумати…
review-looks-more = Пошукаю ще…
review-looks-none = Явно кращого ходу не знайшлося.
review-chance-made = У грі
review-chance-better = Моя порада
review-method = Де і як ловити — це вибір: від нього залежить сірий рядок. А що принесуть спроби — це удача. Кожну пораду перевірено за тим, що було відомо гравцеві: з нею виграють явно частіше, ніж зі зробленим ходом.
review-sampled = Гра така довга, що переглянуто лише частину ходів.
review-save = Зберегти
review-watch = Дивитися

## The replay

replay-controls = Повтор гри
replay-first = На початок
replay-back = Крок назад
replay-play = Відтворити
replay-pause = Пауза
replay-next = Крок уперед
replay-last = У кінець
replay-jump = Перейти до кроку
replay-step = Крок { $step } із { $last }
