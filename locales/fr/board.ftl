board-round = Manche { $number }
board-scores =
    { $points ->
        [one] { $answer } rapporte { $points } point.
       *[other] { $answer } rapporte { $points } points.
    }
board-beaten = { $answer } est juste, mais une autre équipe a fait mieux.
board-entry = Calcul ou mot d’un élève
board-method-example = Vérifier un calcul
board-word-example = Vérifier un mot
board-check = Vérifier
board-blank =
    { $numbers ->
        [yes] Il n’y a rien à vérifier. Saisissez le calcul d’un élève, ou faites-le montrer avec les plaques.
       *[no] Il n’y a rien à vérifier. Saisissez le mot d’un élève, ou faites-le composer avec les plaques.
    }
board-another = Autre tirage pour cette manche
board-stop = Stop
board-start = Lancer
board-answers = Réponses
board-keys = Touches : S pour le chrono, T pour les équipes, C pour vérifier, R pour dévoiler, D pour la manche suivante.
board-reveal = Dévoiler
board-next-step = Étape suivante
board-other-ways = Autres façons
board-way = { $name } : façon { $number } sur { $ways }
board-dealt = Un nouveau tirage est au tableau.
board-whose =
    { $numbers ->
        [yes] { $name } : son calcul
       *[no] { $name } : son mot
    }
board-checked = { $answer } · rapporte { $points }
board-checked-by = { $name } : { $answer } · rapporte { $points }
board-team = Équipe { $number }
board-team-has = { $name } : { $score }
board-says = dit { $value }
board-impossible = { $value } est impossible
board-has-it = a trouvé
board-declare = Annoncer
board-declaration = { $name } annonce
board-ask-numbers = Saisissez le nombre obtenu par chaque équipe. Si un calcul se révèle faux, revenez l’effacer.
board-ask-letters = Saisissez la longueur du mot de chaque équipe. Si un mot est ensuite refusé, revenez l’effacer.
board-ask-conundrum = Cochez chaque équipe qui a trouvé le mot.
board-score-round = Compter les points
board-finish = Compter et finir
board-points-for = { $points } pour { $team }
board-podium = Podium
board-place = N° { $place }
board-winners =
    { $count ->
        [0] C’était la dernière manche.
        [1] Victoire pour { $names } !
       *[other] { $names } se partagent la première place !
    }
board-again = Nouveau tournoi
board-team-count = { $count } équipes
board-name-example = Son nom
board-title-example = Ex. : Coupe des CM2
board-zero = Repartir de 0
board-teams = Équipes
board-rounds = Manches
board-any-rounds = Illimité
board-who-scores = Qui marque
board-best-scores = Meilleure réponse
board-all-score = Chaque équipe
board-not-changed = Les réglages n’ont pas changé. { $why }
