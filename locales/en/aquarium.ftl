aquarium-title = Aquarium
aquarium-dwellers = Who lives here
aquarium-feed = Feed them
aquarium-album = Album
aquarium-arrange = Arrange the scenery
aquarium-arranged = Done
aquarium-tray = Scenery in the aquarium
aquarium-move-left = Move it left
aquarium-move-right = Move it right
aquarium-piece-moved = { $piece }: { $across }% from the left, { $forward }% from the back.
aquarium-play = Play { $game }
aquarium-new-kind = { $kind }, new

aquarium-say-empty = Play, and all you catch will live here!
aquarium-say-touch = Touch them. They love it!
aquarium-say-new = Somebody new: { $kind }!
aquarium-say-kind = { $kind }! You have { $count }.
aquarium-say-snail = That’s me! I keep the sand clean.
aquarium-say-fed = Yum! What a treat!
aquarium-say-choose = Tap something to move it.
aquarium-say-put = Now tap where it goes.
aquarium-say-album = Some come often, some seldom. Tap one!

aquarium-family-small-fish = Small fish
aquarium-family-big-fish = Big fish
aquarium-family-jellyfish = Jellyfish
aquarium-one-in = about 1 in { $count }
aquarium-chance = About 1 in { $count } { $family ->
        [small-fish] small fish
        [big-fish] big fish
       *[jellyfish] jellyfish
    }.
aquarium-met = yours: { $met } of { $among }
aquarium-unmet = not met yet
aquarium-told = { $kind }. { $fact } { $chance }
aquarium-never-due = Every catch has the same chances, however long you have waited. They are this game’s chances, not the real sea’s.

aquarium-piece-castle = Castle
aquarium-piece-wreck = Old ship
aquarium-piece-arch = Stone arch
aquarium-piece-chest = Treasure chest
aquarium-piece-kelp = Seaweed
aquarium-piece-coral = Coral
aquarium-piece-sponges = Sponges
aquarium-piece-anemone = Sea anemone
aquarium-piece-clam = Shell with a pearl
aquarium-piece-jug = Jug
aquarium-piece-snowman = Diving snowman
aquarium-piece-volcano = Bubble volcano

aquarium-kind-snail = Snail
aquarium-kind-perch = Perch
aquarium-fact-perch = Its stripes hide it among the reeds.
aquarium-kind-clownfish = Clownfish
aquarium-fact-clownfish = It makes its home in a sea anemone.
aquarium-kind-goldfish = Goldfish
aquarium-fact-goldfish = It can learn who brings its food.
aquarium-kind-angelfish = Angelfish
aquarium-fact-angelfish = It is so flat that it slips between stems.
aquarium-kind-pufferfish = Pufferfish
aquarium-fact-pufferfish = It gulps water and turns into a ball.
aquarium-kind-boxfish = Boxfish
aquarium-fact-boxfish = It is square and spotted, just like a die.
aquarium-kind-flyingfish = Flying fish
aquarium-fact-flyingfish = It leaps out and glides over the waves.
aquarium-kind-seahorse = Seahorse
aquarium-fact-seahorse = The father carries the babies in a pouch.
aquarium-kind-lionfish = Lionfish
aquarium-fact-lionfish = It spreads its fins like a fan.
aquarium-kind-seadragon = Leafy seadragon
aquarium-fact-seadragon = It pretends to be seaweed.
aquarium-kind-pike = Pike
aquarium-fact-pike = It keeps quite still, and then darts off.
aquarium-kind-catfish = Catfish
aquarium-fact-catfish = It tastes things with its whiskers.
aquarium-kind-ray = Manta ray
aquarium-fact-ray = It flies under water, flapping like a bird.
aquarium-kind-eel = Eel
aquarium-fact-eel = It can swim backwards too.
aquarium-kind-sailfish = Sailfish
aquarium-fact-sailfish = It folds its sail to swim faster.
aquarium-kind-sunfish = Sunfish
aquarium-fact-sunfish = It lies on its side to bask in the sun.
aquarium-kind-anglerfish = Anglerfish
aquarium-fact-anglerfish = It carries its own lamp in the dark deep.
aquarium-kind-whaleshark = Whale shark
aquarium-fact-whaleshark = The biggest fish of all eats tiny specks.
aquarium-kind-moon = Moon jelly
aquarium-fact-moon = You can count four rings on its bell.
aquarium-kind-nettle = Sea nettle
aquarium-fact-nettle = Its ribbons can be longer than a bed.
aquarium-kind-egg = Fried egg jelly
aquarium-fact-egg = Baby fish hide under its brim.
aquarium-kind-cauliflower = Cauliflower jelly
aquarium-fact-cauliflower = This jellyfish is as curly as a cauliflower.
aquarium-kind-lantern = Lantern jelly
aquarium-fact-lantern = It folds up like a paper lantern.
aquarium-kind-mane = Lion’s mane
aquarium-fact-mane = Its mane can be longer than a bus.
aquarium-kind-comb = Comb jelly
aquarium-fact-comb = Rainbows run along its tiny combs.
aquarium-kind-crown = Crown jelly
aquarium-fact-crown = It flashes blue in the deep sea.

aquarium-gifts-rivals = Gifts from rivals
aquarium-gifts-ideas = Gifts from the voyage
aquarium-from-rival = { $has ->
        [yes] You beat { $name }!
       *[no] Beat { $name }
    }
aquarium-from-idea = { $has ->
        [yes] You got “{ $name }”
       *[no] Get every star in “{ $name }”
    }
aquarium-let-in = Let in your gifts: { $count }
aquarium-say-parcel = You earned this! Pop the bubble!
aquarium-say-gift = { $gift }! It is yours to keep.

aquarium-piece-gift-muddle = Bucket house
aquarium-piece-gift-dozy = Shell bed
aquarium-piece-gift-chipper = Ice fish
aquarium-piece-gift-fidget = Pinwheel
aquarium-piece-gift-tagalong = Submarine
aquarium-piece-gift-jumbo = Bubble elephant
aquarium-piece-gift-pinch = Crab with a coin
aquarium-piece-gift-solo = Lighthouse
aquarium-piece-gift-splurge = Merry-go-round
aquarium-piece-gift-ribbon = Rainbow in a box
aquarium-piece-gift-walking = Boot with flowers
aquarium-piece-gift-counting = Abacus
aquarium-piece-gift-jumping = Dolphin’s hoop
aquarium-piece-gift-weather = Little cloud
aquarium-piece-gift-adding = Domino
aquarium-piece-gift-sure = Sun and moon
aquarium-piece-gift-likelier = Scales
aquarium-piece-gift-nets = Glass floats
aquarium-piece-gift-splitting = Orange slices
aquarium-piece-gift-torn = Patched kite
aquarium-piece-gift-due = Dice lantern
aquarium-piece-gift-turns = Ship’s wheel
