race-thinking = Berfikir…
race-computer =
    { $strength ->
        [easy] Komputer, mudah
        [medium] Komputer, sederhana
       *[perfect] Komputer, sempurna
    }
race-time-to-play = Masa untuk main!
race-your-turn = Giliran kamu
race-total-across = Jumlah { $total }
race-card-in-deck = { $colour } { $card } { $word }, tinggal { $left }
race-card = { $colour } { $card } { $word }
race-show-last-stone = Lihat batu terakhir
race-show-stones = Lihat semua batu
race-last-hint = Petunjuk akhir
race-show-card = Lihat kadnya
race-play = Main
race-play-card = Mainkan { $card }.
race-first-would-win = Untuk menang, jadilah pemain pertama.
race-second-would-win = Untuk menang, jadilah pemain kedua.
race-watch-for-slip = Teruskan, dan tunggu lawan tersilap.
race-lost = Tiada kad yang pasti menang dari sini: { $other } pasti boleh menang.
race-think-of-cards = Fikirkan penamatnya dahulu. Kad manakah yang masih boleh kamu mainkan apabila hampir ke { $target }?
race-think-of-safety = Fikirkan penamatnya dahulu. Jumlah manakah yang membuat { $other } tiada kad selamat?
race-think-backwards = Fikir ke belakang dari { $target }. Di manakah kamu mahu mendarat sejurus sebelum itu, supaya { $other } tidak dapat menghalang kamu?
race-winning-cards = Kamu pasti boleh menang jika memainkan { $cards } sekarang.
race-total-does-not-decide = Jumlah sahaja tidak menentukan permainan ini.
race-last-stone-passed = Batu loncatan terakhir ialah { $stone }. Perlumbaan sudah sampai ke situ atau melepasinya.
race-last-stone = Batu loncatan terakhir ialah { $stone }. Jika mendarat di situ, kamu boleh menang, apa pun kad { $other }.
race-no-stone = Tiada batu loncatan sebelum { $target }.
race-stones-repeat = Mendarat di mana-mana batu, dan kamu pasti boleh menang. Di sini, batu berulang setiap { $every }.
race-land-on-stones = Mendarat di mana-mana batu ini, dan kamu pasti boleh menang.
race-work-back = Kira ke belakang dari { $end }, { $sum } setiap kali. Dari satu batu, pastikan kad { $other } dan kad kamu berjumlah { $sum }.
race-formula-key = n ialah kad terbesar, { $highest }, dan i ialah bilangan lompatan ke belakang.
race-formula-end = Nilai akhir ialah { $end }, jumlah selamat yang terakhir.
race-formula = akhir { $sign } i × (n + 1)
race-no-partner = Untuk batu biasa, setiap pasangan kad mesti berjumlah { $sum }. Tetapi apabila { $other } memainkan { $card }, kamu tiada kad { $partner }.
race-own-partner = Untuk batu biasa, setiap pasangan kad mesti berjumlah { $sum }. Tetapi apabila { $other } memainkan { $card }, kamu tidak boleh memainkan { $card } lagi.
race-cards-run-out = Batu biasa boleh gagal di sini: kad untuk sampai ke batu seterusnya mungkin sudah habis.
race-other-ways = Jumlah yang berjarak { $sum }, dikira ke belakang dari { $end }, masih menang. Dengan peraturan ini, mungkin ada cara lain juga.
race-plays = { $name } memainkan { $card }.
race-you-go = Kamu pemain
race-first = Pertama
race-second = Kedua
race-tap-stones = Sentuh batu loncatan kamu: jumlah yang mahu kamu darati supaya pasti menang.
race-plan-rules = Kamu ada kad { $cards }, dan hanya mendarat di batu kamu. Ujian ini mencuba setiap kad yang boleh dimainkan oleh { $other }.
race-test-plan = Uji strategi
race-change-plan = Ubah strategi
race-back-to-game = Kembali bermain
race-totals = Jumlah untuk didarati
race-proved = Terbukti!
race-plan-wins = Strategi kamu sentiasa menang. Apa pun kad { $other }, kamu ada balasannya.
race-strays = Tetapi { $totals } bukan batu: strategi kamu tidak memerlukannya, dan kamu boleh kalah jika mendarat di situ.
race-other-wins = Dari { $from }, { $other } memainkan { $card } dan menang.
race-leads-to-loss = Jumlahnya menjadi { $total }, dan { $other } menang.
race-no-stone-in-reach = { $other } memainkan { $card } dan jumlahnya menjadi { $total }. Tiada kad kamu yang sampai ke batu kamu.
race-no-first-card = Tiada kad pertama yang sampai ke batu kamu.
race-think-who-starts = Namun, batu kamu sudah betul. Fikir semula siapa yang patut mula.
race-refuted = Strategi ini boleh dikalahkan.
race-proof-loses = kalah
race-other-starts = { $other } mula dahulu.
race-you-start = Kamu mula dengan { $cards }.
race-proof-key = Setiap baris menunjukkan jumlah, kad { $other }, kemudian balasan kamu.
race-why-it-works = Mengapa berjaya
race-moment = Jumlah { $total }: { $name } pasti boleh menang
race-timeline = Siapa pasti boleh menang
race-move-before = Langkah sebelum
race-move-after = Langkah selepas
race-play-on = Sambung dari sini
race-turning-point = Titik perubahan
race-review-key = { $blue } boleh menang dari setiap bulatan, dan { $red } dari setiap segi empat.
race-favourite =
    { $over ->
        [yes] Pada { $total }, { $name } sudah menang.
       *[no] Pada { $total }, { $name } pasti boleh menang.
    }
