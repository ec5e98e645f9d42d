guess-bars = Palang yang mengecil dengan setiap tekaan. { $replies }
guess-lower = Lebih kecil
guess-correct = Betul
guess-higher = Lebih besar
guess-reasoning = Cara saya berfikir
guess-i-guess = Saya teka
guess-take-back = Tarik balik jawapan
guess-how-think = Fikirkan satu nombor bulat dari { $from } hingga { $to }.
guess-how-answer = Saya meneka. Beritahu sama ada nombor kamu lebih kecil, lebih besar, atau tekaan saya betul.
guess-how-watch = Perhatikan cara saya memilih. Saya tidak pernah perlu lebih daripada { $par } tekaan.
guess-your-answers = Jawapan kamu
guess-conflict =
    { $reply ->
        [higher] Dalam jawapan { $number }, kamu kata lebih kecil daripada { $earlier }. Tiada nombor bulat yang juga lebih besar daripada { $guess }.
       *[lower] Dalam jawapan { $number }, kamu kata lebih besar daripada { $earlier }. Tiada nombor bulat yang juga lebih kecil daripada { $guess }.
    }
guess-past-end =
    { $reply ->
        [higher] Tiada nombor dari { $from } hingga { $to } yang lebih besar daripada { $guess }.
       *[lower] Tiada nombor dari { $from } hingga { $to } yang lebih kecil daripada { $guess }.
    }
guess-take-back-answer = Tarik balik jawapan { $number }
guess-i-found = Saya menemukannya dalam { $made } tekaan.
guess-halving-needs = Apa pun nombor kamu, cara bahagi dua perlu paling banyak { $par } tekaan.
guess-keep-in-head = Simpan nombor kamu dalam hati. Saya akan menemukannya dalam { $par } tekaan atau kurang.
guess-first-question = Fikirkan satu nombor dari { $from } hingga { $to }. Adakah { $guess }?
guess-your-number = Nombor kamu ialah { $guess }!
guess-question = Adakah { $guess }?
guess-i-halved = Setiap kali, saya memilih nombor tengah daripada yang tinggal.
guess-i-pick = Nombornya dari { $from } hingga { $to }: ada { $count } nombor. Saya pilih yang tengah, jadi paling banyak { $most } akan tinggal.
guess-easier = Lebih mudah:
guess-next-level = Naik tahap
guess-time = Masa untuk meneka!
guess-known = Apa yang kamu tahu
guess-reply-spoken = { $reply }.
guess-entry = Tekaan kamu
guess-submit = Teka
guess-number = Tekaan { $number }
guess-par = par { $par }
guess-confession = Saya mengaku: saya tidak memilih nombor pun. Selepas setiap tekaan, saya simpan bahagian yang lebih banyak, jadi nasib tidak dapat membantu kamu.
guess-best = Terbaik pada peranti ini: { $best } tekaan.
guess-result-panel = Keputusan dan ulasan
guess-at-par = Itulah par: bilangan terkecil yang sentiasa cukup.
guess-under-par = Itu { $under } di bawah par.
guess-over-par = Itu { $over } melebihi par. Cara bahagi dua tidak pernah perlu lebih daripada { $par }.
guess-lucky-finish = Tekaan akhir yang bertuah: peluangnya 1 daripada { $chances }.
guess-risk-paid = Kamu bertuah: tekaan berisiko itu menjadi.
guess-found =
    { $well ->
        [yes] Jumpa dalam { $made } tekaan!
       *[no] Jumpa dalam { $made } tekaan.
    }
guess-kept-par = kekal par
guess-good = baik
guess-uneven = jauh dari tengah
guess-risky = berisiko
guess-wasted = sudah tersingkir
guess-sides = { $lower } di bawahnya dan { $higher } di atasnya.
guess-left-as-before = Tinggal { $left } nombor, seperti tadi.
guess-only-number = Satu-satunya nombor yang tinggal.
guess-was-right = Tekaan ini betul.
guess-it-left = Tinggal { $left } nombor.
guess-middle-was = Nombor tengahnya { $middle }.
guess-span = { $from } hingga { $to }
guess-hundred-square = Petak seratus
guess-numbers = Nombor
guess-from = Dari
guess-to = Hingga
guess-you-guess = Kamu teka
guess-devious = Hos licik
guess-computer-guesses = Komputer teka
guess-tracking = Yang masih mungkin
guess-own-range = Julat sendiri
guess-game = Permainan
guess-square = Sentuh nombor untuk meneka
guess-difficult = Sukar
guess-challenge = Cabaran
guess-chip-computer = komputer teka
guess-chip-devious = hos licik
guess-chip-hidden = julat tersorok
guess-how-ruled-out = Nombor yang sudah tersingkir tidak dikira sebagai tekaan.
guess-how-keep-track = Ingat nombor yang masih mungkin: nombor yang sudah tersingkir tetap dikira sebagai tekaan.
guess-how-find = Cari satu nombor bulat dari { $from } hingga { $to }.
guess-how-replies = Selepas setiap tekaan, saya beritahu sama ada nombor saya lebih besar atau lebih kecil.
guess-how-par = Par ialah { $par } tekaan. Dengan strategi yang betul, itu sentiasa cukup.
guess-said =
    { $reply ->
        [higher] Lebih daripada { $guess }
        [lower] Kurang daripada { $guess }
       *[correct] Nombornya { $guess }
    }
guess-can-you = Boleh kamu cari nombor saya?
guess-reply =
    { $reply ->
        [higher] Ia lebih besar daripada { $guess }
        [lower] Ia lebih kecil daripada { $guess }
       *[correct] Ya! Nombornya { $guess }
    }
guess-found-among = Kamu menemukannya dalam kalangan { $count } nombor.
guess-keep-track = Julat asalnya { $from } hingga { $to }. Ingat sendiri yang tinggal.
guess-one-left = Tinggal satu nombor sahaja.
guess-opening = Ada { $count } nombor dari { $from } hingga { $to }. Cuba cari dalam { $par } tekaan atau kurang.
guess-left = Nombornya dari { $from } hingga { $to }. Tinggal { $count } nombor.
guess-found-already = Kamu sudah menemukannya.
guess-outside = { $guess } di luar julat { $from } hingga { $to }. Tekaan itu tidak dikira.
guess-repeat = Kamu sudah mencuba { $guess }. Tekaan itu tidak dikira.
guess-ruled-out =
    { $reply ->
        [higher] Tidak mungkin { $guess }: nombor saya lebih besar daripada { $earlier }. Tekaan itu tidak dikira.
       *[lower] Tidak mungkin { $guess }: nombor saya lebih kecil daripada { $earlier }. Tekaan itu tidak dikira.
    }
guess-hint-think = Tekaan manakah yang menyingkirkan banyak nombor, apa pun jawapannya?
guess-hint-only = Hanya nombor { $number } yang tinggal.
guess-hint-middle = { $count } nombor masih mungkin. Tekaan dekat tengahnya menyingkirkan kira-kira separuh.
guess-hint-one-good =
    { $certain ->
        [yes] Hanya { $number } yang menjamin par.
       *[no] Hanya { $number } yang memerlukan tekaan paling sedikit dari sini.
    }
guess-hint-good =
    { $certain ->
        [yes] Sebarang tekaan dari { $from } hingga { $to } menjamin par.
       *[no] Sebarang nombor dari { $from } hingga { $to } memerlukan tekaan paling sedikit dari sini.
    }
guess-hint-try = Nombor tengah bagi { $from } hingga { $to } lebih kurang { $middle }. Cubalah.
