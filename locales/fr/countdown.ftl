countdown-refuse-word = On le refuse
countdown-allow-word = On l’accepte
countdown-final-scores = Score final
countdown-appeal = Faire appel
countdown-buzz = Buzzer
countdown-your-word = Ton mot
countdown-word-example = Touche ou écris un mot
countdown-submit = Valider
countdown-junior-example = Ou écris, ex. : 4 + 3
countdown-method-example = Ou écris : (3 + 7) × 25
countdown-answer-value = Valider { $value }
countdown-declare-value = Annoncer { $value }
countdown-answer = Valider
countdown-declare = Annoncer
countdown-your-method = Ton calcul
countdown-buzzer = { $name } : buzzer ({ $key })
countdown-your-declaration = Ton annonce
countdown-length =
    { $length ->
        [one] { $length } lettre
       *[other] { $length } lettres
    }
countdown-number-made = Ton résultat
countdown-put-back = Remettre { $letter }
countdown-shuffle = Mélanger
countdown-clear = Effacer
countdown-back = Retour à Chiffres et lettres
countdown-you = Toi
countdown-paused = En pause
countdown-to-answer = { $name }, à toi
countdown-number-first = Touche d’abord un nombre, puis un signe.
countdown-add = Ajouter
countdown-subtract = Soustraire
countdown-multiply = Multiplier
countdown-divide = Diviser
countdown-choose-sign = Maintenant, choisis un signe.
countdown-another-conundrum = Une autre anagramme
countdown-large =
    { $large ->
        [one] { $large } grand
       *[other] { $large } grands
    }
countdown-large-are = Les grands nombres sont 25, 50, 75 et 100.
countdown-vowels =
    { $vowels ->
        [one] { $vowels } voyelle
       *[other] { $vowels } voyelles
    }
countdown-at-once = Ou d’un coup :
countdown-vowel = Voyelle
countdown-consonant = Consonne
countdown-to-player = { $name } : { $request }
countdown-computer-picks = L’ordinateur choisit…
countdown-how-many-large = Combien de grands nombres ?
countdown-pick-letters = Tire neuf lettres.
countdown-buzz-when = Buzze dès que tu vois le mot de neuf lettres. Un seul essai par personne.
countdown-computer-buzzed = L’ordinateur a buzzé…
countdown-computer-thinks = L’ordinateur réfléchit…
countdown-your-turn = À toi. { $other } a répondu, mais sa réponse reste cachée jusqu’à ce que tu aies fini.
countdown-both-think = Cherchez en même temps. { $name } répond d’abord : { $other }, ne regarde pas sa réponse.
countdown-junior-aim = Fais { $target }. Touche un nombre, un signe, puis un autre nombre.
countdown-buzz-stops-clock = Buzzer arrête le chrono pendant que tu écris.
countdown-which-number = Quel nombre as-tu obtenu ?
countdown-how-long = Combien de lettres a ton mot ?
countdown-time-up = Le temps est écoulé.
countdown-show-how = Montre comment tu as obtenu { $value }. Prends ton temps.
countdown-enter-declared = Écris ton mot de { $length } lettres. Prends ton temps.
countdown-enter-word = Écris le mot.
countdown-ruling = { $name } propose { $word }, qui n’est pas dans la liste. Êtes-vous d’accord tous les deux pour l’accepter ?
countdown-letters-are = Les lettres sont { $letters }.
countdown-numbers-are = Les nombres sont { $tiles }. La cible est { $target }.
countdown-undone = Étape annulée.
countdown-best-method = Un des meilleurs calculs est { $method }.
countdown-answer-in-panel = La réponse est dans le panneau Résultat.
countdown-round-begins = Manche { $number } : { $kind }.
countdown-still-loading = Les mots se chargent encore. Réessaie dans un instant.
countdown-here-is-how = Voici comment faire.
countdown-nothing-scored = Pas de point cette fois.
countdown-well-done = Bravo !
countdown-round-over = Fin de la manche.
countdown-points =
    { $points ->
        [0] { $points } point.
        [one] { $points } point !
       *[other] { $points } points !
    }
countdown-nobody-scores = Personne ne marque.
countdown-scores =
    { $you ->
        [yes] Tu marques
       *[no] { $name } marque
    } { $points ->
        [one] { $points } point.
       *[other] { $points } points.
    }
