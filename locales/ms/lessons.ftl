lessons = Pelajaran
lessons-age = Umur
lessons-all = Semua
lessons-age-band = { $youngest }–{ $oldest }
lessons-topic = Topik
lessons-found =
    { $count ->
        [0] Tiada pelajaran untuk umur dan topik itu.
       *[other] { $count } pelajaran sesuai.
    }
lesson-topic-adding = Tambah
lesson-topic-calculating = Mengira
lesson-topic-reasoning = Menaakul
lesson-topic-computing = Komputer
lesson-topic-spelling = Ejaan

lesson-back = Kembali ke meja guru
lesson-use = Guna aktiviti ini
lesson-draft-differs = Anda telah mengubah pusingan dalam “{ $title }”, jadi ia berbeza daripada nota ini.
lesson-use-original = Guna pusingan asal
lesson-ages = Umur { $youngest }–{ $oldest }
lesson-minutes = { $minutes } minit
lesson-plan = Rancangan
lesson-together = Seluruh kelas
lesson-pairs = Berpasangan
lesson-on-devices = Pada peranti
lesson-project = Pada projektor: { $game }
lesson-tiles = dapatkan { $target } daripada { $tiles }
lesson-row = letakkan tanda kurung pada { $row } untuk mendapat { $target }
lesson-rack = cari perkataan dalam { $letters }
lesson-questions = Soalan dan jawapan
lesson-misconceptions = Salah faham
lesson-support = Pemulihan
lesson-extension = Pengayaan
lesson-curriculum = Kurikulum
lesson-england = England
lesson-singapore = Singapura
lesson-common-core = Common Core AS
lesson-online = Nota ini dan pautannya ada di { $address }

small-steps = Langkah kecil
small-steps-aim = Membilang menaik dalam lingkungan 10, membandingkan nombor hingga 20, dan mula berfikir selangkah ke hadapan.
small-steps-needs = Setiap pasangan memerlukan laluan bernombor 0 hingga 10, satu pembilang dan peranti. Murid tidak perlu membaca.
small-steps-stage-1 = Bahagikan kelas kepada Biru dan Merah. Pasukan bergilir menambah 1 atau 2, dan yang mendarat di 10 menang. Sebelum setiap lompatan, semua murid menunjukkan jumlah baharu dengan jari. Bilang lompatan bersama-sama dengan kuat.
small-steps-stage-2 = Pasangan bermain pada laluan dengan berkongsi satu pembilang, dan bergilir untuk mula. Mereka menyebut setiap langkah dalam ayat: “4 tambah 2 jadi 6.” Minta mereka memerhatikan di mana mereka berada sejurus sebelum menang.
small-steps-stage-3 = Cari nombor rahsia bersama-sama. Selepas setiap jawapan, minta murid menunjukkan batu tempat nombor itu mungkin masih bersembunyi, dan menyatakan sebab batu lain hilang.
small-steps-stage-4 = Murid bermain setiap pusingan, bergilir menyentuh dan menyebut nombor. Mereka mendapat bintang. Dengar siapa yang membilang dari awal setiap kali, dan siapa yang menyambung bilangan.
small-steps-stage-5 = Kelas melawan komputer, yang tidak pernah tersilap. Undi untuk setiap kad. Jika kalah, main lagi dan berhenti menjelang akhir: di manakah komputer suka mendarat? Biar murid mencari sebabnya sebelum anda memberitahu.
small-steps-question-1 = Kita di 6 dan kita tambah 2. Di manakah kita mendarat?
small-steps-answer-1 = Kita mendarat di 8. Simpan 6 dalam kepala dan sebut “7, 8”.
small-steps-question-2 = Mengapakah 7 batu yang baik untuk mendarat?
small-steps-answer-2 = Lawan hanya boleh sampai ke 8 atau 9. Dari mana-mana satu, kamu boleh sampai ke 10.
small-steps-question-3 = Nombor rahsia dari 1 hingga 10, dan lebih besar daripada 5. Apakah nombor yang mungkin?
small-steps-answer-3 = Mungkin 6, 7, 8, 9 atau 10.
small-steps-question-4 = Pusingan 3 ada jubin 4, 5 dan 2. Bagaimanakah kamu boleh mendapat 9?
small-steps-answer-4 = 5 + 4 = 9. Jika mula dengan nombor yang lebih besar, kurang yang perlu dibilang.
small-steps-misconception-1 = Ada murid yang turut membilang batu tempat mereka berdiri, jadi 6 tambah 2 menjadi 7. Gerakkan pembilang sambil mereka menyebut, dan bilang lompatan, bukan batu.
small-steps-misconception-2 = Ada yang menyangka “lebih besar” merujuk kepada tekaan mereka, lalu meneka lebih kecil. Sebut ayat penuh setiap kali: “Nombor rahsia lebih besar daripada nombor kamu.”
small-steps-support = Bentangkan laluan di lantai dan biar murid sendiri melompat. Berlumba ke 5, dan letakkan kubus pada setiap batu yang dilalui.
small-steps-extension = Kira ke belakang dari 7 untuk mencari batu baik yang lain. Batunya ialah 4 dan 1, jadi sesiapa yang mula dengan 1 sentiasa boleh menang.
small-steps-england = Tahun 1: Mengenal pasti nombor yang lebih satu dan kurang satu daripada nombor yang diberi.
small-steps-singapore = Darjah 1: Membandingkan dan menyusun nombor.
small-steps-common-core = 1.OA.C.5: Mengaitkan membilang dengan menambah dan menolak.

