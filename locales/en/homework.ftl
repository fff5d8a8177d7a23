## At home

way-homework = From the teacher: open it, or send the result
homework-about = Homework comes from the teacher as a link. If a tap on it does not open this Ulov, copy the link and paste it here.
homework-begin = Puzzles from school! Tap the yellow picture.
homework-on = Well done! Now tap the next yellow picture.
homework-done = All done! Call a grown-up to send your stars to school.
homework-back = Back to the homework
homework-send = Send to the teacher
homework-name = The child’s first name
homework-name-note = Write it as the teacher knows it.
homework-whose-stars = These stars were earned under the name “{ $name }”. A brother or sister plays under another face, and gets other stars.
homework-another-child = It is for another child
homework-so-far = Done: { $done } of { $count }
homework-send-about = Send the link to the teacher alone, or show this code at school. You can send it again with more stars.
homework-nothing-yet = There is nothing to send until one of the pictures has been played to its end.
homework-on-start-page = Show it on the start page
homework-result-message = Homework in Ulov: { $name }

## Setting it

homework-new = Set homework
homework-none = Choose a few levels, and send the parents one link. The children play at home, and their stars come back here.
homework-choose-about = Choose from 1 to { $most }, in the order in which to play them. Two or three are enough for an evening.
homework-against = Against your class’s misconceptions
homework-suited = To go with the lesson
homework-from-map = From the voyage
homework-experiment = An experiment
homework-helps = Pupils who need it: { $count }
homework-was-set = Set before
homework-make = Make the link ({ $count })
homework-link = Link and QR code
homework-to-parents = Send to the parents
homework-letter = Homework in Ulov: open the link or the QR code, and let your child play. At the end, tap “Send to the teacher”.
homework-letter-paste = Homework in Ulov: copy the link, open Ulov, and tap “For grown-ups”, “Homework”, “Paste a link”. At the end, tap “Send to the teacher”.
homework-no-site = Families cannot reach this computer, so a tap on this link will not work at home. Name a site with Ulov here. If you have none, send them the file from “For grown-ups”, “Ulov as one file”: they open it on a computer and paste the link into it.
homework-one-class = This link is for this class alone. Make another for each of your other classes, so that their results are not mixed up.
homework-same-for = The same for { $name }
homework-withdraw = Withdraw
homework-withdraw-about = This homework and its results will leave the class for good. Its link will still open at home, but you will get no more results for it.

## Its results

homework-inbox = Results from home
homework-paste-field = Paste a family’s link here, or a whole chat
homework-paste = Paste
homework-scan = Read a QR code
homework-scan-end = Turn the camera off
homework-scan-about = Hold each child’s code up to the camera, one after another.
homework-no-camera = There is no camera, or the browser does not allow it. Read the code with your phone’s camera, send yourself the link, and paste it here.
homework-handed = Handed in: { $done } of { $count }
homework-awaited = Not handed in yet: { $names }
homework-is-in = Handed in
homework-stars-at = { $stop } (stars)
homework-not-done = Not done
homework-fate-saved = Saved: { $names }
homework-fate-known = Nothing new: { $names }
homework-whose = Whose is the result signed “{ $name }”? (Stars: { $stars })
homework-from-roster = Choose from the class
homework-from-roster-about = Ulov will remember your answer for the next homework. If the child is missing here, add the child to the class, and paste the link again.
homework-wrong-pupil = Take the result back
homework-wrong-pupil-about = If this pupil’s latest result is somebody else’s, take it back. When you paste its link again, Ulov will ask whose it is.
homework-elsewhere = These are for another class’s homework: { $names }
homework-find-class = Take them to their class
homework-sent-here-too = I sent that link to this class too
homework-which-class = Several of your classes have this homework. Which class is it from?
homework-no-class = No class that you have opened in this browser has this homework. Open the class that was set it, and paste the link under “Results from home”.
homework-to-desk = Hand in at { $address }
homework-to-desk-about = For the teacher: if your Ulov is running on this device, hand the result in with one tap. Otherwise copy the link, and paste it in your class under “Results from home”.
homework-set-this = Set it as homework

## Refusals

error-homework-stop-unknown = “{ $stop }” is no level or experiment of the voyage.
error-homework-already-set = This homework has already been set, with other levels. Set a new one.
error-homework-too-many = The class has reached its limit of homework ({ $most }). Withdraw an old one first.
error-homework-withdrawn = You have withdrawn this homework.
error-homework-no-results = There is no result in this text. Copy the family’s whole link.
error-homework-not-a-result = This is the link to the homework itself. A family makes the link with its result by tapping “Send to the teacher”.
error-homework-result-changed = This link has been changed: it does not fit the homework. Ask the family to send it again.
error-homework-result-too-long = This link is too long to be a result (the limit in characters is { $most }). Ask the family to send it again.
error-homework-paste-too-long = This is too much at once. Paste it in parts (the limits are { $results } for results, and { $letters } for characters).