countdown-both-score =
    { $points ->
        [one] { $first } et { $second } : { $points } point partout.
       *[other] { $first } et { $second } : { $points } points partout.
    }
countdown-wrong-guess = Mauvaise réponse
countdown-not-allowed = Refusé
countdown-no-answer = Pas de réponse
countdown-exactly-right = Le compte est bon : { $method } = { $value }.
countdown-nearest = Tu as obtenu { $value }, à { $away } de la cible. On ne pouvait pas faire mieux.
countdown-away = Tu as obtenu { $value }, à { $away } de la cible.
countdown-word-length = { $word } est un mot de { $length } lettres.
countdown-word-right = { $word } est la bonne réponse.
countdown-time-ran-out = Temps écoulé.
countdown-tie-break = Manche décisive
countdown-tie-break-short = Belle
countdown-round-by-round = Manche par manche
countdown-scoreboard = { $scores }. Tableau des scores
countdown-best =
    { $best ->
        [one] Record sur cet appareil : { $best } point.
       *[other] Record sur cet appareil : { $best } points.
    }
countdown-match-summary = Bilan du match
countdown-you-scored =
    { $points ->
        [0] Pas de point cette fois.
        [one] Tu as marqué { $points } point !
       *[other] Tu as marqué { $points } points !
    }
countdown-wins-match =
    { $you ->
        [yes] Tu gagnes le match.
       *[no] { $name } gagne le match.
    }
countdown-margin = { $winner } à { $loser }.
countdown-no-round = Aucune manche n’est encore finie.
countdown-player-picks = Au choix
countdown-vowels-setting = Voyelles
countdown-own-letters = Ou d’autres lettres
countdown-letters-example = 3 à 9 lettres
countdown-own-word = Mot au choix, mélangé ou non
countdown-scramble-example = Facultatif : 9 lettres
countdown-format = Format
countdown-quick = Rapide : 5 manches
countdown-australian = Australien : 9 manches
countdown-junior-to = Junior jusqu’à { $highest }
countdown-any = Au hasard
countdown-show-rules = Règles télé : parfois impossible
countdown-tiles = Plaques
countdown-fewest-tiles = Plaques nécessaires
countdown-your-tiles = Plaques choisies
countdown-tiles-example = Ex. : 25 50 75 100 3 6
countdown-target-example = Ex. : 952
countdown-signs = Signes
countdown-add-subtract = + − seuls
countdown-own-puzzle = Choisir le tirage
countdown-also-spell = Ces lettres forment aussi { $word }. Les deux mots comptent, mais les indices mènent à { $word }. Appuyer encore pour les garder.
countdown-spell-nothing = Ces lettres ne forment aucun mot de neuf lettres de la liste.
countdown-nobody = Personne
countdown-this-round = Cette manche
countdown-pass = Passer
countdown-passes = { $name } passe
countdown-show-solution = Voir une solution
countdown-show-words = Meilleurs mots
countdown-show-meaning = Voir sa définition
countdown-show-answer = Voir la réponse
countdown-for-no-marks = { $label } (0 %)
countdown-give-up = Abandon ? Confirme
countdown-declare-now = Fais ton annonce maintenant. Ensuite, tu retrouves les plaques et tu as le temps de répondre.
countdown-closest = Ton meilleur résultat : { $closest }, à { $away } de la cible
countdown-your-working = Tes calculs
countdown-the-answer = La réponse
countdown-solution-with =
    { $tiles ->
        [one] Une solution avec { $tiles } plaque
       *[other] Une solution avec { $tiles } plaques
    }
countdown-nearest-is = Au plus près : { $value }, à { $away } de la cible
countdown-no-word = Ces lettres ne forment aucun mot.
countdown-all-words = Tous les mots
countdown-best-words = Meilleurs mots
countdown-rare-words = Rares : { $words }
countdown-no-meaning = Les définitions n’ont pas été chargées. Vérifie la connexion.
countdown-rare = rare
countdown-model-written = La plupart des définitions ont été écrites par une IA.
countdown-masked = Masqué, car cela ressemble à un mot qui n’a pas sa place en classe.
countdown-reordered = Lettres mélangées, car on y lisait un mot qui n’a pas sa place en classe.
countdown-spelling = Orthographe
countdown-spelling-british = Britannique
countdown-spelling-any = Britannique ou américaine
countdown-cannot-be-made = On ne peut pas obtenir { $target }. Le plus proche est { $goal }.
countdown-you-have-it = Tu as trouvé : annonce { $goal }.
countdown-can-reach =
    { $begun ->
        [yes] Tu peux encore obtenir { $goal }.
       *[no] Tu peux obtenir { $goal }.
    }
