settings-clock = கடிகாரம்
settings-comfort = ஒலியும் திரையும்
settings-play-against = எதிராளி
settings-show = காட்டு
settings-hide = மறை
settings-save-round = சுற்றைச் சேமி
settings-new-game = புது ஆட்டம்
settings-hints = குறிப்புகள்
settings-turn-clock = ஒரு முறைக்கான நேரம்
settings-seconds = { $seconds } நொடி
settings-minutes = { $minutes } நிமி
settings-start-again = மீண்டும் தொடங்கு
settings-end-match = போட்டியை விடவா? மீண்டும் அழுத்து
settings = அமைப்புகள்
settings-friend = நண்பர்
settings-sharing = இது பொதுச் சாதனமா?
settings-cannot-save = On Target எதையும் சேமிக்க இந்த உலாவி விடவில்லை. எனவே எதுவும் தங்காது.
settings-erased = எல்லாம் அழிக்கப்பட்டது.
settings-erase = சேமித்ததை அழி
settings-keep = இருக்கட்டும்
settings-erase-everything = எல்லாம் அழி
settings-erase-warning = இந்தச் சாதனத்தில் சேமித்த எல்லா ஆட்டங்கள், மதிப்பெண்கள், ஆடுபவர் பெயர்கள், விருப்பங்களும் அழியும்.
settings-teacher-data-stays = ஆசிரியரின் வகுப்புகள், செயல்பாடுகள், வகுப்புப் பலகை அழியாது.
settings-teacher-data-goes = ஆசிரியரின் வகுப்புகள் ({ $classes }), செயல்பாடுகள் ({ $drafts }), வகுப்புப் பலகை ஆகியவையும் அழியும்.
settings-progress-erased = சேமித்த முன்னேற்றம் அழிக்கப்பட்டது.
settings-automatic = தானாக
settings-light = வெளிர்
settings-dark = இருள்
settings-sounds = ஒலிகள்
settings-read-aloud = உரக்க வாசி
settings-colours = நிறங்கள்
settings-shortcuts = குறுக்கு விசைகள்
settings-optional = விரும்பினால்
settings-blue-name = நீலம்: பெயர்
settings-red-name = சிவப்பு: பெயர்
settings-switched =
    { $on ->
        [yes] { $label }: உண்டு
       *[no] { $label }: இல்லை
    }
settings-off = இல்லை
settings-on = உண்டு
settings-large-text = பெரிய உரை
settings-creature = தவளை
settings-look = தோற்றம்
settings-look-usual = இயல்பு
settings-look-young = மழலையர்
settings-room = எல்லாச் சாதனத்திலும் அமை
say-again = மீண்டும் சொல்
stars =
    { $stars ->
        [one] { $most }‑க்கு { $stars } நட்சத்திரம்
       *[other] { $most }‑க்கு { $stars } நட்சத்திரங்கள்
    }
