## At the table

jelly-own-card = карточка «{ $cardName }»
jelly-own-shrunk = { $jellyfish }, уменьшена до { $needs }
jelly-own-extra-die = Дополнительный кубик
jelly-own-lost = { $name } вытягивает у тебя: { $card }.
jelly-own-told-steal = { $name } вытягивает карточку наугад. Её отдаёт { $other }.

## The guide. All this is read aloud to the room, so none of it may tell of a card in a hand.

jelly-own-named = { $cardName }! { $does }
jelly-own-plays-take =
    { $amount ->
        [1] Ещё одна карточка!
       *[other] Новые карточки!
    }
jelly-own-plays-reveal =
    { $amount ->
        [1] Плывёт ещё одна медуза!
       *[other] Плывут новые медузы!
    }
jelly-own-plays-dice =
    { $amount ->
        [one] Ещё { $amount } кубик на следующий бросок!
        [few] Ещё { $amount } кубика на следующий бросок!
       *[many] Ещё { $amount } кубиков на следующий бросок!
    }
jelly-own-plays-shrink = Медузы уменьшаются на { $amount }!
jelly-own-plays-steal = Карточка от соседа!
jelly-own-steals = { $name } вытягивает карточку у соседа.
jelly-own-may-help = Пока великовата. Может, поможет карточка?

## What each effect does, for the rulebook and the workshop

jelly-own-title-take = Больше карточек
jelly-own-title-reveal = Больше медуз
jelly-own-title-dice = Больше кубиков
jelly-own-title-shrink = Медуза поменьше
jelly-own-title-steal = Карточка соседа
jelly-own-does-take =
    { $amount ->
        [one] Возьми ещё { $amount } карточку.
        [few] Возьми ещё { $amount } карточки.
       *[many] Возьми ещё { $amount } карточек.
    }
jelly-own-does-reveal =
    { $amount ->
        [one] Из моря выплывает ещё { $amount } медуза.
        [few] Из моря выплывают ещё { $amount } медузы.
       *[many] Из моря выплывают ещё { $amount } медуз.
    }
jelly-own-does-dice =
    { $amount ->
        [one] В следующем броске будет на { $amount } кубик больше.
        [few] В следующем броске будет на { $amount } кубика больше.
       *[many] В следующем броске будет на { $amount } кубиков больше.
    }
jelly-own-does-shrink = Для следующего броска медуза уменьшается на { $amount }.
jelly-own-does-steal = Вытяни наугад карточку у соседа справа.
jelly-own-rule-take = Если столько нет, бери все, что остались.
jelly-own-rule-reveal = Если в море их меньше, выплывают все.
jelly-own-rule-dice = Это действует только в этот ход. Такие карточки складываются, но кубиков будет не больше восьми.
jelly-own-rule-shrink = Это действует только в этот ход. Такие карточки складываются, но размер будет не меньше единицы. В банке медуза снова вырастает.
jelly-own-rule-steal = Эта карточка теперь твоя.
jelly-own-rule-alone = В игре в одиночку эта карточка не действует.

## The workshop

workshop-own-cards = Свои
guide-workshop-own-cards = Придумай свою карточку!
workshop-own-add = Новая карточка
workshop-own-remove = Убрать эту карточку
workshop-own-name = Название карточки
workshop-own-picture = Рисунок
workshop-own-effect = Что она делает?
workshop-own-count = Сколько таких в колоде
workshop-own-amount-take = Сколько карточек брать
workshop-own-amount-reveal = Сколько медуз выплывет
workshop-own-amount-dice = Сколько кубиков добавить
workshop-own-amount-shrink = На сколько меньше
workshop-own-picture-whaleshark = Китовая акула
workshop-own-picture-seahorse = Морской конёк
workshop-own-picture-pufferfish = Рыба-ёж
workshop-own-picture-ray = Скат
workshop-own-picture-anglerfish = Удильщик
workshop-own-picture-clownfish = Рыба-клоун
workshop-own-picture-sailfish = Парусник
workshop-own-picture-eel = Угорь
workshop-own-picture-snail = Улитка
workshop-own-picture-chest = Клад
workshop-own-picture-castle = Замок
workshop-own-picture-volcano = Вулкан
