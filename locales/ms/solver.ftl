solver-tiles-example = 2 hingga 6 nombor
solver-target-example = 1 hingga 9 999
solver-example = Cuba contoh
solver-shortest = Ini { $most } yang terpendek.
solver-play = Main teka-teki ini
solver-solutions = { $count } penyelesaian berbeza
solver-ways = { $count } cara untuk sehampir itu
solver-type-letters = Taip huruf untuk melihat semua perkataan.
solver-key =
    { $needs ->
        [0] mustahil: { $targets }
       *[other] { $needs } jubin: { $targets }
    }
solver-reach = Jubin ini mencapai { $count } daripada 900 sasaran dari 100 hingga 999.
solver-every-target = Semua sasaran
solver-tap = Sentuh satu untuk menyelesaikannya.
solver-above = Penyelesaian di atas
solver-more = { $count } lagi
