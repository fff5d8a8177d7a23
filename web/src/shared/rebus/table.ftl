## What any table may say. An error with no rebus is for a grown-up: `rebus-grown-up` fetches one.

rebus-grown-up = common/cheer-oops > common/icon-people
error-not-your-turn = common/icon-clock no:common/hand
error-bot-plays-for-you = common/bot-medium no:common/hand
error-seats-still-open = common/icon-chair common/icon-clock
error-throw-first = tap:common/dice
error-move-not-due = no:common/hand > tap:common/arrow
error-lesson-wants-another = no:common/hand > tap:common/arrow
error-nothing-to-undo = no:common/icon-undo
error-game-over = common/icon-cup no:common/hand
error-no-connection = common/icon-wifi-off common/icon-clock
coach-wait = common/icon-clock > common/icon-hint
coach-thinking = common/icon-hint common/icon-clock
coach-silent = common/cheer-oops > tap:common/icon-hint
hint-throw = tap:common/dice
cover-prompt = common/icon-people common/icon-eye-closed
guess-title = @ { $game }/catch ? { $game }/miss
take-scan = common/icon-phone + common/icon-qr > common/aquarium
take-tap = common/hand > common/icon-home + common/aquarium
take-whose = family/face-red family/face-teal ? common/aquarium
take-release = common/hand > common/aquarium
profile-pick = family/face-red family/face-teal ? common/hand
profile-pick-new = family/face-red family/face-teal ? common/cheer-heart
sure-dots = tap:@ ? tap:common/icon-check
sure-hunt = tap:@ ? tap:common/icon-pass
age-ask = age/cake-4 age/cake-7 ? common/hand
take-copy = common/icon-qr > common/icon-copy > common/aquarium
