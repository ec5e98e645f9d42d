home = முகப்பு
home-carry-on-with = தொடர்: { $game }
home-carry-on = தொடர்
home-race = பந்தயம் 20
home-race-line = மாறி மாறி அட்டைகளைக் கூட்டுங்கள். எப்போதும் வெல்ல வழி என்ன?
home-guess-line = பெரியதா, சிறியதா? மிகக் குறைந்த ஊகங்களில் ரகசிய எண்ணைப் பிடியுங்கள்.
home-countdown-line = ஆறு எண், ஒன்பது எழுத்து, ஒரு சொற்புதிர். சுற்றோ போட்டியோ ஆடுங்கள்.
home-tagline = உத்தி தேடும் எண், சொல் விளையாட்டுகள்
menu-numbers = ஆறு வில்லைகளால் இலக்கை அடையுங்கள்.
menu-junior = சிறிய வில்லைகள்; இலக்கு 20 வரை.
menu-letters = ஒன்பது எழுத்தில் மிக நீண்ட சொல் எது?
menu-conundrum = கலைந்த நீண்ட சொல்லைச் சேருங்கள்.
menu-alone = தனியாக
menu-match = போட்டி ஆடு
home-daily-done = { $game }, முடிந்தது
home-result = முடிவு
home-copy-result = முடிவை நகலெடு
home-results = இன்றைய முடிவுகள்
home-copy-results = முடிவுகளை நகலெடு
home-today = இன்றைய புதிர்கள்
home-same = எல்லோருக்கும் ஒன்றே
home-results-title = On Target, { $date }
home-won = வெற்றி
home-lost = தோல்வி
home-guessed = { $guesses } ஊகம் (வரம்பு { $par })
home-points = { $points } புள்ளி
home-revealed = விடை பார்த்தது
home-abandoned = முதல் முயற்சியில் முடிக்கவில்லை
home-result-line =
    { $hints ->
        [0] { $game }: { $result }
       *[other] { $game }: { $result }, { $hints } குறிப்பு
    }
home-young-race = 10 வரை தாவு
home-young-guess = எண்ணைத் தேடு
home-young-numbers = எண்ணை உருவாக்கு
menu-coach = பயிற்சி

board = வகுப்புப் பலகை
solver = தீர்வுக் கருவி
teach = ஆசிரியருக்கு
countdown = கவுண்டவுன்
countdown-conundrum = சொற்புதிர்
countdown-match = போட்டி
countdown-numbers = எண்கள்
countdown-junior = சிறார் எண்கள்
countdown-letters = எழுத்துகள்
countdown-computer = கணினி
guess = எண்ணை ஊகி
guess-short = ஊகம்
