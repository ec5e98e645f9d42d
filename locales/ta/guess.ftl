guess-bars = ஒவ்வோர் ஊகத்திலும் சுருங்கும் பட்டைகள். { $replies }
guess-lower = சிறியது
guess-correct = சரி
guess-higher = பெரியது
guess-reasoning = என் சிந்தனை
guess-i-guess = என் ஊகம்
guess-take-back = பதிலைத் திரும்பப் பெறு
guess-how-think = { $from } முதல் { $to } வரை ஒரு முழு எண்ணை நினையுங்கள்.
guess-how-answer = நான் ஊகிப்பேன். உங்கள் எண் அதைவிடச் சிறியதா, பெரியதா, அதுவே சரியா என்று சொல்லுங்கள்.
guess-how-watch = நான் எப்படித் தேர்வு செய்கிறேன் என்று பாருங்கள். எனக்கு { $par } ஊகத்துக்கு மேல் தேவைப்படாது.
guess-your-answers = உங்கள் பதில்கள்
guess-conflict =
    { $reply ->
        [higher] பதில் { $number }‑இல் { $earlier }‑ஐ விடச் சிறியது என்றீர்கள். அப்படி எந்த முழு எண்ணும் { $guess }‑ஐ விடப் பெரியதாக இருக்காது.
       *[lower] பதில் { $number }‑இல் { $earlier }‑ஐ விடப் பெரியது என்றீர்கள். அப்படி எந்த முழு எண்ணும் { $guess }‑ஐ விடச் சிறியதாக இருக்காது.
    }
guess-past-end =
    { $reply ->
        [higher] { $from } முதல் { $to } வரை { $guess }‑ஐ விடப் பெரிய எண் இல்லை.
       *[lower] { $from } முதல் { $to } வரை { $guess }‑ஐ விடச் சிறிய எண் இல்லை.
    }
guess-take-back-answer = பதில் { $number }‑ஐ நீக்கு
guess-i-found =
    { $made ->
        [one] { $made } ஊகத்தில் கண்டுபிடித்தேன்.
       *[other] { $made } ஊகங்களில் கண்டுபிடித்தேன்.
    }
guess-halving-needs = எந்த எண் என்றாலும், பாதியாக்கினால் அதிகபட்சம் { $par } ஊகம்தான் தேவை.
guess-keep-in-head = எண்ணை மனதில் வையுங்கள். அதிகபட்சம் { $par } ஊகத்தில் கண்டுபிடிப்பேன்.
guess-first-question = { $from } முதல் { $to } வரை ஓர் எண்ணை நினையுங்கள். அது { $guess } தானா?
guess-your-number = உங்கள் எண் { $guess }!
guess-question = அது { $guess } தானா?
guess-i-halved = ஒவ்வொரு முறையும், மீதி எண்களின் நடு எண்ணை எடுத்தேன்.
guess-i-pick = { $from } முதல் { $to } வரை { $count } எண்கள். நடு எண்ணை எடுக்கிறேன்; எனவே அதிகபட்சம் { $most } மிஞ்சும்.
guess-easier = எளியது:
guess-next-level = அடுத்த நிலை
guess-time = ஊகிக்கும் நேரம்!
guess-known = தெரிந்தவை
guess-reply-spoken = { $reply }.
guess-entry = உங்கள் ஊகம்
guess-submit = ஊகி
guess-number = ஊகம் { $number }
guess-par = வரம்பு { $par }
guess-confession = உண்மையைச் சொல்கிறேன்: நான் எந்த எண்ணையும் நினைக்கவில்லை. ஒவ்வொரு முறையும் அதிக எண்கள் உள்ள பக்கத்தை வைத்துக்கொண்டேன். அதனால் அதிர்ஷ்டம் உதவாது.
guess-best = இந்தச் சாதனத்தில் சிறந்தது: { $best } ஊகம்.
guess-result-panel = முடிவும் அலசலும்
guess-at-par = இதுவே வரம்பு: எப்போதும் போதுமான மிகக் குறைந்த ஊகங்கள்.
guess-under-par = வரம்பைவிட { $under } குறைவு.
guess-over-par = வரம்பைவிட { $over } அதிகம். பாதியாக்கினால் { $par }‑க்கு மேல் தேவைப்படாது.
guess-lucky-finish = அதிர்ஷ்ட முடிவு: { $chances }‑இல் 1 வாய்ப்புதான் இருந்தது.
guess-risk-paid = அதிர்ஷ்டம்தான்: ஆபத்தான ஊகம் பலித்தது.
guess-found =
    { $well ->
        [yes] { $made } ஊகத்தில் கிடைத்தது!
       *[no] { $made } ஊகத்தில் கிடைத்தது.
    }
guess-kept-par = வரம்பு உறுதி
guess-good = நன்று
guess-uneven = நடுவை விட்டுத் தூரம்
guess-risky = ஆபத்தானது
guess-wasted = முன்பே நீங்கியது
guess-sides = அதற்குக் கீழே { $lower }, மேலே { $higher }.
guess-left-as-before =
    { $left ->
        [one] முன்போலவே { $left } எண் மீதி.
       *[other] முன்போலவே { $left } எண்கள் மீதி.
    }
