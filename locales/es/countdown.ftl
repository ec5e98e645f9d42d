countdown-refuse-word = No vale
countdown-allow-word = La aceptamos
countdown-final-scores = Marcador final
countdown-appeal = Pedir que valga
countdown-buzz = ¡Lo sé!
countdown-your-word = Tu palabra
countdown-word-example = Toca o escribe
countdown-submit = Enviar
countdown-junior-example = O escribe: 4 + 3
countdown-method-example = O escribe: (3 + 7) × 25
countdown-answer-value = Responder { $value }
countdown-declare-value = Anunciar { $value }
countdown-answer = Responder
countdown-declare = Anunciar
countdown-your-method = Tu cálculo
countdown-buzzer = { $name }: ¡lo sé! ({ $key })
countdown-your-declaration = Lo que anuncias
countdown-length =
    { $length ->
        [one] { $length } letra
       *[other] { $length } letras
    }
countdown-number-made = Tu resultado
countdown-put-back = Devolver la { $letter }
countdown-shuffle = Mezclar
countdown-clear = Borrar
countdown-back = Volver a Números y letras
countdown-you = Tú
countdown-paused = En pausa
countdown-to-answer = Turno: { $name }
countdown-number-first = Toca primero un número y luego un signo.
countdown-add = Sumar
countdown-subtract = Restar
countdown-multiply = Multiplicar
countdown-divide = Dividir
countdown-choose-sign = Ahora elige un signo.
countdown-another-conundrum = Jugar otro anagrama
countdown-large =
    { $large ->
        [one] { $large } grande
       *[other] { $large } grandes
    }
countdown-large-are = Los números grandes son 25, 50, 75 y 100.
countdown-vowels =
    { $vowels ->
        [one] { $vowels } vocal
       *[other] { $vowels } vocales
    }
countdown-at-once = O todas a la vez:
countdown-vowel = Vocal
countdown-consonant = Consonante
countdown-to-player = { $name }: { $request }
countdown-computer-picks = La máquina está eligiendo…
countdown-how-many-large = ¿Cuántos números grandes?
countdown-pick-letters = Elige nueve letras.
countdown-buzz-when = Pulsa «¡Lo sé!» cuando veas la palabra de nueve letras. Cada cual tiene un intento.
countdown-computer-buzzed = La máquina ha pulsado…
countdown-computer-thinks = La máquina está pensando…
countdown-your-turn = Te toca. La respuesta de { $other } seguirá oculta hasta que termines.
countdown-both-think = Ahora piensan los dos. Primero responde { $name }. { $other }, no mires mientras escribe.
countdown-junior-aim = Consigue { $target }. Toca un número, un signo y otro número.
countdown-buzz-stops-clock = «¡Lo sé!» detiene el reloj mientras escribes.
countdown-which-number = ¿Qué número has obtenido?
countdown-how-long = ¿Cuántas letras tiene tu palabra?
countdown-time-up = Se acabó el tiempo.
countdown-show-how = Muestra cómo has obtenido { $value }. Sin prisa.
countdown-enter-declared = Escribe tu palabra de { $length } letras. Sin prisa.
countdown-enter-word = Escribe la palabra.
countdown-ruling = La palabra de { $name }, { $word }, no está en la lista. ¿La aceptan los dos?
countdown-letters-are = Las letras son { $letters }.
countdown-numbers-are = Los números son { $tiles }. El objetivo es { $target }.
countdown-undone = Paso deshecho.
countdown-best-method = Uno de los mejores cálculos es { $method }.
countdown-answer-in-panel = La solución está en el panel de resultado.
countdown-round-begins = Ronda { $number }: { $kind }.
countdown-still-loading = Las palabras aún se están cargando. Prueba en un momento.
countdown-here-is-how = Se hace así.
countdown-nothing-scored = Esta vez no hay puntos.
countdown-well-done = ¡Muy bien!
countdown-round-over = Fin de la ronda.
countdown-points =
    { $points ->
        [0] { $points } puntos.
        [one] ¡{ $points } punto!
       *[other] ¡{ $points } puntos!
    }
countdown-nobody-scores = Nadie puntúa.
countdown-scores =
    { $you ->
        [yes] Sumas { $points }.
       *[no] { $name } suma { $points }.
    }
