task-what-stones-are = Dua pemain bergilir memainkan kad menuju ke sasaran. Batu ialah jumlah yang boleh kamu darati supaya pasti menang.
task-race =
    { $start ->
        [0] Kad { $cards }. Lumba ke { $target }.
       *[other] Kad { $cards }. Lumba dari { $start } ke { $target }.
    }
task-on-offer = Cubaan ini boleh mendapat { $share }%.
task-show-me = Lihat jawapan
task-give-up = Mengalah? Tekan lagi
task-here-is-one = Ini satu yang berjaya
task-have-a-look = Cuba terangkan mengapa cara ini sentiasa menang.
task-prove-how = Strategi kamu diuji dengan setiap balasan. Jika ada yang mengalahkannya, kamu akan melihat permainan itu dan boleh mencuba lagi.
task-hint-stones = Batu-batu terakhir ialah { $stones }. Terus kira ke belakang hingga ke permulaan.

task-first-goal = Supaya pasti menang, kamu mahu jadi pemain pertama atau kedua? Jika pertama, dengan kad apa?
task-first-how = Kamu ada satu jawapan bagi setiap perlumbaan. Kemudian perlumbaan itu ditayangkan, dan kedua-dua pihak bermain dengan sempurna.
task-go-first = Pertama, dengan
task-or = atau
task-go-second = Pemain kedua
task-next-race = Seterusnya
task-progress = Perlumbaan { $number } daripada { $races }, { $right } betul setakat ini
task-verdict =
    { $right ->
        [yes] Betul!
       *[no] Tidak tepat.
    }
task-first-wins = Pemain pertama menang dengan kad { $card }: dia mendarat di batu { $stone }.
task-second-wins = Pemain kedua menang: tiada kad pertama yang sampai ke batu.
task-score = { $right } daripada { $races }

task-rule-goal = Kadnya dari 1 hingga n. Berapakah jarak antara batu? Tulis jaraknya menggunakan n.
task-rule-how = Taip atau sentuh rumus kamu, dengan simbol atau perkataan. Rumus itu diuji pada setiap perlumbaan dengan kad 1 hingga n.
task-highest = Kad terbesar
task-stones = Batu
task-gap = Jarak
task-n-is = n = { $highest }
task-you-proved = Bukti kamu
task-gap-is = Jarak =
task-gap-entry = Jarak, menggunakan n
task-gap-example = Guna n
task-open-bracket = Buka kurungan
task-close-bracket = Tutup kurungan
task-test-rule = Uji
task-hint-compare = Dalam setiap baris, berapakah jarak dari satu batu ke batu seterusnya? Bandingkan dengan n.
task-hint-gaps = Jadual kini menunjukkan setiap jarak. Apakah yang perlu dibuat pada n untuk mendapatkannya?
task-hint-pairs = Jika Merah memainkan 1, kamu balas dengan n. Jika Merah memainkan n, kamu balas dengan 1. Berapakah jumlah setiap pasangan?
task-rule-holds = Rumus kamu benar!
task-rule-why = Jarak { $words } menghasilkan batu bagi setiap perlumbaan dengan kad 1 hingga n. Apa pun kad Merah, kamu ada kad yang mencukupkan jumlah pasangan itu kepada jarak ini.
task-rule-fails = Rumus ini boleh dikalahkan.
task-rule-gives = Apabila n ialah { $highest }, { $words } menghasilkan jarak { $gap }.
task-no-gap = Apabila n ialah { $highest }, { $words } bukan nombor bulat yang melebihi 0, jadi tiada batu terhasil.
task-general-rule = batu = akhir { $sign } i × ({ $words })
task-gap-blank = Tulis jaraknya dahulu, menggunakan n.
task-gap-too-long = Rumus tidak boleh melebihi { $most } aksara.
task-gap-not-n = Gunakan n untuk kad terbesar, bersama nombor dan simbol. Ada huruf atau perkataan lain di sini.
task-gap-whole-rule = Beri jarak dari satu batu ke batu seterusnya sahaja, menggunakan n. Selebihnya dibina daripadanya.
task-gap-add-to-what = Tambah pada apa? Gunakan n untuk kad terbesar.
task-gap-brackets = Ada tanda kurung yang tiada pasangan.
task-gap-incomplete = Ada simbol tanpa nombor, atau dua nombor tanpa simbol.
task-gap-character = “{ $character }” tidak boleh digunakan dalam rumus.

map = Cabaran lumba
map-find-stones = Cari cara untuk menang
map-any-race = Daripada satu kepada semua
map-new-rules = Peraturan baharu, kad hilang
map-memory = Apabila kad terdahulu penting
map-win = Menang
map-beat-perfect = Kalahkan Sempurna, tanpa petunjuk
map-all-right = Betul kelima-lima, tanpa petunjuk
map-rules =
    { $start ->
        [0] { $cards }, ke { $target }
       *[other] { $cards }, { $start } ke { $target }
    }
map-last-loses = Terakhir kalah
map-no-repeats = Tanpa ulang
map-deck = Satu dek, ke { $target }
map-five-races = Lima lumba
map-stop = { $name }, { $rules }. { $stars }
map-earned = Bintang diperoleh: { $stars }.
map-none-earned = Belum ada bintang.
map-next = Kamu di sini.
