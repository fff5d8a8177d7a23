real-dice-throw = house/real-dice > tap:house/any-face
real-dice-throw-for = @ + house/real-dice > tap:house/any-face
real-dice-next = tap:house/any-face
error-real-dice-due = house/real-dice > tap:house/any-face