countdown-both-score = { $first } y { $second } suman { $points } cada cual.
countdown-wrong-guess = Intento fallido
countdown-not-allowed = No vale
countdown-no-answer = Sin respuesta
countdown-exactly-right = Exacto: { $method } = { $value }.
countdown-nearest = Has obtenido { $value }, a { $away } del objetivo. Nadie podía acercarse más.
countdown-away = Has obtenido { $value }, a { $away } del objetivo.
countdown-word-length = { $word } es una palabra de { $length } letras.
countdown-word-right = { $word } es correcta.
countdown-time-ran-out = Se acabó el tiempo.
countdown-tie-break = Desempate
countdown-tie-break-short = Extra
countdown-round-by-round = Ronda a ronda
countdown-scoreboard = { $scores }. Marcador
countdown-best =
    { $best ->
        [one] Récord en este dispositivo: { $best } punto.
       *[other] Récord en este dispositivo: { $best } puntos.
    }
countdown-match-summary = Resumen de la partida
countdown-you-scored =
    { $points ->
        [0] Esta vez no hay puntos.
        [one] ¡Has ganado { $points } punto!
       *[other] ¡Has ganado { $points } puntos!
    }
countdown-wins-match =
    { $you ->
        [yes] Ganas la partida.
       *[no] { $name } gana la partida.
    }
countdown-margin = { $winner } a { $loser }.
countdown-no-round = Aún no ha terminado ninguna ronda.
countdown-player-picks = A elegir
countdown-vowels-setting = Vocales
countdown-own-letters = O tus propias letras
countdown-letters-example = De 3 a 9 letras
countdown-own-word = Tu palabra o anagrama
countdown-scramble-example = Opcional: 9 letras
countdown-format = Formato
countdown-quick = Rápido: 5 rondas
countdown-australian = Australiano: 9 rondas
countdown-junior-to = Júnior hasta { $highest }
countdown-any = Al azar
countdown-show-rules = Reglas de TV: quizá imposible
countdown-tiles = Fichas
countdown-fewest-tiles = Mínimo de fichas
countdown-your-tiles = Tus fichas
countdown-tiles-example = Ej.: 25 50 75 100 3 6
countdown-target-example = Ej.: 952
countdown-signs = Signos
countdown-add-subtract = Solo + −
countdown-own-puzzle = Escribe tu propio reto
countdown-also-spell = Estas letras también forman { $word }. Las dos puntúan, pero las pistas llevan a esa. Pulsa otra vez para mantenerlas.
countdown-spell-nothing = Esas letras no forman ninguna palabra de nueve letras de la lista.
countdown-nobody = Nadie
countdown-this-round = Esta ronda
countdown-pass = Pasar
countdown-passes = { $name } pasa
countdown-show-solution = Ver solución
countdown-show-words = Ver las mejores
countdown-show-meaning = Ver significado
countdown-show-answer = Ver la solución
countdown-for-no-marks = { $label } (0 %)
countdown-give-up = ¿Te rindes? Confirma
countdown-declare-now = Anuncia ya. Luego volverás a ver las fichas y tendrás tiempo para escribir.
countdown-closest = Lo más cerca por ahora: { $closest }, a { $away } del objetivo
countdown-your-working = Tus operaciones
countdown-the-answer = La solución
countdown-solution-with =
    { $tiles ->
        [one] Una solución con { $tiles } ficha
       *[other] Una solución con { $tiles } fichas
    }
countdown-nearest-is = Lo más cercano es { $value }, a { $away } del objetivo
countdown-no-word = Estas letras no forman ninguna palabra.
countdown-all-words = Todas las palabras
countdown-best-words = Mejores palabras
countdown-rare-words = Raras: { $words }
countdown-no-meaning = Los significados no se han cargado. Revisa la conexión.
countdown-rare = rara
countdown-model-written = La mayoría de los significados los escribió un modelo de IA.
countdown-masked = Se oculta porque parece una palabra no apta para clase.
countdown-reordered = Se han mezclado porque formaban una palabra no apta para clase.
countdown-spelling = Ortografía
countdown-spelling-british = Británica
countdown-spelling-any = Británica o de EE. UU.
countdown-cannot-be-made = No se puede obtener { $target }. Lo más cercano es { $goal }.
countdown-you-have-it = Ya lo tienes: anuncia { $goal }.
countdown-can-reach =
    { $begun ->
        [yes] Aún puedes llegar a { $goal }.
       *[no] Puedes llegar a { $goal }.
    }
