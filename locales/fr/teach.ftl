teach-add-race = Ajouter Course
teach-add-guess = Ajouter Mystère
teach-add-numbers = Ajouter Chiffres
teach-add-letters = Ajouter Lettres
teach-add-conundrum = Ajouter Anagramme
teach-added = Manche { $number } ajoutée : { $name }.
teach-undone = La dernière modification est annulée.
teach-no-rounds = Pas encore de manche. Ajoutez-en une :
teach-most-rounds = Une activité peut avoir { $most } manches au plus.
teach-rounds-so-far =
    { $rounds ->
        [one] { $rounds } manche sur { $most } possibles.
       *[other] { $rounds } manches sur { $most } possibles.
    }
teach-make-it-yours = Titre et manches
teach-title = Titre
teach-title-example = Ex. : 5B, vendredi
teach-round = Manche
teach-fresh = Différente par élève
teach-same = La même pour tous
teach-same-if-alike = La même si mêmes choix
teach-changed = Manche { $number } modifiée.
teach-round-settings = Réglages de la manche
teach-duplicated = Manche { $number } dupliquée.
teach-moved =
    { $up ->
        [yes] Manche { $number } déplacée vers le haut.
       *[no] Manche { $number } déplacée vers le bas.
    }
teach-removed = Manche { $number } supprimée.
teach-preview-title = Aperçu de la manche { $number }
teach-change = Modifier la manche { $number }
teach-preview = Voir la manche { $number }
teach-move-up = Monter la manche { $number }
teach-move-down = Descendre la manche { $number }
teach-duplicate = Dupliquer la manche { $number }
teach-remove = Supprimer la manche { $number }
teach-target = cible { $target }
teach-clock = chrono { $seconds } s
teach-no-hints = sans indice
teach-worksheets = Fiches à imprimer
teach-board = Tableau à projeter
teach-in-the-room = En classe
teach-link = Lien, QR code ou intégration
teach-no-marks = Les élèves rendent leur travail depuis leur bilan. Ajoutez leurs copies dans « Résultats ».
teach-link-how = Publiez le lien, projetez le QR code, ou collez le code à intégrer dans l’éditeur HTML d’une page.
teach-get-link = Obtenir le lien
teach-file = Un seul fichier HTML
teach-scorm = Paquetage SCORM 1.2
teach-scorm-marks = Transmet l’état, le temps et une note sur 100, et permet de reprendre sur tout appareil.
teach-scorm-how = Déposez le zip sans le décompresser. Moodle : Ajouter une activité, Paquetage SCORM. Canvas : page SCORM.
teach-get-scorm = Télécharger SCORM
teach-sls = SLS (Singapour)
teach-sls-marks = Transmet la note au fur et à mesure. Réglez la note maximale sur { $most }.
teach-sls-how = Déposez le zip dans une question Interactive Response. L’aperçu n’y envoie aucune note.
teach-get-sls = Télécharger pour SLS
teach-try = Essayer côté élève
teach-give = Donner à la classe
teach-caution = Les notes sont calculées sur l’appareil de l’élève : elles conviennent à l’entraînement, pas aux examens.
teach-share = Partager l’activité
teach-marks = Les élèves voient
teach-percentages = Pourcentages
teach-stars = Étoiles
teach-young = pour les petits
teach-editor = Modifier l’activité
teach-yours = Vos activités
teach-new = Nouvelle activité
teach-none-yet = Partez d’une séance ci-dessous, ou créez votre activité. Chacune est enregistrée sur cet appareil au fur et à mesure.
teach-older =
    { $count ->
        [one] { $count } plus ancienne
       *[other] { $count } plus anciennes
    }
teach-results-of =
    { $named ->
        [yes] { $name } : { $count }
       *[no] { $count }
    } { $count ->
        [one] copie
       *[other] copies
    }
teach-remove-draft = Supprimer
teach-remove-sure = Supprimer ? Confirmez
teach-draft-removed = L’activité « { $title } » est supprimée. Son lien fonctionne toujours.
teach-paste = Collez un lien à modifier
teach-open = Ouvrir
teach-notes = Séance : { $lesson }
teach-out-of-reach = Ces plaques ne permettent pas d’obtenir { $target }. Le plus proche est { $nearest }, qui donnera la note maximale.
teach-card = Carte à imprimer
teach-scan = Scanne ce code avec une tablette pour commencer.
