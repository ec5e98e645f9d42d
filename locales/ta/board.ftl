board-round = சுற்று { $number }
board-scores = { $answer }: { $points } புள்ளி.
board-beaten = { $answer } சரி. ஆனால் வேறோர் அணியின் விடை இதைவிடச் சிறந்தது.
board-entry = மாணவரின் வழி அல்லது சொல்
board-method-example = வழியைச் சோதி
board-word-example = சொல்லைச் சோதி
board-check = சோதி
board-blank =
    { $numbers ->
        [yes] சோதிக்க எதுவும் இல்லை. மாணவரின் வழியை உள்ளிடுங்கள், அல்லது வில்லைகளில் காட்டச் சொல்லுங்கள்.
       *[no] சோதிக்க எதுவும் இல்லை. மாணவரின் சொல்லை உள்ளிடுங்கள், அல்லது வில்லைகளில் அமைக்கச் சொல்லுங்கள்.
    }
board-another = இச்சுற்றுக்கு வேறு புதிர்
board-stop = நிறுத்து
board-start = தொடங்கு
board-answers = விடைகள்
board-keys = விசைகள்: S கடிகாரம், T அணிகள், C சோதிக்க, R விடை காட்ட, D அடுத்த சுற்று.
board-reveal = காட்டு
board-next-step = அடுத்த படி
board-other-ways = பிற வழிகள்
board-way = { $name }: வழி { $number }/{ $ways }
board-dealt = பலகையில் புதிய புதிர் வந்துள்ளது.
board-whose =
    { $numbers ->
        [yes] { $name } தந்த வழி
       *[no] { $name } தந்த சொல்
    }
board-checked = { $answer } · { $points } புள்ளி
board-checked-by = { $name }: { $answer } · { $points } புள்ளி
board-team = அணி { $number }
board-team-has = { $name }: { $score } புள்ளி
board-says = சொன்னது { $value }
board-impossible = { $value } வராது
board-has-it = கிடைத்தது
board-declare = அறிவி
board-declaration = { $name } அறிவிப்பு
board-ask-numbers = ஒவ்வோர் அணியும் பெற்ற எண்ணை உள்ளிடுங்கள். பிறகு வழி தவறானால், இங்கே வந்து அழியுங்கள்.
board-ask-letters = ஒவ்வோர் அணியின் சொல் நீளத்தை உள்ளிடுங்கள். பிறகு சொல் தவறானால், இங்கே வந்து அழியுங்கள்.
board-ask-conundrum = சொல்லைக் கண்டுபிடித்த அணிகளைக் குறியுங்கள்.
board-score-round = புள்ளி வழங்கு
board-finish = புள்ளி தந்து முடி
board-points-for = { $team }: { $points }
board-podium = வெற்றி மேடை
board-place = இடம் { $place }
board-winners =
    { $count ->
        [0] இதுவே கடைசிச் சுற்று.
        [1] { $names } வெற்றி!
       *[other] கூட்டாக முதலிடம்: { $names }!
    }
board-again = புதிய தொடர்
board-team-count = { $count } அணிகள்
board-name-example = பெயர்
board-title-example = எ.கா. பள்ளிக் கோப்பை
board-zero = 0‑இலிருந்து தொடங்கு
board-teams = அணிகள்
board-rounds = சுற்றுகள்
board-any-rounds = முடிவின்றி
board-who-scores = புள்ளி யாருக்கு
board-best-scores = சிறந்த விடை
board-all-score = எல்லா அணியும்
board-not-changed = அமைப்புகள் மாறவில்லை. { $why }
