percent = { $percent } %
next-round = Siguiente ronda
round-of = Ronda { $number } de { $rounds }
hard = Difícil
game-how-to-play = Cómo se juega
share = Compartir
game-share = Compartir este reto
hint-priced = { $label } (−{ $cost } %)
hint-next = Otra pista
undo = Deshacer
easy = Fácil
medium = Normal
target = Objetivo
review = Revisión
play-again = Otra vez
result-panel = Resultado
done = Listo
offline = Sin conexión
blue = Azul
red = Rojo
card-word =
    { $card ->
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
       *[13] trece
    }
clock-pause = Pausar el reloj
clock-left =
    { $seconds ->
        [one] Queda { $seconds } segundo
       *[other] Quedan { $seconds } segundos
    }
entry-blank = Escribe primero un número.
entry-not-digits = Escribe tu número con cifras, como 42.
entry-not-whole = Usa un número entero, sin decimales ni fracciones.
entry-two-numbers = Eso podrían ser dos números. Escribe solo uno, como 1000 o 1 000.
entry-too-big = Ese número es demasiado grande.
form-lower = Bajar
form-higher = Subir
hint-close = Cerrar la pista
hint = Pista
hint-stage = { $stage } de { $stages }
notice-damaged = Parte del progreso guardado está dañado. Se ha dejado como estaba y puedes seguir jugando.
notice-newer = Parte del progreso se guardó con una versión más nueva de On Target. Se ha dejado como estaba y puedes seguir jugando.
notice-dismiss = Cerrar
offline-download = Descargar en un archivo
offline-frame-forbids = Si no se descarga nada, es que este marco lo impide. Ábrelo en otra pestaña.
offline-update = Actualizar
offline-new-version = Hay una versión nueva.
offline-ready = Ya puedes jugar sin conexión.
offline-saving = Guardando los juegos para usarlos sin conexión…
offline-failed = No se han podido guardar los juegos para usarlos sin conexión. Recarga para probar otra vez.
offline-one-file = Todos los juegos están en este archivo. Una copia guardada no necesita conexión.
offline-impossible = Para jugar sin conexión, descarga los juegos en un archivo.
offline-install = Instalar
offline-install-by-hand = Para instalar, toca Compartir en tu navegador y luego Añadir a pantalla de inicio.
offline-no-download = El archivo no se ha descargado. Revisa la conexión y prueba otra vez.
print-refused = Este marco no permite imprimir. Ábrelo en otra pestaña o haz una captura de pantalla.
print = Imprimir
share-too-long = Este enlace no cabe en un código QR. Envía el enlace directamente.
share-qr = Código QR del enlace
screen-more = Más
screen-full = Pantalla completa
app-name = On Target
screen-title = { $title } · On Target
share-get-file = Descargar archivo
share-file-how = Ponlo en una carpeta compartida o adjúntalo a un mensaje. Funciona en cualquier navegador, sin internet.
share-downloading = Descargando { $file }
share-no-file = No se ha podido crear el archivo. Revisa la conexión y prueba otra vez.
share-frame-title = { $title } (On Target)
share-link = Enlace
share-copy-link = Copiar enlace
share-frame = Código HTML
share-copy-frame = Copiar código HTML
share-copy = Copiar
share-puzzle = El reto
share-moves = Con las jugadas
share-classroom = Google Classroom
share-teams = Microsoft Teams
share-copied = Copiado.
share-select = Selecciona el texto de arriba y cópialo.
sheet-close = Cerrar
words-loading = Cargando las palabras…
try-again = Reintentar
words-failed = La lista de palabras no se ha cargado. Revisa la conexión.
part-loading = Cargando…
part-failed = Esta parte de On Target no se ha descargado. Revisa la conexión y prueba otra vez. Si sigue fallando, recarga la página.

guess-minus = Menos
guess-enter = Aceptar
guess-delete = Borrar
