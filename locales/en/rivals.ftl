rivals-title = Rivals
rivals-say-choose = Tap a robot. Beat it, and win a gift!
rivals-say-top = You have beaten them all!
rivals-say-quirk = Watch: { $name } { $quirk }!
rivals-beaten = Beaten
rivals-next = Next: { $name }
rivals-gift-waits = { $name } has a gift for you!
rivals-edition = Which game?
rivals-bests = Your bests
rivals-best-score = biggest catch
rivals-best-lead = biggest win
rivals-best-good = good choices in a game
rivals-best-yet = { $name }, { $score } is your best yet!
rivals-growth = Your good choices
rivals-share = Good choices: { $count } in 10
rivals-growth-first = first games
rivals-growth-now = now
rivals-growth-leaves = Of every ten choices, each good one grows a leaf.
rivals-growth-earlier = You grew these plants earlier, when leaves were easier to get.
rivals-growth-empty = Play a few games, and a plant will grow here.
rivals-good-ice = A good choice fishes in as many fresh holes as the throw allows.
rivals-good-jelly = A good choice casts the nets where they catch most, and wastes none.

## Each rival’s habit, which also follows its name in a sentence

bot-skill-muddle = tries an emptied hole first
bot-skill-dozy = sleeps through its last dot
bot-skill-chipper = hacks all round before it fishes
bot-skill-fidget = always takes a step first
bot-skill-tagalong = follows you everywhere
bot-skill-jumbo = always goes for the biggest
bot-skill-pinch = casts one net too few
bot-skill-solo = casts only once a turn
bot-skill-splurge = casts every net of the colour at once
bot-skill-ribbon = passes on its best card

## How to beat it

rivals-tip-muddle = An emptied hole stays empty. Fish only in fresh ones!
rivals-tip-dozy = Find a use for every dot, and you will pull ahead!
rivals-tip-chipper = Stay close, and fish in the holes that it has hacked!
rivals-tip-fidget = A step catches no fish. Walk only when your holes run out!
rivals-tip-tagalong = Let it spend its dots on the chase, and leave it no open holes!
rivals-tip-jumbo = A small jellyfish counts as much as a big one. Take the easy ones!
rivals-tip-pinch = Take enough nets to catch more often than you miss!
rivals-tip-solo = Nets to spare? You can cast again in the same turn!
rivals-tip-splurge = A small jellyfish needs few nets. Save the rest for the next one!
rivals-tip-ribbon = Use its presents, and pass back only what catches nothing!
