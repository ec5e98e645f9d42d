teach-add-race = Tambah Lumba
teach-add-guess = Tambah Teka
teach-add-numbers = Tambah Nombor
teach-add-letters = Tambah Huruf
teach-add-conundrum = Tambah Anagram
teach-added = { $name } ditambah sebagai pusingan { $number }.
teach-undone = Perubahan terakhir dibatalkan.
teach-no-rounds = Belum ada pusingan. Tambah satu:
teach-most-rounds = Satu aktiviti boleh mempunyai paling banyak { $most } pusingan.
teach-rounds-so-far = { $rounds } daripada maksimum { $most } pusingan.
teach-make-it-yours = Tajuk dan pusingan
teach-title = Tajuk
teach-title-example = Contoh: 5B, Jumaat
teach-round = Pusingan
teach-fresh = Lain bagi setiap murid
teach-same = Sama untuk sekelas
teach-same-if-alike = Sama jika pilihan sama
teach-changed = Pusingan { $number } diubah.
teach-round-settings = Tetapan pusingan
teach-duplicated = Pusingan { $number } disalin.
teach-moved =
    { $up ->
        [yes] Pusingan { $number } dialih ke atas.
       *[no] Pusingan { $number } dialih ke bawah.
    }
teach-removed = Pusingan { $number } dibuang.
teach-preview-title = Pratonton pusingan { $number }
teach-change = Ubah pusingan { $number }
teach-preview = Pratonton pusingan { $number }
teach-move-up = Naikkan pusingan { $number }
teach-move-down = Turunkan pusingan { $number }
teach-duplicate = Salin pusingan { $number }
teach-remove = Buang pusingan { $number }
teach-target = sasaran { $target }
teach-clock = pemasa { $seconds } s
teach-no-hints = tanpa petunjuk
teach-worksheets = Cetak lembaran kerja
teach-board = Papan kelas untuk projektor
teach-in-the-room = Dalam kelas
teach-link = Pautan, kod QR atau benam
teach-no-marks = Murid menyerahkan kerja dari halaman ringkasan. Tambah kerja mereka ke Keputusan.
teach-link-how = Kongsi pautan, tayangkan kod, atau tampal kod benam dalam editor HTML sesuatu halaman.
teach-get-link = Dapatkan pautan
teach-file = Satu fail HTML
teach-scorm = Pakej SCORM 1.2
teach-scorm-marks = Melaporkan status, masa dan markah daripada 100, dan boleh disambung pada mana-mana peranti.
teach-scorm-how = Muat naik fail zip tanpa mengekstraknya. Moodle: Add an activity, SCORM package. Canvas: halaman SCORM.
teach-get-scorm = Muat turun SCORM
teach-sls = SLS Singapura
teach-sls-marks = Melaporkan markah semasa. Tetapkan markah maksimum kepada { $most }.
teach-sls-how = Muat naik fail zip ke soalan Interactive Response. Pratonton di sana tidak menghantar markah.
teach-get-sls = Muat turun untuk SLS
teach-try = Cuba sebagai murid
teach-give = Beri kepada kelas
teach-caution = Markah dikira pada peranti murid, jadi sesuai untuk latihan, bukan peperiksaan.
teach-share = Kongsi aktiviti ini
teach-marks = Murid melihat
teach-percentages = Peratus
teach-stars = Bintang
teach-young = untuk murid kecil
teach-editor = Sunting aktiviti
teach-yours = Aktiviti anda
teach-new = Aktiviti baharu
teach-none-yet = Mulakan dengan pelajaran di bawah, atau bina sendiri. Setiap aktiviti disimpan dalam peranti ini semasa anda menyuntingnya.
teach-older = { $count } terdahulu
teach-results-of =
    { $named ->
        [yes] { $name }: { $count } serahan
       *[no] { $count } serahan
    }
teach-remove-draft = Buang
teach-remove-sure = Buang? Tekan lagi
teach-draft-removed = { $title } telah dibuang. Pautannya masih berfungsi.
teach-paste = Tampal pautan untuk disunting
teach-open = Buka
teach-notes = Nota: { $lesson }
teach-out-of-reach = Jubin ini tidak dapat menghasilkan { $target }. Yang paling hampir ialah { $nearest }, dan itu akan mendapat markah penuh.
teach-card = Kad untuk dicetak
teach-scan = Imbas dengan kamera tablet untuk mula.