number-bonds = Pasangan nombor 10 dan 20
number-bonds-aim = Mengingat pasangan yang berjumlah 10, dan menggunakannya untuk mencari pasangan yang berjumlah 20.
number-bonds-needs = Setiap pasangan murid memerlukan bingkai sepuluh, pembilang, sehelai kertas dan peranti.
number-bonds-stage-1 = Biru dan Merah berlumba ke 10. Sebelum setiap kad, permainan bertanya berapa lagi yang diperlukan. Murid melihat petak kosong dalam bingkai sepuluh, menunjukkan jawapan dengan jari, dan menyebut pasangan nombor itu selengkapnya.
number-bonds-stage-2 = Seorang murid meletakkan beberapa pembilang dalam bingkai dan menunjukkannya seketika. Rakannya menyebut berapa lagi untuk memenuhkannya, kemudian menyemak. Mereka mencatat setiap pasangan nombor, dan menyusun senarai itu untuk melihat jika ada yang tertinggal.
number-bonds-stage-3 = Sekarang berlumba ke 20. Apabila bingkai pertama penuh, tutup dengan tangan. Tanya apa yang sama seperti tadi dan apa yang berbeza.
number-bonds-stage-4 = Murid bermain setiap pusingan, yang menggabungkan “berapa lagi?” dengan mencari sepasang jubin. Tanya “Kamu bilang, atau kamu sudah tahu?” dan catat pasangan nombor yang masih dibilang oleh setiap murid.
number-bonds-stage-5 = Komputer memulakan perlumbaan ke 20 dengan kad 1 hingga 9. Bolehkah kelas mengalahkannya? Tulis kadnya di sebelah kad kelas pada setiap giliran, sehingga ada yang sedar bahawa rahsianya ialah pasangan nombor.
number-bonds-question-1 = Kita di 7. Berapa lagi untuk jadi 10? Apa lagi yang kamu tahu daripadanya?
number-bonds-answer-1 = Kita perlu 3 lagi. Jadi 3 + 7 = 10, dan 10 − 3 = 7.
number-bonds-question-2 = Pusingan 2 ada jubin 3, 5, 7 dan 8. Pasangan manakah berjumlah 10?
number-bonds-answer-2 = 7 + 3 = 10. Jubin 8 memerlukan 2, dan jubin 5 memerlukan satu lagi jubin 5.
number-bonds-question-3 = Pusingan 4 ada jubin 4, 7, 13 dan 15. Pasangan manakah berjumlah 20?
number-bonds-answer-3 = 13 + 7 = 20. Satu bingkai sudah penuh, dan 3 + 7 memenuhkan yang satu lagi.
number-bonds-question-4 = Katakan komputer memulakan perlumbaan terakhir dengan 6. Kad apakah patut kita mainkan?
number-bonds-answer-4 = Mainkan 4 untuk mendarat di 10. Komputer tidak boleh sampai ke 20 dari situ, dan kita menang dengan pasangan bagi kadnya yang seterusnya.
number-bonds-misconception-1 = Ada yang berkata 13 memerlukan 17 untuk menjadi 20, kerana mereka menambah satu bingkai penuh pada kedua-dua nombor. Tunjukkan dengan pembilang: 13 + 17 = 30.
number-bonds-misconception-2 = Ada yang mendengar “tambah” atau “lagi” lalu menjumlahkan nombor dalam soalan. Minta mereka menyentuh petak kosong: itulah yang kita bilang.
number-bonds-support = Mulakan dengan pasangan nombor 5 pada sebelah tangan: jari yang tegak dan jari yang dilipat. Pastikan bingkai sentiasa kelihatan.
number-bonds-extension = Gunakan pasangan nombor untuk melepasi 10. Bagi 8 + 5, buat 8 + 2 = 10 dahulu, kemudian 10 + 3 = 13.
number-bonds-england = Tahun 1: Menggunakan pasangan nombor dalam lingkungan 20, dan fakta tolak yang berkaitan.
number-bonds-singapore = Darjah 1: Menambah dan menolak secara congak dalam lingkungan 20.
number-bonds-common-core = K.OA.A.4: Mencari nombor yang perlu ditambah pada suatu nombor untuk menjadi 10.

