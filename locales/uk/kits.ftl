kit-small = Гра на цей вечір
kit-small-note = Кілька сторінок і звичайні кубики
kit-full = Повний комплект
kit-full-note = Великі деталі, надовго
kit-one-part = Одна частина комплекту
kit-which-part = Яка частина?
kit-pages = { $count ->
        [one] { $count } сторінка
        [few] { $count } сторінки
        [many] { $count } сторінок
       *[other] { $count } сторінки
    }
kit-pages-two-sided = { kit-pages }, з обох боків
kit-two-sided = Ця частина має звороти. Друкуйте її з обох боків, з перегортанням по довгому краю.
kit-part-offline = Потрібна лише одна частина? На першій сторінці повного комплекту сказано, на яких вона сторінках. Надрукуйте тільки їх.
kit-part-cover = Обкладинка
kit-part-rules = Правила
kit-part-youngest = Для найменших
kit-part-catches = Жетони улову
kit-part-board = Поле
kit-part-weather = Краплі й сніжинки
kit-part-holes = Порожні лунки
kit-part-pieces = Кубики, фігурки й відерця
kit-part-jellyfish = Медузи
kit-part-nets = Сачки
kit-part-actions = Особливі картки
kit-part-reminders = Пам’ятки
kit-part-tracks = Доріжки й фішки
kit-part-dice = Кубики
kit-part-odds = Таблиця шансів
error-kit-lacks-part = У комплекті цього набору немає частини «{ $value }». Є такі: { $allowed }.
error-one-printout-at-a-time = Оберіть щось одне: малий комплект, аркуш із завданнями або частину повного комплекту.