guess-only-number = மீதி இருந்த ஒரே எண்.
guess-was-right = அதுவே சரி.
guess-it-left =
    { $left ->
        [one] { $left } எண் மீதி.
       *[other] { $left } எண்கள் மீதி.
    }
guess-middle-was = நடு எண் { $middle }.
guess-span = { $from } முதல் { $to }
guess-hundred-square = நூறு கட்டம்
guess-numbers = எண்கள்
guess-from = முதல் எண்
guess-to = கடைசி எண்
guess-you-guess = நீங்கள் ஊகிக்க
guess-devious = தந்திரக்காரர்
guess-computer-guesses = கணினி ஊகிக்க
guess-tracking = மீதி உள்ள எண்கள்
guess-own-range = சொந்த வீச்சு
guess-game = ஆட்டம்
guess-square = ஊகிக்க ஓர் எண்ணைத் தொடு
guess-difficult = கடினம்
guess-challenge = சவால்
guess-chip-computer = கணினி ஊகிக்கும்
guess-chip-devious = தந்திரக்காரர்
guess-chip-hidden = வீச்சு மறைவு
guess-how-ruled-out = முன்பே நீங்கிய எண்ணைச் சொன்னால் கணக்கில் வராது.
guess-how-keep-track = மீதி உள்ள எண்களை நினைவில் வையுங்கள்: நீங்கிய எண்ணைச் சொன்னாலும் கணக்கில் வரும்.
guess-how-find = { $from } முதல் { $to } வரை உள்ள அந்த முழு எண்ணைக் கண்டுபிடியுங்கள்.
guess-how-replies = ஒவ்வோர் ஊகத்துக்கும், என் எண் அதைவிடப் பெரியதா சிறியதா என்று சொல்வேன்.
guess-how-par = வரம்பு { $par } ஊகம். சரியான திட்டம் இருந்தால் அது எப்போதும் போதும்.
guess-said =
    { $reply ->
        [higher] { $guess }‑ஐ விடப் பெரியது
        [lower] { $guess }‑ஐ விடச் சிறியது
       *[correct] அது { $guess }
    }
guess-can-you = என் எண் எது?
guess-reply =
    { $reply ->
        [higher] என் எண் { $guess }‑ஐ விடப் பெரியது
        [lower] என் எண் { $guess }‑ஐ விடச் சிறியது
       *[correct] ஆம்! அது { $guess }
    }
guess-found-among =
    { $count ->
        [one] { $count } எண்ணிலிருந்து கண்டுபிடித்தீர்கள்.
       *[other] { $count } எண்களிலிருந்து கண்டுபிடித்தீர்கள்.
    }
guess-keep-track = தொடக்கத்தில் { $from } முதல் { $to } வரை. மீதியை நீங்களே கவனியுங்கள்.
guess-one-left = ஒரே எண்தான் மீதி.
guess-opening = { $from } முதல் { $to } வரை உள்ள { $count } எண்களில் ஒன்று. { $par } ஊகத்துக்குள் முயலுங்கள்.
guess-left = அது { $from } முதல் { $to } வரை உள்ளது. { $count } எண்கள் மீதி.
guess-found-already = ஏற்கெனவே கண்டுபிடித்துவிட்டீர்கள்.
guess-outside = { $from } முதல் { $to } வரை { $guess } இல்லை. இது கணக்கில் வராது.
guess-repeat = { $guess } முன்பே சொன்னீர்கள். இது கணக்கில் வராது.
guess-ruled-out =
    { $reply ->
        [higher] { $guess } ஆக இருக்காது: என் எண் { $earlier }‑ஐ விடப் பெரியது. இது கணக்கில் வராது.
       *[lower] { $guess } ஆக இருக்காது: என் எண் { $earlier }‑ஐ விடச் சிறியது. இது கணக்கில் வராது.
    }
guess-hint-think = எந்தப் பதில் வந்தாலும் நிறைய எண்களை நீக்கும் ஊகம் எது?
guess-hint-only = { $number } மட்டுமே மீதி.
guess-hint-middle = இன்னும் { $count } எண்கள் உள்ளன. அவற்றின் நடுவுக்கு அருகில் ஊகித்தால் சுமார் பாதி நீங்கும்.
guess-hint-one-good =
    { $certain ->
        [yes] { $number } என்று ஊகித்தால் மட்டுமே வரம்புக்குள் முடிப்பது உறுதி.
       *[no] இனி மிகக் குறைந்த ஊகங்களில் முடிக்க { $number } மட்டுமே வழி.
    }
guess-hint-good =
    { $certain ->
        [yes] { $from } முதல் { $to } வரை எதை ஊகித்தாலும் வரம்புக்குள் முடிப்பது உறுதி.
       *[no] இனி மிகக் குறைந்த ஊகங்களில் முடிக்க, { $from } முதல் { $to } வரை எதையும் ஊகிக்கலாம்.
    }
guess-hint-try = { $from } முதல் { $to } வரை நடு எண் சுமார் { $middle }. அதை முயலுங்கள்.