halving = Bahagi dua
halving-aim = Mendapati bahawa sebarang nombor rahsia cepat ditemukan apabila julat yang tinggal dibahagi dua, dan julat yang dua kali ganda hanya memerlukan satu tekaan lagi.
halving-needs = Setiap pasangan memerlukan jalur kertas bernombor 1 hingga 15, pensel dan peranti.
halving-stage-1 = Cari nombor rahsia dari 1 hingga 100 bersama-sama, dengan menerima apa-apa tekaan. Selepas setiap jawapan, tanya berapa nombor yang tersingkir. Dakwa bahawa anda tidak pernah perlu lebih daripada 7 tekaan, dan biarkan dakwaan itu di papan tulis.
halving-stage-2 = Seorang murid memilih nombor rahsia pada jalur. Rakannya meneka, dan memangkah nombor yang tersingkir oleh setiap jawapan. Mereka bertukar peranan dan mencatat skor. Tekaan pertama manakah paling selamat, walau seburuk mana pun nasib kamu?
halving-stage-3 = Lawan hos licik, yang tiada nombor rahsia dan sentiasa menyimpan bahagian yang lebih banyak. Nasib tidak lagi membantu. Mulakan satu permainan dekat hujung dan satu lagi di tengah, dan senaraikan berapa nombor yang tinggal selepas setiap jawapan.
halving-stage-4 = Murid bermain setiap pusingan. Sebelum setiap tekaan, mereka menyatakan paling banyak berapa nombor yang mungkin tinggal. Minta mereka membaca ulasan selepas bermain: strateginya baik, atau hanya bertuah?
halving-stage-5 = Kelas memilih satu nombor rahsia hingga 1 000 dan meramal berapa tekaan yang diperlukan oleh komputer. Komputer tidak pernah perlu lebih daripada 10. Sebut setiap tekaan sebelum komputer meneka, kemudian kembali kepada dakwaan awal anda.
halving-question-1 = Dari 1 hingga 100, mengapakah nombor 50 lebih baik daripada 90 sebagai tekaan pertama?
halving-answer-1 = Meneka 50 meninggalkan paling banyak 50 nombor. Meneka 90 mungkin meninggalkan 10 sahaja, tetapi jauh lebih mungkin meninggalkan 89.
halving-question-2 = Mengapakah 4 tekaan cukup untuk 15 nombor, tetapi tidak untuk 16?
halving-answer-2 = Meneka di tengah 15 nombor meninggalkan 7, kemudian 3, kemudian 1, untuk tekaan terakhir. Dengan 16, mungkin tinggal 8, kemudian 4, kemudian 2, dan satu tekaan tidak cukup untuk kedua-duanya.
halving-question-3 = Jika 100 nombor memerlukan 7 tekaan, berapakah yang diperlukan untuk 200?
halving-answer-3 = Perlu 8. Satu tekaan di tengah mengurangkannya kepada paling banyak 100.
halving-question-4 = Berapakah tekaan yang diperlukan untuk sejuta nombor?
halving-answer-4 = Hanya 20. Kumpulkan anggaran dahulu, kemudian bahagi dua berulang kali dengan kalkulator.
halving-misconception-1 = Ada yang mengambil separuh daripada tekaan terakhir, bukannya separuh daripada julat yang tinggal. Jika tinggal 51 hingga 100, nombor tengahnya 75. Tandakan kedua-dua hujung pada garis dan lipat.
halving-misconception-2 = Ada yang menyangka cepat menang membuktikan kaedahnya baik. Nilaikan setiap tekaan berdasarkan jawapan terburuk yang mungkin, dan uji kaedah itu dengan hos licik.
halving-support = Terus gunakan jalur kertas. Lipat bahagian yang tinggal kepada dua untuk mencari tengahnya, dan koyakkan bahagian yang tersingkir.
halving-extension = Cari bilangan nombor terbanyak yang dapat diliputi dengan 1, 2, 3, 4 dan 5 tekaan. Jawapannya 1, 3, 7, 15 dan 31. Mengapakah darab dua dan tambah satu menghasilkan nombor seterusnya?
halving-england = Key stage 3: Membuat konjektur tentang pola, dan mengujinya.
halving-common-core = MP3: Membina hujah, dan menilai penaakulan orang lain.

