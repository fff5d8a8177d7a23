## The lessons and checks

unit-ages-little = Ages 5–7
unit-ages-older = Ages 8–10
lab-lesson-title-5-7 = Sure, possible, impossible
lab-lesson-title-8-10 = Count the ways
lab-lesson-title-pictures = Easy or hard to catch?
lab-lesson-title-sleepy = Does a die remember?
lab-lesson-title-promise = A chance is not a promise
lab-lesson-title-choices = Good choice, or good luck?
lab-lesson-title-before-5-7 = Check before, ages 5–7
lab-lesson-title-after-5-7 = Check after, ages 5–7
lab-lesson-title-before-8-10 = Check before, ages 8–10
lab-lesson-title-after-8-10 = Check after, ages 8–10
class-step-before-8-10-promise = Exactly 3 of six throws
class-step-exactly-two = Exactly 2 of six throws
class-step-after-8-10-promise = Exactly 4 of six throws
class-ask-before-8-10-promise = 3 sides of 6 catch it. Will exactly 3 of six throws catch it?
class-ask-exactly-two = 2 sides of 6 catch it. Will exactly 2 of six throws catch it?
class-ask-after-8-10-promise = 4 sides of 6 catch it. Will exactly 4 of six throws catch it?
