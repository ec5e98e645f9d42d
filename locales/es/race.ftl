race-thinking = Pensando…
race-computer =
    { $strength ->
        [easy] Máquina, fácil
        [medium] Máquina, normal
       *[perfect] Máquina, perfecta
    }
race-time-to-play = ¡Juega ya!
race-your-turn = Te toca
race-total-across = Total { $total }
race-card-in-deck =
    { $left ->
        [one] { $colour } { $card } { $word }, queda { $left }
       *[other] { $colour } { $card } { $word }, quedan { $left }
    }
race-card = { $colour } { $card } { $word }
race-show-last-stone = Ver la última piedra
race-show-stones = Ver todas las piedras
race-last-hint = Última pista
race-show-card = Ver la carta
race-play = Juega
race-play-card = Juega el { $card }.
race-first-would-win = Jugando primero ganarías.
race-second-would-win = Jugando en segundo lugar ganarías.
race-watch-for-slip = Sigue jugando, por si tu rival falla.
race-lost = Desde aquí, ninguna carta te garantiza ganar: { $other } puede asegurar su victoria.
race-think-of-cards = Piensa primero en el final. ¿Qué cartas podrás jugar todavía cerca del { $target }?
race-think-of-safety = Piensa primero en el final. ¿Qué total dejaría a { $other } sin ninguna carta segura?
race-think-backwards = Piensa hacia atrás desde el { $target }. ¿Dónde te conviene caer justo antes, para que { $other } no pueda pararte?
race-winning-cards = Ahora puedes asegurar la victoria si juegas { $cards }.
race-total-does-not-decide = Este juego no depende solo del total.
race-last-stone-passed = La última piedra segura es el { $stone }. La carrera ya la ha alcanzado o pasado.
race-last-stone = La última piedra segura es el { $stone }. Si caes en ella puedes ganar, juegue lo que juegue { $other }.
race-no-stone = No hay ninguna piedra segura antes del { $target }.
race-stones-repeat = Cae en cualquier piedra y podrás asegurar la victoria. Aquí se repiten cada { $every }.
race-land-on-stones = Cae en cualquiera de estas piedras y podrás asegurar la victoria.
race-work-back = Retrocede desde el { $end } de { $sum } en { $sum }. Desde una piedra, haz que la carta de { $other } y la tuya sumen { $sum }.
race-formula-key = n es la carta más alta, { $highest }; i cuenta los saltos hacia atrás.
race-formula-end = El final es el { $end }, el último total seguro.
race-formula = final { $sign } i × (n + 1)
race-no-partner = Las piedras de siempre necesitan que cada pareja de cartas sume { $sum }. Pero si { $other } juega el { $card }, tú no tienes el { $partner }.
race-own-partner = Las piedras de siempre necesitan que cada pareja de cartas sume { $sum }. Pero si { $other } juega el { $card }, tú no puedes repetir el { $card }.
race-cards-run-out = Aquí las piedras de siempre pueden fallar: quizá se haya agotado la carta que necesitas para llegar a la siguiente.
race-other-ways = Los totales de { $sum } en { $sum }, retrocediendo desde el { $end }, siguen ganando. Con estas reglas puede haber más formas.
race-plays = { $name } juega el { $card }.
race-you-go = Juegas
race-first = Primero
race-second = Después
race-tap-stones = Toca tus piedras seguras: los totales en los que caerías para asegurar la victoria.
race-plan-rules = Tienes las cartas { $cards } y solo caes en tus piedras. Se prueban todas las cartas que podría jugar { $other }.
race-test-plan = Probar mi plan
race-change-plan = Cambiar mi plan
race-back-to-game = Volver al juego
race-totals = Totales donde caer
race-proved = ¡Demostrado!
race-plan-wins = Tu plan gana siempre. Juegue lo que juegue { $other }, tienes respuesta.
race-strays =
    { $count ->
        [one] Pero { $totals } no es una piedra: tu plan nunca la necesita, y si caes ahí podrías perder.
       *[other] Pero { $totals } no son piedras: tu plan nunca las necesita, y si caes ahí podrías perder.
    }
