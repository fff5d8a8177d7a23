kit-small = Игра на этот вечер
kit-small-note = Несколько страниц и обычные кубики
kit-full = Полный комплект
kit-full-note = Большие детали, надолго
kit-one-part = Одна часть комплекта
kit-which-part = Какая часть?
kit-pages = { $count ->
        [one] { $count } страница
        [few] { $count } страницы
        [many] { $count } страниц
       *[other] { $count } страницы
    }
kit-pages-two-sided = { kit-pages }, с двух сторон
kit-two-sided = У этой части есть обороты. Печатайте её с двух сторон, с переворотом по длинному краю.
kit-part-offline = Нужна только одна часть? На первой странице полного комплекта сказано, на каких она страницах. Напечатайте только их.
kit-part-cover = Обложка
kit-part-rules = Правила
kit-part-youngest = Для самых маленьких
kit-part-catches = Жетоны улова
kit-part-board = Поле
kit-part-weather = Капли и снежинки
kit-part-holes = Пустые лунки
kit-part-pieces = Кубики, фигурки и ведёрки
kit-part-jellyfish = Медузы
kit-part-nets = Сачки
kit-part-actions = Особые карточки
kit-part-reminders = Памятки
kit-part-tracks = Дорожки и фишки
kit-part-dice = Кубики
kit-part-odds = Таблица шансов
error-kit-lacks-part = В комплекте этого набора нет части «{ $value }». Есть такие: { $allowed }.
error-one-printout-at-a-time = Выберите что-то одно: малый комплект, лист с заданиями или часть полного комплекта.
