activity = Actividad
activity-mark = Nota: { $percent } %.
activity-my-summary = Mi resumen
activity-back-to-editor = Volver al editor
activity-carry-on = Seguir
activity-who = ¿Sigues tú o eres otra persona?
activity-left-here = Alguien ya empezó esta actividad en este dispositivo. Si fuiste tú, sigue donde lo dejaste.
activity-bring-back = Recuperar las notas borradas
activity-cleared = Las notas se han borrado. Si ha sido sin querer, recupéralas en Mis notas.
activity-new-pupil = Soy otra persona
activity-finished = Has terminado. Tu nota es { $percent } %.
activity-finished-stars =
    { $stars ->
        [one] Has terminado con { $stars } estrella. ¡Muy bien!
       *[other] Has terminado con { $stars } estrellas. ¡Muy bien!
    }
activity-your-stars = Tus estrellas
activity-star-total = { $stars } de { $most }
activity-how-stars = Cómo ganar estrellas
activity-stars-earned = Cada ronda que terminas te da una estrella. Si juegas bien, dos. Si juegas lo mejor posible y con poca ayuda, tres.
activity-earlier-stars = Tu profe tiene tu intento anterior, en el que ganaste más.
activity-summary = Resumen
activity-name-line = Nombre: ______________________________
activity-name = Nombre: { $name }
activity-your-mark = Tu nota
activity-sent-nowhere = Tu nota no se envía a nadie hasta que la entregues.
activity-won = Has ganado.
activity-won-with-slips = Has ganado. La mitad de la nota es por las cuentas acertadas a la primera.
activity-lost-with-sums = Había una forma de ganar. Esta nota es por tus cuentas.
activity-proved = Demostrado a la primera.
activity-proved-later = Demostrado, aunque no a la primera.
activity-openings = Todos los aciertos valen lo mismo.
activity-unwinnable = Nadie podía ganar esta vez.
activity-lost = Había una forma de ganar.
activity-within-par = Sin pasar del tope.
activity-over-par = Por encima del tope.
activity-hosted = Has respondido a todos los intentos.
activity-nearest = Lo más cerca posible.
activity-not-nearest = Se podía llegar más cerca.
activity-longest-word = Tiene letras suficientes para la nota máxima.
activity-shorter-word = Había una palabra más larga.
activity-solved = Resuelto.
activity-no-answer = Sin respuesta.
activity-revealed = Se mostró la solución.
activity-hints-cost =
    { $hints ->
        [one] { $hints } pista te costó un { $share } %.
       *[other] { $hints } pistas te costaron un { $share } %.
    }
activity-hints-cost-of =
    { $hints ->
        [one] Eso vale un { $earned } %, y { $hints } pista te costó el { $share } % de esa nota.
       *[other] Eso vale un { $earned } %, y { $hints } pistas te costaron el { $share } % de esa nota.
    }
activity-how-rounds = Todas las rondas cuentan igual, y jugar lo mejor posible siempre da el 100 %.
activity-how-race = Carrera: gánala. Tú eliges quién empieza, y no se pueden deshacer jugadas.
activity-how-sums = Si una carrera pide cuentas, la mitad de su nota es por las que aciertes a la primera.
activity-how-first = ¿Empiezas o no?: todos los aciertos valen lo mismo.
activity-how-tries = Demostración o regla: nota máxima a la primera; luego, { $second } %, { $third } % y, a partir de ahí, { $later } %.
activity-how-guess = Adivina: basta con no pasar del tope. Cada intento de más cuesta un { $cost } %.
activity-how-numbers = Números: el valor más cercano posible. A 5 o menos de ese valor, un 70 %; a 10 o menos, un 50 %.
activity-how-small-target = Con un objetivo de hasta { $target }, esas distancias son 1 y 2.
activity-how-letters = Letras: la palabra común más larga. Una más corta puntúa en proporción a sus letras.
activity-how-conundrum = Anagrama: resuélvelo.
activity-how-hints = Cada pista cuesta el { $cost } % de la nota de la ronda. Si miras la solución, no puntúas.
activity-how = Cómo se pone la nota
activity-my-marks = Mis notas

hand-in = Entregar
hand-in-unfinished = Entregar lo que llevo hecho
hand-in-name = Tu nombre
hand-in-holds = Tu entrega lleva tu nombre, la fecha y todas tus jugadas, pistas y tiempos.
hand-in-no-name = Escribe primero tu nombre, para que tu profe sepa de quién es el trabajo.
hand-in-long-name = El nombre puede tener hasta { $most } caracteres.
hand-in-ready = Un paso más: envía esto a tu profe.
hand-in-text = Tu trabajo
hand-in-save = Guardar archivo
hand-in-file = { $title } - { $name }
hand-in-scan = O muestra el código a la cámara de tu profe.
hand-in-no-code = No cabe en un código QR.
hand-in-too-large = Esta ronda tiene demasiadas jugadas para entregarla. Termínala y prueba otra vez.

recap-round = { $number }. { $name }
recap-puzzle = Reto
recap-answer = Respuesta
recap-better = Mejor
recap-review = Revisión de la ronda { $number }
recap-share = Compartir la partida con sus jugadas
recap-not-played = Sin jugar.
recap-unfinished = Empezada, pero sin terminar.
recap-mark-alone = Solo hay nota: las jugadas no se guardaron, así que no se puede comprobar.
