countdown-refuse-word = Jangan terima
countdown-allow-word = Kami setuju terima
countdown-final-scores = Mata akhir
countdown-appeal = Minta diterima
countdown-buzz = Loceng
countdown-your-word = Perkataan kamu
countdown-word-example = Sentuh atau taip
countdown-submit = Hantar
countdown-junior-example = Atau taip: 4 + 3
countdown-method-example = Atau taip: (3 + 7) × 25
countdown-answer-value = Jawab { $value }
countdown-declare-value = Isytihar { $value }
countdown-answer = Jawab
countdown-declare = Isytihar
countdown-your-method = Jalan kira kamu
countdown-buzzer = { $name }: loceng ({ $key })
countdown-your-declaration = Pengisytiharan kamu
countdown-length = { $length } huruf
countdown-number-made = Nombor yang kamu dapat
countdown-put-back = Letak semula { $letter }
countdown-shuffle = Rombak
countdown-clear = Padam
countdown-back = Kembali ke Countdown
countdown-you = Kamu
countdown-paused = Dijeda
countdown-to-answer = Giliran { $name } menjawab
countdown-number-first = Sentuh nombor dahulu, kemudian simbol.
countdown-add = Tambah
countdown-subtract = Tolak
countdown-multiply = Darab
countdown-divide = Bahagi
countdown-choose-sign = Sekarang pilih simbol.
countdown-another-conundrum = Main satu anagram lagi
countdown-large = { $large } besar
countdown-large-are = Nombor besar ialah 25, 50, 75 dan 100.
countdown-vowels = { $vowels } vokal
countdown-at-once = Atau sekali gus:
countdown-vowel = Vokal
countdown-consonant = Konsonan
countdown-to-player = { $name }: { $request }
countdown-computer-picks = Komputer sedang memilih…
countdown-how-many-large = Berapa nombor besar?
countdown-pick-letters = Pilih sembilan huruf.
countdown-buzz-when = Tekan loceng apabila nampak perkataan sembilan huruf itu. Seorang satu tekaan.
countdown-computer-buzzed = Komputer menekan loceng…
countdown-computer-thinks = Komputer sedang berfikir…
countdown-your-turn = Giliran kamu. Jawapan { $other } disembunyikan sehingga kamu selesai.
countdown-both-think = Kamu berdua fikir sekarang. { $name } menjawab dahulu. { $other }, jangan lihat semasa dia menjawab.
countdown-junior-aim = Dapatkan { $target }. Sentuh nombor, simbol, kemudian nombor lain.
countdown-buzz-stops-clock = Loceng menghentikan pemasa semasa kamu menaip.
countdown-which-number = Nombor apakah yang kamu dapat?
countdown-how-long = Berapa huruf perkataan kamu?
countdown-time-up = Masa tamat.
countdown-show-how = Tunjukkan cara kamu mendapat { $value }. Tidak perlu tergesa-gesa.
countdown-enter-declared = Masukkan perkataan { $length } huruf kamu. Tidak perlu tergesa-gesa.
countdown-enter-word = Masukkan perkataannya.
countdown-ruling = Perkataan { $name }, { $word }, tiada dalam senarai. Adakah kamu berdua menerimanya?
countdown-letters-are = Hurufnya ialah { $letters }.
countdown-numbers-are = Nombornya ialah { $tiles }. Sasarannya { $target }.
countdown-undone = Langkah diundur.
countdown-best-method = Salah satu jalan kira terbaik ialah { $method }.
countdown-answer-in-panel = Jawapannya ada dalam panel keputusan.
countdown-round-begins = Pusingan { $number }: { $kind }.
countdown-still-loading = Perkataan masih dimuatkan. Cuba sebentar lagi.
countdown-here-is-how = Begini caranya.
countdown-nothing-scored = Tiada mata kali ini.
countdown-well-done = Syabas!
countdown-round-over = Pusingan tamat.
countdown-points =
    { $points ->
        [0] { $points } mata.
       *[other] { $points } mata!
    }
countdown-nobody-scores = Tiada sesiapa mendapat mata.
countdown-scores =
    { $you ->
        [yes] Kamu mendapat { $points } mata.
       *[no] { $name } mendapat { $points } mata.
    }
