home = Inicio
home-carry-on-with = Seguir: { $game }
home-carry-on = Seguir
home-race = Carrera al 20
home-race-line = Suma cartas por turnos. ¿Descubrirás cómo ganar siempre?
home-guess-line = ¿Mayor o menor? Atrapa el número secreto con el mínimo de intentos.
home-countdown-line = Seis números, nueve letras y un anagrama. Juega una ronda o una partida.
home-tagline = Juegos de números y palabras con una estrategia por descubrir
menu-numbers = Llega al objetivo con seis fichas.
menu-junior = Fichas pequeñas y objetivos hasta 20.
menu-letters = De nueve letras, saca la palabra más larga.
menu-conundrum = Ordena una palabra larga.
menu-alone = Sin rival
menu-match = Juega una partida
home-daily-done = { $game }, hecho
home-result = Resultado
home-copy-result = Copiar resultado
home-results = Resultados de hoy
home-copy-results = Copiar resultados de hoy
home-today = Retos de hoy
home-same = Iguales para todos
home-results-title = On Target, { $date }
home-won = victoria
home-lost = derrota
home-guessed =
    { $guesses ->
        [one] { $guesses } intento (tope { $par })
       *[other] { $guesses } intentos (tope { $par })
    }
home-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
home-revealed = solución consultada
home-abandoned = sin terminar en el primer intento
home-result-line =
    { $hints ->
        [0] { $game }: { $result }
        [one] { $game }: { $result }, { $hints } pista
       *[other] { $game }: { $result }, { $hints } pistas
    }
home-young-race = Salta al 10
home-young-guess = Busca el número oculto
home-young-numbers = Forma el número
menu-coach = Entrenador

board = Pizarra de clase
solver = Solucionador
teach = Docentes
countdown = Números y letras
countdown-conundrum = Anagrama
countdown-match = Partida
countdown-numbers = Números
countdown-junior = Números júnior
countdown-letters = Letras
countdown-computer = Máquina
guess = Adivina el número
guess-short = Adivina