countdown-steps-after =
    { $steps ->
        [one] Ensuite, encore une étape pour obtenir { $goal }.
       *[other] Ensuite, encore { $steps } étapes pour obtenir { $goal }.
    }
countdown-try-step = Maintenant, essaie { $step }.
countdown-cannot-reach = À partir d’ici, tu ne peux plus obtenir { $goal }.
countdown-step-lost-it =
    { $typed ->
        [yes] C’est à cause de { $step }. Enlève ce calcul et essaie autrement.
       *[no] C’est à cause de l’étape { $number }, { $step }. Annule jusqu’à ce qu’elle disparaisse.
    }
countdown-word-with = Il y a un mot de { $length } lettres.
countdown-starts = Il commence par { $start }.
countdown-starts-and-ends =
    { $missing ->
        [one] Il commence par { $start } et finit par { $end }, avec { $missing } lettre entre les deux.
       *[other] Il commence par { $start } et finit par { $end }, avec { $missing } lettres entre les deux.
    }
countdown-letters-aim = Forme le mot le plus long possible. Chaque lettre sert une fois au plus.
countdown-numbers-aim = Approche-toi le plus possible de la cible. Chaque plaque sert une fois au plus.
countdown-conundrum-aim = Trouve le mot qui utilise les neuf lettres.
countdown-rounds =
    { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
countdown-set-tiles = Plaques fixées
countdown-junior-up-to = Junior, jusqu’à { $highest }
countdown-needs = en { $needs } plaques
countdown-chip-add-subtract = + et − seuls
countdown-chip-show-rules = Règles télé
countdown-set-letters = Lettres fixées
countdown-how-numbers = Touche un nombre, un signe et un autre nombre, ou écris ton calcul. Chaque étape doit donner un nombre entier plus grand que zéro.
countdown-how-numbers-score = Le compte exact rapporte 10 points. À 5 près, c’est 7 points, et à 10 près, 5 points.
countdown-how-junior-score = Le compte exact rapporte 10 points. Un calcul à 1 de la cible en rapporte 7, et à 2 de la cible, 5.
countdown-how-letters = Touche les lettres ou écris. Un mot doit avoir au moins trois lettres. Les noms propres et les abréviations ne comptent pas.
countdown-how-letters-score = Chaque lettre rapporte 1 point, et un mot de neuf lettres en rapporte 18.
countdown-how-conundrum = Ce mot rapporte 10 points. À deux, il y a un seul essai par personne.
countdown-how-pick = À tour de rôle, on choisit le tirage des manches de lettres et de chiffres.
countdown-how-match-score = Seul le mot le plus long ou le nombre le plus proche marque. À égalité, les deux marquent.
countdown-how-declare = À la fin du chrono, annonce ton nombre ou la longueur de ton mot. Puis prends ton temps pour répondre.
countdown-how-last-round = La dernière manche est une anagramme : 10 points pour qui la trouve en premier. En cas de match nul, on en joue une autre.
countdown-new-numbers = Autres nombres
countdown-new-letters = Autres lettres
countdown-new-conundrum = Autre anagramme
countdown-new-match = Autre match
countdown-answer-setting = Réponse
countdown-answer-any = Libre
countdown-not-right =
    { $you ->
        [yes] Ce n’est pas ça.
       *[no] { $name } n’a pas trouvé.
    }
countdown-too-slow =
    { $you ->
        [yes] Ton temps de réponse est écoulé.
       *[no] { $name } n’a pas répondu à temps.
    }
countdown-has-passed =
    { $you ->
        [yes] Tu as passé ton tour.
       *[no] { $name } a passé son tour.
    }
countdown-may-still =
    { $you ->
        [yes] Tu peux encore répondre.
       *[no] { $name } peut encore buzzer.
    }
countdown-built-on =
    { $you ->
        [yes] En partant de ton { $start } :
       *[no] { $name } avait { $start }. En partant de là :
    }
countdown-numbers-only = Chiffres seuls : 5 manches
countdown-how-numbers-match = À tour de rôle, on choisit le tirage. Seul le nombre le plus proche marque, ou les deux à égalité. En cas de match nul, on joue une autre manche.
