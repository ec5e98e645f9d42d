lessons = Lecciones
lessons-age = Edad
lessons-all = Todo
lessons-age-band = { $youngest } a { $oldest }
lessons-topic = Tema
lessons-found =
    { $count ->
        [0] No hay lecciones de ese tema para esa edad.
        [one] Hay { $count } lección.
       *[other] Hay { $count } lecciones.
    }
lesson-topic-adding = Sumas
lesson-topic-calculating = Cálculo
lesson-topic-reasoning = Razonamiento
lesson-topic-computing = Informática
lesson-topic-spelling = Ortografía

lesson-back = Volver a Docentes
lesson-use = Usar esta actividad
lesson-draft-differs = Has cambiado las rondas de «{ $title }», así que no coinciden con las de esta guía.
lesson-use-original = Usar las rondas originales
lesson-ages = De { $youngest } a { $oldest } años
lesson-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
lesson-plan = Plan
lesson-together = Toda la clase
lesson-pairs = En parejas
lesson-on-devices = Con dispositivos
lesson-project = En el proyector: { $game }
lesson-tiles = obtener { $target } con { $tiles }
lesson-row = poner paréntesis en { $row } para obtener { $target }
lesson-rack = buscar palabras en { $letters }
lesson-questions = Preguntas y respuestas
lesson-misconceptions = Errores frecuentes
lesson-support = Refuerzo
lesson-extension = Ampliación
lesson-curriculum = Currículo
lesson-england = Inglaterra
lesson-singapore = Singapur
lesson-common-core = Common Core (EE. UU.)
lesson-online = Esta guía y sus enlaces están en { $address }

small-steps = Paso a paso
small-steps-aim = Contar hacia delante hasta 10, comparar números hasta 20 y empezar a anticipar una jugada.
small-steps-needs = Cada pareja necesita un camino numerado del 0 al 10, una ficha y un dispositivo. No hace falta saber leer.
small-steps-stage-1 = Divide la clase en Azul y Rojo. Los equipos suman 1 o 2 por turnos, y gana el que cae en el 10. Antes de cada salto, todos muestran el nuevo total con los dedos. Cuenta con ellos los saltos en voz alta.
small-steps-stage-2 = Las parejas juegan en el camino con una sola ficha y se turnan para empezar. Dicen cada jugada con una frase: «4 y 2 más son 6». Pídeles que se fijen en dónde estaban justo antes de ganar.
small-steps-stage-3 = Busca el número secreto con toda la clase. Tras cada respuesta, pide que señalen las piedras donde aún puede esconderse y que digan por qué las otras ya no están.
small-steps-stage-4 = Juegan las rondas, turnándose para tocar y para decir el número. Ganan estrellas. Escucha quién cuenta siempre desde el principio y quién sigue contando desde donde está.
small-steps-stage-5 = La clase juega contra la máquina, que nunca falla. Cada carta se vota. Si pierden, deja que jueguen otra vez y detente cerca del final: ¿dónde le gustaba caer a la máquina? Deja que descubran el motivo antes de decírselo.
small-steps-question-1 = Estamos en el 6 y sumamos 2. ¿Dónde caemos?
small-steps-answer-1 = Caemos en el 8. Guarda el 6 en la cabeza y di «7, 8».
small-steps-question-2 = ¿Por qué el 7 es una buena piedra para caer?
small-steps-answer-2 = Tu rival solo puede llegar al 8 o al 9. Desde cualquiera de los dos, tú llegas al 10.
small-steps-question-3 = El número secreto va del 1 al 10 y es mayor que 5. ¿Cuál puede ser?
small-steps-answer-3 = Puede ser 6, 7, 8, 9 o 10.
small-steps-question-4 = La ronda 3 tiene las fichas 4, 5 y 2. ¿Cómo puedes formar el 9?
small-steps-answer-4 = 5 + 4 = 9. Si empiezas por el número mayor, tienes que contar menos.
small-steps-misconception-1 = Hay quien cuenta la piedra en la que está, y así 6 y 2 más le dan 7. Mueve la ficha mientras habla, y cuenta saltos, no piedras.
small-steps-misconception-2 = Hay quien cree que «mayor» se refiere al número que ha dicho, y baja. Di siempre la frase entera: «El número secreto es mayor que el tuyo».
small-steps-support = Pon el camino en el suelo y deja que el niño o la niña dé los saltos. Haz una carrera al 5 y deja un cubo en cada piedra por la que pase.
small-steps-extension = Retrocede desde el 7 para hallar las otras piedras buenas. Son el 4 y el 1, así que quien empieza con 1 puede ganar siempre.
small-steps-england = Year 1: Identificar el número anterior y el posterior a uno dado.
small-steps-singapore = Primary 1: Comparar y ordenar números.
small-steps-common-core = 1.OA.C.5: Relacionar el conteo con la suma y la resta.

