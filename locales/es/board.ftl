board-round = Ronda { $number }
board-scores = { $answer }. Puntos: { $points }.
board-beaten = { $answer } está bien, pero otro equipo lo hizo mejor.
board-entry = Cálculo o palabra de un estudiante
board-method-example = Comprueba un cálculo
board-word-example = Comprueba una palabra
board-check = Comprobar
board-blank =
    { $numbers ->
        [yes] No hay nada que comprobar. Escribe el cálculo de alguien, o deja que lo muestre con las fichas.
       *[no] No hay nada que comprobar. Escribe la palabra de alguien, o deja que la forme con las fichas.
    }
board-another = Otro reto para esta ronda
board-stop = Parar
board-start = Iniciar
board-answers = Soluciones
board-keys = Teclas: S para el reloj, T para los equipos, C para comprobar, R para revelar y D para la siguiente ronda.
board-reveal = Revelar
board-next-step = Otro paso
board-other-ways = Otras formas
board-way = { $name }: forma { $number } de { $ways }
board-dealt = Hay un reto nuevo en la pizarra.
board-whose =
    { $numbers ->
        [yes] Cálculo de { $name }
       *[no] Palabra de { $name }
    }
board-checked = { $answer } · puntos: { $points }
board-checked-by = { $name }: { $answer } · puntos: { $points }
board-team = Equipo { $number }
board-team-has = { $name } lleva { $score }
board-says = dice { $value }
board-impossible = { $value } es imposible
board-has-it = la tiene
board-declare = Anunciar
board-declaration = { $name } anuncia
board-ask-numbers = Escribe el número que ha obtenido cada equipo. Si luego un cálculo falla, vuelve y bórralo.
board-ask-letters = Escribe cuántas letras tiene la palabra de cada equipo. Si luego una no vale, vuelve y bórrala.
board-ask-conundrum = Marca los equipos que han encontrado la palabra.
board-score-round = Puntuar la ronda
board-finish = Puntuar y terminar
board-points-for = { $points } para { $team }
board-podium = Podio
board-place = N.º { $place }
board-winners =
    { $count ->
        [0] Esa era la última ronda.
        [1] ¡Gana { $names }!
       *[other] ¡{ $names } comparten el primer puesto!
    }
board-again = Nuevo torneo
board-team-count = { $count } equipos
board-name-example = Nombre
board-title-example = Ej.: Copa escolar
board-zero = Empezar desde 0
board-teams = Equipos
board-rounds = Rondas
board-any-rounds = Sin límite
board-who-scores = Quién puntúa
board-best-scores = La mejor respuesta
board-all-score = Todos
board-not-changed = Los ajustes no han cambiado. { $why }
