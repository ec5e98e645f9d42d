board-round = Pusingan { $number }
board-scores = { $answer } mendapat { $points } mata.
board-beaten = { $answer } betul, tetapi jawapan pasukan lain lebih baik.
board-entry = Jalan kira atau perkataan murid
board-method-example = Semak jalan kira
board-word-example = Semak perkataan
board-check = Semak
board-blank =
    { $numbers ->
        [yes] Tiada apa-apa untuk disemak. Taip jalan kira murid, atau biar murid menunjukkannya dengan jubin.
       *[no] Tiada apa-apa untuk disemak. Taip perkataan murid, atau biar murid mengejanya dengan jubin.
    }
board-another = Teka-teki lain untuk pusingan ini
board-stop = Henti
board-start = Mula
board-answers = Jawapan
board-keys = Kekunci: S untuk pemasa, T untuk pasukan, C untuk semak, R untuk tunjuk jawapan, D untuk pusingan seterusnya.
board-reveal = Tunjuk
board-next-step = Seterusnya
board-other-ways = Cara lain
board-way = { $name }: cara { $number } daripada { $ways }
board-dealt = Teka-teki baharu dipaparkan.
board-whose =
    { $numbers ->
        [yes] Jalan kira { $name }
       *[no] Perkataan { $name }
    }
board-checked = { $answer } · { $points } mata
board-checked-by = { $name }: { $answer } · { $points } mata
board-team = Pasukan { $number }
board-team-has = { $name } ada { $score } mata
board-says = dapat { $value }
board-impossible = { $value } mustahil
board-has-it = jumpa
board-declare = Isytihar
board-declaration = { $name } mengisytiharkan
board-ask-numbers = Masukkan nombor yang didapati oleh setiap pasukan. Jika jalan kiranya salah nanti, kembali dan padamkannya.
board-ask-letters = Masukkan panjang perkataan setiap pasukan. Jika perkataannya salah nanti, kembali dan padamkannya.
board-ask-conundrum = Tandakan setiap pasukan yang menemukan perkataan itu.
board-score-round = Kira mata
board-finish = Kira dan tamat
board-points-for = { $points } untuk { $team }
board-podium = Podium
board-place = No. { $place }
board-winners =
    { $count ->
        [0] Itulah pusingan terakhir.
        [1] { $names } menang!
       *[other] { $names } berkongsi tempat pertama!
    }
board-again = Kejohanan baharu
board-team-count = { $count } pasukan
board-name-example = Namanya
board-title-example = Contoh: Piala Kelas
board-zero = Mula semula dari 0
board-teams = Pasukan
board-rounds = Pusingan
board-any-rounds = Tiada had
board-who-scores = Siapa dapat mata
board-best-scores = Jawapan terbaik
board-all-score = Semua pasukan
board-not-changed = Tetapan tidak berubah. { $why }
