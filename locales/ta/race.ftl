race-thinking = யோசிக்கிறது…
race-computer =
    { $strength ->
        [easy] கணினி, எளிது
        [medium] கணினி, மிதம்
       *[perfect] கணினி, வல்லுநர்
    }
race-time-to-play = ஆடும் நேரம்!
race-your-turn = உங்கள் முறை
race-total-across = மொத்தம் { $total }
race-card-in-deck = { $colour } { $card } { $word }, மீதி { $left }
race-card = { $colour } { $card } { $word }
race-show-last-stone = கடைசிக் கல் காட்டு
race-show-stones = கற்களைக் காட்டு
race-last-hint = கடைசிக் குறிப்பு
race-show-card = அட்டை காட்டு
race-play = ஆடு
race-play-card = { $card } போடுங்கள்.
race-first-would-win = முதலில் ஆடினால் நிச்சயம் வெல்ல முடியும்.
race-second-would-win = இரண்டாவதாக ஆடினால் நிச்சயம் வெல்ல முடியும்.
race-watch-for-slip = தொடர்ந்து ஆடுங்கள்; எதிராளி தவறுகிறாரா என்று பாருங்கள்.
race-lost = இனி எந்த அட்டையிலும் வெற்றி உறுதி இல்லை: { $other } நிச்சயம் வெல்ல முடியும்.
race-think-of-cards = முதலில் முடிவை யோசியுங்கள். { $target }‑க்கு அருகில் எந்த அட்டைகளை நீங்கள் இன்னும் போட முடியும்?
race-think-of-safety = முதலில் முடிவை யோசியுங்கள். எந்த மொத்தத்தில் { $other } போடப் பாதுகாப்பான அட்டையே இருக்காது?
race-think-backwards = { $target }‑இலிருந்து பின்னோக்கி யோசியுங்கள். அதற்குச் சற்று முன் எதை அடைந்தால் { $other } உங்களைத் தடுக்க முடியாது?
race-winning-cards = இப்போது { $cards } போட்டால் நிச்சயம் வெல்ல முடியும்.
race-total-does-not-decide = இந்த ஆட்டத்தை மொத்தம் மட்டுமே தீர்மானிக்காது.
race-last-stone-passed = கடைசிப் படிக்கல் { $stone }. பந்தயம் அதை அடைந்துவிட்டது அல்லது தாண்டிவிட்டது.
race-last-stone = கடைசிப் படிக்கல் { $stone }. அதை அடைந்தால், { $other } எதைப் போட்டாலும் நீங்கள் வெல்லலாம்.
race-no-stone = { $target }‑க்கு முன் படிக்கல் இல்லை.
race-stones-repeat = எந்தக் கல்லை அடைந்தாலும் நிச்சயம் வெல்ல முடியும். இங்கே கற்கள் { $every } இடைவெளியில் திரும்ப வரும்.
race-land-on-stones = இவற்றில் எந்தக் கல்லை அடைந்தாலும் நிச்சயம் வெல்ல முடியும்.
race-work-back = { $end }‑இலிருந்து { $sum } இடைவெளியில் பின்னோக்கிச் செல்லுங்கள். கல்லில் நின்ற பின், { $other } போடும் அட்டையும் உங்களுடையதும் சேர்ந்து { $sum } வரச் செய்யுங்கள்.
race-formula-key = n என்பது மிகப் பெரிய அட்டை, { $highest }. i என்பது பின்னோக்கித் தாவிய எண்ணிக்கை.
race-formula-end = முடிவு { $end }. அதுவே கடைசிப் பாதுகாப்பான மொத்தம்.
race-formula = முடிவு { $sign } i × (n + 1)
race-no-partner = வழக்கமான கற்களுக்கு, ஒவ்வோர் அட்டை இணையும் { $sum } தர வேண்டும். ஆனால் { $other } { $card } போட்டால், உங்களிடம் { $partner } இல்லை.
race-own-partner = வழக்கமான கற்களுக்கு, ஒவ்வோர் அட்டை இணையும் { $sum } தர வேண்டும். ஆனால் { $other } { $card } போட்டால், நீங்கள் மீண்டும் { $card } போடக் கூடாது.
race-cards-run-out = வழக்கமான கற்கள் இங்கே தவறலாம்: அடுத்த கல்லுக்குத் தேவையான அட்டை தீர்ந்திருக்கலாம்.
race-other-ways = { $end }‑இலிருந்து பின்னோக்கி { $sum } இடைவெளியில் வரும் மொத்தங்கள் இப்போதும் வெல்லும். இந்த விதிகளில் வேறு வழிகளும் இருக்கலாம்.
race-plays = { $name } போட்டது { $card }.
race-you-go = நீங்கள் ஆடுவது
race-first = முதலில்
race-second = இரண்டாவது
race-tap-stones = உங்கள் படிக்கற்களைத் தொடுங்கள்: வெற்றி உறுதியாக நீங்கள் அடைய வேண்டிய மொத்தங்கள்.
race-plan-rules = உங்கள் அட்டைகள் { $cards }. உங்கள் கற்களில் மட்டுமே நிற்பீர்கள். { $other } போடக்கூடிய எல்லா அட்டைகளும் சோதிக்கப்படும்.
race-test-plan = திட்டத்தைச் சோதி
race-change-plan = திட்டத்தை மாற்று
race-back-to-game = ஆட்டத்துக்குச் செல்
race-totals = அடையும் மொத்தங்கள்
race-proved = நிரூபித்தீர்கள்!
race-plan-wins = உங்கள் திட்டம் எப்போதும் வெல்லும். { $other } எதைப் போட்டாலும் உங்களிடம் பதில் உண்டு.
race-strays =
    { $count ->
        [one] ஆனால் { $totals } கல் அல்ல: திட்டத்துக்கு அது தேவையில்லை; அங்கே நின்றால் தோற்கலாம்.
       *[other] ஆனால் { $totals } கற்கள் அல்ல: திட்டத்துக்கு அவை தேவையில்லை; அங்கே நின்றால் தோற்கலாம்.
    }
