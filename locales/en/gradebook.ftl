activity-undelivered = Your mark has not reached your teacher yet. It will be sent again, now or when you next open the activity on this device.
activity-send-again = Send my mark again
activity-preview = This is a preview, so nothing is kept.
activity-not-yet = Your mark has not reached your teacher yet.
activity-gradebook = Your mark goes to your teacher's gradebook.
activity-unconfirmed = Your mark has been sent to your teacher's gradebook, but this page cannot check that it arrived.
activity-no-gradebook = This activity is not connected to a gradebook, so your mark will not be sent. You can still play.
activity-reviewing = You are reviewing this activity, so your mark will not change.
activity-needs-new-attempt = This activity has changed since you finished it, and your mark stands. To play the new one, go back and start a new attempt.
activity-other-puzzles = This is a preview with other puzzles, so your mark will not change.
activity-open-elsewhere = This activity is open elsewhere, in another window. This one now shows your latest work.
activity-session-expired = You have been signed out. Open the activity again on this device, and your work will be sent.
activity-connecting = Connecting to your teacher's gradebook…
activity-connected-late = The gradebook has now connected, so you carry on from the work that it holds for you.
activity-sending = Sending… Keep this page open.
activity-replaced = This activity has changed, so you start again. Your earlier mark stands unless you beat it.
activity-earlier-stands = Your earlier mark, { $mark } out of { $most }, is your best, so it stands in your teacher's gradebook.
activity-outside-sls = Go back to SLS and play there. This page is not connected to a gradebook, so it does not count.
activity-not-counted = This mark does not count. Go back to SLS and do the activity there, without opening a new tab.

## A line for each round, which SLS shows as the teacher's comment

feedback-round = Round { $number }, { $game }: { $percent }%.
feedback-answer = Your answer was { $answer }.
feedback-cards = You played { $cards }.
feedback-guesses = You guessed { $guesses }.
feedback-secret = Your number was { $secret }.
feedback-stones = Your stones were { $stones }.