number-bonds = Amigos del 10 y del 20
number-bonds-aim = Recordar las parejas que suman 10 y usarlas para hallar las que suman 20.
number-bonds-needs = Cada pareja necesita un marco de diez, fichas, una hoja de papel y un dispositivo.
number-bonds-stage-1 = Azul y Rojo hacen una carrera al 10. Antes de cada carta, el juego pregunta cuánto falta. La clase mira los huecos del marco de diez, muestra la respuesta con los dedos y dice la suma entera en voz alta.
number-bonds-stage-2 = Un estudiante pone fichas en el marco y lo muestra un momento. El otro dice cuántas faltan para llenarlo y lo comprueba. Anotan cada pareja de números y ordenan la lista para ver si falta alguna.
number-bonds-stage-3 = Ahora la carrera es al 20. Cuando se llene el primer marco, tápalo con la mano. Pregunta qué es igual que antes y qué cambia.
number-bonds-stage-4 = Juegan las rondas, que mezclan «¿cuánto falta?» con buscar una pareja de fichas. Pregunta «¿Has contado o ya lo sabías?» y anota en qué parejas de números sigue contando cada estudiante.
number-bonds-stage-5 = La máquina empieza una carrera al 20 con cartas del 1 al 9. ¿Podrá ganarle la clase? En cada turno, escribe su carta junto a la de la clase, hasta que alguien vea que el secreto son los amigos del 10.
number-bonds-question-1 = Estamos en el 7. ¿Cuánto falta para 10? ¿Qué más sabes con eso?
number-bonds-answer-1 = Faltan 3. Así que 3 + 7 = 10 y 10 − 3 = 7.
number-bonds-question-2 = La ronda 2 tiene las fichas 3, 5, 7 y 8. ¿Qué pareja suma 10?
number-bonds-answer-2 = 7 + 3 = 10. El 8 necesitaría un 2, y el 5, otro 5.
number-bonds-question-3 = La ronda 4 tiene las fichas 4, 7, 13 y 15. ¿Qué pareja suma 20?
number-bonds-answer-3 = 13 + 7 = 20. Un marco ya está lleno, y 3 + 7 llena el otro.
number-bonds-question-4 = Si la máquina empieza la última carrera con un 6, ¿qué debemos jugar?
number-bonds-answer-4 = El 4, para caer en el 10. Desde ahí la máquina no llega al 20, y ganamos con la pareja de su siguiente carta.
number-bonds-misconception-1 = Hay quien dice que al 13 le faltan 17 para llegar a 20, porque añade un marco entero a los dos números. Constrúyelo: 13 + 17 = 30.
number-bonds-misconception-2 = Hay quien oye «más» y suma los números de la pregunta. Pídele que toque los huecos: eso es lo que contamos.
number-bonds-support = Empieza por los amigos del 5 con una mano: los dedos levantados y los doblados. Deja el marco a la vista.
number-bonds-extension = Usa una pareja para pasar del 10. Para 8 + 5, haz primero 8 + 2 = 10 y luego 10 + 3 = 13.
number-bonds-england = Year 1: Usar las descomposiciones de los números hasta 20 y las restas asociadas.
number-bonds-singapore = Primary 1: Sumar y restar mentalmente hasta 20.
number-bonds-common-core = K.OA.A.4: Hallar cuánto hay que sumar a un número para llegar a 10.