race-other-wins = { $from }‑இலிருந்து { $other } { $card } போட்டு வெற்றி.
race-leads-to-loss = அதனால் { $total } வரும்; { $other } வெற்றி.
race-no-stone-in-reach = { $other } { $card } போட, மொத்தம் { $total }. உங்கள் எந்த அட்டையும் உங்கள் கல்லை அடையாது.
race-no-first-card = எந்த முதல் அட்டையும் உங்கள் கல்லை அடையாது.
race-think-who-starts = ஆனாலும் கற்கள் சரி. யார் தொடங்குவது என்று மீண்டும் யோசியுங்கள்.
race-refuted = இந்தத் திட்டம் தோற்கலாம்.
race-proof-loses = தோல்வி
race-other-starts = தொடங்குவது { $other }.
race-you-start = நீங்கள் { $cards } போட்டுத் தொடங்குங்கள்.
race-proof-key = ஒவ்வொரு வரியிலும்: மொத்தம், { $other } போடும் அட்டை, உங்கள் பதில்.
race-why-it-works = ஏன் வெல்கிறது
race-moment = மொத்தம் { $total }: { $name } நிச்சயம் வெல்ல முடியும்
race-timeline = யார் நிச்சயம் வெல்ல முடியும்
race-move-before = முந்தைய நகர்வு
race-move-after = அடுத்த நகர்வு
race-play-on = இங்கிருந்து ஆடு
race-turning-point = திருப்புமுனை
race-review-key = வட்டங்களில் { $blue }, சதுரங்களில் { $red } நிச்சயம் வெல்ல முடியும்.
race-favourite =
    { $over ->
        [yes] { $total }‑இல் { $name } வெற்றி.
       *[no] { $total }‑இல் { $name } நிச்சயம் வெல்ல முடியும்.
    }
race-better-card = { $from }‑இல் { $card } போட்டிருந்தால் { $to } வந்திருக்கும். பிறகு { $name } வெல்வதை { $other } தடுத்திருக்க முடியாது.
race-gave-away =
    { $last ->
        [yes] { $card } போட்டதால் கடைசி வாய்ப்பும் போனது.
       *[no] { $card } போட்டதால் வாய்ப்பு போனது.
    }