stepping-stones = Cari batu loncatan
stepping-stones-aim = Mengira ke belakang dari sasaran untuk mencari jumlah yang memenangi perlumbaan, dan mengetahui bila patut menjadi pemain kedua.
stepping-stones-needs = Setiap pasangan memerlukan garis nombor dari 0 hingga 20, pensel warna dan peranti.
stepping-stones-stage-1 = Pemain bergilir menambah kad dari 1 hingga 5 pada satu jumlah bersama, dan yang mendarat di 20 menang. Biar kelas melawan komputer beberapa kali, tanpa petunjuk. Catat jumlah dalam setiap permainan di papan tulis.
stepping-stones-stage-2 = Pasangan bermain di atas kertas dan membulatkan setiap jumlah yang didarati oleh pemenang. Minta mereka berhenti sebaik sahaja pasti siapa akan menang, dan meyakinkan rakan. Seawal manakah mereka boleh tahu?
stepping-stones-stage-3 = Jemput satu pasangan bermain di hadapan. Berhenti pada jumlah pertama yang didakwa pasti menang, dan cuba setiap balasan. Kemudian anggap jumlah itu sasaran baharu, dan kira ke belakang lagi. Namakan jumlah-jumlah ini batu loncatan.
stepping-stones-stage-4 = Murid bermain setiap pusingan, dengan kad dan sasaran yang berubah. Sebelum setiap perlumbaan, mereka menulis batunya, dan sama ada mereka mahu mula dahulu. Ulasan menunjukkan di mana kemenangan terlepas.
stepping-stones-stage-5 = Tunjukkan perlumbaan ke 20 dengan kad 1 hingga 9. Undi sama ada mahu mula dahulu, kemudian uji pilihan itu. Akhir sekali, murid menulis nasihat supaya rakan boleh memenangi perlumbaan yang belum pernah dilihatnya.
stepping-stones-question-1 = Dengan kad 1 hingga 5, mengapakah mendarat di 14 memenangi perlumbaan ke 20?
stepping-stones-answer-1 = Lawan mesti mendarat di jumlah dari 15 hingga 19. Kamu boleh sampai ke 20 dari setiap satunya.
stepping-stones-question-2 = Apakah semua batu dalam perlumbaan itu, dan mengapakah jaraknya sama?
stepping-stones-answer-2 = Batunya 2, 8, 14 dan 20. Apa pun kad yang dimainkan, kamu boleh menjadikan pasangan kad itu berjumlah 6.
stepping-stones-question-3 = Pusingan 5 ada kad 1 hingga 8 dan sasaran 25. Bagaimanakah kamu patut mula?
stepping-stones-answer-3 = Mainkan 7. Jaraknya kini 9, jadi batunya 7, 16 dan 25.
stepping-stones-question-4 = Dengan kad 1 hingga 9 dan sasaran 20, mengapakah kamu patut menjadi pemain kedua?
stepping-stones-answer-4 = Batunya 10 dan 20. Tiada kad pertama yang sampai ke batu, tetapi pemain kedua sentiasa boleh sampai.
stepping-stones-misconception-1 = Ramai yang berundur sebanyak kad terbesar, lalu memilih 15. Biar mereka mendarat di situ, kemudian mainkan 5 dan menang. Batu seterusnya mesti berada selangkah di luar capaian.
stepping-stones-misconception-2 = Ada yang percaya pemain pertama sentiasa menang, atau kad besar paling baik. Minta contoh perlumbaan yang menunjukkan ini tidak benar.
stepping-stones-support = Mulakan dengan kad 1 dan 2 serta sasaran 10, dan letakkan pembilang pada batunya: 1, 4, 7 dan 10. Petunjuk memberi soalan dahulu sebelum memberi batu.
stepping-stones-extension = Pusingan 7 ada kad 1 hingga 6 dan sasaran 40. Cari kad pertama tanpa menyenaraikan batu. Jawapannya 5, iaitu baki apabila 40 dibahagi dengan 7.
stepping-stones-england = Tahun 6: Membina dan memerihalkan jujukan yang menaik dengan langkah yang sama.
stepping-stones-common-core = 4.OA.C.5: Membina pola daripada peraturan, dan mengenal pasti ciri yang tidak dinyatakan dalam peraturan itu.

