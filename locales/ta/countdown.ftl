countdown-refuse-word = ஏற்காதே
countdown-allow-word = ஏற்கிறோம்
countdown-final-scores = இறுதிப் புள்ளிகள்
countdown-appeal = ஏற்கக் கேள்
countdown-buzz = மணி
countdown-your-word = உங்கள் சொல்
countdown-word-example = தொடு அல்லது எழுது
countdown-submit = அனுப்பு
countdown-junior-example = எ.கா. 4 + 3
countdown-method-example = எ.கா. (3 + 7) × 25
countdown-answer-value = விடை { $value }
countdown-declare-value = { $value } அறிவி
countdown-answer = விடை
countdown-declare = அறிவி
countdown-your-method = உங்கள் வழி
countdown-buzzer = { $name }: மணி ({ $key })
countdown-your-declaration = உங்கள் அறிவிப்பு
countdown-length = { $length } எழுத்து
countdown-number-made = கிடைத்த எண்
countdown-put-back = { $letter }‑ஐத் திருப்பி வை
countdown-shuffle = கலக்கு
countdown-clear = அழி
countdown-back = கவுண்டவுனுக்குச் செல்
countdown-you = நீங்கள்
countdown-paused = இடைவேளை
countdown-to-answer = { $name } விடை தரலாம்
countdown-number-first = முதலில் எண்ணையும் பிறகு குறியையும் தொடுங்கள்.
countdown-add = கூட்டு
countdown-subtract = கழி
countdown-multiply = பெருக்கு
countdown-divide = வகு
countdown-choose-sign = இப்போது ஒரு குறியைத் தொடுங்கள்.
countdown-another-conundrum = இன்னொரு சொற்புதிர்
countdown-large = { $large } பெரிது
countdown-large-are = பெரிய எண்கள்: 25, 50, 75, 100.
countdown-vowels = { $vowels } உயிர்
countdown-at-once = அல்லது மொத்தமாக:
countdown-vowel = உயிர்
countdown-consonant = மெய்
countdown-to-player = { $name }: { $request }
countdown-computer-picks = கணினி தேர்வு செய்கிறது…
countdown-how-many-large = எத்தனை பெரிய எண்கள்?
countdown-pick-letters = ஒன்பது எழுத்துகளை எடுங்கள்.
countdown-buzz-when = ஒன்பது எழுத்துச் சொல் தெரிந்ததும் மணி அடியுங்கள். ஆளுக்கு ஓர் ஊகம்தான்.
countdown-computer-buzzed = கணினி மணி அடித்தது…
countdown-computer-thinks = கணினி யோசிக்கிறது…
countdown-your-turn = உங்கள் முறை. நீங்கள் முடிக்கும் வரை { $other } தந்த விடை தெரியாது.
countdown-both-think = இருவரும் யோசியுங்கள். முதலில் { $name } விடை தர வேண்டும். { $other }, அப்போது பார்க்காதீர்கள்.
countdown-junior-aim = { $target } வர வேண்டும். எண், குறி, இன்னோர் எண் எனத் தொடுங்கள்.
countdown-buzz-stops-clock = மணி அடித்தால், எழுதும்போது கடிகாரம் நிற்கும்.
countdown-which-number = எந்த எண் கிடைத்தது?
countdown-how-long = உங்கள் சொல்லில் எத்தனை எழுத்து?
countdown-time-up = நேரம் முடிந்தது.
countdown-show-how = { $value } எப்படி வந்தது என்று காட்டுங்கள். அவசரம் இல்லை.
countdown-enter-declared = உங்கள் { $length } எழுத்துச் சொல்லை உள்ளிடுங்கள். அவசரம் இல்லை.
countdown-enter-word = சொல்லை உள்ளிடுங்கள்.
countdown-ruling = { $name } தந்த { $word } பட்டியலில் இல்லை. இருவரும் ஏற்கிறீர்களா?
countdown-letters-are = எழுத்துகள்: { $letters }.
countdown-numbers-are = எண்கள்: { $tiles }. இலக்கு { $target }.
countdown-undone = படி நீக்கப்பட்டது.
countdown-best-method = ஒரு சிறந்த வழி: { $method }.
countdown-answer-in-panel = விடை, முடிவுப் பகுதியில் உள்ளது.
countdown-round-begins = சுற்று { $number }: { $kind }.
countdown-still-loading = சொற்கள் இன்னும் வரவில்லை. சற்றுப் பொறுத்து முயலுங்கள்.
countdown-here-is-how = இதோ வழி.
countdown-nothing-scored = இந்த முறை புள்ளி இல்லை.
countdown-well-done = அருமை!
countdown-round-over = சுற்று முடிந்தது.
countdown-points =
    { $points ->
        [0] { $points } புள்ளி.
        [one] { $points } புள்ளி!
       *[other] { $points } புள்ளிகள்!
    }