race-never-slipped = { $name } தவறே செய்யவில்லை. எனவே { $other } எதைப் போட்டும் தப்பியிருக்க முடியாது.
race-starter-decided = யார் தொடங்குவது என்பதே முடிவைத் தீர்மானித்தது.
race-choose-challenge = ஒரு சவாலைத் தேர்வு செய்யுங்கள்.
race-face-to-face = நேருக்கு நேர்
race-perfect = வல்லுநர்
race-challenges = சவால்கள்
race-set-your-own = சொந்த அமைப்பு
race-all = எல்லாம்
race-odd = ஒற்றை
race-even = இரட்டை
race-choose = தேர்வு
race-start = தொடக்கம்
race-highest-card = பெரிய அட்டை
race-who-goes-first = முதலில் யார்
race-person = ஒருவர்
race-reaching = இலக்கை அடைந்தால்
race-reaching-wins = வெற்றி
race-reaching-loses = தோல்வி
race-repeat = அடுத்தடுத்து அதே அட்டை
race-allowed = போடலாம்
race-not-allowed = கூடாது
race-direction = திசை
race-count-up = ஏறுமுகம்
race-count-down = இறங்குமுகம்
race-copies = ஓர் அட்டையின் நகல்கள்
race-no-limit = அளவில்லை
race-cards-in-play = ஆடும் அட்டைகள்
race-cards-example = 1-5 அல்லது 1,3,4
race-blue-own-cards = தனி நீல அட்டைகள்
race-red-own-cards = தனிச் சிவப்பு அட்டைகள்
race-blue-is = நீலம் யார்
race-more-rules = பிற விதிகள்
race-rung =
    { $start ->
        [0] அட்டை { $cards }, இலக்கு { $target }
       *[other] அட்டை { $cards }, { $start } முதல் { $target } வரை
    }
race-rung-name =
    { $beaten ->
        [perfect] { $name } { $rules }, வல்லுநரை வென்றது
        [yes] { $name } { $rules }, வென்றது
       *[no] { $name } { $rules }
    }
race-goal-panel = நோக்கம்
race-help-panel = உதவி
race-your-goal = நோக்கம்
race-drag-or-tap = அட்டையை மேசைக்கு இழுங்கள், அல்லது தொடுங்கள்.
race-let-start = { $name } முதலில்
race-prove = நிரூபி
race-look-back = திரும்பிப் பார்
race-look-back-how = ஆட்டத்தைப் படிப்படியாகக் காட்டி, வெற்றி எங்கே முடிவானது என்று அலசல் சொல்லும்.
race-rematch = மறு ஆட்டம்
race-next-challenge = அடுத்த சவால்
race-sum = இதுவரை கணக்கு
race-total = மொத்தம்
race-clear-tally = வெற்றிகளை அழி
race-restore-tally = வெற்றிகளை மீட்டெடு
race-fresh-tally = புதிதாக எண்ணு
race-keep-tally = வேண்டாம்
race-line = { $start } முதல் { $target } வரை எண்கோடு.
race-hopped = { $colour } தாவியது { $from }‑இலிருந்து { $to }‑க்கு.
race-stones-on = கற்கள்: { $stones }.
race-first-steps = முதல் அடிகள்
race-first-steps-idea = 10‑ஐ அடைவது நீங்களா?
race-ones-and-twos = ஒன்றும் இரண்டும்
race-ones-and-twos-idea = அதே அட்டைகள், நீண்ட பாதை. என்ன மாறும்?
race-challenge-1 = சவால் 1
race-challenge-1-idea = எப்போதும் வெல்ல வழி உண்டா?
race-challenge-2 = சவால் 2
race-challenge-2-idea = அதிக அட்டைகள். உங்கள் திட்டம் இப்போதும் பலிக்குமா?
race-challenge-3 = சவால் 3
race-challenge-3-idea = இலக்கு நகர்கிறது. அதனுடன் எது நகரும்?
race-blue-wins = சவால் 4
race-blue-wins-idea = பெரிய அட்டைகள். யாருக்கு வெற்றி உறுதி? ஏன்?
race-red-wins = சவால் 5
race-red-wins-idea = இரு அட்டைகள் குறைவு. இப்போது யாருக்கு வெற்றி உறுதி?
race-got-it = Got It
race-got-it-idea = முதல் அட்டைக்கு முன்பே உறுதியாகச் சொல்ல முடியுமா?
race-nim-7 = நிம்-7
race-nim-7-idea = இந்த முறை பின்னோக்கி எண்ணுங்கள்.
race-twenty-one = இருபத்து ஒன்று
race-twenty-one-idea = இப்போது இலக்கை அடைந்தால் தோல்வி.
race-thirty-seven = முப்பத்து ஏழு
race-thirty-seven-idea = கடைசியாகப் போட்ட அட்டையைப் போடக் கூடாது.
race-twenty-two = இருபத்து இரண்டு
race-twenty-two-idea = அட்டைகள் தீர்ந்து போகலாம்.
race-thirty-one = முப்பத்து ஒன்று
race-thirty-one-idea = பெரிய கட்டு. இப்போதும் வெற்றி உறுதியா?
race-no-two = இரண்டு இல்லை
race-no-two-idea = ஓர் அட்டை இல்லை. எண் அமைப்பு என்ன ஆகும்?
race-no-small-cards = சிறு அட்டை இல்லை
race-no-small-cards-idea = இப்போதும் விரும்பிய இடத்தை அடைய முடியுமா?
race-mind-the-gap = இடைவெளி கவனம்
race-mind-the-gap-idea = இரு அட்டைகள் இல்லை. எண் அமைப்பு உண்டா?
race-title-avoid = { $target }‑ஐ எட்டாதே
race-title-up = பந்தயம் { $target }
race-title-down = { $target } வரை இறங்கு
race-own-rules = சொந்த விதிகள்
race-chip-cards = அட்டை { $cards }
race-opponent =
    { $strength ->
        [easy] எளிய கணினி
        [medium] மிதமான கணினி
       *[perfect] வல்லுநர் கணினி
    }