halving = Por la mitad
halving-aim = Descubrir que partir por la mitad lo que queda permite hallar rápido cualquier número secreto, y que duplicar el intervalo solo cuesta un intento más.
halving-needs = Cada pareja necesita una tira de papel numerada del 1 al 15, un lápiz y un dispositivo.
halving-stage-1 = Busca con la clase un número secreto del 1 al 100, aceptando cualquier propuesta. Tras cada respuesta, pregunta cuántos números ha descartado. Afirma que tú nunca necesitas más de 7 intentos y déjalo escrito en la pizarra.
halving-stage-2 = Un estudiante elige un número secreto de la tira. El otro intenta adivinarlo y tacha lo que descarta cada respuesta. Intercambian los roles y anotan los intentos. ¿Qué primer intento es el más seguro, por mala suerte que tengas?
halving-stage-3 = Juega contra el rival astuto, que no tiene número secreto y siempre se queda con el lado más grande. Ahora la suerte no ayuda. Empieza una partida cerca de un extremo y otra por el centro, y anota cuántos números quedan tras cada respuesta.
halving-stage-4 = Juegan las rondas. Antes de cada intento dicen cuántos números podrían quedar en el peor caso. Pídeles que lean la revisión tras una partida: ¿fue un buen plan o fue suerte?
halving-stage-5 = La clase acuerda un número secreto hasta 1000 y predice cuántos intentos necesitará la máquina. Nunca necesita más de 10. Di cada intento antes que ella y luego vuelve a tu afirmación inicial.
halving-question-1 = Del 1 al 100, ¿por qué 50 es mejor primer intento que 90?
halving-answer-1 = Con 50 quedan como máximo 50 números. Con 90 podrían quedar solo 10, pero es mucho más probable que queden 89.
halving-question-2 = ¿Por qué bastan 4 intentos para 15 números, pero no para 16?
halving-answer-2 = Al probar el centro de 15 quedan 7, luego 3 y luego 1, que gasta el último intento. Con 16 pueden quedar 8, luego 4 y luego 2, y un intento no cubre los dos.
halving-question-3 = Si para 100 números hacen falta 7 intentos, ¿cuántos hacen falta para 200?
halving-answer-3 = Hacen falta 8. Un intento en el centro los deja en 100 como máximo.
halving-question-4 = ¿Cuántos intentos harían falta para un millón de números?
halving-answer-4 = Solo 20. Pide primero estimaciones y luego ve hallando mitades con la calculadora.
halving-misconception-1 = Hay quien halla la mitad del último intento, y no de los números que quedan. Si quedan del 51 al 100, el centro es 75. Marca los dos extremos en una recta y dóblala.
halving-misconception-2 = Hay quien cree que ganar rápido demuestra que el método es bueno. Juzga cada intento por la peor respuesta posible, y prueba el método contra el rival astuto.
halving-support = Sigue con la tira. Dobla por la mitad la parte que queda para hallar su centro, y arranca lo descartado.
halving-extension = Halla cuántos números se cubren como máximo con 1, 2, 3, 4 y 5 intentos. Son 1, 3, 7, 15 y 31. ¿Por qué el doble más uno da el siguiente?
halving-england = Key stage 3: Formular conjeturas sobre patrones y ponerlas a prueba.
halving-common-core = MP3: Construir un argumento y valorar el razonamiento de los demás.

