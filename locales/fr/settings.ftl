settings-clock = Chrono
settings-comfort = Son et affichage
settings-play-against = Jouer contre
settings-show = Afficher
settings-hide = Cacher
settings-save-round = Enregistrer
settings-new-game = Nouvelle partie
settings-hints = Indices
settings-turn-clock = Chrono à chaque tour
settings-seconds = { $seconds } s
settings-minutes = { $minutes } min
settings-start-again = Recommencer
settings-end-match = Abandon ? Appuie encore
settings = Réglages
settings-friend = Quelqu’un
settings-sharing = Appareil partagé ?
settings-cannot-save = Ce navigateur ne laisse pas On Target enregistrer : rien n’est conservé.
settings-erased = Tout a été effacé.
settings-erase = Effacer la sauvegarde
settings-keep = La garder
settings-erase-everything = Tout effacer
settings-erase-warning = Cela efface de cet appareil toutes les parties, les notes, les noms des joueurs et les préférences.
settings-teacher-data-stays = Les classes, les activités et le tableau du professeur sont conservés.
settings-teacher-data-goes = Cela efface aussi les classes dans « Résultats » ({ $classes }), les activités du professeur ({ $drafts }) et le tableau.
settings-progress-erased = La sauvegarde a été effacée.
settings-automatic = Auto
settings-light = Clair
settings-dark = Sombre
settings-sounds = Sons
settings-read-aloud = Lecture vocale
settings-colours = Couleurs
settings-shortcuts = Raccourcis clavier
settings-optional = Facultatif
settings-blue-name = Nom de Bleu
settings-red-name = Nom de Rouge
settings-switched =
    { $on ->
        [yes] { $label } : oui
       *[no] { $label } : non
    }
settings-off = Non
settings-on = Oui
settings-large-text = Grand texte
settings-creature = La grenouille
settings-look = Affichage
settings-look-usual = Habituel
settings-look-young = Pour les petits
settings-room = Régler tous les appareils
say-again = Réécouter
stars =
    { $stars ->
        [one] { $stars } étoile sur { $most }
       *[other] { $stars } étoiles sur { $most }
    }