race-asks =
    { $total ->
        [yes] மொத்தம் கேட்கும்
       *[no] இன்னும் எவ்வளவு கேட்கும்
    }
race-opening =
    { $second ->
        [yes] இரண்டாவதாக ஆடுவது
       *[no] முதலில் { $card } போடுவது
    }
race-task = பணி
race-ask = முறைதோறும் கேள்வி
race-ask-none = இல்லை
race-ask-total = புது மொத்தம்
race-ask-left = இன்னும் எவ்வளவு
race-map = சவால்கள்
race-blue-cards = நீல அட்டைகள்
race-red-cards = சிவப்பு அட்டைகள்
race-goal-add = மாறி மாறி ஓர் அட்டையைக் கூட்டுங்கள்.
race-goal-take-away = மாறி மாறி ஓர் அட்டையைக் கழியுங்கள்.
race-goal-land = சரியாக { $target } வந்தால் வெற்றி.
race-goal-avoid = { $target }‑ஐ அடைந்தாலோ தாண்டினாலோ தோல்வி.
race-goal-start = மொத்தம் { $start }‑இல் தொடங்கும்.
race-goal-hidden = மொத்தம் தெரியாது; மனதில் கணக்கிடுங்கள்.
race-goal-hands = நீல அட்டைகள் { $blue }; சிவப்பு அட்டைகள் { $red }.
race-goal-no-repeat = கடைசியாகப் போட்ட எண்ணைப் போடக் கூடாது.
race-goal-copies = இருவருக்கும் சேர்த்து ஒவ்வோர் அட்டையிலும் { $copies } உண்டு.
race-goal-no-card = போட அட்டை இல்லை என்றால் தோல்வி.
race-how-total = இருவருக்கும் ஒரே மொத்தம். அது { $start }‑இல் தொடங்கும். { $target }‑ஐத் தாண்டினால் தோல்வி.
race-how-to-move = அட்டையை மேசைக்கு இழுங்கள், தொடுங்கள், அல்லது அதன் எண்ணை உள்ளிடுங்கள்.
race-how-to-review = தவறே இன்றி ஆட வழி உண்டு. ஆட்டம் முடிந்ததும், வெற்றி எங்கே முடிவானது என்று அலசல் காட்டும்.
race-total-is = மொத்தம் { $total }.
race-turn = { $name } ஆட வேண்டும்.
race-landed = சரியாக { $target }‑ஐ அடைந்தது { $winner }.
race-reached = { $target }‑ஐ அடைந்தது { $loser }.
race-bust = அடடா! { $loser } போட்டதில் { $target }‑ஐத் தாண்டி { $total } வந்தது.
race-no-card = { $loser } போட அட்டை இல்லை.
race-wins =
    { $person ->
        [yes] { $winner } வெற்றி!
       *[no] { $winner } வெற்றி.
    }
race = பந்தயம்

task-first = முதலா, இரண்டாவதா?
task-rule = விதியைக் காண்
task-any-race = எந்தப் பந்தயமும்
task-prove = நிரூபி: { $race }