stepping-stones = Busca las piedras seguras
stepping-stones-aim = Retroceder desde el objetivo para hallar los totales que ganan una carrera, y saber cuándo conviene no empezar.
stepping-stones-needs = Cada pareja necesita una recta numérica del 0 al 20, lápices de colores y un dispositivo.
stepping-stones-stage-1 = Por turnos, se suma una carta del 1 al 5 a un total común, y gana quien cae en el 20. Deja que la clase juegue varias veces contra la máquina, sin pistas. Anota en la pizarra los totales de cada partida.
stepping-stones-stage-2 = Las parejas juegan en papel y rodean los totales en los que cayó quien ganó. Pídeles que paren en cuanto sepan con certeza quién ganará, y que se convenzan entre sí. ¿Desde cuándo pueden saberlo?
stepping-stones-stage-3 = Invita a una pareja a jugar ante la clase. Detente en el primer total que alguien dé por victoria segura y prueba todas las respuestas. Luego toma ese total como nuevo objetivo y retrocede otra vez. Llama piedras seguras a esos totales.
stepping-stones-stage-4 = Juegan las rondas, en las que cambian las cartas y el objetivo. Antes de cada carrera anotan sus piedras y si quieren empezar. La revisión muestra dónde se escapó una partida perdida.
stepping-stones-stage-5 = Muestra la carrera al 20 con cartas del 1 al 9. La clase vota si conviene empezar y luego lo comprueba. Para terminar, escriben consejos con los que alguien podría ganar una carrera que nunca ha visto.
stepping-stones-question-1 = Con cartas del 1 al 5, ¿por qué gana la carrera al 20 quien cae en el 14?
stepping-stones-answer-1 = Tu rival tiene que caer en un total del 15 al 19. Desde cualquiera de ellos llegas al 20.
stepping-stones-question-2 = ¿Cuáles son todas las piedras de esa carrera, y por qué están a la misma distancia?
stepping-stones-answer-2 = Son 2, 8, 14 y 20. Se juegue la carta que se juegue, puedes hacer que las dos cartas sumen 6.
stepping-stones-question-3 = La ronda 5 tiene cartas del 1 al 8 y el objetivo es 25. ¿Cómo debes empezar?
stepping-stones-answer-3 = Juega el 7. Ahora la distancia es 9, así que las piedras son 7, 16 y 25.
stepping-stones-question-4 = Con cartas del 1 al 9 y el objetivo en 20, ¿por qué te conviene jugar en segundo lugar?
stepping-stones-answer-4 = Las piedras son 10 y 20. Ninguna primera carta llega a una piedra, pero quien juega después siempre puede llegar.
stepping-stones-misconception-1 = Muchos retroceden tanto como la carta más alta y eligen el 15. Deja que caigan ahí, juega el 5 y gana. Desde una piedra, la siguiente debe quedar justo fuera de alcance.
stepping-stones-misconception-2 = Hay quien cree que siempre gana quien empieza, o que las cartas altas son mejores. Pide una carrera que muestre que es falso.
stepping-stones-support = Empieza con las cartas 1 y 2 y el objetivo en 10, y pon fichas en las piedras: 1, 4, 7 y 10. Las pistas plantean una pregunta antes de dar una piedra.
stepping-stones-extension = La ronda 7 tiene cartas del 1 al 6 y el objetivo es 40. Halla la primera carta sin escribir las piedras. Es el 5, el resto de dividir 40 entre 7.
stepping-stones-england = Year 6: Construir y describir series que crecen a saltos iguales.
stepping-stones-common-core = 4.OA.C.5: Generar un patrón a partir de una regla y observar rasgos que la regla no indica.

