guess-bars = Barras que se acortan con cada intento. { $replies }
guess-lower = Menor
guess-correct = Correcto
guess-higher = Mayor
guess-reasoning = Mi razonamiento
guess-i-guess = Adivino yo
guess-take-back = Retirar mi respuesta
guess-how-think = Piensa un número entero del { $from } al { $to }.
guess-how-answer = Yo digo un número. Dime si el tuyo es menor o mayor, o si he acertado.
guess-how-watch =
    { $par ->
        [one] Fíjate en cómo elijo. Nunca necesito más de { $par } intento.
       *[other] Fíjate en cómo elijo. Nunca necesito más de { $par } intentos.
    }
guess-your-answers = Tus respuestas
guess-conflict =
    { $reply ->
        [higher] En la respuesta { $number } dijiste menor que { $earlier }. Ningún número entero cumple eso y es mayor que { $guess }.
       *[lower] En la respuesta { $number } dijiste mayor que { $earlier }. Ningún número entero cumple eso y es menor que { $guess }.
    }
guess-past-end =
    { $reply ->
        [higher] Ningún número del { $from } al { $to } es mayor que { $guess }.
       *[lower] Ningún número del { $from } al { $to } es menor que { $guess }.
    }
guess-take-back-answer = Retirar la respuesta { $number }
guess-i-found =
    { $made ->
        [one] Lo he encontrado en { $made } intento.
       *[other] Lo he encontrado en { $made } intentos.
    }
guess-halving-needs = Elijas el que elijas, partiendo por la mitad necesito { $par } como máximo.
guess-keep-in-head =
    { $par ->
        [one] Recuerda tu número. Lo encontraré en { $par } intento como máximo.
       *[other] Recuerda tu número. Lo encontraré en { $par } intentos como máximo.
    }
guess-first-question = Piensa un número del { $from } al { $to }. ¿Es el { $guess }?
guess-your-number = ¡Tu número es el { $guess }!
guess-question = ¿Es el { $guess }?
guess-i-halved = Siempre he elegido el centro de lo que quedaba.
guess-i-pick = Va del { $from } al { $to }: { $count } números. Elijo el del centro, para dejar { $most } como máximo.
guess-easier = Más fácil:
guess-next-level = Siguiente nivel
guess-time = ¡Di ya un número!
guess-known = Lo que sabes
guess-reply-spoken = { $reply }.
guess-entry = Tu intento
guess-submit = Probar
guess-number = Intento { $number }
guess-par = tope { $par }
guess-confession = Lo confieso: no elegí ningún número. Tras cada intento me quedé con el lado más grande, para que la suerte no te ayudara.
guess-best =
    { $best ->
        [one] Récord en este dispositivo: { $best } intento.
       *[other] Récord en este dispositivo: { $best } intentos.
    }
guess-result-panel = Resultado y revisión
guess-at-par = Justo el tope: el mínimo de intentos que siempre basta.
guess-under-par = Eso es { $under } menos que el tope.
guess-over-par = Eso es { $over } más que el tope. Partiendo por la mitad nunca necesitas más de { $par }.
guess-lucky-finish = Un final con suerte: tenías 1 posibilidad entre { $chances }.
guess-risk-paid = Has tenido suerte: un intento arriesgado te salió bien.
guess-found =
    { $made ->
        [one]
            { $well ->
                [yes] ¡Encontrado en { $made } intento!
               *[no] Encontrado en { $made } intento.
            }
       *[other]
            { $well ->
                [yes] ¡Encontrado en { $made } intentos!
               *[no] Encontrado en { $made } intentos.
            }
    }
guess-kept-par = asegura el tope
guess-good = bueno
guess-uneven = lejos del centro
guess-risky = arriesgado
guess-wasted = ya descartado
guess-sides = { $lower } por debajo y { $higher } por encima.
guess-left-as-before =
    { $left ->
        [one] Dejó { $left } número, igual que antes.
       *[other] Dejó { $left } números, igual que antes.
    }
guess-only-number = El único número que quedaba.
guess-was-right = Era el correcto.
guess-it-left =
    { $left ->
        [one] Dejó { $left } número.
       *[other] Dejó { $left } números.
    }
guess-middle-was = El centro era el { $middle }.
guess-span = { $from } a { $to }
guess-hundred-square = Tabla del cien
guess-numbers = Números
guess-from = Desde
guess-to = Hasta
guess-you-guess = Adivinas tú
guess-devious = Rival astuto
guess-computer-guesses = Adivina la máquina
guess-tracking = Números aún posibles
guess-own-range = Tu intervalo
guess-game = Juego
guess-square = Toca un número para probarlo
guess-difficult = Difícil
guess-challenge = Desafío
guess-chip-computer = adivina la máquina
guess-chip-devious = rival astuto
guess-chip-hidden = intervalo oculto
guess-how-ruled-out = Un número ya descartado no cuenta como intento.
guess-how-keep-track = Recuerda qué números siguen siendo posibles: uno descartado también cuenta como intento.
guess-how-find = Encuentra el número entero del { $from } al { $to }.
guess-how-replies = Tras cada intento te digo si mi número es mayor o menor.
guess-how-par =
    { $par ->
        [one] El tope es de { $par } intento: con el plan adecuado, nunca necesitas más.
       *[other] El tope es de { $par } intentos: con el plan adecuado, nunca necesitas más.
    }
guess-said =
    { $reply ->
        [higher] Mayor que { $guess }
        [lower] Menor que { $guess }
       *[correct] Es el { $guess }
    }
guess-can-you = ¿Adivinas mi número?
guess-reply =
    { $reply ->
        [higher] Mi número es mayor que { $guess }
        [lower] Mi número es menor que { $guess }
       *[correct] ¡Sí! Es el { $guess }
    }
guess-found-among =
    { $count ->
        [one] Lo has encontrado, y solo había { $count } número.
       *[other] Lo has encontrado entre { $count } números.
    }
guess-keep-track = Al empezar iba del { $from } al { $to }. Recuerda tú cuáles quedan.
guess-one-left = Solo queda un número.
guess-opening =
    { $par ->
        [one] Es uno de los { $count } números del { $from } al { $to }. Trata de no pasar de { $par } intento.
       *[other] Es uno de los { $count } números del { $from } al { $to }. Trata de no pasar de { $par } intentos.
    }
guess-left = Va del { $from } al { $to }. Quedan { $count } números.
guess-found-already = Ya lo has encontrado.
guess-outside = El { $guess } no está entre { $from } y { $to }. Este no cuenta.
guess-repeat = Ya has probado el { $guess }. Este no cuenta.
guess-ruled-out =
    { $reply ->
        [higher] No puede ser el { $guess }: mi número es mayor que { $earlier }. Este no cuenta.
       *[lower] No puede ser el { $guess }: mi número es menor que { $earlier }. Este no cuenta.
    }
guess-hint-think = ¿Qué intento descartaría muchos números, sea cual sea la respuesta?
guess-hint-only = Solo queda el { $number }.
guess-hint-middle = Aún hay { $count } números posibles. Si pruebas cerca del centro, descartas más o menos la mitad.
guess-hint-one-good =
    { $certain ->
        [yes] Solo el { $number } te asegura no pasar del tope.
       *[no] Solo con el { $number } necesitas el mínimo de intentos desde aquí.
    }
guess-hint-good =
    { $certain ->
        [yes] Cualquier número del { $from } al { $to } te asegura no pasar del tope.
       *[no] Con cualquier número del { $from } al { $to } necesitas el mínimo de intentos desde aquí.
    }
guess-hint-try = El centro entre { $from } y { $to } es más o menos { $middle }. Pruébalo.