word-building = Bina perkataan
word-building-aim = Mengasingkan awalan atau akhiran, membina perkataan lebih panjang dengannya, dan memerhatikan perubahan ejaan kata dasar.
word-building-needs = Setiap pasangan memerlukan cebisan kertas sebagai jubin huruf, kamus dan peranti. Teka-teki ini dalam bahasa Inggeris, dengan ejaan British.
word-building-stage-1 = Beri kelas seminit untuk mencari perkataan, dengan setiap jubin digunakan paling banyak sekali. Kemudian asingkan -ing dan lihat jubin yang tinggal sahaja. Kumpulkan READING dan TRADING. Ada yang dapat memanjangkannya menjadi TREADING?
word-building-stage-2 = Pasangan menyalin huruf yang sama pada cebisan kertas. Mereka mengalihkan akhiran seperti -ed, -er atau -ing ke kanan, dan menyusun semula huruf lain untuk mencari kata dasar. Mereka menyenaraikan perkataan di bawah setiap akhiran, dan menyemak yang diragui.
word-building-stage-3 = Cari perkataan -ing dalam set huruf baharu ini, dan tulis setiap satu di sebelah kata dasarnya. HOPE menjadi HOPING, dan POSE menjadi POSING. Minta murid merumuskan perubahan itu, kemudian mengujinya pada SHOEING, yang mengekalkan huruf e.
word-building-stage-4 = Murid bermain setiap pusingan. Setiap set huruf menyembunyikan awalan atau akhiran berguna, yang perlu mereka sebut sebelum memasukkan perkataan. Selepas itu mereka membuka senarai kata terbaik, dan mencatat satu yang baharu bagi mereka.
word-building-stage-5 = Selesaikan anagram bersama-sama: cari akhiran, kemudian kata dasar. Jawapannya HAPPINESS. Apakah yang berlaku pada hujung HAPPY? Setiap murid menulis satu lagi perkataan yang berubah dengan cara yang sama.
word-building-question-1 = Dalam pusingan 1, apakah yang boleh kamu bina dengan -ing?
word-building-answer-1 = Kamu boleh membina EATING, PANTING dan PAINTING, yang ada 8 huruf.
word-building-question-2 = Pusingan 3 menyembunyikan akhiran -ful. Kata dasar manakah yang sesuai, dan apakah maksud akhiran itu?
word-building-answer-2 = Hasilnya CAREFUL, RESTFUL dan TEARFUL. Maksudnya “penuh dengan”, dan akhiran ini menukar kata nama menjadi kata adjektif.
word-building-question-3 = Perkataan manakah dalam pusingan 4 ada awalan dan juga akhiran?
word-building-answer-3 = UNLOCKED dibina daripada LOCK. Awalannya membalikkan perbuatan, dan akhirannya menunjukkan masa lampau.
word-building-question-4 = Apakah jawapan anagram dalam pusingan 5, dan apakah maksudnya?
word-building-answer-4 = Jawapannya COUNTLESS. Akhirannya bermaksud “tanpa”, jadi terlalu banyak untuk dibilang.
word-building-misconception-1 = Ada yang menggugurkan e di hujung sebelum semua akhiran. Biasanya e gugur sebelum vokal, seperti dalam HOPING, dan kekal sebelum konsonan, seperti dalam CAREFUL.
word-building-misconception-2 = Ada yang menganggap sebarang huruf yang serupa sebagai akhiran. SPRING dan RING tiada kata dasar di hadapan -ing. Tanya apa yang tinggal apabila hujungnya ditutup.
word-building-support = Tulis akhiran pada satu cebisan supaya boleh dialihkan sekali gus. Cari perkataan pendek dahulu, kemudian cuba cantumkan akhiran itu.
word-building-extension = Murid merombak perkataan 9 huruf yang ada awalan atau akhiran, dan bertukar dengan rakan. Susunan manakah paling berjaya menyembunyikannya, dan mengapa?
word-building-england = Tahun 3 dan 4: Menggunakan lebih banyak awalan dan akhiran, dan memahami cara menambahkannya.
word-building-common-core = RF.4.3.a: Menggunakan kata dasar dan imbuhan, bersama bunyi dan suku kata, untuk membaca perkataan panjang.

