real-dice-throw = house/real-dice > tap:house/any-face
real-dice-throw-for = @ + house/real-dice > tap:house/any-face
real-dice-next = tap:house/any-face
error-real-dice-due = house/real-dice > tap:house/any-face
fair-none = no:common/dice
fair-guided = common/icon-play > house/fair
fair-few = yes:house/fair > tap:common/dice
fair-trial = more:common/dice = yes:house/fair
fair-trial-outside = house/stray > tap:common/dice
fair-inside = house/fair = yes:common/dice
fair-outside = house/stray > more:common/dice
fair-far = house/stray > common/icon-people
fair-far-real = house/stray > no:common/die-unthrown common/icon-people