word-building = Construir palabras
word-building-aim = Apartar un prefijo o un sufijo, construir con él una palabra más larga y observar cómo cambia la escritura de la raíz.
word-building-needs = Cada pareja necesita papelitos para las letras, un diccionario y un dispositivo. Los retos están en inglés, con ortografía británica.
word-building-stage-1 = Da a la clase un minuto para buscar palabras, usando cada ficha una vez como máximo. Luego aparta -ing y mira solo las fichas que quedan. Anota READING y TRADING. ¿Alguien llega a TREADING?
word-building-stage-2 = Las parejas copian las mismas letras en papelitos. Apartan a la derecha una terminación como -ed, -er o -ing, y mezclan el resto para hallar una raíz. Anotan sus palabras bajo cada terminación y comprueban las dudosas.
word-building-stage-3 = Busca palabras con -ing en estas nuevas letras y escribe cada una junto a su raíz. HOPE pasa a HOPING, y POSE, a POSING. Pide que expresen el cambio con una regla y que la prueben con SHOEING, que conserva la e.
word-building-stage-4 = Juegan las rondas. Cada grupo de letras esconde un comienzo o una terminación útil, que deben nombrar antes de escribir una palabra. Después abren las mejores palabras y anotan una que no conocían.
word-building-stage-5 = Resuelve el anagrama con la clase: primero el sufijo y luego la raíz. Es HAPPINESS. ¿Qué le ha pasado al final de HAPPY? Cada estudiante escribe otra palabra que cambie igual.
word-building-question-1 = En la ronda 1, ¿qué puedes formar con -ing?
word-building-answer-1 = Puedes formar EATING, PANTING y PAINTING, que tiene 8 letras.
word-building-question-2 = La ronda 3 esconde el sufijo -ful. ¿Qué raíces encajan con él, y qué significa?
word-building-answer-2 = Salen CAREFUL, RESTFUL y TEARFUL. Significa «lleno de» y convierte un sustantivo en adjetivo.
word-building-question-3 = ¿Qué palabra de la ronda 4 tiene prefijo y sufijo?
word-building-answer-3 = UNLOCKED se forma a partir de LOCK. El prefijo invierte la acción y el sufijo la pone en pasado.
word-building-question-4 = ¿Cuál es el anagrama de la ronda 5, y qué significa?
word-building-answer-4 = Es COUNTLESS. El sufijo significa «sin»: hay tantos que no se pueden contar.
word-building-misconception-1 = Hay quien quita la e final ante cualquier sufijo. Suele perderse ante vocal, como en HOPING, y mantenerse ante consonante, como en CAREFUL.
word-building-misconception-2 = Hay quien ve un sufijo siempre que coinciden las letras. SPRING y RING no tienen raíz delante de -ing. Pregunta qué queda al tapar la terminación.
word-building-support = Escribe la terminación en un solo papelito, para que se mueva de una pieza. Busca primero una palabra corta y luego prueba a añadírsela.
word-building-extension = Cada estudiante desordena una palabra de 9 letras con prefijo o sufijo y la intercambia con su pareja. ¿Qué anagramas la esconden mejor, y por qué?
word-building-england = Years 3 y 4: Usar más prefijos y sufijos, y entender cómo se añaden.
word-building-common-core = RF.4.3.a: Usar raíces y afijos, junto con sonidos y sílabas, para leer palabras largas.

order = Paréntesis y orden de las operaciones
order-aim = Leer una expresión en el orden acordado y usar paréntesis para que diga lo que queremos.
order-needs = Cada pareja necesita una pizarra pequeña y un dispositivo. Conviene saber las tablas de multiplicar.
order-stage-1 = Escribe 2 + 3 × 4 y pide respuestas. Saldrán 14 y 20: pide que expliquen las dos. Hace falta un acuerdo: primero los paréntesis, luego multiplicaciones y divisiones, y después sumas y restas. Deja que alguien ponga los paréntesis que dan 20.
order-stage-2 = Las parejas copian 2 + 3 × 4 + 5 varias veces y ponen paréntesis para obtener todos los valores que puedan. Subrayan lo que se calcula primero y escriben cada paso en una línea nueva.
order-stage-3 = Obtén 384 por pasos: 50 + 5 = 55, luego 55 × 7 = 385 y luego 385 − 1 = 384. Ahora escríbelo en una línea sin paréntesis y lee con la clase la respuesta del juego. Pide que lo arreglen.
order-stage-4 = Juegan las rondas. En casi todas solo ponen los paréntesis. En la última escriben la expresión entera. Pídeles que calculen antes la línea tal como está: ¿se pasa o no llega?
order-stage-5 = Muestra la parte de arriba de la hoja de trabajo y pide que cada estudiante resuelva por su cuenta las primeras líneas. Las soluciones están más abajo. Para terminar, pide una expresión en la que los paréntesis no cambien nada.
order-question-1 = ¿Qué valores has obtenido con 2 + 3 × 4 + 5?
order-answer-1 = Tal como está da 19. Con un par de paréntesis sale (2 + 3) × 4 + 5 = 25 o 2 + 3 × (4 + 5) = 29. Con los dos pares, (2 + 3) × (4 + 5) = 45.
order-question-2 = En la ronda 1, ¿cómo puede 6 × 6 − 4 dar 12?
order-answer-2 = 6 × (6 − 4) = 12. Sin paréntesis da 32.
order-question-3 = En la ronda 3, ¿cómo puede 5 × 25 + 8 − 7 dar 158?
order-answer-3 = 5 × (25 + 8) − 7 = 158. Ahora también se multiplica el 8.
order-question-4 = ¿Cambian algo los paréntesis de 2 + (3 × 4)?
order-answer-4 = No, sigue dando 14, porque la multiplicación ya iba primero. Se pueden poner, y ayudan a leer.
order-misconception-1 = Una regla mnemotécnica puede dar a entender que la suma va antes que la resta. Tienen la misma prioridad y se hacen de izquierda a derecha, así que 10 − 3 + 2 = 9. Lo mismo pasa al multiplicar y dividir: 24 ÷ 4 × 2 = 12.
order-misconception-2 = Hay quien usa el signo igual como «y luego», y encadena los pasos en una línea. Pregunta si los dos lados son de verdad iguales.
order-support = Rodea cada multiplicación antes de empezar. Representa con fichas las dos lecturas de la operación inicial, con filas y fichas sueltas.
order-extension = Desarrolla la solución de la ronda 3 para que no necesite paréntesis: 5 × 25 + 5 × 8 − 7 = 158. Dibuja un rectángulo que muestre por qué funciona.
order-england = Year 6: Aplicar el orden de las operaciones al calcular.
order-singapore = Primary 5: Usar el orden de las operaciones y los paréntesis sin calculadora.
order-common-core = 5.OA.A.1: Escribir y calcular expresiones con paréntesis.

