guess-bars = Des barres qui raccourcissent à chaque essai. { $replies }
guess-lower = Plus petit
guess-correct = Trouvé
guess-higher = Plus grand
guess-reasoning = Ma méthode
guess-i-guess = Je devine
guess-take-back = Annuler ma réponse
guess-how-think = Pense à un nombre entier de { $from } à { $to }.
guess-how-answer = Je propose un nombre. Dis-moi si le tien est plus petit, plus grand, ou si j’ai trouvé.
guess-how-watch =
    { $par ->
        [one] Regarde comment je choisis. Il ne me faut jamais plus de { $par } essai.
       *[other] Regarde comment je choisis. Il ne me faut jamais plus de { $par } essais.
    }
guess-your-answers = Tes réponses
guess-conflict =
    { $reply ->
        [higher] À la réponse { $number }, tu as dit plus petit que { $earlier }. Aucun nombre entier n’est à la fois plus petit que { $earlier } et plus grand que { $guess }.
       *[lower] À la réponse { $number }, tu as dit plus grand que { $earlier }. Aucun nombre entier n’est à la fois plus grand que { $earlier } et plus petit que { $guess }.
    }
guess-past-end =
    { $reply ->
        [higher] Aucun nombre de { $from } à { $to } n’est plus grand que { $guess }.
       *[lower] Aucun nombre de { $from } à { $to } n’est plus petit que { $guess }.
    }
guess-take-back-answer = Annuler la réponse { $number }
guess-i-found =
    { $made ->
        [one] J’ai trouvé en { $made } essai.
       *[other] J’ai trouvé en { $made } essais.
    }
guess-halving-needs = Quel que soit ton nombre, en coupant en deux, il en faut { $par } au plus.
guess-keep-in-head =
    { $par ->
        [one] Garde ton nombre dans ta tête. Je le trouverai en { $par } essai au plus.
       *[other] Garde ton nombre dans ta tête. Je le trouverai en { $par } essais au plus.
    }
guess-first-question = Pense à un nombre de { $from } à { $to }. Est-ce { $guess } ?
guess-your-number = Ton nombre est { $guess } !
guess-question = Est-ce { $guess } ?
guess-i-halved = À chaque fois, j’ai choisi le milieu de ce qui restait.
guess-i-pick = De { $from } à { $to }, il y a { $count } nombres. Je prends le milieu : il en restera { $most } au plus.
guess-easier = Plus facile :
guess-next-level = Niveau suivant
guess-time = Propose un nombre !
guess-known = Ce que tu sais
guess-reply-spoken = { $reply }.
guess-entry = Ton essai
guess-submit = Valider
guess-number = Essai { $number }
guess-par = objectif { $par }
guess-confession = J’avoue : je n’avais choisi aucun nombre. Après chaque essai, je gardais le côté où il en restait le plus. La chance ne pouvait pas t’aider.
guess-best =
    { $best ->
        [one] Record sur cet appareil : { $best } essai.
       *[other] Record sur cet appareil : { $best } essais.
    }
guess-result-panel = Résultat et analyse
guess-at-par = C’est l’objectif : le plus petit nombre d’essais qui suffit toujours.
guess-under-par = C’est { $under } de moins que l’objectif.
guess-over-par = C’est { $over } de plus que l’objectif. En coupant en deux, il en faut { $par } au plus.
guess-lucky-finish = Joli coup de chance : tu avais 1 chance sur { $chances }.
guess-risk-paid = Tu as eu de la chance : un essai risqué a payé.
guess-found =
    { $made ->
        [one]
            { $well ->
                [yes] Trouvé en { $made } essai !
               *[no] Trouvé en { $made } essai.
            }
       *[other]
            { $well ->
                [yes] Trouvé en { $made } essais !
               *[no] Trouvé en { $made } essais.
            }
    }
guess-kept-par = objectif tenu
guess-good = bien
guess-uneven = loin du milieu
guess-risky = risqué
guess-wasted = déjà éliminé
guess-sides = { $lower } en dessous et { $higher } au-dessus.
guess-left-as-before =
    { $left ->
        [one] Il restait { $left } nombre, comme avant.
       *[other] Il restait { $left } nombres, comme avant.
    }