order = Tanda kurung dan tertib operasi
order-aim = Membaca ungkapan mengikut tertib yang dipersetujui, dan menggunakan tanda kurung supaya ungkapan membawa maksud yang dikehendaki.
order-needs = Setiap pasangan memerlukan papan putih kecil dan peranti. Murid perlu tahu sifir.
order-stage-1 = Tulis 2 + 3 × 4 dan kumpulkan jawapan. Jangkakan 14 dan juga 20, dan minta setiap satu diterangkan. Kita perlu bersetuju: tanda kurung dahulu, kemudian darab dan bahagi, kemudian tambah dan tolak. Biar seorang murid meletakkan tanda kurung yang menghasilkan 20.
order-stage-2 = Pasangan menyalin 2 + 3 × 4 + 5 beberapa kali dan meletakkan tanda kurung untuk mendapat sebanyak mungkin nilai. Mereka menggariskan bahagian yang dikira dahulu, dan menulis setiap langkah pada baris baharu.
order-stage-3 = Dapatkan 384 langkah demi langkah: 50 + 5 = 55, kemudian 55 × 7 = 385, kemudian 385 − 1 = 384. Sekarang taip dalam satu baris tanpa tanda kurung, dan baca maklum balas permainan bersama-sama. Minta kelas membetulkannya.
order-stage-4 = Murid bermain setiap pusingan. Dalam kebanyakannya, mereka hanya meletakkan tanda kurung. Dalam pusingan terakhir, mereka menulis seluruh ungkapan. Minta mereka mengira baris asal dahulu: terlalu besar atau terlalu kecil?
order-stage-5 = Tunjukkan bahagian atas lembaran kerja, dan minta setiap murid menjawab sendiri beberapa baris pertama. Jawapannya di bahagian bawah. Akhir sekali, minta ungkapan yang tanda kurungnya tidak mengubah apa-apa.
order-question-1 = Apakah nilai yang kamu dapat daripada 2 + 3 × 4 + 5?
order-answer-1 = Tanpa diubah, hasilnya 19. Sepasang tanda kurung memberi (2 + 3) × 4 + 5 = 25 atau 2 + 3 × (4 + 5) = 29. Kedua-duanya sekali memberi (2 + 3) × (4 + 5) = 45.
order-question-2 = Dalam pusingan 1, bagaimanakah 6 × 6 − 4 boleh menjadi 12?
order-answer-2 = 6 × (6 − 4) = 12. Tanpa tanda kurung, hasilnya 32.
order-question-3 = Dalam pusingan 3, bagaimanakah 5 × 25 + 8 − 7 boleh menjadi 158?
order-answer-3 = 5 × (25 + 8) − 7 = 158. Kini 8 turut didarab.
order-question-4 = Adakah tanda kurung dalam 2 + (3 × 4) mengubah apa-apa?
order-answer-4 = Tidak, hasilnya tetap 14, kerana darab memang dibuat dahulu. Tanda kurung itu dibenarkan, dan boleh membantu pembaca.
order-misconception-1 = Mnemonik boleh memberi gambaran bahawa tambah dibuat sebelum tolak. Kedua-duanya setaraf dan dikira dari kiri ke kanan, jadi 10 − 3 + 2 = 9. Begitu juga darab dan bahagi: 24 ÷ 4 × 2 = 12.
order-misconception-2 = Ada yang menggunakan simbol sama dengan sebagai “dan kemudian”, lalu merangkaikan langkah dalam satu baris. Tanya sama ada kedua-dua belahnya benar-benar sama.
order-support = Bulatkan setiap pendaraban sebelum mula. Bina kedua-dua maksud kiraan pembuka dengan pembilang, sebagai baris dan sebagai lebihan.
order-extension = Kembangkan jawapan pusingan 3 supaya tidak perlu tanda kurung: 5 × 25 + 5 × 8 − 7 = 158. Lukis segi empat tepat yang menunjukkan sebabnya.
order-england = Tahun 6: Menggunakan tertib operasi dalam pengiraan.
order-singapore = Darjah 5: Menggunakan tertib operasi dan tanda kurung, tanpa kalkulator.
order-common-core = 5.OA.A.1: Menulis dan menilai ungkapan yang mengandungi tanda kurung.

adjusting = Hampiri, lalu laraskan
adjusting-aim = Menganggar dengan jubin besar, mencari beza yang tinggal, dan menutupnya sebelum atau selepas mendarab.
adjusting-needs = Setiap pasangan memerlukan papan putih kecil dan peranti. Mulakan dengan membilang dalam gandaan 25 dan 75.
adjusting-stage-1 = Sasarannya 632. Setiap jubin boleh digunakan sekali, dan tidak semua perlu digunakan. Minta hasil darab yang hampir sahaja dahulu, kemudian bezanya. Bina 100 × 6 + 25 + 7 = 632 daripada idea murid, dan lukiskannya sebagai lompatan pada garis nombor.
adjusting-stage-2 = Pasangan menggunakan jubin yang sama dan saling memberi sasaran, yang dibina daripada satu hasil darab dan satu jubin lagi. Murid yang menjawab mesti menyebut hasil darab dan bezanya sebelum menulis.
adjusting-stage-3 = Sekarang sasarannya 624. Mula dengan 75 × 8 = 600 dan biar murid berusaha menutup bezanya. Kemudian lukis segi empat tepat bersisi 75 dan 8, dan tanya apa yang berlaku apabila sisi panjangnya bertambah sedikit.
adjusting-stage-4 = Murid bermain setiap pusingan, daripada satu hasil darab hinggalah mengubah jubin besar dahulu. Mereka mencatat hasil darab, beza dan pelarasannya. Petunjuk pertama menamakan teknik tanpa mendedahkan jawapan.
adjusting-stage-5 = Ikuti contoh jalan kira langkah demi langkah, dan minta murid meramal setiap baris. Tanya apa yang akan mereka cari dahulu apabila mendapat sasaran lain nanti.
adjusting-question-1 = Bagaimanakah 75 × 8 = 600 membantu kamu mendapat 624?
adjusting-answer-1 = Bezanya 24, iaitu 3 × 8. Jadi tambah 3 sebelum mendarab: (75 + 3) × 8 = 624.
adjusting-question-2 = Dalam pusingan 2, gandaan 25 yang manakah paling hampir dengan 132?
adjusting-answer-2 = Jawapannya 125, dengan beza 7. Jadi 25 × 5 + 7 = 132.
adjusting-question-3 = Dalam pusingan 4, sasarannya 258. Kamu mahukan 50 × 5, tetapi tiada 5. Apakah yang boleh kamu buat?
adjusting-answer-3 = Bina pendarab daripada jubin kecil: 50 × (4 + 1) + 8 = 258.
adjusting-question-4 = Dalam pusingan 5, sasarannya 819. Mengapakah 100 × 9 = 900 permulaan yang baik, walaupun begitu jauh?
adjusting-answer-4 = Bezanya 81, iaitu gandaan 9. Jadi (100 − 9) × 9 = 819.
adjusting-misconception-1 = Ramai yang hanya menghampiri sasaran dari bawah. Minta gandaan di kedua-dua belah sasaran, dan kedua-dua bezanya.
adjusting-misconception-2 = Ada yang menyangka bahawa menambah 3 sebelum mendarab dengan 8 hanya menambah 3 pada hasilnya. Sebenarnya bertambah 24: tunjukkan jalur tambahan pada segi empat tepat itu.
adjusting-support = Paparkan senarai gandaan bagi setiap jubin besar. Jawapan yang hampir pun bernilai: beza hingga 5 daripada sasaran mendapat 7 mata.
adjusting-extension = Dapatkan 952 daripada 25, 50, 75, 100, 3 dan 6. Satu caranya ialah ((100 + 6) × 3 × 75 − 50) ÷ 25 = 952. Bolehkah murid menyemaknya secara congak? Lebih mudah jika 75 dan 50 dibahagi dengan 25 dahulu.
adjusting-england = Tahun 6: Mencongak dengan operasi bergabung dan nombor besar.
adjusting-common-core = 3.OA.B.5: Menggunakan sifat operasi sebagai strategi mendarab dan membahagi.