countdown-steps-after =
    { $steps ->
        [one] Luego, con un paso más llegas a { $goal }.
       *[other] Luego, con { $steps } pasos más llegas a { $goal }.
    }
countdown-try-step = Ahora prueba { $step }.
countdown-cannot-reach = Desde aquí no puedes llegar a { $goal }.
countdown-step-lost-it =
    { $typed ->
        [yes] Se te escapó en { $step }. Quita ese paso y prueba de otra forma.
       *[no] Se te escapó en el paso { $number }, { $step }. Deshaz hasta quitar ese paso.
    }
countdown-word-with = Hay una palabra de { $length } letras.
countdown-starts = Empieza por { $start }.
countdown-starts-and-ends = Empieza por { $start } y termina en { $end }, con { $missing } más en medio.
countdown-letters-aim = Forma la palabra más larga que puedas, usando cada ficha una vez como máximo.
countdown-numbers-aim = Acércate al objetivo todo lo que puedas, usando cada ficha una vez como máximo.
countdown-conundrum-aim = Encuentra la palabra que usa las nueve letras.
countdown-rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
countdown-set-tiles = Fichas fijas
countdown-junior-up-to = Júnior, hasta { $highest }
countdown-needs = requiere { $needs } fichas
countdown-chip-add-subtract = solo + y −
countdown-chip-show-rules = reglas de TV
countdown-set-letters = Letras fijas
countdown-how-numbers = Toca un número, un signo y otro número, o escribe tu cálculo. Cada paso debe dar un número entero positivo.
countdown-how-numbers-score = El número exacto da 10 puntos. Quedarse a 5 o menos da 7. Quedarse a 10 o menos da 5.
countdown-how-junior-score = El número exacto da 10 puntos. Una cuenta que se queda a 1 da 7, y si se queda a 2, da 5.
countdown-how-letters = Toca las fichas o escribe. La palabra debe tener al menos tres letras. No valen nombres propios ni abreviaturas.
countdown-how-letters-score = Cada letra da 1 punto, y usar las nueve da 18.
countdown-how-conundrum = Vale 10 puntos. Si juegas contra alguien, cada cual tiene un intento.
countdown-how-pick = Las fichas de las rondas de Letras y de Números se eligen por turnos.
countdown-how-match-score = Solo puntúa la palabra más larga o el número más cercano. Si hay empate, puntúan los dos.
countdown-how-declare = Al acabar el tiempo, anuncia tu número o cuántas letras tiene tu palabra. Luego escribe tu respuesta sin prisa.
countdown-how-last-round = La última ronda es un anagrama, que da 10 puntos a quien lo resuelva antes. Si la partida acaba en empate, se juega otro.
countdown-new-numbers = Otros números
countdown-new-letters = Otras letras
countdown-new-conundrum = Otro anagrama
countdown-new-match = Otra partida
countdown-answer-setting = Respuesta
countdown-answer-any = Libre
countdown-not-right =
    { $you ->
        [yes] No es correcto.
       *[no] No es correcto, { $name }.
    }
countdown-too-slow =
    { $you ->
        [yes] Se acabó tu tiempo para responder.
       *[no] { $name } no ha respondido a tiempo.
    }
countdown-has-passed =
    { $you ->
        [yes] Has pasado.
       *[no] { $name } ha pasado.
    }
countdown-may-still =
    { $you ->
        [yes] Aún puedes responder.
       *[no] { $name } aún puede pulsar.
    }
countdown-built-on =
    { $you ->
        [yes] A partir de tu { $start }:
       *[no] A partir del { $start } de { $name }:
    }
countdown-numbers-only = Solo números: 5 rondas
countdown-how-numbers-match = Las fichas se eligen por turnos. Solo puntúa el número más cercano, o los dos si empatan. Si la partida acaba en empate, se juega otra ronda.