countdown-both-score = { $first } dan { $second } masing-masing mendapat { $points } mata.
countdown-wrong-guess = Tekaan salah
countdown-not-allowed = Tidak diterima
countdown-no-answer = Tiada jawapan
countdown-exactly-right = Tepat sekali: { $method } = { $value }.
countdown-nearest = Kamu mendapat { $value }, bezanya { $away }. Itulah yang paling hampir.
countdown-away = Kamu mendapat { $value }, bezanya { $away }.
countdown-word-length = { $word } ialah perkataan { $length } huruf.
countdown-word-right = { $word } betul.
countdown-time-ran-out = Masa sudah tamat.
countdown-tie-break = Penentuan
countdown-tie-break-short = Seri
countdown-round-by-round = Setiap pusingan
countdown-scoreboard = { $scores }. Papan mata
countdown-best = Terbaik pada peranti ini: { $best } mata.
countdown-match-summary = Ringkasan
countdown-you-scored =
    { $points ->
        [0] Tiada mata kali ini.
       *[other] Kamu mendapat { $points } mata!
    }
countdown-wins-match =
    { $you ->
        [yes] Kamu menang perlawanan ini.
       *[no] { $name } menang perlawanan ini.
    }
countdown-margin = { $winner } berbalas { $loser }.
countdown-no-round = Belum ada pusingan yang selesai.
countdown-player-picks = Pemain pilih
countdown-vowels-setting = Vokal
countdown-own-letters = Atau huruf sendiri
countdown-letters-example = 3 hingga 9 huruf
countdown-own-word = Perkataan atau anagram sendiri
countdown-scramble-example = 9 huruf, jika mahu
countdown-format = Format
countdown-quick = Pantas: 5 pusingan
countdown-australian = Australia: 9 pusingan
countdown-junior-to = Junior hingga { $highest }
countdown-any = Bebas
countdown-show-rules = Gaya TV: mungkin mustahil
countdown-tiles = Jubin
countdown-fewest-tiles = Bilangan jubin minimum
countdown-your-tiles = Jubin kamu
countdown-tiles-example = Contoh: 25 50 75 100 3 6
countdown-target-example = Contoh: 952
countdown-signs = Simbol
countdown-add-subtract = + − sahaja
countdown-own-puzzle = Buat teka-teki sendiri
countdown-also-spell = Huruf ini juga membentuk { $word }. Kedua-duanya mendapat mata, tetapi petunjuk menuju ke perkataan itu. Tekan lagi untuk mengekalkannya.
countdown-spell-nothing = Huruf itu tidak membentuk sebarang perkataan sembilan huruf dalam senarai.
countdown-nobody = Tiada
countdown-this-round = Pusingan ini
countdown-pass = Lepas
countdown-passes = { $name } lepas
countdown-show-solution = Lihat jalan kira
countdown-show-words = Lihat kata terbaik
countdown-show-meaning = Lihat makna
countdown-show-answer = Lihat jawapan
countdown-for-no-marks = { $label } (0%)
countdown-give-up = Mengalah? Tekan lagi
countdown-declare-now = Isytiharkan sekarang. Selepas itu kamu dapat jubin semula, dan masa untuk menjawab.
countdown-closest = Terdekat setakat ini: { $closest }, bezanya { $away }
countdown-your-working = Jalan kira kamu
countdown-the-answer = Jawapannya
countdown-solution-with = Penyelesaian dengan { $tiles } jubin
countdown-nearest-is = Paling hampir ialah { $value }, bezanya { $away }
countdown-no-word = Huruf ini tidak membentuk sebarang perkataan.
countdown-all-words = Semua kata
countdown-best-words = Kata terbaik
countdown-rare-words = Jarang: { $words }
countdown-no-meaning = Makna gagal dimuatkan. Semak sambungan.
countdown-rare = jarang
countdown-model-written = Kebanyakan makna ditulis oleh model AI.
countdown-masked = Disembunyikan kerana mirip perkataan yang tidak sesuai untuk kelas.
countdown-reordered = Dirombak kerana hurufnya membentuk perkataan yang tidak sesuai untuk kelas.
countdown-spelling = Ejaan
countdown-spelling-british = British
countdown-spelling-any = British atau Amerika
countdown-cannot-be-made = { $target } mustahil dicapai. Yang paling hampir ialah { $goal }.
countdown-you-have-it = Kamu sudah dapat: isytiharkan { $goal }.
countdown-can-reach =
    { $begun ->
        [yes] Kamu masih boleh mencapai { $goal }.
       *[no] Kamu boleh mencapai { $goal }.
    }