got-it = Daripada Got It kepada bukti
got-it-aim = Menukar cara menang menjadi hujah yang meliputi setiap balasan, kemudian menjadi rumus untuk sebarang sasaran dan kad.
got-it-needs = Setiap pasangan memerlukan kertas dan peranti. Got It ialah permainan daripada NRICH. Lebih baik jika murid sudah mengenal baki, dan huruf yang mewakili nombor.
got-it-stage-1 = Pemain bergilir menambah 1 hingga 4 pada satu jumlah bersama, dan yang mendarat di 23 menang. Biar kelas melawan komputer. Kemudian tanya: jika kamu menang semua permainan hari ini, adakah itu menunjukkan kamu sentiasa boleh menang?
got-it-stage-2 = Pasangan mencari strategi, dan menulisnya supaya orang lain boleh mengikutnya. Mereka bertukar strategi dengan pasangan lain dan cuba mengalahkannya. Strategi yang kalah walau sekali mesti dibaiki.
got-it-stage-3 = Tandakan set jumlah yang salah dan uji: satu kekalahan ialah contoh penyangkal. Kemudian uji strategi kelas, dan baca balasan bagi setiap kad. Namakan jumlahnya batu, dan bimbing murid melihat syarat suatu bukti: batu pertama boleh dicapai, batu seterusnya sentiasa boleh dicapai, dan batu terakhir ialah sasaran.
got-it-stage-4 = Murid memenangi Got It, membuktikan strategi untuk perlumbaan lain, dan menyatakan jarak antara batu bagi kad 1 hingga n. Akhir sekali, mereka menggunakan rumus itu untuk memilih siapa yang mula dalam perlumbaan yang belum pernah dilihat.
got-it-stage-5 = Cuba rumus jarak daripada murid, yang salah dahulu. Kemudian tulis bukti umum bersama-sama. Setiap murid melengkapkan ayat “Saya patut menjadi pemain kedua jika dan hanya jika…” dan memberi sebabnya.
got-it-question-1 = Jumlah manakah yang memenangi Got It?
got-it-answer-1 = Jumlahnya 3, 8, 13, 18 dan 23, maka jadilah pemain pertama dan mainkan 3.
got-it-question-2 = Bagaimanakah kamu tahu batu seterusnya sentiasa boleh dicapai?
got-it-answer-2 = Balas 1 dengan 4, 2 dengan 3, 3 dengan 2, dan 4 dengan 1. Setiap pasangan berjumlah 5, dan tiada kad lain. Tiada satu kad pun yang cukup besar untuk merampas batu kamu.
got-it-question-3 = Mengapakah jaraknya n + 1 bagi kad 1 hingga n?
got-it-answer-3 = Jika lawan memainkan k, kamu mainkan n + 1 − k. Nilainya sekurang-kurangnya 1 dan paling besar n, jadi kamu sentiasa ada kad itu.
got-it-question-4 = Bagaimanakah kamu memulakan perlumbaan ke sebarang sasaran?
got-it-answer-4 = Bahagikan sasaran dengan n + 1 dan mainkan bakinya. Jika tiada baki, jadi pemain kedua. Dalam pusingan 2, 25 dibahagi dengan 9 berbaki 7.
got-it-misconception-1 = Ada yang menganggap banyak kemenangan sebagai bukti. Tanya balasan mana yang belum mereka hadapi, dan bagaimana strategi mereka menanganinya.
got-it-misconception-2 = Ada yang menyangka batu ialah gandaan jaraknya, lalu menyasar 20 dalam Got It. Lawan menambah 3 dan menang. Batu dikira ke belakang dari sasaran.
got-it-support = Buktikan langkah terakhir sahaja, dari 18, dalam jadual dengan satu baris bagi setiap kad. Kemudian tanya apa yang berubah jika bermula dari 13.
got-it-extension = Ubah peraturan supaya yang sampai ke sasaran kalah. Dengan kad 1 hingga 3 dan sasaran 21, jadi pemain kedua dan mendarat di 4, 8, 12, 16 dan 20. Sesuaikan rumus umum dan buktinya.
got-it-england = Key stage 3: Menguji konjektur, dan mencari bukti atau contoh penyangkal.
got-it-singapore = Menengah 1: Memerihalkan pola dengan ungkapan algebra bagi sebutan ke-n.
got-it-common-core = MP3: Membina hujah, dan menilai penaakulan orang lain.

