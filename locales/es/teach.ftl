teach-add-race = Añadir Carrera
teach-add-guess = Añadir Adivina
teach-add-numbers = Añadir Números
teach-add-letters = Añadir Letras
teach-add-conundrum = Añadir Anagrama
teach-added = Se ha añadido { $name } como ronda { $number }.
teach-undone = Se ha deshecho el último cambio.
teach-no-rounds = Aún no hay rondas. Añade una:
teach-most-rounds = Una actividad puede tener { $most } rondas como máximo.
teach-rounds-so-far =
    { $rounds ->
        [one] { $rounds } ronda de un máximo de { $most }.
       *[other] { $rounds } rondas de un máximo de { $most }.
    }
teach-make-it-yours = Título y rondas
teach-title = Título
teach-title-example = Ej.: 5.º B, viernes
teach-round = Ronda
teach-fresh = Distinta por estudiante
teach-same = Igual para la clase
teach-same-if-alike = Igual si eligen igual
teach-changed = Ronda { $number } cambiada.
teach-round-settings = Ajustes de la ronda
teach-duplicated = Ronda { $number } duplicada.
teach-moved =
    { $up ->
        [yes] La ronda { $number } ha subido.
       *[no] La ronda { $number } ha bajado.
    }
teach-removed = Ronda { $number } quitada.
teach-preview-title = Vista previa: ronda { $number }
teach-change = Cambiar la ronda { $number }
teach-preview = Ver la ronda { $number }
teach-move-up = Subir la ronda { $number }
teach-move-down = Bajar la ronda { $number }
teach-duplicate = Duplicar la ronda { $number }
teach-remove = Quitar la ronda { $number }
teach-target = objetivo { $target }
teach-clock = reloj de { $seconds } s
teach-no-hints = sin pistas
teach-worksheets = Hojas para imprimir
teach-board = Pizarra para el proyector
teach-in-the-room = En el aula
teach-link = Enlace, QR o código HTML
teach-no-marks = Cada estudiante entrega desde su resumen. Añade los trabajos a Resultados.
teach-link-how = Publica el enlace, proyecta el QR o pega el código en el editor HTML de una página.
teach-get-link = Obtener enlace
teach-file = Un archivo HTML
teach-scorm = Paquete SCORM 1.2
teach-scorm-marks = Informa del estado, el tiempo y una nota sobre 100, y se reanuda en cualquier dispositivo.
teach-scorm-how = Sube el zip sin descomprimirlo. Moodle: Añadir una actividad, Paquete SCORM. Canvas: la página SCORM.
teach-get-scorm = Descargar SCORM
teach-sls = SLS de Singapur
teach-sls-marks = Va enviando la nota acumulada. Debes fijar la nota máxima en { $most }.
teach-sls-how = Sube el zip a una pregunta Interactive Response. Allí, la vista previa no envía notas.
teach-get-sls = Descargar para SLS
teach-try = Probar como estudiante
teach-give = Dásela a la clase
teach-caution = Las notas se calculan en el dispositivo de cada estudiante, así que sirven para practicar, no para exámenes.
teach-share = Compartir actividad
teach-marks = La clase ve
teach-percentages = Porcentajes
teach-stars = Estrellas
teach-young = aspecto infantil
teach-editor = Editar actividad
teach-yours = Tus actividades
teach-new = Nueva actividad
teach-none-yet = Empieza con una de las lecciones de abajo o crea tu propia actividad. Se guarda en este dispositivo mientras la editas.
teach-older =
    { $count ->
        [one] { $count } anterior
       *[other] { $count } anteriores
    }
teach-results-of =
    { $named ->
        [yes]
            { $count ->
                [one] { $name }: { $count } entrega
               *[other] { $name }: { $count } entregas
            }
       *[no]
            { $count ->
                [one] { $count } entrega
               *[other] { $count } entregas
            }
    }
teach-remove-draft = Quitar
teach-remove-sure = ¿Quitar? Pulsa otra vez
teach-draft-removed = Se ha quitado { $title }. Su enlace sigue funcionando.
teach-paste = Pega un enlace para editarlo
teach-open = Abrir
teach-notes = Guía: { $lesson }
teach-out-of-reach = Con estas fichas no se puede obtener { $target }. Lo más cercano es { $nearest }, que dará la nota máxima.
teach-card = Tarjeta para imprimir
teach-scan = Escanea esto con la cámara de una tableta para empezar.
