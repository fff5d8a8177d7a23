## Refusals

error-meeting-is-over = Урок закончился. Подожди, пока начнётся следующий.
error-pupil-has-come = Кто-то уже вошёл под этим именем. Обратись к учителю.
error-pupil-has-begun = Под этим именем уже работали, поэтому передать его может только учитель.
error-roster-too-long = В классе может быть не больше { $most } учеников, а с этим списком было бы больше. Никто не добавлен.
error-too-many-deals = За одну встречу можно рассадить за столы до { $most } раз. Начните новую встречу.
error-lesson-text-too-long = { $key }: текст, который начинается с «{ $start }», слишком длинный. Символов: { $count }, а можно до { $most }.
error-lesson-dice-disagree = { $key }: по кубикам выходит «{ $right }», а не «{ $value }». Уберите этот ключ, и Ulov посчитает сам.
error-lesson-answers-must-differ = { $key }: вопросу нужны хотя бы два ответа, все разные и непустые. Сейчас: «{ $value }».
error-lesson-question-needed = { $key }: вопрос с ответами «{ $answers }» новый или изменён, поэтому ему нужны ваши слова. Добавьте их.
error-lesson-cast-is-certain = { $key }: эти кубики ловят всегда или никогда, поэтому о серии спросить не получится. Выберите другой размер.

## Steps that have no words of their own

lab-lesson-title-own = Мой собственный урок
class-own-text = { $text }
class-about-how-sure = Наверняка ли: { $casts }
class-about-how-many = Догадка: { $casts }
class-about-chance = Шанс: { $casts }
class-about-easier = Легче: { $casts }
class-about-after-misses = После неудач: { $casts }
class-about-after-catches = После удач: { $casts }
class-question-how-sure = { class-needs } Поймаем наверняка, возможно или это невозможно?
class-question-how-many = { class-needs } Сколько из десяти бросков поймают её?
class-question-chance = { class-needs } Какой шанс её поймать?
class-question-easier = Посмотри на кубики и размеры. Какую медузу легче поймать?
class-question-after-misses = Пять неудач подряд. Какой теперь шанс поймать?
class-question-after-catches = Пять удач подряд. Какой теперь шанс поймать?
class-throw-cast = { class-needs } Бросков: { $count }.
class-cast =
    { $rule ->
        [exact] { lab-dice-count }, размер { $size } (ровно)
        [torn] { lab-dice-count }, размер { $size } (дырявый сачок)
       *[sum] { lab-dice-count }, размер { $size }
    }
class-needs-exact = Нужно ровно { $size }: из одного кубика или нескольких.
class-needs-torn = Нужно { $size } или больше, и без единицы.
class-needs =
    { $rule ->
        [exact] { class-needs-exact }
        [torn] { class-needs-torn }
       *[sum] Нужно { $size } или больше.
    }