binary-search = Carian binari
binary-search-aim = Menyurih carian binari daripada pseudokodnya, dan membandingkannya dengan carian linear dalam kes terbaik dan terburuk.
binary-search-needs = Setiap pasangan memerlukan peranti, dan kertas dengan lajur untuk bawah, tengah, atas dan jawapan.
binary-search-stage-1 = Kelas memilih satu nombor hingga 1 000, dan komputer menemukannya dalam paling banyak 10 soalan. Berapa lamakah masanya jika komputer bertanya tentang setiap nombor satu demi satu? Namakan kaedah ini carian binari dan carian linear, dan minta murid menerangkan apa yang dibuat oleh komputer.
binary-search-stage-2 = Baca pseudokod bersama-sama, dan ambil 22 sebagai nombor rahsia. Sebelum setiap jawapan, murid menyatakan baris yang akan dilaksanakan, pemboleh ubah yang akan berubah, dan baris seterusnya dalam jadual surih.
binary-search-stage-3 = Seorang murid memilih nombor rahsia dari 1 hingga 31. Rakannya menjadi komputer, dan hanya boleh mengikut pseudokod serta mengisi jadual. Mereka bertukar peranan, kemudian mencari nombor rahsia yang memerlukan soalan paling sedikit dan paling banyak.
binary-search-stage-4 = Murid menyemak surihan di kertas dengan surihan komputer, kemudian melaksanakan sendiri algoritma itu dengan julat tersorok. Hos licik sentiasa memberi kes terburuk, jadi nilai bawah dan atas mesti dicatat dengan tepat.
binary-search-stage-5 = Kumpulkan ramalan bagi sejuta nombor, kemudian jalankan perlumbaan menentang carian linear. Setiap murid menulis satu sebab memilih carian binari, dan satu keadaan apabila carian itu tidak boleh digunakan.
binary-search-question-1 = Dari 1 hingga 31, nombor tengah manakah yang dicuba apabila nombor rahsianya 22?
binary-search-answer-1 = Nombornya 16, 24, 20 dan 22. Itu 4 soalan, manakala carian linear bertanya 22 soalan.
binary-search-question-2 = Apakah kes terburuk bagi setiap kaedah?
binary-search-answer-2 = Bagi 31 nombor, carian binari bertanya 5 soalan dan carian linear 31. Bagi sejuta nombor, masing-masing bertanya 20 dan sejuta soalan.
binary-search-question-3 = Pernahkah carian linear menang bagi 1 hingga 31?
binary-search-answer-3 = Ya, apabila nombor rahsianya 1, 2 atau 3. Kes terburuk yang lebih baik tidak bermakna lebih pantas setiap kali.
binary-search-question-4 = Mengapakah senarai mesti diisih sebelum carian binari digunakan?
binary-search-answer-4 = Satu perbandingan mesti menyingkirkan semua item di satu belah item tengah. Dalam senarai yang tidak diisih, item yang dicari mungkin berada di mana-mana belah.
binary-search-misconception-1 = Ramai yang menetapkan bawah kepada tengah, dan terlupa menambah 1. Surih dengan bawah 30, atas 31 dan nombor rahsia 31: tengah kekal 30 selama-lamanya.
binary-search-misconception-2 = Ada yang menyangka data dua kali ganda mengambil masa dua kali ganda. Itu benar bagi carian linear, tetapi carian binari hanya memerlukan 11 soalan untuk 2 000 nombor.
binary-search-support = Susun kad bernombor dalam satu baris, dengan penanda untuk bawah dan atas. Alihkan penanda dahulu, kemudian tulis baris jadual.
binary-search-extension = Tulis atur caranya untuk senarai terisih, dan pastikan atur cara berhenti apabila item tiada, iaitu apabila bawah melepasi atas. Bagi semua nombor rahsia dari 1 hingga 31, jumlahnya sepatutnya 129 soalan, berbanding 496 bagi carian linear.
binary-search-england = Key stage 3, pengkomputeran: Memahami algoritma utama, seperti algoritma carian, dan membandingkan algoritma bagi masalah yang sama.