race-other-wins = Desde { $from }, { $other } juega el { $card } y gana.
race-leads-to-loss = Lleva al { $total }, y gana { $other }.
race-no-stone-in-reach = { $other } juega el { $card } y llega al { $total }. Ninguna carta tuya te lleva a una de tus piedras.
race-no-first-card = Ninguna primera carta te lleva a una de tus piedras.
race-think-who-starts = Aun así, tus piedras están bien. Piensa otra vez quién empieza.
race-refuted = Este plan puede perder.
race-proof-loses = pierde
race-other-starts = Empieza { $other }.
race-you-start = Empiezas tú con { $cards }.
race-proof-key = Cada línea muestra un total, la carta de { $other } y tu respuesta.
race-why-it-works = Por qué funciona
race-moment = Total { $total }: { $name } puede asegurar la victoria
race-timeline = Quién podía asegurar la victoria
race-move-before = Jugada anterior
race-move-after = Jugada siguiente
race-play-on = Jugar desde aquí
race-turning-point = Momento clave
race-review-key = { $blue } podía ganar desde cada círculo, y { $red }, desde cada cuadrado.
race-favourite =
    { $over ->
        [yes] En el { $total }, { $name } ha ganado.
       *[no] En el { $total }, { $name } puede asegurar la victoria.
    }
race-better-card = Con un { $card }, { $name } habría saltado del { $from } al { $to }, y { $other } no habría podido impedir su victoria.
race-gave-away =
    { $last ->
        [yes] Jugar el { $card } fue regalar la última oportunidad.
       *[no] Jugar el { $card } fue regalar la oportunidad.
    }
race-never-slipped = { $name } no falló nunca, así que ninguna carta podía salvar a { $other }.
race-starter-decided = Todo se decidió al elegir quién empezaba.
race-choose-challenge = Elige un desafío.
race-face-to-face = Cara a cara
race-perfect = Perfecta
race-challenges = Desafíos
race-set-your-own = A tu medida
race-all = Todas
race-odd = Impares
race-even = Pares
race-choose = Elegir
race-start = Salida
race-highest-card = Carta más alta
race-who-goes-first = Quién empieza
race-person = Persona
race-reaching = Quien llega al objetivo
race-reaching-wins = Gana
race-reaching-loses = Pierde
race-repeat = Repetir la última carta
race-allowed = Vale
race-not-allowed = No vale
race-direction = Sentido
race-count-up = Adelante
race-count-down = Atrás
race-copies = Copias de cada carta
race-no-limit = Sin límite
race-cards-in-play = Cartas en juego
race-cards-example = 1-5 o 1,3,4
race-blue-own-cards = Cartas solo de Azul
race-red-own-cards = Cartas solo de Rojo
race-blue-is = Azul es
race-more-rules = Más reglas
race-rung =
    { $start ->
        [0] Cartas { $cards }, hasta { $target }
       *[other] Cartas { $cards }, de { $start } a { $target }
    }
race-rung-name =
    { $beaten ->
        [perfect] { $name } { $rules }, superado contra la máquina perfecta
        [yes] { $name } { $rules }, superado
       *[no] { $name } { $rules }
    }
