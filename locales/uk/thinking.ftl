## Marks

thinking-mark-right = Правильно
thinking-mark-wrong = Помилка
thinking-mark-guess = Здогад
thinking-mark-opinion = Думка
thinking-mark-unanswered = Без відповіді
thinking-mark-absent = Відсутність
thinking-is-guess = Це здогад, тож жодна відповідь не вважається помилкою.

## What a pupil is told

thinking-guessed = Дякую за здогад! Ось що вийде, якщо порахувати.
thinking-counted = Якщо порахувати
thinking-your-answer = Твоя відповідь

## The teacher's desk

thinking-title = Хто як думає
thinking-came = Присутні: { $done } із { $count }
thinking-not-here = Немає
thinking-wrong-answers = Помилкові відповіді
thinking-suggests = За цим може стояти думка, що { $that }.
thinking-still-think =
    { $count ->
        [1] Одна дитина досі вважає, що { $that }.
        [one] { $count } дитина досі вважає, що { $that }.
        [few] { $count } дитини досі вважають, що { $that }.
       *[other] { $count } дітей досі вважають, що { $that }.
    }
thinking-helps = Допоможе рівень «{ $level }»
thinking-try = Спробувати
thinking-more = Показати ще: { $count }
thinking-caution = Кожне ім’я тут спирається лише на кілька останніх відповідей, а палець міг і схибити. Перш ніж робити висновок, розпитайте дитину.
thinking-course = Урок за уроком
thinking-pupil-still = Досі вважає, що { $that }.
thinking-pupil-no-longer = Уже не вважає, що { $that }.

## The summary

thinking-which = Що показати
thinking-term = Увесь курс
thinking-meeting = Зустріч { $number }
thinking-nothing = Тут нічого не записано.
thinking-meetings = Відвідано зустрічей
thinking-right-answers = Правильні відповіді
thinking-experiments = Завершені досліди
thinking-each-pupil = Кожна дитина
thinking-lessons = Правильні відповіді, урок за уроком
thinking-score-about = «3 із 4» означає три правильні відповіді з чотирьох, які дала дитина. Здогади й думки не враховано.
thinking-idea = Думка, що { $that }
thinking-trend-about = Кожен стовпчик показує, скільки дітей так думали на одному уроці, з-поміж тих, кого запитали.
thinking-still = Досі
thinking-no-longer = Уже ні
thinking-not-asked = Без відповіді на останні запитання про це: { $names }.
thinking-checks = До і після
thinking-age =
    { $little ->
        [yes] 5–7 років
       *[no] 8–10 років
    }
thinking-before = До
thinking-after = Після
thinking-took-both = Дітей, які пройшли обидві перевірки: { $count }.
thinking-changes = Результат вищий: { $higher }. Такий самий: { $same }. Нижчий: { $lower }.
thinking-left-out = Пройдено лише одну, тож без порівняння: { $names }.
thinking-checks-caution = У перевірці лише кілька запитань, і дещо можна вгадати. Різниця в одну-дві відповіді мало що каже про дитину, а підсумки не показують, що спричинило зміну.

## The spreadsheets

sheet-term = Курс
sheet-class = Клас
sheet-present = Присутність
sheet-marked = Перевірені відповіді
sheet-mark = позначка
sheet-myth = хибне уявлення
sheet-finished = Завершено: { $title }
sheet-thinks = Вважає, що { $that }
sheet-not-seen = Не помічено