countdown-nobody-scores = யாருக்கும் புள்ளி இல்லை.
countdown-scores =
    { $you ->
        [yes] உங்களுக்கு { $points } புள்ளி.
       *[no] { $name }: { $points } புள்ளி.
    }
countdown-both-score = { $first }, { $second }: ஆளுக்கு { $points } புள்ளி.
countdown-wrong-guess = தவறான ஊகம்
countdown-not-allowed = செல்லாது
countdown-no-answer = விடை இல்லை
countdown-exactly-right = மிகச் சரி: { $method } = { $value }.
countdown-nearest = கிடைத்தது { $value }; வித்தியாசம் { $away }. இதைவிட யாரும் நெருங்க முடியாது.
countdown-away = கிடைத்தது { $value }; வித்தியாசம் { $away }.
countdown-word-length = { $word }: { $length } எழுத்துச் சொல்.
countdown-word-right = { $word } சரி.
countdown-time-ran-out = நேரம் முடிந்தது.
countdown-tie-break = சமன் முறிவு
countdown-tie-break-short = சமன்
countdown-round-by-round = சுற்று வாரியாக
countdown-scoreboard = { $scores }. புள்ளிப் பலகை
countdown-best = இந்தச் சாதனத்தில் சிறந்தது: { $best } புள்ளி.
countdown-match-summary = போட்டிச் சுருக்கம்
countdown-you-scored =
    { $points ->
        [0] இந்த முறை புள்ளி இல்லை.
        [one] உங்களுக்கு { $points } புள்ளி!
       *[other] உங்களுக்கு { $points } புள்ளிகள்!
    }
countdown-wins-match =
    { $you ->
        [yes] போட்டியில் வென்றீர்கள்.
       *[no] போட்டியில் { $name } வெற்றி.
    }
countdown-margin = புள்ளிகள் { $winner }–{ $loser }.
countdown-no-round = எந்தச் சுற்றும் இன்னும் முடியவில்லை.
countdown-player-picks = ஆடுபவர் தேர்வு
countdown-vowels-setting = உயிரெழுத்து
countdown-own-letters = அல்லது சொந்த எழுத்துகள்
countdown-letters-example = 3–9 எழுத்து
countdown-own-word = சொந்தச் சொல் (கலைத்தும் தரலாம்)
countdown-scramble-example = விரும்பினால்: 9 எழுத்து
countdown-format = வகை
countdown-quick = விரைவு: 5 சுற்று
countdown-australian = ஆஸ்திரேலியா: 9 சுற்று
countdown-junior-to = சிறார்: { $highest } வரை
countdown-any = ஏதேனும்
countdown-show-rules = டிவி விதி: தீர்வு இல்லாமலும் வரும்
countdown-tiles = வில்லைகள்
countdown-fewest-tiles = குறைந்தபட்ச வில்லைகள்
countdown-your-tiles = உங்கள் வில்லைகள்
countdown-tiles-example = எ.கா. 25 50 75 100 3 6
countdown-target-example = எ.கா. 952
countdown-signs = குறிகள்
countdown-add-subtract = + − மட்டும்
countdown-own-puzzle = சொந்தப் புதிரை அமை
countdown-also-spell = இந்த எழுத்துகளில் { $word } என்பதும் வரும். இரண்டுக்கும் புள்ளி உண்டு; ஆனால் குறிப்புகள் அந்தச் சொல்லையே காட்டும். இவற்றையே வைக்க மீண்டும் அழுத்துங்கள்.
countdown-spell-nothing = பட்டியலில் உள்ள எந்த ஒன்பது எழுத்துச் சொல்லும் இந்த எழுத்துகளில் வராது.
countdown-nobody = யாருமில்லை
countdown-this-round = இந்தச் சுற்று
countdown-pass = விடு
countdown-passes = { $name }: விடு
countdown-show-solution = தீர்வைக் காட்டு
countdown-show-words = சிறந்த சொற்கள்
countdown-show-meaning = பொருள் காட்டு
countdown-show-answer = விடை காட்டு
countdown-for-no-marks = { $label } (0%)
countdown-give-up = விடவா? மீண்டும் அழுத்து
countdown-declare-now = இப்போது அறிவியுங்கள். பிறகு வில்லைகளும், உள்ளிட நேரமும் கிடைக்கும்.
countdown-closest = இதுவரை நெருங்கியது: { $closest }; வித்தியாசம் { $away }
countdown-your-working = உங்கள் படிகள்
countdown-the-answer = விடை
countdown-solution-with =
    { $tiles ->
        [one] { $tiles } வில்லையில் ஒரு தீர்வு
       *[other] { $tiles } வில்லைகளில் ஒரு தீர்வு
    }
