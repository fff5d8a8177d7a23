## The children

family-nobody = Nobody has picked a face yet. A child gets one with the first game, or can be brought here in a file.
family-moving = One file holds the whole family: the children, their aquariums and voyages, your own editions and the waiting games.
family-learned = What has been learned
family-save-all = Save everybody as a file
family-saved = { $file } is in your downloads.
family-open = Open a file

## Deleting

family-delete = Delete: { $name }
family-delete-warning = The name, the aquarium and the voyage will go for good, from this device and from all that keep in step with it.
family-save-first = Save as a file first
family-delete-games = Games played alone or with robots go too. Games with other people stay, without this name.
family-delete-sum = For a grown-up: what is { $one } × { $other }?
family-delete-wrong = Type the right number first.
family-delete-yes = Delete for good
family-delete-no = Keep
family-deleted = Deleted: { $name }.

## Opening a file

family-same-as = Is { $name } somebody who is here already?
family-added = Will be added as a new player.
family-joined = Their catches and stars will be joined, and cannot be parted again.
family-bring = Bring in
family-brought = Everything is here now.
family-unsaved = The browser did not save all of it: it is full, or saves nothing here. Keep the file, and open it again when there is room.
family-no-room = Not everybody fits: a device has room for { $most } players. Delete somebody, and open the file again.
family-unharmed = Nothing on this device has changed.
family-fault-too-large = This file is larger than { $megabytes } MB, which no family's file is.
family-fault-too-many = This file has more than { $most } players, or more in it than a family can have.
family-fault-encoding = This file is not UTF-8 text. Another program has saved it, or it is not one of Ulov's. Save it again on the other device.
family-fault-unreadable = This file is damaged or cut short, or is not one of Ulov's. Save it again on the other device.
family-fault-record = This is the record of a game. Open it under "For grown-ups", in "Our games".
family-fault-foreign = This file holds no players. The right one's name begins with "ulov-family".
family-fault-newer = A newer Ulov saved this file. Update Ulov on this device, and open it again.
family-fault-empty = There is nobody in this file.
family-refused-damaged = { $name } cannot be brought in: the file is damaged at "{ $key }". Save it again on the other device. Nobody else is affected.
family-refused-newer = { $name } cannot be brought in: a newer Ulov saved "{ $key }". Update Ulov on this device. Nobody else is affected.
family-saved-no-games = { $file } is in your downloads, without the waiting games, which cannot be reached now.
family-standing-known = Is here already. Each catch and star counts once, and the latest name and scenery stay.
family-standing-deleted = Was deleted from this family, and stays deleted unless you say.
family-standing-doomed = Was deleted on the device that saved this file, and will be deleted here too, unless you say.
family-keep-deleted = Bring back: { $name }
family-edition-deleted = This edition was deleted here.
family-lesson-deleted = This lesson was deleted here.
family-lessons = A teacher’s lessons in the file: { $count }.
family-keep-doomed = Keep: { $name }
family-also = Editions in the file: { $editions }. Waiting games: { $games }.
family-games-refused = The children and editions are here. Waiting games that could not be opened: { $count }.
family-refused-part = The file is damaged at "{ $key }", so that part cannot be brought in. Save it again on the other device.
family-join = Here twice?
family-join-whom = Which of these is also { $name }?
family-join-yes = Join them
family-step-copy = Tap "Copy everything". It takes the children, the editions and the waiting games.
family-step-add = Tap the browser's Share button, and choose "Add to Home Screen" or "Add to Dock".
family-step-paste = Open Ulov from there. Under "For grown-ups", open "Family", tap "Paste a link", and then "Paste".
family-copy = Copy everything
family-copied = Everything is copied. Now add Ulov to the home screen.
family-not-copied = This browser will not copy. Save a file instead, and open it in the app.

## What the table may answer

error-family-not-kept = This table keeps no family for this device. If you came by a link, it has been ended.
error-family-at-home = A home computer keeps its own family, and no other.
error-family-damaged = The table's copy of the family is damaged. Each device still has its own.
error-family-too-long = The table has no room for more of this family. Each device still has its own copy.
error-family-from-newer-version = A newer Ulov saved this family. Update Ulov on the computer.
error-family-device-gone = That device is no longer waiting. Open Ulov's start page on it.

keeping-computer = The children are kept on this computer with the games, for every browser on it.
keeping-home = The children are kept on the family's computer, and on this device.
keeping-hosted = The children are kept at this table, and on each device that has opened the family's link.
keeping-days = The table deletes its copy after so many days with no change: { $days }.
keeping-behind = The children are kept on this device, and the family's table will get what is new as soon as it can.
keeping-app = The children are kept on this device, whose browser has agreed not to clear them.
keeping-browser = The children are kept only in this browser.
keeping-safari = The children are kept only in this browser, for a week after each visit.
keeping-nowhere = This browser is not saving, so the children are kept only until the page closes.
keeping-begin = Keep them at this table too
keeping-afresh = Replace it with this device's copy
keeping-link = The family's link
keeping-link-about = Save this link somewhere safe. It brings the family to any device, so give it only to your own people.
keeping-end = End it
keeping-end-warning = The link will stop working, and the table will erase its copy of the family. Each device keeps what it has.
keeping-end-yes = End the link

open-title = Paste a link
open-prompt = Paste a link to a game, homework, a catch from a party, or your family.
open-field = What you have copied
open-paste = Paste
open-fault-damaged = This is not a whole link of Ulov's. Copy all of it again, and paste it in this field.
open-fault-newer = A newer Ulov made this link. Update Ulov on this device, and open it again.
open-family = Is this your family?
open-family-about = This device will keep in step with it from now on.
open-family-own = These will join it too, and whoever has the link will see them: { $names }.
open-family-doomed = These were deleted from it, and will be deleted here too: { $names }.
open-family-far = This family is kept at { $address }, and only Ulov at that address can reach it. To bring it here, save a file there.
open-family-go = Open it there
