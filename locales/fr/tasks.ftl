task-what-stones-are = À deux, on joue une carte à tour de rôle pour aller vers une cible. Une pierre est un total où tu peux arriver pour gagner à coup sûr.
task-race =
    { $start ->
        [0] Cartes { $cards }. Course à { $target }.
       *[other] Cartes { $cards }. Course de { $start } à { $target }.
    }
task-on-offer = Cet essai peut rapporter { $share } %.
task-show-me = Voir la réponse
task-give-up = Abandon ? Appuie encore
task-here-is-one = Voici une solution
task-have-a-look = Essaie d’expliquer pourquoi elle gagne toujours.
task-prove-how = Toutes les réponses possibles sont testées contre ton plan. Si l’une le bat, tu vois cette partie et tu peux réessayer.
task-hint-stones = Les dernières pierres sont { $stones }. Continue à l’envers, jusqu’au départ.

task-first-goal = Pour gagner à coup sûr, joues-tu en premier ou en second ? Si c’est en premier, avec quelle carte ?
task-first-how = Tu as une seule réponse par course. Ensuite, la partie se joue, sans aucune erreur des deux côtés.
task-go-first = En premier avec
task-or = ou
task-go-second = En second
task-next-race = Course suivante
task-progress = Course { $number } sur { $races }, bonnes réponses : { $right }
task-verdict =
    { $right ->
        [yes] C’est juste !
       *[no] Pas cette fois.
    }
task-first-wins = Jouer en premier avec { $card } fait gagner : on arrive sur la pierre { $stone }.
task-second-wins = Jouer en second fait gagner : aucune première carte ne mène à une pierre.
task-score = { $right } sur { $races }

task-rule-goal = Les cartes vont de 1 à n. Quel est l’écart entre les pierres ? Écris-le avec n.
task-rule-how = Écris ta règle avec des signes ou des mots, ou utilise les touches. Elle est testée sur toutes les courses avec les cartes de 1 à n.
task-highest = Plus grande carte
task-stones = Pierres
task-gap = Écart
task-n-is = n = { $highest }
task-you-proved = Tu l’as prouvé
task-gap-is = Écart =
task-gap-entry = L’écart, écrit avec n
task-gap-example = Utilise n
task-open-bracket = Ouvrir la parenthèse
task-close-bracket = Fermer la parenthèse
task-test-rule = Tester
task-hint-compare = Sur chaque ligne, combien y a-t-il d’une pierre à la suivante ? Compare avec n.
task-hint-gaps = Le tableau montre maintenant chaque écart. Comment l’obtiens-tu à partir de n ?
task-hint-pairs = Si Rouge joue 1, tu réponds n. Si Rouge joue n, tu réponds 1. Quelle est la somme de chaque paire ?
task-rule-holds = Ta règle marche !
task-rule-why = L’écart « { $words } » donne les pierres de toutes les courses avec les cartes de 1 à n. Quoi que joue Rouge, tu as la carte qui complète la sienne à ce nombre.
task-rule-fails = On peut battre cette règle.
task-rule-gives = Quand n vaut { $highest }, { $words } donne un écart de { $gap }.
task-no-gap = Quand n vaut { $highest }, { $words } n’est pas un nombre entier plus grand que 0 : cela ne donne aucune pierre.
task-general-rule = pierre = fin { $sign } i × ({ $words })
task-gap-blank = Écris d’abord l’écart, avec n.
task-gap-too-long = Une règle peut avoir { $most } caractères au plus.
task-gap-not-n = Utilise n pour la plus grande carte, avec des nombres et des signes. Il y a ici une lettre ou un mot qui n’en fait pas partie.
task-gap-whole-rule = Donne seulement l’écart d’une pierre à la suivante, avec n. Le reste s’en déduit.
task-gap-add-to-what = L’ajouter à quoi ? Utilise n pour la plus grande carte.
task-gap-brackets = Une parenthèse est toute seule.
task-gap-incomplete = Il manque un nombre à côté d’un signe, ou un signe entre deux nombres.
task-gap-character = « { $character } » ne peut pas faire partie d’une règle.

map = Défis de la course
map-find-stones = Trouve comment gagner
map-any-race = D’une course à toutes les courses
map-new-rules = Autres règles, cartes en moins
map-memory = Quand les cartes jouées comptent
map-win = Gagner
map-beat-perfect = Battre l’ordi parfait, sans indice
map-all-right = Cinq sur cinq, sans indice
map-rules =
    { $start ->
        [0] { $cards }, cible { $target }
       *[other] { $cards }, de { $start } à { $target }
    }
map-last-loses = Le dernier perd
map-no-repeats = Sans répéter
map-deck = Paquet, cible { $target }
map-five-races = Cinq courses
map-stop = { $name }, { $rules }. { $stars }
map-earned = Étoiles gagnées : { $stars }.
map-none-earned = Pas encore d’étoile.
map-next = Tu es ici.
