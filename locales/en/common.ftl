percent = { $percent }%
next-round = Next round
round-of = Round { $number } of { $rounds }
hard = Hard
game-how-to-play = How to play
share = Share
game-share = Share this puzzle
hint-priced = { $label } (−{ $cost }%)
hint-next = Next hint
undo = Undo
easy = Easy
medium = Medium
target = Target
review = Review
play-again = Play again
result-panel = Result
done = Done
offline = Offline
blue = Blue
red = Red
card-word =
    { $card ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[13] thirteen
    }
clock-pause = Pause the clock
clock-left =
    { $seconds ->
        [one] { $seconds } second left
       *[other] { $seconds } seconds left
    }
entry-blank = Type a number first.
entry-not-digits = Use digits to write your number, like 42.
entry-not-whole = Use a whole number, with no decimal point or fraction.
entry-two-numbers = That could be two numbers. Type just one, like 1000 or 1,000.
entry-too-big = That number is far too big.
form-lower = Lower
form-higher = Higher
hint-close = Close the hint
hint = Hint
hint-stage = { $stage } of { $stages }
notice-damaged = Some saved progress is damaged. It has been left as it is, and you can play on.
notice-newer = Some progress was saved by a newer version of On Target. It has been left as it is, and you can play on.
notice-dismiss = Dismiss
offline-download = Download as one file
offline-frame-forbids = If nothing downloads, this frame forbids it. Open it in a tab of its own.
offline-update = Update now
offline-new-version = A new version is ready.
offline-ready = Ready to play offline.
offline-saving = Saving the games for offline play…
offline-failed = The games could not be saved for offline play. Reload to try again.
offline-one-file = Every game is in this one file. A saved copy needs no connection.
offline-impossible = To play offline, download the games as one file.
offline-install = Install
offline-install-by-hand = To install, tap your browser's Share button, then Add to Home Screen.
offline-no-download = The file did not download. Check your connection and try again.
print-refused = This frame does not allow printing. Open it in a tab of its own, or take a screenshot.
print = Print
share-too-long = This link is too long for a QR code. Send the link itself instead.
share-qr = QR code of the link
screen-more = More
screen-full = Full screen
app-name = On Target
screen-title = { $title } · On Target
share-get-file = Download file
share-file-how = Put it on a shared drive or attach it to a post. It plays in any browser, with no internet.
share-downloading = Downloading { $file }
share-no-file = The file could not be made. Check the connection and try again.
share-frame-title = { $title } (On Target)
share-link = Link
share-copy-link = Copy link
share-frame = Embed code
share-copy-frame = Copy embed code
share-copy = Copy
share-puzzle = The puzzle
share-moves = With the moves
share-classroom = Google Classroom
share-teams = Microsoft Teams
share-copied = Copied.
share-select = Select the text above and copy it.
sheet-close = Close
words-loading = Loading the words…
try-again = Try again
words-failed = The word list did not load. Check the connection.
part-loading = Loading…
part-failed = This part of On Target did not download. Check the connection and try again. If it still will not come, reload the page.

guess-minus = Minus
guess-enter = Enter
guess-delete = Delete
