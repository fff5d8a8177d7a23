## Behind the door for grown-ups

grown-ups-company = In company
grown-ups-ours = At home
grown-ups-device = This device
way-party = Up to six children, with one tap
way-join = With a friend's code or link
way-computer = Let phones in, or close Ulov
way-several = How to play with a phone each
way-class = Lessons on chance for a class
way-family = Each child's age, help and progress
way-games = All that wait, and all that were played
way-workshop = Invent a game, and print it
way-settings = Language, sound, voice and speed
way-road = The app that needs no network
way-file = To keep on a computer, or pass on
way-far = With Grandma far away, a turn at a time

## A party

party-title = A party
party-how-many = How many children play?
party-about = { $game }, with cards face up and at least five turns each. Guests are not kept here, and take their catch home at the end.
party-phones = Guests have their own phones
party-phones-on = The next screen has a code for them to scan.
party-phones-off = For now, everybody plays at this screen.
party-hosts = Who of ours plays?
party-too-few = Count your own children too. You have chosen { $count } of them.

## A child's age

age-ask = { $name }, how old are you? Tap your cake!
age-title = Age
age-about = The age grows by itself, and sets the help, the habits and the first choice of game. Whatever you set by hand stays.
age-years =
    { $age ->
        [11] 11 or older
       *[other] { $age } years old
    }

## The first page of the rules

story-title = The story