adjusting = Acércate y ajusta
adjusting-aim = Estimar con una ficha grande, hallar la diferencia que queda y ajustarla antes o después de multiplicar.
adjusting-needs = Cada pareja necesita una pizarra pequeña y un dispositivo. Para calentar, cuenta con la clase de 25 en 25 y de 75 en 75.
adjusting-stage-1 = El objetivo es 632. Cada ficha se puede usar una vez, y pueden sobrar. Pide solo un producto que se acerque y, después, la diferencia. Construye 100 × 6 + 25 + 7 = 632 con las ideas de la clase y dibújalo como saltos en una recta numérica.
adjusting-stage-2 = Con las mismas fichas, cada estudiante propone a su pareja un objetivo formado por un producto y una ficha más. Quien lo resuelve debe decir el producto y la diferencia antes de escribir nada.
adjusting-stage-3 = Ahora el objetivo es 624. Parte de 75 × 8 = 600 y deja que se enfrenten a la diferencia. Luego dibuja un rectángulo de lados 75 y 8, y pregunta qué pasa si el lado largo crece un poco.
adjusting-stage-4 = Juegan las rondas, que van desde un solo producto hasta cambiar antes la ficha grande. Anotan el producto, la diferencia y el ajuste. La primera pista nombra una técnica sin revelar la solución.
adjusting-stage-5 = Recorre el ejemplo resuelto paso a paso y pide que predigan cada línea. Pregunta qué buscarán primero la próxima vez que vean un objetivo.
adjusting-question-1 = ¿Cómo te ayuda 75 × 8 = 600 a obtener 624?
adjusting-answer-1 = La diferencia es 24, que es 3 × 8. Así que suma el 3 antes de multiplicar: (75 + 3) × 8 = 624.
adjusting-question-2 = En la ronda 2, ¿qué múltiplo de 25 está más cerca de 132?
adjusting-answer-2 = Es 125, que deja una diferencia de 7. Así que 25 × 5 + 7 = 132.
adjusting-question-3 = En la ronda 4 el objetivo es 258. Quieres hacer 50 × 5, pero no tienes ningún 5. ¿Qué puedes hacer?
adjusting-answer-3 = Formar el multiplicador con fichas pequeñas: 50 × (4 + 1) + 8 = 258.
adjusting-question-4 = En la ronda 5 el objetivo es 819. ¿Por qué 100 × 9 = 900 es un buen comienzo, aunque quede tan lejos?
adjusting-answer-4 = La diferencia es 81, que es múltiplo de 9. Así que (100 − 9) × 9 = 819.
adjusting-misconception-1 = Muchos solo se acercan desde abajo. Pide el múltiplo que hay a cada lado del objetivo y las dos diferencias.
adjusting-misconception-2 = Hay quien espera que sumar 3 antes de multiplicar por 8 añada solo 3 al resultado. Añade 24: señala la franja nueva del rectángulo.
adjusting-support = Deja a la vista una lista de los múltiplos de cada ficha grande. Acercarse también cuenta: quedarse a 5 o menos del objetivo da 7 puntos.
adjusting-extension = Obtén 952 con 25, 50, 75, 100, 3 y 6. Una forma es ((100 + 6) × 3 × 75 − 50) ÷ 25 = 952. ¿Pueden comprobarlo mentalmente? Ayuda dividir antes 75 y 50 entre 25.
adjusting-england = Year 6: Calcular mentalmente con operaciones combinadas y números grandes.
adjusting-common-core = 3.OA.B.5: Usar las propiedades de las operaciones como estrategias para multiplicar y dividir.

