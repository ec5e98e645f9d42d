percent = { $percent } %
next-round = Manche suivante
round-of = Manche { $number } sur { $rounds }
hard = Difficile
game-how-to-play = Règle du jeu
share = Partager
game-share = Partager ce jeu
hint-priced = { $label } (−{ $cost } %)
hint-next = Autre indice
undo = Annuler
easy = Facile
medium = Moyen
target = Cible
review = Analyse
play-again = Rejouer
result-panel = Résultat
done = OK
offline = Hors ligne
blue = Bleu
red = Rouge
card-word =
    { $card ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
       *[13] treize
    }
clock-pause = Mettre le chrono en pause
clock-left =
    { $seconds ->
        [one] Il reste { $seconds } seconde
       *[other] Il reste { $seconds } secondes
    }
entry-blank = Écris d’abord un nombre.
entry-not-digits = Écris ton nombre en chiffres, comme 42.
entry-not-whole = Écris un nombre entier, sans virgule ni fraction.
entry-two-numbers = On dirait deux nombres. Écris-en un seul, comme 1000 ou 1 000.
entry-too-big = Ce nombre est bien trop grand.
form-lower = Diminuer
form-higher = Augmenter
hint-close = Fermer l’indice
hint = Indice
hint-stage = { $stage } sur { $stages }
notice-damaged = Une partie de la sauvegarde est abîmée. Elle reste telle quelle, et tu peux continuer à jouer.
notice-newer = Une partie de la sauvegarde vient d’une version plus récente d’On Target. Elle reste telle quelle, et tu peux continuer à jouer.
notice-dismiss = Fermer
offline-download = Télécharger en un fichier
offline-frame-forbids = Si rien ne se télécharge, c’est que ce cadre l’interdit. Il faut l’ouvrir dans un onglet à part.
offline-update = Mettre à jour
offline-new-version = Une nouvelle version est prête.
offline-ready = Les jeux marchent hors ligne.
offline-saving = Enregistrement des jeux pour jouer hors ligne…
offline-failed = Les jeux n’ont pas pu être enregistrés pour jouer hors ligne. Recharge la page pour réessayer.
offline-one-file = Tous les jeux sont dans ce seul fichier. Une fois enregistré, il marche sans connexion.
offline-impossible = Pour jouer hors ligne, télécharge les jeux en un fichier.
offline-install = Installer
offline-install-by-hand = Pour installer, touche le bouton Partager du navigateur, puis « Sur l’écran d’accueil ».
offline-no-download = Le fichier n’a pas été téléchargé. Vérifie la connexion et réessaie.
print-refused = Ce cadre ne permet pas d’imprimer. Il faut l’ouvrir dans un onglet à part, ou faire une capture d’écran.
print = Imprimer
share-too-long = Ce lien est trop long pour un QR code. Il faut envoyer le lien lui-même.
share-qr = QR code du lien
screen-more = Plus
screen-full = Plein écran
app-name = On Target
screen-title = { $title } · On Target
share-get-file = Télécharger
share-file-how = À déposer dans un dossier partagé ou à joindre à un message. Il marche dans tout navigateur, sans Internet.
share-downloading = Téléchargement : { $file }
share-no-file = Fichier non créé. Il faut vérifier la connexion et réessayer.
share-frame-title = { $title } (On Target)
share-link = Lien
share-copy-link = Copier le lien
share-frame = Code à intégrer
share-copy-frame = Copier le code
share-copy = Copier
share-puzzle = L’énoncé
share-moves = Avec les coups
share-classroom = Google Classroom
share-teams = Microsoft Teams
share-copied = Copié.
share-select = Il faut sélectionner le texte ci-dessus et le copier.
sheet-close = Fermer
words-loading = Chargement des mots…
try-again = Réessayer
words-failed = La liste de mots n’a pas été chargée. Vérifie la connexion.
part-loading = Chargement…
part-failed = Cette partie d’On Target n’a pas été téléchargée. Vérifie la connexion et réessaie. Si cela ne suffit pas, recharge la page.

guess-minus = Moins
guess-enter = Valider
guess-delete = Effacer
