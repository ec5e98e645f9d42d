home = Utama
home-carry-on-with = Sambung: { $game }
home-carry-on = Sambung
home-race = Lumba ke 20
home-race-line = Bergilir menambah kad. Bolehkah kamu cari cara untuk sentiasa menang?
home-guess-line = Lebih besar atau kecil? Cari nombor rahsia dengan tekaan paling sedikit.
home-countdown-line = Enam nombor, sembilan huruf dan anagram. Main satu pusingan atau perlawanan.
home-tagline = Permainan nombor dan kata, dengan strategi untuk diteroka
menu-numbers = Capai sasaran dengan enam jubin.
menu-junior = Jubin kecil, sasaran hingga 20.
menu-letters = Cari kata terpanjang daripada sembilan huruf.
menu-conundrum = Susun semula satu kata panjang.
menu-alone = Sendiri
menu-match = Main perlawanan
home-daily-done = { $game }, selesai
home-result = Keputusan
home-copy-result = Salin keputusan
home-results = Keputusan hari ini
home-copy-results = Salin keputusan hari ini
home-today = Teka-teki hari ini
home-same = Sama untuk semua
home-results-title = On Target, { $date }
home-won = menang
home-lost = kalah
home-guessed = { $guesses } tekaan (par { $par })
home-points = { $points } mata
home-revealed = lihat jawapan
home-abandoned = tidak selesai pada cubaan pertama
home-result-line =
    { $hints ->
        [0] { $game }: { $result }
       *[other] { $game }: { $result }, { $hints } petunjuk
    }
home-young-race = Lompat ke 10
home-young-guess = Cari nombor rahsia
home-young-numbers = Bina nombor
menu-coach = Jurulatih

board = Papan kelas
solver = Penyelesai
teach = Untuk guru
countdown = Countdown
countdown-conundrum = Anagram
countdown-match = Perlawanan
countdown-numbers = Nombor
countdown-junior = Nombor junior
countdown-letters = Huruf
countdown-computer = Komputer
guess = Teka Nombor
guess-short = Teka
