teach-add-race = Add Race
teach-add-guess = Add Guess
teach-add-numbers = Add Numbers
teach-add-letters = Add Letters
teach-add-conundrum = Add Conundrum
teach-added = { $name } added as round { $number }.
teach-undone = The last change is undone.
teach-no-rounds = No rounds yet. Add one:
teach-most-rounds = { $most } rounds is the most that an activity can have.
teach-rounds-so-far =
    { $rounds ->
        [one] { $rounds } round of up to { $most }.
       *[other] { $rounds } rounds of up to { $most }.
    }
teach-make-it-yours = Title and rounds
teach-title = Title
teach-title-example = Such as 5B, Friday
teach-round = Round
teach-fresh = Fresh for each pupil
teach-same = Same for the class
teach-same-if-alike = Same if they pick alike
teach-changed = Round { $number } changed.
teach-round-settings = Round settings
teach-duplicated = Round { $number } duplicated.
teach-moved =
    { $up ->
        [yes] Round { $number } moved up.
       *[no] Round { $number } moved down.
    }
teach-removed = Round { $number } removed.
teach-preview-title = Preview of round { $number }
teach-change = Change round { $number }
teach-preview = Preview round { $number }
teach-move-up = Move up round { $number }
teach-move-down = Move down round { $number }
teach-duplicate = Duplicate round { $number }
teach-remove = Remove round { $number }
teach-target = target { $target }
teach-clock = { $seconds } s clock
teach-no-hints = no hints
teach-worksheets = Worksheets to print
teach-board = Class board for the projector
teach-in-the-room = In the room
teach-link = Link, QR code or embed
teach-no-marks = Pupils hand in from their summary. Add their work to Results.
teach-link-how = Post the link, project the code, or paste the embed code into a page's HTML editor.
teach-get-link = Get the link
teach-file = One HTML file
teach-scorm = SCORM 1.2 package
teach-scorm-marks = Reports status, time and a mark out of 100, and resumes on any device.
teach-scorm-how = Upload the zip without unpacking it. Moodle: Add an activity, SCORM package. Canvas: the SCORM page.
teach-get-scorm = Download SCORM
teach-sls = Singapore SLS
teach-sls-marks = Reports a running mark. Set the maximum marks to { $most }.
teach-sls-how = Upload the zip to an Interactive Response question. A preview there sends no marks.
teach-get-sls = Download for SLS
teach-try = Try it as a pupil
teach-give = Give it to the class
teach-caution = Marks are worked out on the pupil's device, so they suit practice and not exams.
teach-share = Share this activity
teach-marks = Pupils see
teach-percentages = Percentages
teach-stars = Stars
teach-young = for the youngest
teach-editor = Edit activity
teach-yours = Your activities
teach-new = New activity
teach-none-yet = Start from a lesson below, or make your own. Each is kept on this device as you edit it.
teach-older = { $count } older
teach-results-of =
    { $named ->
        [yes] { $name }: { $count } handed in
       *[no] { $count } handed in
    }
teach-remove-draft = Remove
teach-remove-sure = Remove it? Press again
teach-draft-removed = { $title } is removed. Its link still works.
teach-paste = Paste a link to edit it
teach-open = Open
teach-notes = Notes: { $lesson }
teach-out-of-reach = These tiles cannot make { $target }. The nearest is { $nearest }, which will earn full marks.
teach-card = Card to print
teach-scan = Scan this with a tablet's camera to start.
