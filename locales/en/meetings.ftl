## The words by which a pasted roster's heading and title are known. They are lists, and are never shown.
## "first" heads first names, "name" any names, "surname" surnames, and "other" whatever is not a pupil.

roster-words-first = first given forename firstname preferred
roster-words-name = name names pupil student child
roster-words-surname = last family surname lastname middle
roster-words-other = class grade year group list roster register pupils students children school teacher parent mother father guardian user login mail email date birth total
roster-words-joining = of and the full

## The pasted roster

error-roster-name-too-long = Row { $row }: “{ $name }” is longer than { $most } characters. Shorten it, or choose another column.
error-roster-quote-open = Row { $row }: a quotation mark is never closed. Take it out.
error-roster-text-too-long = This text has more than { $most } characters. Paste only the column with one class’s names.
roster-add = Add pupils
roster-paste = Paste the class’s list, or type a name on each line
roster-paste-about = Copy it from a spreadsheet as it is, with its heading, numbers and other columns. Only the names are kept.
roster-which-column = What shall the children be called?
roster-will-add = To be added: { $count }
roster-known = Already in the class: { $count }. To add a namesake, give the name an initial.
roster-left-out = Left out: { $rows }
roster-confirm = Add to the class
roster-cards = Name cards
roster-cards-about = Cut them out and hand them round. A child finds the same animal and badge on any tablet, and taps it. They stay the same all year.

## The class's name, and its meetings

error-meeting-too-long = One meeting can have { $most } steps of your own. Begin a new meeting.
meeting-class-name = The class’s name
meeting-name-example = 2B, or leave it for later
meeting-rename = Rename
meeting-give-name = Name the class
meeting-another-class = One more class
meeting-which-class = With which class?
meeting-last = Last meeting: { $day }
meeting-none = No meeting yet
meeting-all = Meetings
meeting-latest = The latest meetings
meeting-came = Came: { $count }
meeting-begin = Start today’s meeting
meeting-begin-about = When you start it, the tablets show the class’s animals, and each child taps their own.
meeting-not-begun = Today’s meeting has not begun
meeting-again = Begin a new meeting
meeting-again-about = A new meeting ends this one and keeps its results. Every child then comes in again.
meeting-other-goes-on = { $name } is still in its lesson, and may be holding the tablets.
meeting-end-other = End that lesson
meeting-come-all = Find your animal! Here: { $count } of { $all }
meeting-soon = We will begin soon!
roll-mistaken = Another child tapped this animal
roll-send-back-about = The tablet will show the animals again, and this pupil will be awaited. The answers given under this name at today’s meeting will be erased. Earlier meetings stay.
roll-send-back = Erase, and free the animal

## What a pupil is told

roll-find = Find your animal, and tap it!
roll-not-listed = I am not on the list
roll-is-in = This animal is in already. Is it yours?
roll-has-come = Is in already
roll-wait = Let’s wait for the teacher to begin.
roll-calls = The lesson is beginning! Come in.
roll-not-now = Not now
