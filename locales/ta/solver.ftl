solver-tiles-example = 2–6 எண்கள்
solver-target-example = 1–9,999
solver-example = உதாரணம் பார்
solver-shortest = இவை மிகச் சுருக்கமான { $most } வழிகள்.
solver-play = புதிரை ஆடு
solver-solutions =
    { $count ->
        [one] { $count } தீர்வு
       *[other] { $count } வெவ்வேறு தீர்வுகள்
    }
solver-ways =
    { $count ->
        [one] இவ்வளவு நெருங்க { $count } வழி
       *[other] இவ்வளவு நெருங்க { $count } வழிகள்
    }
solver-type-letters = எல்லாச் சொற்களையும் காண எழுத்துகளை உள்ளிடுங்கள்.
solver-key =
    { $needs ->
        [0] வராது: { $targets }
       *[other] { $needs } வில்லை: { $targets }
    }
solver-reach = 100 முதல் 999 வரையான 900 இலக்குகளில் { $count } இந்த வில்லைகளால் வரும்.
solver-every-target = எல்லா இலக்கும்
solver-tap = தீர்வு காண ஒன்றைத் தொடுங்கள்.
solver-above = மேலே உள்ள தீர்வு
solver-more = மேலும் { $count }
