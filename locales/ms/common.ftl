percent = { $percent }%
next-round = Seterusnya
round-of = Pusingan { $number }/{ $rounds }
hard = Sukar
game-how-to-play = Cara bermain
share = Kongsi
game-share = Kongsi teka-teki ini
hint-priced = { $label } (−{ $cost }%)
hint-next = Petunjuk lagi
undo = Undur
easy = Mudah
medium = Sederhana
target = Sasaran
review = Ulasan
play-again = Main lagi
result-panel = Keputusan
done = Siap
offline = Luar talian
blue = Biru
red = Merah
card-word =
    { $card ->
        [1] satu
        [2] dua
        [3] tiga
        [4] empat
        [5] lima
        [6] enam
        [7] tujuh
        [8] lapan
        [9] sembilan
        [10] sepuluh
        [11] sebelas
        [12] dua belas
       *[13] tiga belas
    }
clock-pause = Jeda pemasa
clock-left = { $seconds } saat lagi
entry-blank = Taip nombor dahulu.
entry-not-digits = Tulis nombor dalam angka, seperti 42.
entry-not-whole = Gunakan nombor bulat, tanpa titik perpuluhan atau pecahan.
entry-two-numbers = Itu mungkin dua nombor. Taip satu sahaja, seperti 1000 atau 1 000.
entry-too-big = Nombor itu terlalu besar.
form-lower = Kurangkan
form-higher = Tambah
hint-close = Tutup petunjuk
hint = Petunjuk
hint-stage = { $stage } / { $stages }
notice-damaged = Sebahagian kemajuan yang disimpan telah rosak. Data itu tidak diubah, dan kamu boleh terus bermain.
notice-newer = Sebahagian kemajuan disimpan oleh versi On Target yang lebih baharu. Data itu tidak diubah, dan kamu boleh terus bermain.
notice-dismiss = Tutup
offline-download = Muat turun satu fail
offline-frame-forbids = Jika tiada apa-apa dimuat turun, bingkai ini menyekatnya. Buka dalam tab sendiri.
offline-update = Kemas kini
offline-new-version = Versi baharu sudah sedia.
offline-ready = Sedia dimainkan di luar talian.
offline-saving = Menyimpan permainan untuk luar talian…
offline-failed = Permainan tidak dapat disimpan untuk luar talian. Muat semula untuk mencuba lagi.
offline-one-file = Semua permainan ada dalam satu fail ini. Salinan yang disimpan tidak memerlukan Internet.
offline-impossible = Untuk bermain di luar talian, muat turun permainan sebagai satu fail.
offline-install = Pasang
offline-install-by-hand = Untuk memasang, sentuh butang Kongsi pada pelayar, kemudian Tambah ke Skrin Utama.
offline-no-download = Fail gagal dimuat turun. Semak sambungan dan cuba lagi.
print-refused = Bingkai ini tidak membenarkan cetakan. Buka dalam tab sendiri, atau ambil tangkapan skrin.
print = Cetak
share-too-long = Pautan ini terlalu panjang untuk kod QR. Hantar pautannya sahaja.
share-qr = Kod QR pautan
screen-more = Lagi
screen-full = Skrin penuh
app-name = On Target
screen-title = { $title } · On Target
share-get-file = Muat turun fail
share-file-how = Letakkan dalam pemacu kongsi atau lampirkan pada hantaran. Boleh dimainkan dalam sebarang pelayar, tanpa Internet.
share-downloading = Memuat turun { $file }
share-no-file = Fail tidak dapat dihasilkan. Semak sambungan dan cuba lagi.
share-frame-title = { $title } (On Target)
share-link = Pautan
share-copy-link = Salin pautan
share-frame = Kod benam
share-copy-frame = Salin kod benam
share-copy = Salin
share-puzzle = Teka-teki
share-moves = Dengan langkah
share-classroom = Google Classroom
share-teams = Microsoft Teams
share-copied = Disalin.
share-select = Pilih teks di atas dan salin.
sheet-close = Tutup
words-loading = Memuatkan perkataan…
try-again = Cuba lagi
words-failed = Senarai perkataan gagal dimuatkan. Semak sambungan.
part-loading = Memuatkan…
part-failed = Bahagian On Target ini gagal dimuat turun. Semak sambungan dan cuba lagi. Jika masih gagal, muat semula halaman.

guess-minus = Negatif
guess-enter = Hantar
guess-delete = Padam