countdown-nearest-is = மிக நெருங்கியது { $value }; வித்தியாசம் { $away }
countdown-no-word = இந்த எழுத்துகளில் சொல் எதுவும் வராது.
countdown-all-words = எல்லாச் சொல்லும்
countdown-best-words = சிறந்த சொற்கள்
countdown-rare-words = அரியவை: { $words }
countdown-no-meaning = பொருள்களை ஏற்ற முடியவில்லை. இணையத்தைச் சரிபாருங்கள்.
countdown-rare = அரிது
countdown-model-written = பெரும்பாலான பொருள்களை AI எழுதியது.
countdown-masked = வகுப்புக்குத் தகாத சொல் போல் இருப்பதால் மறைக்கப்பட்டது.
countdown-reordered = வகுப்புக்குத் தகாத சொல் தெரிந்ததால் எழுத்துகள் கலைக்கப்பட்டன.
countdown-spelling = எழுத்துக்கூட்டல்
countdown-spelling-british = பிரிட்டிஷ்
countdown-spelling-any = பிரிட்டிஷ் / அமெரிக்கன்
countdown-cannot-be-made = { $target } வராது. மிக நெருங்கியது { $goal }.
countdown-you-have-it = கிடைத்துவிட்டது: { $goal } என்று அறிவியுங்கள்.
countdown-can-reach =
    { $begun ->
        [yes] இப்போதும் { $goal }‑ஐ அடையலாம்.
       *[no] { $goal }‑ஐ அடையலாம்.
    }
countdown-steps-after =
    { $steps ->
        [one] பிறகு இன்னும் ஒரு படியில் { $goal } வரும்.
       *[other] பிறகு இன்னும் { $steps } படிகளில் { $goal } வரும்.
    }
countdown-try-step = அடுத்து, { $step } செய்து பாருங்கள்.
countdown-cannot-reach = இங்கிருந்து { $goal }‑ஐ அடைய முடியாது.
countdown-step-lost-it =
    { $typed ->
        [yes] { $step } என்ற படியில் வழி தவறியது. அதை நீக்கி, வேறு வழியில் முயலுங்கள்.
       *[no] படி { $number }‑இல் ({ $step }) வழி தவறியது. அந்தப் படி நீங்கும் வரை பின்செல்லுங்கள்.
    }
