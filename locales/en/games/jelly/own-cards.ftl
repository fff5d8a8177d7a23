## At the table

jelly-own-card = “{ $cardName }” card
jelly-own-shrunk = { $jellyfish }, shrunk to { $needs }
jelly-own-extra-die = An extra die
jelly-own-lost = { $name } took from your hand: { $card }.
jelly-own-told-steal = { $name } takes a card unseen. { $other } loses it.

## The guide. All this is read aloud to the room, so none of it may tell of a card in a hand.

jelly-own-named = { $cardName }! { $does }
jelly-own-plays-take =
    { $amount ->
        [1] One more card!
       *[other] More cards!
    }
jelly-own-plays-reveal =
    { $amount ->
        [1] Here comes another jellyfish!
       *[other] Here come more jellyfish!
    }
jelly-own-plays-dice =
    { $amount ->
        [one] { $amount } more die for the next throw!
       *[other] { $amount } more dice for the next throw!
    }
jelly-own-plays-shrink = The jellyfish shrink by { $amount }!
jelly-own-plays-steal = A card from the neighbour!
jelly-own-steals = { $name } takes a neighbour's card.
jelly-own-may-help = Too big for now. Could a card help?

## What each effect does, for the rulebook and the workshop

jelly-own-title-take = More cards
jelly-own-title-reveal = More jellyfish
jelly-own-title-dice = More dice
jelly-own-title-shrink = Smaller jellyfish
jelly-own-title-steal = A neighbour's card
jelly-own-does-take =
    { $amount ->
        [one] Take { $amount } more card.
       *[other] Take { $amount } more cards.
    }
jelly-own-does-reveal =
    { $amount ->
        [one] { $amount } more jellyfish swims up from the sea.
       *[other] { $amount } more jellyfish swim up from the sea.
    }
jelly-own-does-dice =
    { $amount ->
        [one] Your next cast gets { $amount } more die.
       *[other] Your next cast gets { $amount } more dice.
    }
jelly-own-does-shrink = For your next cast, the jellyfish is smaller by { $amount }.
jelly-own-does-steal = Without looking, take a card from your neighbour on the right.
jelly-own-rule-take = If fewer are left, take them all.
jelly-own-rule-reveal = If the sea has fewer, they all come.
jelly-own-rule-dice = Use it in this turn. Such cards add up, to eight dice in all.
jelly-own-rule-shrink = Use it in this turn. Such cards add up, down to size one. In your jar it grows back.
jelly-own-rule-steal = The card is yours to keep.
jelly-own-rule-alone = When you play alone, this card does nothing.

## The workshop

workshop-own-cards = Our own
guide-workshop-own-cards = Make up a card of your own!
workshop-own-add = A new card
workshop-own-remove = Take this card out
workshop-own-name = The card's name
workshop-own-picture = Picture
workshop-own-effect = What does it do?
workshop-own-count = How many in the deck
workshop-own-amount-take = Cards to take
workshop-own-amount-reveal = Jellyfish that come
workshop-own-amount-dice = Extra dice
workshop-own-amount-shrink = Smaller by
workshop-own-picture-whaleshark = Whale shark
workshop-own-picture-seahorse = Seahorse
workshop-own-picture-pufferfish = Pufferfish
workshop-own-picture-ray = Ray
workshop-own-picture-anglerfish = Anglerfish
workshop-own-picture-clownfish = Clownfish
workshop-own-picture-sailfish = Sailfish
workshop-own-picture-eel = Eel
workshop-own-picture-snail = Snail
workshop-own-picture-chest = Treasure
workshop-own-picture-castle = Castle
workshop-own-picture-volcano = Volcano
