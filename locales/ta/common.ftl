percent = { $percent }%
next-round = அடுத்த சுற்று
round-of = சுற்று { $number }/{ $rounds }
hard = கடினம்
game-how-to-play = ஆடும் முறை
share = பகிர்
game-share = புதிரைப் பகிர்
hint-priced = { $label } (−{ $cost }%)
hint-next = அடுத்த குறிப்பு
undo = பின்செல்
easy = எளிது
medium = மிதம்
target = இலக்கு
review = அலசல்
play-again = மீண்டும் ஆடு
result-panel = முடிவு
done = சரி
offline = ஆஃப்லைன்
blue = நீலம்
red = சிவப்பு
card-word =
    { $card ->
        [1] ஒன்று
        [2] இரண்டு
        [3] மூன்று
        [4] நான்கு
        [5] ஐந்து
        [6] ஆறு
        [7] ஏழு
        [8] எட்டு
        [9] ஒன்பது
        [10] பத்து
        [11] பதினொன்று
        [12] பன்னிரண்டு
       *[13] பதின்மூன்று
    }
clock-pause = கடிகாரத்தை நிறுத்து
clock-left = இன்னும் { $seconds } நொடி
entry-blank = முதலில் ஓர் எண்ணை உள்ளிடுங்கள்.
entry-not-digits = எண்ணை இலக்கங்களில் எழுதுங்கள்; எ.கா. 42.
entry-not-whole = தசமமோ பின்னமோ இல்லாத முழு எண் வேண்டும்.
entry-two-numbers = இது இரண்டு எண்களாக இருக்கலாம். ஒன்றை மட்டும் எழுதுங்கள்; எ.கா. 1000 அல்லது 1,000.
entry-too-big = இந்த எண் மிகவும் பெரியது.
form-lower = குறை
form-higher = கூட்டு
hint-close = குறிப்பை மூடு
hint = குறிப்பு
hint-stage = { $stage }/{ $stages }
notice-damaged = சேமித்த முன்னேற்றத்தில் ஒரு பகுதி சேதமாகியுள்ளது. அது அப்படியே இருக்கும்; தொடர்ந்து ஆடலாம்.
notice-newer = முன்னேற்றத்தில் ஒரு பகுதியை On Target‑இன் புதிய பதிப்பு சேமித்துள்ளது. அது அப்படியே இருக்கும்; தொடர்ந்து ஆடலாம்.
notice-dismiss = மூடு
offline-download = ஒரே கோப்பாக இறக்கு
offline-frame-forbids = எதுவும் பதிவிறங்காவிட்டால், இந்தச் சட்டகம் தடுக்கிறது. தனித் தாவலில் திறங்கள்.
offline-update = புதுப்பி
offline-new-version = புதிய பதிப்பு தயார்.
offline-ready = இணையம் இன்றி ஆடத் தயார்.
offline-saving = இணையம் இன்றி ஆடச் சேமிக்கிறது…
offline-failed = இணையம் இன்றி ஆடச் சேமிக்க முடியவில்லை. பக்கத்தை மீண்டும் ஏற்றுங்கள்.
offline-one-file = எல்லா விளையாட்டுகளும் இந்த ஒரே கோப்பில் உள்ளன. சேமித்த நகலுக்கு இணையம் தேவையில்லை.
offline-impossible = இணையம் இன்றி ஆட, ஒரே கோப்பாகப் பதிவிறக்குங்கள்.
offline-install = நிறுவு
offline-install-by-hand = நிறுவ, உலாவியில் Share பொத்தானையும் பிறகு Add to Home Screen என்பதையும் தொடுங்கள்.
offline-no-download = கோப்பு பதிவிறங்கவில்லை. இணையத்தைச் சரிபார்த்து மீண்டும் முயலுங்கள்.
print-refused = இந்தச் சட்டகத்தில் அச்சிட முடியாது. தனித் தாவலில் திறங்கள், அல்லது திரையைப் படம் எடுங்கள்.
print = அச்சிடு
share-too-long = இந்த இணைப்பு QR குறியீட்டில் அடங்காது. இணைப்பையே அனுப்புங்கள்.
share-qr = இணைப்பின் QR குறியீடு
screen-more = மேலும்
screen-full = முழுத் திரை
app-name = On Target
screen-title = { $title } · On Target
share-get-file = பதிவிறக்கு
share-file-how = பகிர்ந்த டிரைவில் வையுங்கள், அல்லது பதிவுடன் இணையுங்கள். இணையம் இன்றி எந்த உலாவியிலும் இயங்கும்.
share-downloading = { $file } பதிவிறங்குகிறது
share-no-file = கோப்பை உருவாக்க முடியவில்லை. இணையத்தைச் சரிபார்த்து மீண்டும் முயலுங்கள்.
share-frame-title = { $title } (On Target)
share-link = இணைப்பு
share-copy-link = இணைப்பை நகலெடு
share-frame = பொதி நிரல்
share-copy-frame = நிரலை நகலெடு
share-copy = நகலெடு
share-puzzle = புதிர்
share-moves = நகர்வுகளுடன்
share-classroom = Google Classroom
share-teams = Microsoft Teams
share-copied = நகலானது.
share-select = மேலே உள்ள உரையைத் தேர்ந்து நகலெடுங்கள்.
sheet-close = மூடு
words-loading = சொற்களை ஏற்றுகிறது…
try-again = மீண்டும் செய்
words-failed = சொல் பட்டியலை ஏற்ற முடியவில்லை. இணையத்தைச் சரிபாருங்கள்.
part-loading = ஏற்றுகிறது…
part-failed = On Target‑இன் இந்தப் பகுதி பதிவிறங்கவில்லை. இணையத்தைச் சரிபார்த்து மீண்டும் முயலுங்கள். அப்போதும் வராவிட்டால், பக்கத்தை மீண்டும் ஏற்றுங்கள்.

guess-minus = கழித்தல் குறி
guess-enter = உள்ளிடு
guess-delete = அழி
