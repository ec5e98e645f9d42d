task-what-stones-are = Dos personas juegan cartas por turnos para llegar a un objetivo. Una piedra es un total en el que puedes caer para asegurar la victoria.
task-race =
    { $start ->
        [0] Cartas { $cards }. Carrera al { $target }.
       *[other] Cartas { $cards }. Carrera del { $start } al { $target }.
    }
task-on-offer = Este intento puede valer un { $share } %.
task-show-me = Ver la solución
task-give-up = ¿Te rindes? Pulsa otra vez
task-here-is-one = Así sí funciona
task-have-a-look = Intenta explicar por qué gana siempre.
task-prove-how = Se prueban todas las respuestas contra tu plan. Si alguna lo vence, verás esa partida y podrás probar otra vez.
task-hint-stones = Las últimas piedras son { $stones }. Sigue retrocediendo hasta la salida.

task-first-goal = Para asegurar la victoria, ¿jugarías primero o después? Si empiezas tú, ¿con qué carta?
task-first-how = Tienes una sola respuesta por carrera. Luego se juega, sin fallos por ningún lado.
task-go-first = Empiezo con
task-or = o
task-go-second = No empiezo
task-next-race = Otra carrera
task-progress = Carrera { $number } de { $races }. Aciertos: { $right }
task-verdict =
    { $right ->
        [yes] ¡Correcto!
       *[no] Esta vez no.
    }
task-first-wins = Gana quien empieza con { $card }: cae en la piedra del { $stone }.
task-second-wins = Gana quien juega después: ninguna primera carta llega a una piedra.
task-score = { $right } de { $races }

task-rule-goal = Las cartas van de 1 a n. ¿Qué distancia hay entre las piedras? Escríbela usando n.
task-rule-how = Escribe o toca tu regla, con signos o con palabras. Se prueba en todas las carreras con cartas de 1 a n.
task-highest = Carta más alta
task-stones = Piedras
task-gap = Distancia
task-n-is = n = { $highest }
task-you-proved = Lo demostraste
task-gap-is = Distancia =
task-gap-entry = La distancia, usando n
task-gap-example = Usa n
task-open-bracket = Abrir paréntesis
task-close-bracket = Cerrar paréntesis
task-test-rule = Probar
task-hint-compare = En cada fila, ¿cuánto hay de una piedra a la siguiente? Compáralo con n.
task-hint-gaps = Ahora la tabla muestra cada distancia. ¿Qué le haces a n para obtenerla?
task-hint-pairs = Si Rojo juega 1, tú respondes con n. Si Rojo juega n, tú respondes con 1. ¿Cuánto suma cada pareja?
task-rule-holds = ¡Tu regla se cumple!
task-rule-why = Una distancia de { $words } da las piedras de todas las carreras con cartas de 1 a n. Juegue lo que juegue Rojo, tienes la carta que completa esa suma.
task-rule-fails = Esta regla puede perder.
task-rule-gives = Si n es { $highest }, { $words } da una distancia de { $gap }.
task-no-gap = Si n es { $highest }, { $words } no es un número entero mayor que 0, así que no da piedras.
task-general-rule = piedra = final { $sign } i × ({ $words })
task-gap-blank = Escribe primero la distancia, usando n.
task-gap-too-long = Una regla puede tener hasta { $most } caracteres.
task-gap-not-n = Usa n para la carta más alta, con números y signos. Aquí hay una letra o palabra que no es nada de eso.
task-gap-whole-rule = Escribe solo la distancia de una piedra a la siguiente, usando n. Lo demás sale de ahí.
task-gap-add-to-what = ¿Sumarlo a qué? Usa n para la carta más alta.
task-gap-brackets = Hay un paréntesis sin pareja.
task-gap-incomplete = A un signo le falta un número, o falta un signo entre dos números.
task-gap-character = «{ $character }» no puede ir en una regla.

map = Desafíos de Carrera
map-find-stones = Descubre cómo ganar
map-any-race = De una carrera a todas
map-new-rules = Otras reglas, faltan cartas
map-memory = Cuando importa lo ya jugado
map-win = Ganar
map-beat-perfect = Vencer a Perfecta, sin pistas
map-all-right = Cinco aciertos, sin pistas
map-rules =
    { $start ->
        [0] { $cards }, hasta { $target }
       *[other] { $cards }, de { $start } a { $target }
    }
map-last-loses = Llegar es perder
map-no-repeats = Sin repetir
map-deck = Baraja, hasta { $target }
map-five-races = Cinco carreras
map-stop = { $name }, { $rules }. { $stars }
map-earned = Estrellas ganadas: { $stars }.
map-none-earned = Aún sin estrellas.
map-next = Estás aquí.
