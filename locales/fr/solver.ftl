solver-tiles-example = 2 à 6 nombres
solver-target-example = 1 à 9 999
solver-example = Voir un exemple
solver-shortest = Voici les { $most } plus courtes.
solver-play = Jouer ce tirage
solver-solutions =
    { $count ->
        [one] { $count } solution
       *[other] { $count } solutions différentes
    }
solver-ways =
    { $count ->
        [one] { $count } façon d’arriver aussi près
       *[other] { $count } façons d’arriver aussi près
    }
solver-type-letters = Saisissez les lettres pour voir tous les mots.
solver-key =
    { $needs ->
        [0] impossible : { $targets }
        [one] { $needs } plaque : { $targets }
       *[other] { $needs } plaques : { $targets }
    }
solver-reach = Ces plaques permettent d’obtenir { $count } des 900 cibles de 100 à 999.
solver-every-target = Toutes les cibles
solver-tap = Touchez-en une pour voir sa solution.
solver-above = La solution ci-dessus
solver-more = { $count } de plus
