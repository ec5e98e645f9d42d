settings-clock = Clock
settings-comfort = Sound and display
settings-play-against = Play against
settings-show = Show
settings-hide = Hide
settings-save-round = Save round
settings-new-game = Start a new game
settings-hints = Hints
settings-turn-clock = Clock for each turn
settings-seconds = { $seconds } s
settings-minutes = { $minutes } min
settings-start-again = Start again
settings-end-match = Lose this match? Press again
settings = Settings
settings-friend = A friend
settings-sharing = Sharing this device?
settings-cannot-save = This browser does not let On Target save anything, so nothing is kept.
settings-erased = Everything has been erased.
settings-erase = Erase saved progress
settings-keep = Keep it
settings-erase-everything = Erase everything
settings-erase-warning = This erases every saved game, mark, player's name and preference on this device.
settings-teacher-data-stays = The teacher's classes, activities and class board stay.
settings-teacher-data-goes = It also erases the teacher's classes in Results ({ $classes }), activities ({ $drafts }) and class board.
settings-progress-erased = Saved progress has been erased.
settings-automatic = Automatic
settings-light = Light
settings-dark = Dark
settings-sounds = Sounds
settings-read-aloud = Read aloud
settings-colours = Colours
settings-shortcuts = Keyboard shortcuts
settings-optional = Optional
settings-blue-name = Blue's name
settings-red-name = Red's name
settings-switched =
    { $on ->
        [yes] { $label } on
       *[no] { $label } off
    }
settings-off = Off
settings-on = On
settings-large-text = Large text
settings-creature = The frog
settings-look = Look
settings-look-usual = Usual
settings-look-young = For the youngest
settings-room = Set up every device
say-again = Say it again
stars =
    { $stars ->
        [one] { $stars } star out of { $most }
       *[other] { $stars } stars out of { $most }
    }
