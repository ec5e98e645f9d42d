home = Accueil
home-carry-on-with = Continuer : { $game }
home-carry-on = Continuer
home-race = Course à 20
home-race-line = À tour de rôle, on ajoute une carte. Sauras-tu gagner à tous les coups ?
home-guess-line = Plus grand ou plus petit ? Trouve le nombre avec le moins d’essais possible.
home-countdown-line = Six nombres, neuf lettres et une anagramme. Joue une manche ou un match.
home-tagline = Des jeux de nombres et de mots, une stratégie à découvrir
menu-numbers = Atteins la cible avec six plaques.
menu-junior = Petits nombres, cibles jusqu’à 20.
menu-letters = Neuf lettres : trouve le mot le plus long.
menu-conundrum = Remets un long mot dans l’ordre.
menu-alone = En solo
menu-match = Jouer un match
home-daily-done = { $game }, terminé
home-result = Résultat
home-copy-result = Copier le résultat
home-results = Résultats du jour
home-copy-results = Copier les résultats du jour
home-today = Les jeux du jour
home-same = Les mêmes pour tous
home-results-title = On Target, { $date }
home-won = gagné
home-lost = perdu
home-guessed =
    { $guesses ->
        [one] { $guesses } essai (objectif { $par })
       *[other] { $guesses } essais (objectif { $par })
    }
home-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
home-revealed = réponse dévoilée
home-abandoned = inachevé au premier essai
home-result-line =
    { $hints ->
        [0] { $game } : { $result }
        [one] { $game } : { $result }, { $hints } indice
       *[other] { $game } : { $result }, { $hints } indices
    }
home-young-race = Saute jusqu’à 10
home-young-guess = Trouve le nombre caché
home-young-numbers = Fabrique le nombre
menu-coach = Coach

board = Tableau
solver = Solveur
teach = Enseignants
countdown = Chiffres et lettres
countdown-conundrum = Anagramme
countdown-match = Match
countdown-numbers = Chiffres
countdown-junior = Calcul junior
countdown-letters = Lettres
countdown-computer = L’ordi
guess = Nombre mystère
guess-short = Mystère