guess-only-number = Le seul nombre qui restait.
guess-was-right = C’était le bon.
guess-it-left =
    { $left ->
        [one] Il restait ensuite { $left } nombre.
       *[other] Il restait ensuite { $left } nombres.
    }
guess-middle-was = Le milieu était { $middle }.
guess-span = { $from } à { $to }
guess-hundred-square = Tableau des nombres
guess-numbers = Nombres
guess-from = De
guess-to = À
guess-you-guess = Tu devines
guess-devious = Meneur rusé
guess-computer-guesses = L’ordinateur devine
guess-tracking = Nombres encore possibles
guess-own-range = Autre intervalle
guess-game = Jeu
guess-square = Touche un nombre pour le proposer
guess-difficult = Difficile
guess-challenge = Défi
guess-chip-computer = l’ordinateur devine
guess-chip-devious = meneur rusé
guess-chip-hidden = intervalle caché
guess-how-ruled-out = Un nombre déjà éliminé ne te coûte rien.
guess-how-keep-track = Retiens ce qui est encore possible : un nombre déjà éliminé compte quand même comme un essai.
guess-how-find = Trouve le nombre entier caché, de { $from } à { $to }.
guess-how-replies = Après chaque essai, je te dis si mon nombre est plus grand ou plus petit.
guess-how-par =
    { $par ->
        [one] L’objectif est de { $par } essai. Avec la bonne stratégie, cela suffit toujours.
       *[other] L’objectif est de { $par } essais. Avec la bonne stratégie, cela suffit toujours.
    }
guess-said =
    { $reply ->
        [higher] Plus grand que { $guess }
        [lower] Plus petit que { $guess }
       *[correct] C’est { $guess }
    }
guess-can-you = Peux-tu trouver mon nombre ?
guess-reply =
    { $reply ->
        [higher] C’est plus grand que { $guess }
        [lower] C’est plus petit que { $guess }
       *[correct] Oui ! C’est { $guess }
    }
guess-found-among =
    { $count ->
        [one] Tu l’as trouvé parmi { $count } nombre.
       *[other] Tu l’as trouvé parmi { $count } nombres.
    }
guess-keep-track = Au départ : de { $from } à { $to }. À toi de retenir ce qui reste.
guess-one-left = Il ne reste qu’un nombre.
guess-opening =
    { $par ->
        [one] C’est un des { $count } nombres de { $from } à { $to }. Objectif : { $par } essai au plus.
       *[other] C’est un des { $count } nombres de { $from } à { $to }. Objectif : { $par } essais au plus.
    }
guess-left = Il reste { $count } nombres possibles, de { $from } à { $to }.
guess-found-already = Tu l’as déjà trouvé.
guess-outside = { $guess } n’est pas un nombre de { $from } à { $to }. Cet essai ne compte pas.
guess-repeat = Tu as déjà proposé { $guess }. Cet essai ne compte pas.
guess-ruled-out =
    { $reply ->
        [higher] Ce ne peut pas être { $guess } : mon nombre est plus grand que { $earlier }. Cet essai ne compte pas.
       *[lower] Ce ne peut pas être { $guess } : mon nombre est plus petit que { $earlier }. Cet essai ne compte pas.
    }
guess-hint-think = Quel essai éliminerait beaucoup de nombres, quelle que soit la réponse ?
guess-hint-only = Il ne reste que le nombre { $number }.
guess-hint-middle = { $count } nombres sont encore possibles. Un essai près du milieu en élimine environ la moitié.
guess-hint-one-good =
    { $certain ->
        [yes] Seul { $number } permet de tenir l’objectif à coup sûr.
       *[no] Seul { $number } permet de finir avec le moins d’essais possible.
    }
guess-hint-good =
    { $certain ->
        [yes] Tout nombre de { $from } à { $to } permet de tenir l’objectif à coup sûr.
       *[no] Tout nombre de { $from } à { $to } permet de finir avec le moins d’essais possible.
    }
guess-hint-try = De { $from } à { $to }, le milieu est à peu près { $middle }. Essaie-le.