race-better-card = Pada { $from }, kad { $card } tentu membawa ke { $to }, dan { $other } tidak akan dapat menghalang { $name }.
race-gave-away =
    { $last ->
        [yes] Peluang terakhir terlepas kerana kad { $card }.
       *[no] Peluang terlepas kerana kad { $card }.
    }
race-never-slipped = { $name } tidak pernah tersilap, jadi tiada kad yang dapat menyelamatkan { $other }.
race-starter-decided = Pilihan siapa yang mula menjadi penentunya.
race-choose-challenge = Pilih cabaran.
race-face-to-face = Duduk berhadapan
race-perfect = Sempurna
race-challenges = Cabaran
race-set-your-own = Buat sendiri
race-all = Semua
race-odd = Ganjil
race-even = Genap
race-choose = Pilih
race-start = Mula
race-highest-card = Kad terbesar
race-who-goes-first = Siapa mula
race-person = Manusia
race-reaching = Sampai ke sasaran
race-reaching-wins = Menang
race-reaching-loses = Kalah
race-repeat = Kad sama berturut-turut
race-allowed = Boleh
race-not-allowed = Tidak boleh
race-direction = Arah
race-count-up = Menaik
race-count-down = Menurun
race-copies = Salinan setiap kad
race-no-limit = Tiada had
race-cards-in-play = Kad digunakan
race-cards-example = 1-5 atau 1,3,4
race-blue-own-cards = Kad khas Biru
race-red-own-cards = Kad khas Merah
race-blue-is = Biru ialah
race-more-rules = Peraturan lain
race-rung =
    { $start ->
        [0] Kad { $cards }, ke { $target }
       *[other] Kad { $cards }, dari { $start } ke { $target }
    }
race-rung-name =
    { $beaten ->
        [perfect] { $name } { $rules }, dimenangi menentang lawan sempurna
        [yes] { $name } { $rules }, dimenangi
       *[no] { $name } { $rules }
    }