got-it = De Got It a una demostración
got-it-aim = Convertir una forma de ganar en un argumento que cubra todas las respuestas y, después, en una regla que sirva sean cuales sean el objetivo y las cartas.
got-it-needs = Cada pareja necesita papel y un dispositivo. Got It es un juego de NRICH. Conviene haber visto el resto de la división y el uso de letras para representar números.
got-it-stage-1 = Por turnos, se suma de 1 a 4 a un total común, y gana quien cae en el 23. Deja que la clase juegue contra la máquina. Luego pregunta: si hoy ganaras todas las partidas, ¿demostraría eso que siempre puedes ganar?
got-it-stage-2 = Las parejas buscan un plan y lo escriben de modo que otra persona pueda seguirlo. Lo intercambian con otra pareja e intentan vencer el plan que reciben. Si un plan pierde, aunque sea una vez, hay que arreglarlo.
got-it-stage-3 = Marca unos totales equivocados y pruébalos: una partida perdida es un contraejemplo. Luego prueba el plan de la clase y lee la respuesta a cada carta. Llama piedras a sus totales y haz ver qué necesita una demostración: puedes llegar a la primera, siempre puedes llegar a la siguiente y la última es el objetivo.
got-it-stage-4 = Ganan Got It, demuestran planes para otras carreras y dan la distancia entre piedras con cartas de 1 a n. Por último, usan su regla para elegir quién empieza en carreras que no han visto.
got-it-stage-5 = Prueba las reglas que proponen para la distancia, primero las erróneas. Luego escribe con la clase la demostración general. Cada estudiante completa la frase «Me conviene jugar en segundo lugar si y solo si…» y da una razón.
got-it-question-1 = ¿Qué totales ganan en Got It?
got-it-answer-1 = Son 3, 8, 13, 18 y 23, así que empieza tú y juega el 3.
got-it-question-2 = ¿Cómo sabes que siempre puedes llegar a la siguiente piedra?
got-it-answer-2 = Responde al 1 con el 4, al 2 con el 3, al 3 con el 2 y al 4 con el 1. Cada pareja suma 5, y no hay más cartas. Ninguna carta es tan alta como para quitarte tu piedra.
got-it-question-3 = ¿Por qué la distancia es n + 1 con cartas de 1 a n?
got-it-answer-3 = Si tu rival juega k, tú juegas n + 1 − k. Eso es como mínimo 1 y como máximo n, así que siempre tienes esa carta.
got-it-question-4 = ¿Cómo empiezas una carrera con un objetivo cualquiera?
got-it-answer-4 = Divide el objetivo entre n + 1 y juega el resto. Si la división es exacta, juega en segundo lugar. En la ronda 2, 25 entre 9 da de resto 7.
got-it-misconception-1 = Hay quien presenta muchas victorias como demostración. Pregunta con qué respuestas del rival no se ha encontrado aún y qué hace su plan con ellas.
got-it-misconception-2 = Hay quien espera que las piedras sean múltiplos de la distancia, y busca el 20 en Got It. Su rival suma 3 y gana. Las piedras se cuentan hacia atrás desde el objetivo.
got-it-support = Demuestra solo el último paso, desde el 18, en una tabla con una fila por carta. Luego pregunta qué cambia si se parte del 13.
got-it-extension = Haz que pierda quien llegue al objetivo. Con cartas del 1 al 3 y el objetivo en 21, juega en segundo lugar y cae en 4, 8, 12, 16 y 20. Adapta la regla general y su demostración.
got-it-england = Key stage 3: Poner a prueba conjeturas y buscar demostraciones o contraejemplos.
got-it-singapore = Secondary 1: Describir un patrón con una expresión algebraica de su término general.
got-it-common-core = MP3: Construir un argumento y valorar el razonamiento de los demás.

