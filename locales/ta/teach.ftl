teach-add-race = பந்தயம் சேர்
teach-add-guess = ஊகம் சேர்
teach-add-numbers = எண்கள் சேர்
teach-add-letters = எழுத்துகள் சேர்
teach-add-conundrum = சொற்புதிர் சேர்
teach-added = { $name }, சுற்று { $number } ஆகச் சேர்ந்தது.
teach-undone = கடைசி மாற்றம் நீங்கியது.
teach-no-rounds = சுற்றுகள் இல்லை. ஒன்றைச் சேருங்கள்:
teach-most-rounds = ஒரு செயல்பாட்டில் அதிகபட்சம் { $most } சுற்றுகள்தான்.
teach-rounds-so-far = { $rounds } சுற்று; அதிகபட்சம் { $most }.
teach-make-it-yours = தலைப்பும் சுற்றுகளும்
teach-title = தலைப்பு
teach-title-example = எ.கா. 5B, வெள்ளி
teach-round = சுற்று
teach-fresh = ஆளுக்கு ஒரு புதிர்
teach-same = வகுப்புக்கு ஒரே புதிர்
teach-same-if-alike = ஒன்றுபோல் எடுத்தால் ஒரே புதிர்
teach-changed = சுற்று { $number } மாறியது.
teach-round-settings = சுற்று அமைப்புகள்
teach-duplicated = சுற்று { $number } நகலானது.
teach-moved =
    { $up ->
        [yes] சுற்று { $number } மேலே நகர்ந்தது.
       *[no] சுற்று { $number } கீழே நகர்ந்தது.
    }
teach-removed = சுற்று { $number } நீங்கியது.
teach-preview-title = சுற்று { $number } முன்னோட்டம்
teach-change = சுற்று { $number }‑ஐ மாற்று
teach-preview = சுற்று { $number } முன்னோட்டம்
teach-move-up = சுற்று { $number }‑ஐ மேலே நகர்த்து
teach-move-down = சுற்று { $number }‑ஐக் கீழே நகர்த்து
teach-duplicate = சுற்று { $number }‑ஐ நகலெடு
teach-remove = சுற்று { $number }‑ஐ நீக்கு
teach-target = இலக்கு { $target }
teach-clock = { $seconds } நொடி
teach-no-hints = குறிப்பு இல்லை
teach-worksheets = பயிற்சித் தாள்கள்
teach-board = திரையிட வகுப்புப் பலகை
teach-in-the-room = வகுப்பறையில்
teach-link = இணைப்பு, QR, பொதி நிரல்
teach-no-marks = மாணவர்கள் “சுருக்கம்” பகுதியிலிருந்து ஒப்படைப்பார்கள். அதை “முடிவுகள்” பகுதியில் சேருங்கள்.
teach-link-how = இணைப்பைப் பகிருங்கள், குறியீட்டைத் திரையிடுங்கள், அல்லது பொதி நிரலை ஒரு பக்கத்தின் HTML திருத்தியில் ஒட்டுங்கள்.
teach-get-link = இணைப்பைப் பெறு
teach-file = ஒரே HTML கோப்பு
teach-scorm = SCORM 1.2 தொகுப்பு
teach-scorm-marks = நிலை, நேரம், 100‑க்கு மதிப்பெண் ஆகியவற்றை அனுப்பும். எந்தச் சாதனத்திலும் தொடரலாம்.
teach-scorm-how = zip கோப்பைப் பிரிக்காமல் பதிவேற்றுங்கள். Moodle: Add an activity, SCORM package. Canvas: SCORM பக்கம்.
teach-get-scorm = SCORM இறக்கு
teach-sls = சிங்கப்பூர் SLS
teach-sls-marks = மதிப்பெண்ணை அவ்வப்போது அனுப்பும். அதிகபட்ச மதிப்பெண்ணை { $most } என அமையுங்கள்.
teach-sls-how = zip கோப்பை Interactive Response வினாவில் பதிவேற்றுங்கள். அங்குள்ள முன்னோட்டம் மதிப்பெண் அனுப்பாது.
teach-get-sls = SLS‑க்கு இறக்கு
teach-try = மாணவராக ஆடு
teach-give = வகுப்புக்குக் கொடு
teach-caution = மதிப்பெண்கள் மாணவரின் சாதனத்தில் கணக்கிடப்படுகின்றன. எனவே அவை பயிற்சிக்கு ஏற்றவை; தேர்வுக்கு அல்ல.
teach-share = செயல்பாட்டைப் பகிர்
teach-marks = மாணவர் காண்பது
teach-percentages = சதவீதம்
teach-stars = நட்சத்திரம்
teach-young = மழலையருக்கு
teach-editor = திருத்து
teach-yours = உங்கள் செயல்பாடுகள்
teach-new = புதுச் செயல்பாடு
teach-none-yet = கீழே உள்ள பாடத்தில் தொடங்குங்கள், அல்லது நீங்களே உருவாக்குங்கள். திருத்தும்போதே இந்தச் சாதனத்தில் சேமிக்கப்படும்.
teach-older = பழையவை { $count }
teach-results-of =
    { $named ->
        [yes] { $name }: { $count } ஒப்படைப்பு
       *[no] { $count } ஒப்படைப்பு
    }
teach-remove-draft = நீக்கு
teach-remove-sure = நீக்கவா? மீண்டும் அழுத்து
teach-draft-removed = { $title } நீங்கியது. அதன் இணைப்பு இன்னும் இயங்கும்.
teach-paste = திருத்த இணைப்பை ஒட்டு
teach-open = திற
teach-notes = பாடத் திட்டம்: { $lesson }
teach-out-of-reach = இந்த வில்லைகளால் { $target } வராது. மிக நெருங்கியது { $nearest }; அதற்கு முழு மதிப்பெண் உண்டு.
teach-card = அச்சிட அட்டை
teach-scan = தொடங்க, டேப்லெட் கேமராவால் இதை ஸ்கேன் செய்யுங்கள்.