race-goal-panel = Matlamat
race-help-panel = Bantuan
race-your-goal = Matlamat kamu
race-drag-or-tap = Seret kad ke meja, atau sentuh kad itu.
race-let-start = Biar { $name } mula
race-prove = Buktikan
race-look-back = Imbas kembali
race-look-back-how = Ulasan memaparkan setiap langkah, dan menunjukkan di mana kemenangan ditentukan.
race-rematch = Lawan lagi
race-next-challenge = Cabaran berikut
race-sum = Kiraan setakat ini
race-total = Jumlah
race-clear-tally = Padam skor
race-restore-tally = Pulihkan skor
race-fresh-tally = Mula skor baharu
race-keep-tally = Kekalkan
race-line = Garis nombor dari { $start } hingga { $target }.
race-hopped = { $colour } melompat dari { $from } ke { $to }.
race-stones-on = Batu di { $stones }.
race-first-steps = Langkah awal
race-first-steps-idea = Bolehkah kamu yang sampai ke 10?
race-ones-and-twos = Satu dan dua
race-ones-and-twos-idea = Kad sama, laluan lebih panjang. Apa yang berubah?
race-challenge-1 = Cabaran 1
race-challenge-1-idea = Ada cara untuk sentiasa menang?
race-challenge-2 = Cabaran 2
race-challenge-2-idea = Lebih banyak kad. Strategi kamu masih berkesan?
race-challenge-3 = Cabaran 3
race-challenge-3-idea = Sasaran beralih. Apa yang turut beralih?
race-blue-wins = Cabaran 4
race-blue-wins-idea = Kad lebih besar. Siapa pasti boleh menang, dan mengapa?
race-red-wins = Cabaran 5
race-red-wins-idea = Buang dua kad. Siapa pula pasti boleh menang?
race-got-it = Got It
race-got-it-idea = Bolehkah kamu pasti sebelum kad pertama?
race-nim-7 = Nim-7
race-nim-7-idea = Bilang menurun, bukan menaik.
race-twenty-one = Dua Puluh Satu
race-twenty-one-idea = Kini, yang sampai ke sasaran kalah.
race-thirty-seven = Tiga Puluh Tujuh
race-thirty-seven-idea = Kad terakhir tidak boleh diulang.
race-twenty-two = Dua Puluh Dua
race-twenty-two-idea = Kad boleh habis.
race-thirty-one = Tiga Puluh Satu
race-thirty-one-idea = Dek lebih besar. Masih boleh pasti?
race-no-two = Tanpa dua
race-no-two-idea = Satu kad hilang. Apa jadi pada polanya?
race-no-small-cards = Tanpa kad kecil
race-no-small-cards-idea = Masih boleh mendarat di tempat yang kamu mahu?
race-mind-the-gap = Awas lubang
race-mind-the-gap-idea = Dua kad hilang. Ada polanya?
race-title-avoid = Jangan capai { $target }
race-title-up = Lumba ke { $target }
race-title-down = Lumba turun ke { $target }
race-own-rules = Peraturan sendiri
race-chip-cards = kad { $cards }
race-opponent =
    { $strength ->
        [easy] komputer mudah
        [medium] komputer sederhana
       *[perfect] komputer sempurna
    }
race-asks =
    { $total ->
        [yes] tanya jumlah
       *[no] tanya berapa lagi
    }
race-opening =
    { $second ->
        [yes] pemain kedua
       *[no] pemain pertama dengan kad { $card }
    }
race-task = Tugasan
race-ask = Tanya setiap giliran
race-ask-none = Tiada
race-ask-total = Jumlah baharu
race-ask-left = Berapa lagi
race-map = Cabaran
race-blue-cards = Kad Biru
race-red-cards = Kad Merah
race-goal-add = Bergilir menambah satu kad.
race-goal-take-away = Bergilir menolak satu kad.
race-goal-land = Mendarat tepat di { $target } untuk menang.
race-goal-avoid = Kamu kalah jika mencapai atau melepasi { $target }.
race-goal-start = Jumlah bermula dari { $start }.
race-goal-hidden = Jumlah disembunyikan, jadi kira sendiri.
race-goal-hands = Biru ada { $blue }, dan Merah ada { $red }.
race-goal-no-repeat = Nombor yang baru dimainkan tidak boleh diulang.
race-goal-copies = Setiap kad ada { $copies } keping untuk dikongsi.
race-goal-no-card = Jika tiada kad untuk dimainkan, kamu kalah.
race-how-total = Kamu berkongsi satu jumlah, bermula dari { $start }. Sesiapa yang melepasi { $target } kalah.
race-how-to-move = Seret kad ke meja, sentuh kad itu, atau taip nombornya.
race-how-to-review = Ada cara untuk bermain dengan sempurna. Selepas permainan, Ulasan menunjukkan di mana kemenangan ditentukan.
race-total-is = Jumlah { $total }.
race-turn = Giliran { $name }.
race-landed = { $winner } mendarat tepat di { $target }.
race-reached = { $loser } sampai ke { $target }.
race-bust = Terlajak! { $loser } melepasi { $target }, sampai ke { $total }.
race-no-card = { $loser } tiada kad untuk dimainkan.
race-wins =
    { $person ->
        [yes] { $winner } menang!
       *[no] { $winner } menang.
    }
race = Lumba

task-first = Pertama atau kedua?
task-rule = Cari rumus
task-any-race = Semua lumba
task-prove = Buktikan: { $race }
