## Chances

chance-impossible = Impossible
chance-rarely = Less than 1 time in 10
chance-about =
    { $count ->
        [one] About { $count } time in 10
       *[other] About { $count } times in 10
    }
chance-exactly =
    { $count ->
        [one] { $count } time in 10
       *[other] { $count } times in 10
    }
chance-nearly = Almost always
chance-sure = Every time!
coach-percent = The chance is { $percent }

## The bulb

coach-bulb = Give me a hint
coach-wait = Ask me on your turn.
coach-thinking = Let me think…
coach-silent = I can't think just now. Ask again!
coach-whisper = Shh, it's a secret. Look where I point!
hint-plain = I would try this.
hint-throw = Throw the dice!

## By myself

habit-alone = By myself
habit-alone-note = Only the bulb gives hints.
unaided-badge = No hints!
unaided-praise = { $names }: a whole game with no hints. Well done!