race-goal-panel = Objetivo
race-help-panel = Ayuda
race-your-goal = Tu objetivo
race-drag-or-tap = Arrastra una carta a la mesa, o tócala.
race-let-start = Que empiece { $name }
race-prove = Demostrar
race-look-back = Mira atrás
race-look-back-how = Revisión recorre la partida paso a paso y muestra dónde se ganó.
race-rematch = Revancha
race-next-challenge = Siguiente desafío
race-sum = La cuenta hasta ahora
race-total = Total
race-clear-tally = Borrar marcador
race-restore-tally = Recuperar marcador
race-fresh-tally = Marcador nuevo
race-keep-tally = Mantenerlo
race-line = Recta numérica del { $start } al { $target }.
race-hopped = { $colour } saltó del { $from } al { $to }.
race-stones-on = Piedras en { $stones }.
race-first-steps = Primeros pasos
race-first-steps-idea = ¿Llegarás tú al 10?
race-ones-and-twos = Unos y doses
race-ones-and-twos-idea = Las mismas cartas en un camino más largo. ¿Qué cambia?
race-challenge-1 = Desafío 1
race-challenge-1-idea = ¿Hay alguna forma de ganar siempre?
race-challenge-2 = Desafío 2
race-challenge-2-idea = Más cartas. ¿Sigue sirviendo tu plan?
race-challenge-3 = Desafío 3
race-challenge-3-idea = El objetivo se mueve. ¿Qué se mueve con él?
race-blue-wins = Desafío 4
race-blue-wins-idea = Cartas más altas. ¿Quién puede asegurar la victoria, y por qué?
race-red-wins = Desafío 5
race-red-wins-idea = Dos cartas menos. ¿Quién asegura ahora la victoria?
race-got-it = Got It
race-got-it-idea = ¿Puedes saber que ganarás antes de la primera carta?
race-nim-7 = Nim-7
race-nim-7-idea = Ahora se cuenta hacia atrás.
race-twenty-one = Veintiuno
race-twenty-one-idea = Ahora pierde quien llega al objetivo.
race-thirty-seven = Treinta y siete
race-thirty-seven-idea = No vale repetir la última carta.
race-twenty-two = Veintidós
race-twenty-two-idea = Las cartas se pueden agotar.
race-thirty-one = Treinta y uno
race-thirty-one-idea = Una baraja mayor. ¿Aún puedes asegurar la victoria?
race-no-two = Sin el dos
race-no-two-idea = Falta una carta. ¿Qué pasa con el patrón?
race-no-small-cards = Sin cartas bajas
race-no-small-cards-idea = ¿Aún puedes caer donde quieras?
race-mind-the-gap = Ojo al hueco
race-mind-the-gap-idea = Faltan dos cartas. ¿Hay algún patrón?
race-title-avoid = No llegues al { $target }
race-title-up = Carrera al { $target }
race-title-down = Bajada al { $target }
race-own-rules = Tus reglas
race-chip-cards = cartas { $cards }
race-opponent =
    { $strength ->
        [easy] máquina fácil
        [medium] máquina normal
       *[perfect] máquina perfecta
    }
race-asks =
    { $total ->
        [yes] pide el total
       *[no] pide cuánto falta
    }
race-opening =
    { $second ->
        [yes] en segundo lugar
       *[no] primero con el { $card }
    }
race-task = Tarea
race-ask = Preguntar cada turno
race-ask-none = Nada
race-ask-total = El nuevo total
race-ask-left = Cuánto falta
race-map = Desafíos
race-blue-cards = Cartas de Azul
race-red-cards = Cartas de Rojo
race-goal-add = En cada turno se suma una carta.
race-goal-take-away = En cada turno se resta una carta.
race-goal-land = Cae justo en el { $target } para ganar.
race-goal-avoid = Si llegas al { $target } o te pasas, pierdes.
race-goal-start = El total empieza en { $start }.
race-goal-hidden = El total está oculto, así que lleva la cuenta.
race-goal-hands = Azul tiene { $blue }, y Rojo tiene { $red }.
race-goal-no-repeat = No vale repetir el número que se acaba de jugar.
race-goal-copies = Hay { $copies } de cada carta, para compartir.
race-goal-no-card = Si no puedes jugar ninguna carta, pierdes.
race-how-total = Hay un solo total, que empieza en { $start }. Quien se pasa del { $target } pierde.
race-how-to-move = Arrastra tu carta a la mesa, tócala o escribe su número.
race-how-to-review = Hay una forma perfecta de jugar. Tras la partida, Revisión muestra dónde se ganó.
race-total-is = Total { $total }.
race-turn = Le toca a { $name }.
race-landed = { $winner } ha caído justo en el { $target }.
race-reached = { $loser } ha llegado al { $target }.
race-bust = ¡Uy! { $loser } se ha pasado del { $target }, hasta el { $total }.
race-no-card = { $loser } no puede jugar ninguna carta.
race-wins =
    { $person ->
        [yes] ¡Gana { $winner }!
       *[no] Gana { $winner }.
    }
race = Carrera

task-first = ¿Empiezas o no?
task-rule = Halla la regla
task-any-race = Cualquier carrera
task-prove = Demostrar: { $race }
