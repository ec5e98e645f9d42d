settings-clock = Reloj
settings-comfort = Sonido y pantalla
settings-play-against = Jugar contra
settings-show = Mostrar
settings-hide = Ocultar
settings-save-round = Guardar ronda
settings-new-game = Nueva partida
settings-hints = Pistas
settings-turn-clock = Tiempo por turno
settings-seconds = { $seconds } s
settings-minutes = { $minutes } min
settings-start-again = Reiniciar
settings-end-match = ¿Dejar la partida? Pulsa otra vez
settings = Ajustes
settings-friend = Otra persona
settings-sharing = ¿Compartes el dispositivo?
settings-cannot-save = Este navegador no permite que On Target guarde datos, así que no se conserva nada.
settings-erased = Se ha borrado todo.
settings-erase = Borrar el progreso
settings-keep = Mantenerlo
settings-erase-everything = Borrar todo
settings-erase-warning = Se borrarán de este dispositivo todas las partidas, notas, nombres de jugadores y preferencias.
settings-teacher-data-stays = Las clases, las actividades y la pizarra del docente se conservan.
settings-teacher-data-goes = También se borrarán las clases de Resultados ({ $classes }), las actividades del docente ({ $drafts }) y la pizarra.
settings-progress-erased = Se ha borrado el progreso.
settings-automatic = Automático
settings-light = Claro
settings-dark = Oscuro
settings-sounds = Sonidos
settings-read-aloud = Leer en voz alta
settings-colours = Colores
settings-shortcuts = Atajos de teclado
settings-optional = Opcional
settings-blue-name = Nombre de Azul
settings-red-name = Nombre de Rojo
settings-switched =
    { $on ->
        [yes] { $label }: sí
       *[no] { $label }: no
    }
settings-off = No
settings-on = Sí
settings-large-text = Letra grande
settings-creature = La rana
settings-look = Aspecto
settings-look-usual = Normal
settings-look-young = Infantil
settings-room = En todos los dispositivos
say-again = Repetir
stars =
    { $stars ->
        [one] { $stars } estrella de { $most }
       *[other] { $stars } estrellas de { $most }
    }
