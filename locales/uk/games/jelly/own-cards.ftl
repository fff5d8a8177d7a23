## At the table

jelly-own-card = картка «{ $cardName }»
jelly-own-shrunk = { $jellyfish }, зменшена до { $needs }
jelly-own-extra-die = Додатковий кубик
jelly-own-lost = { $name } витягує в тебе: { $card }.
jelly-own-told-steal = { $name } витягує картку навмання. Її віддає { $other }.

## The guide. All this is read aloud to the room, so none of it may tell of a card in a hand.

jelly-own-named = { $cardName }! { $does }
jelly-own-plays-take =
    { $amount ->
        [1] Іще одна картка!
       *[other] Нові картки!
    }
jelly-own-plays-reveal =
    { $amount ->
        [1] Пливе ще одна медуза!
       *[other] Пливуть нові медузи!
    }
jelly-own-plays-dice =
    { $amount ->
        [one] Іще { $amount } кубик на наступний кидок!
        [few] Іще { $amount } кубики на наступний кидок!
       *[many] Іще { $amount } кубиків на наступний кидок!
    }
jelly-own-plays-shrink = Медузи меншають на { $amount }!
jelly-own-plays-steal = Картка від сусіда!
jelly-own-steals = { $name } витягує картку в сусіда.
jelly-own-may-help = Поки завелика. Може, допоможе картка?

## What each effect does, for the rulebook and the workshop

jelly-own-title-take = Більше карток
jelly-own-title-reveal = Більше медуз
jelly-own-title-dice = Більше кубиків
jelly-own-title-shrink = Менша медуза
jelly-own-title-steal = Картка сусіда
jelly-own-does-take =
    { $amount ->
        [one] Візьми ще { $amount } картку.
        [few] Візьми ще { $amount } картки.
       *[many] Візьми ще { $amount } карток.
    }
jelly-own-does-reveal =
    { $amount ->
        [one] З моря випливає ще { $amount } медуза.
        [few] З моря випливають ще { $amount } медузи.
       *[many] З моря випливають ще { $amount } медуз.
    }
jelly-own-does-dice =
    { $amount ->
        [one] У наступному кидку буде на { $amount } кубик більше.
        [few] У наступному кидку буде на { $amount } кубики більше.
       *[many] У наступному кидку буде на { $amount } кубиків більше.
    }
jelly-own-does-shrink = Для наступного кидка медуза меншає на { $amount }.
jelly-own-does-steal = Витягни навмання картку в сусіда праворуч.
jelly-own-rule-take = Якщо стільки немає, бери всі, що лишилися.
jelly-own-rule-reveal = Якщо в морі їх менше, випливають усі.
jelly-own-rule-dice = Це діє лише цього ходу. Такі картки додаються, але кубиків буде щонайбільше вісім.
jelly-own-rule-shrink = Це діє лише цього ходу. Такі картки додаються, але розмір буде щонайменше один. У банці медуза знову виростає.
jelly-own-rule-steal = Ця картка тепер твоя.
jelly-own-rule-alone = У грі наодинці ця картка не діє.

## The workshop

workshop-own-cards = Свої
guide-workshop-own-cards = Вигадай власну картку!
workshop-own-add = Нова картка
workshop-own-remove = Прибрати цю картку
workshop-own-name = Назва картки
workshop-own-picture = Малюнок
workshop-own-effect = Що вона робить?
workshop-own-count = Скільки таких у колоді
workshop-own-amount-take = Скільки карток брати
workshop-own-amount-reveal = Скільки медуз випливе
workshop-own-amount-dice = Скільки кубиків додати
workshop-own-amount-shrink = На скільки менша
workshop-own-picture-whaleshark = Китова акула
workshop-own-picture-seahorse = Морський коник
workshop-own-picture-pufferfish = Риба-їжак
workshop-own-picture-ray = Скат
workshop-own-picture-anglerfish = Вудильник
workshop-own-picture-clownfish = Риба-клоун
workshop-own-picture-sailfish = Вітрильник
workshop-own-picture-eel = Вугор
workshop-own-picture-snail = Равлик
workshop-own-picture-chest = Скарб
workshop-own-picture-castle = Замок
workshop-own-picture-volcano = Вулкан