binary-search = Búsqueda binaria
binary-search-aim = Hacer la traza de la búsqueda binaria a partir de su pseudocódigo y compararla con la búsqueda lineal en el mejor y en el peor caso.
binary-search-needs = Cada pareja necesita un dispositivo y una hoja con columnas para inicio, medio, fin y la respuesta.
binary-search-stage-1 = La clase acuerda un número hasta 1000, y la máquina lo encuentra en 10 preguntas como máximo. ¿Cuánto podría tardar si preguntara por todos, uno a uno? Llama a estos métodos búsqueda binaria y búsqueda lineal, y pide que describan lo que hizo la máquina.
binary-search-stage-2 = Lee el pseudocódigo con la clase y toma el 22 como número secreto. Antes de cada respuesta, dicen qué línea se ejecutará, qué variable cambiará y cuál será la siguiente fila de la tabla de traza.
binary-search-stage-3 = Un estudiante elige un número secreto del 1 al 31. El otro hace de máquina, y solo puede seguir el pseudocódigo y rellenar la tabla. Intercambian los roles y luego buscan los números que requieren menos y más preguntas.
binary-search-stage-4 = Comparan una traza en papel con la de la máquina y luego ejecutan el algoritmo por su cuenta, con el intervalo oculto. El rival astuto siempre da el peor caso, así que deben llevar inicio y fin con exactitud.
binary-search-stage-5 = Pide predicciones para un millón de números y luego lanza la carrera contra la búsqueda lineal. Cada estudiante anota una razón para elegir la búsqueda binaria y una situación en la que no se puede usar.
binary-search-question-1 = Del 1 al 31, ¿qué valores toma medio si el número secreto es 22?
binary-search-answer-1 = Toma 16, 24, 20 y 22. Son 4 preguntas, frente a las 22 de la búsqueda lineal.
binary-search-question-2 = ¿Cuál es el peor caso de cada método?
binary-search-answer-2 = Con 31 números, la búsqueda binaria hace 5 preguntas, y la lineal, 31. Con un millón, hacen 20 y un millón.
binary-search-question-3 = ¿Gana alguna vez la búsqueda lineal del 1 al 31?
binary-search-answer-3 = Sí, cuando el número secreto es 1, 2 o 3. Ser mejor en el peor caso no significa ser siempre más rápida.
binary-search-question-4 = ¿Por qué debe estar ordenada una lista para usar en ella la búsqueda binaria?
binary-search-answer-4 = Una sola comparación tiene que descartar todo lo que hay a un lado del centro. En una lista desordenada, el elemento podría estar en cualquiera de los dos lados.
binary-search-misconception-1 = Muchos dan a inicio el valor de medio y olvidan sumar 1. Haz la traza con inicio en 30, fin en 31 y el 31 como número secreto: medio se queda en 30 para siempre.
binary-search-misconception-2 = Hay quien espera que el doble de datos lleve el doble de tiempo. Es cierto en la búsqueda lineal, pero a la binaria le bastan 11 preguntas para 2000 números.
binary-search-support = Pon cartas numeradas en fila, con marcadores para inicio y fin. Mueve primero un marcador y luego escribe la fila de la tabla.
binary-search-extension = Prográmala para una lista ordenada y haz que pare si el elemento no está, es decir, cuando inicio supere a fin. Al buscar todos los números secretos del 1 al 31, debería hacer 129 preguntas en total, frente a las 496 de la búsqueda lineal.
binary-search-england = Key stage 3, informática: Comprender algoritmos clave, como los de búsqueda, y comparar algoritmos para un mismo problema.
