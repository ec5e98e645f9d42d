solver-tiles-example = De 2 a 6 números
solver-target-example = 1 a 9999
solver-example = Ver un ejemplo
solver-shortest = Estas son las { $most } más cortas.
solver-play = Jugar este reto
solver-solutions =
    { $count ->
        [one] { $count } solución
       *[other] { $count } soluciones distintas
    }
solver-ways =
    { $count ->
        [one] { $count } forma de acercarse tanto
       *[other] { $count } formas de acercarse tanto
    }
solver-type-letters = Escribe las letras para ver todas las palabras.
solver-key =
    { $needs ->
        [0] imposible: { $targets }
        [one] { $needs } ficha: { $targets }
       *[other] { $needs } fichas: { $targets }
    }
solver-reach = Estas fichas dan { $count } de los 900 objetivos del 100 al 999.
solver-every-target = Todos los objetivos
solver-tap = Toca uno para resolverlo.
solver-above = La solución de arriba
solver-more = { $count } más