countdown-word-with = { $length } எழுத்துச் சொல் ஒன்று உள்ளது.
countdown-starts = அது { $start } என்று தொடங்கும்.
countdown-starts-and-ends = அது { $start } என்று தொடங்கி { $end } என்று முடியும். இடையில் இன்னும் { $missing } எழுத்து.
countdown-letters-aim = முடிந்த அளவு நீளமான சொல்லை அமையுங்கள். ஒரு வில்லை ஒரு முறைக்கு மேல் வரக் கூடாது.
countdown-numbers-aim = முடிந்த அளவு இலக்கை நெருங்குங்கள். ஒரு வில்லை ஒரு முறைக்கு மேல் வரக் கூடாது.
countdown-conundrum-aim = ஒன்பது எழுத்தும் வரும் சொல்லைக் கண்டுபிடியுங்கள்.
countdown-rounds = { $rounds } சுற்று
countdown-set-tiles = தந்த வில்லைகள்
countdown-junior-up-to = சிறார், { $highest } வரை
countdown-needs = { $needs } வில்லை தேவை
countdown-chip-add-subtract = + − மட்டும்
countdown-chip-show-rules = டிவி விதி
countdown-set-letters = தந்த எழுத்துகள்
countdown-how-numbers = எண், குறி, இன்னோர் எண் எனத் தொடுங்கள், அல்லது வழியை எழுதுங்கள். ஒவ்வொரு படியிலும் மிகை முழு எண் வர வேண்டும்.
countdown-how-numbers-score = சரியாக வந்தால் 10 புள்ளி. வித்தியாசம் 5 வரை என்றால் 7 புள்ளி; 10 வரை என்றால் 5 புள்ளி.
countdown-how-junior-score = சரியாக வந்தால் 10 புள்ளி. கணக்கின் விடையில் வித்தியாசம் 1 என்றால் 7 புள்ளி; 2 என்றால் 5 புள்ளி.
countdown-how-letters = வில்லைகளைத் தொடுங்கள் அல்லது எழுதுங்கள். குறைந்தது மூன்று எழுத்து வேண்டும். பெயர்களும் சுருக்கங்களும் செல்லாது.
countdown-how-letters-score = எழுத்துக்கு 1 புள்ளி. ஒன்பதும் வந்தால் 18 புள்ளி.
countdown-how-conundrum = இதற்கு 10 புள்ளி. இன்னொருவருடன் ஆடினால், ஆளுக்கு ஓர் ஊகம்தான்.
countdown-how-pick = எழுத்துகள், எண்கள் சுற்றுகளுக்கு மாறி மாறி வில்லைகளை எடுங்கள்.
countdown-how-match-score = அதிக நீளமான சொல்லுக்கு அல்லது அதிகம் நெருங்கிய எண்ணுக்கு மட்டுமே புள்ளி. சமன் என்றால் இருவருக்கும்.
countdown-how-declare = நேரம் முடிந்ததும், சொல்லின் நீளத்தையோ உங்கள் எண்ணையோ அறிவியுங்கள். பிறகு நிதானமாக உள்ளிடுங்கள்.
countdown-how-last-round = கடைசிச் சுற்று சொற்புதிர். முதலில் கண்டுபிடிப்பவருக்கு 10 புள்ளி. போட்டி சமன் ஆனால் இன்னொன்று வரும்.
countdown-new-numbers = புது எண்கள்
countdown-new-letters = புது எழுத்துகள்
countdown-new-conundrum = புதுச் சொற்புதிர்
countdown-new-match = புதுப் போட்டி
countdown-answer-setting = விடை
countdown-answer-any = எப்படியும்
countdown-not-right =
    { $you ->
        [yes] சரியல்ல.
       *[no] { $name }, இது சரியல்ல.
    }
countdown-too-slow =
    { $you ->
        [yes] விடை தரும் நேரம் முடிந்தது.
       *[no] { $name } நேரத்துக்குள் விடை தரவில்லை.
    }
countdown-has-passed =
    { $you ->
        [yes] விட்டுவிட்டீர்கள்.
       *[no] { $name } ஆடும் வாய்ப்பு விடப்பட்டது.
    }
countdown-may-still =
    { $you ->
        [yes] நீங்கள் இன்னும் விடை தரலாம்.
       *[no] { $name } இன்னும் மணி அடிக்கலாம்.
    }
countdown-built-on =
    { $you ->
        [yes] நீங்கள் செய்த { $start } என்பதைத் தொடர்ந்தால்:
       *[no] { $name } செய்த { $start } என்பதைத் தொடர்ந்தால்:
    }
countdown-numbers-only = எண் மட்டும்: 5 சுற்று
countdown-how-numbers-match = மாறி மாறி வில்லைகளை எடுங்கள். அதிகம் நெருங்கிய எண்ணுக்கே புள்ளி; சமன் என்றால் இருவருக்கும். போட்டி சமன் ஆனால் இன்னொரு சுற்று உண்டு.