countdown-steps-after = Selepas itu, { $steps } langkah lagi menghasilkan { $goal }.
countdown-try-step = Seterusnya, cuba { $step }.
countdown-cannot-reach = Kamu tidak boleh mencapai { $goal } dari sini.
countdown-step-lost-it =
    { $typed ->
        [yes] Silapnya pada { $step }. Buang bahagian itu, dan cuba cara lain.
       *[no] Silapnya pada langkah { $number }, { $step }. Undur sehingga langkah itu hilang.
    }
countdown-word-with = Ada perkataan { $length } huruf.
countdown-starts = Perkataannya bermula dengan { $start }.
countdown-starts-and-ends = Perkataannya bermula dengan { $start } dan berakhir dengan { $end }, dengan { $missing } huruf lagi di tengah.
countdown-letters-aim = Bina perkataan sepanjang yang boleh. Setiap jubin boleh digunakan sekali sahaja.
countdown-numbers-aim = Hampiri sasaran sedekat yang boleh. Setiap jubin boleh digunakan sekali sahaja.
countdown-conundrum-aim = Cari perkataan yang menggunakan kesemua sembilan huruf.
countdown-rounds = { $rounds } pusingan
countdown-set-tiles = Jubin tetap
countdown-junior-up-to = Junior, hingga { $highest }
countdown-needs = perlu { $needs } jubin
countdown-chip-add-subtract = + dan − sahaja
countdown-chip-show-rules = gaya TV
countdown-set-letters = Huruf tetap
countdown-how-numbers = Sentuh nombor, simbol dan nombor lain, atau taip jalan kira kamu. Setiap langkah mesti menghasilkan nombor bulat positif.
countdown-how-numbers-score = Jawapan tepat mendapat 10 mata, beza hingga 5 mendapat 7, dan beza hingga 10 mendapat 5.
countdown-how-junior-score = Jawapan tepat mendapat 10 mata. Kiraan yang berbeza 1 mendapat 7, dan berbeza 2 mendapat 5.
countdown-how-letters = Sentuh jubin atau taip. Perkataan mesti ada tiga huruf atau lebih. Nama khas dan singkatan tidak dikira.
countdown-how-letters-score = Setiap huruf bernilai 1 mata. Gunakan kesemua sembilan huruf untuk mendapat 18.
countdown-how-conundrum = Nilainya 10 mata. Jika ada lawan, setiap pemain mendapat satu tekaan.
countdown-how-pick = Bergilir memilih jubin untuk pusingan Huruf dan Nombor.
countdown-how-match-score = Hanya perkataan yang lebih panjang atau nombor yang lebih hampir mendapat mata. Jika seri, kedua-duanya dapat.
countdown-how-declare = Apabila masa tamat, isytiharkan panjang perkataan atau nombor kamu. Kemudian masukkannya tanpa had masa.
countdown-how-last-round = Pusingan terakhir ialah anagram: 10 mata untuk yang menemukannya dahulu. Jika perlawanan seri, main satu lagi.
countdown-new-numbers = Nombor baharu
countdown-new-letters = Huruf baharu
countdown-new-conundrum = Anagram baharu
countdown-new-match = Main lagi
countdown-answer-setting = Jawapan
countdown-answer-any = Cara bebas
countdown-not-right =
    { $you ->
        [yes] Tidak betul.
       *[no] Tidak betul, { $name }.
    }
countdown-too-slow =
    { $you ->
        [yes] Masa kamu untuk menjawab sudah tamat.
       *[no] { $name } tidak sempat menjawab.
    }
countdown-has-passed =
    { $you ->
        [yes] Kamu melepaskan giliran.
       *[no] { $name } melepaskan giliran.
    }
countdown-may-still =
    { $you ->
        [yes] Kamu masih boleh menjawab.
       *[no] { $name } masih boleh menekan loceng.
    }
countdown-built-on =
    { $you ->
        [yes] Menyambung langkah kamu, { $start }:
       *[no] Menyambung langkah { $name }, { $start }:
    }
countdown-numbers-only = Nombor sahaja: 5 pusingan
countdown-how-numbers-match = Bergilir memilih jubin. Hanya nombor yang lebih hampir mendapat mata, atau kedua-duanya jika seri. Jika perlawanan seri, main satu pusingan lagi.
