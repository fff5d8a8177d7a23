class-pick-animal = tap:class/fox class/frog class/owl > tap:common/icon-play
class-welcome = yes:common/icon-school > common/icon-clock
class-look = common/icon-eye > common/icon-tv
class-thrown = yes:common/dice > common/icon-eye common/icon-tv
class-goodbye = common/cheer-clap common/star
class-right = yes:lab/flag common/cheer-clap
class-surprise = lab/flag common/cheer-wow
thinking-guessed = lab/flag common/cheer-clap > common/dice
unit-finished = yes:common/star > tap:common/icon-again tap:common/lab
class-knocking = common/icon-phone > common/icon-person
class-is-it-you = @ = common/icon-person ?
class-were-here = common/icon-person = tap:class/fox class/frog class/owl
class-shut-was-here = common/icon-lock + common/icon-phone common/icon-again ?
class-is-waiting = tap:@ > common/icon-school
class-tap-in = house/real-dice > tap:common/die-3 tap:common/die-5
error-class-paused = common/icon-pause > common/icon-eye common/icon-person
error-pupil-is-away = @ = common/icon-person ?

class-throw-catches = tap:common/dice more:{ $size } > lab/jar-caught
class-throw-totals = tap:lab/dice-2 > common/icon-chart
class-throw-faces = tap:common/die-unthrown > common/icon-chart

class-ask-night = common/icon-clock > class/night ?
class-ask-rain = common/icon-clock > class/rain ?
class-ask-whale = common/icon-school > class/whale ?
class-ask-fives-guess = 10*common/die-unthrown > lab/jar-caught ?
class-ask-three = common/die-unthrown = 3 ?
class-ask-nine = common/die-unthrown = 9 ?
class-ask-few = common/die-unthrown no:10 ?
class-ask-winner = lab/dice-2 > common/crown ?
class-ask-eights-guess = 10*lab/dice-2 > lab/jar-caught ?
class-ask-due = lab/six-asleep > lab/six-awake ?
class-ask-likelier = 5 11 = common/crown ?
class-ask-still = no:7 no:7 > 7 ?
class-ask-easier = common/die-unthrown > more:lab/jar-caught ?
class-ask-side = common/die-unthrown > common/crown ?
class-ask-easier-now = { class-ask-easier }
class-ask-exactly-two = 6*common/die-unthrown > 2*lab/jar-caught ?
class-ask-before-8-10-promise = 6*common/die-unthrown > 3*lab/jar-caught ?
class-ask-after-8-10-promise = 6*common/die-unthrown > 4*lab/jar-caught ?

class-needs-exact = common/dice = { $size }
class-needs-torn = common/die-1 > jelly/net-torn
class-needs =
    { $rule ->
        [exact] = { $size }
        [torn] no:common/die-1 more:{ $size }
       *[sum] more:{ $size }
    }
class-throw-cast = tap:common/dice { class-needs } > lab/jar-caught
class-throw-dice = tap:common/dice > common/icon-chart
class-question-how-sure = common/dice { class-needs } > lab/jar-caught ?
class-question-how-many = 10*common/dice { class-needs } > lab/jar-caught ?
class-question-chance = common/dice { class-needs } > lab/jar-caught ?
class-question-easier = tap:jelly/head-pink > more:lab/jar-caught ?
class-question-after-misses = 5*lab/jar-missed > lab/jar-caught ?
class-question-after-catches = 5*lab/jar-caught > lab/jar-caught ?
