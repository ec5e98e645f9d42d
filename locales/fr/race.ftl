race-thinking = Réfléchit…
race-computer =
    { $strength ->
        [easy] Ordi facile
        [medium] Ordi moyen
       *[perfect] Ordi parfait
    }
race-time-to-play = Il faut jouer !
race-your-turn = À toi
race-total-across = Total { $total }
race-card-in-deck = { $colour } { $card } { $word }, il en reste { $left }
race-card = { $colour } { $card } { $word }
race-show-last-stone = Dernière pierre
race-show-stones = Voir toutes les pierres
race-last-hint = Dernier indice
race-show-card = Voir la carte
race-play = Joue
race-play-card = Joue { $card }.
race-first-would-win = Jouer en premier ferait gagner.
race-second-would-win = Jouer en second ferait gagner.
race-watch-for-slip = Continue, et guette une erreur.
race-lost = Ici, aucune carte ne garantit la victoire : { $other } peut gagner à coup sûr.
race-think-of-cards = Pense d’abord à la fin. Quelles cartes auras-tu encore le droit de jouer près de { $target } ?
race-think-of-safety = Pense d’abord à la fin. Après quel total { $other } n’aurait plus que des cartes perdantes ?
race-think-backwards = Pars de { $target } et réfléchis à l’envers. Où aimerais-tu arriver juste avant ? Là, { $other } ne doit plus pouvoir t’arrêter.
race-winning-cards = Tu peux gagner à coup sûr en jouant { $cards } maintenant.
race-total-does-not-decide = Dans cette partie, le total ne suffit pas pour savoir qui gagne.
race-last-stone-passed = La dernière pierre gagnante est { $stone }. La course l’a déjà atteinte ou dépassée.
race-last-stone = La dernière pierre gagnante est { $stone }. Si tu arrives dessus, tu peux gagner, quoi que joue { $other }.
race-no-stone = Il n’y a pas de pierre gagnante avant { $target }.
race-stones-repeat = Arrive sur une pierre, et tu peux gagner à coup sûr. Ici, elles se répètent de { $every } en { $every }.
race-land-on-stones = Arrive sur une de ces pierres, et tu peux gagner à coup sûr.
race-work-back = Pars de { $end } et reviens vers le départ de { $sum } en { $sum }. Depuis une pierre, quand { $other } joue, complète sa carte à { $sum }.
race-formula-key = n est la plus grande carte, { $highest }, et i compte les sauts en arrière.
race-formula-end = La fin est { $end }, le dernier total sans danger.
race-formula = fin { $sign } i × (n + 1)
race-no-partner = Pour les pierres habituelles, chaque paire de cartes doit faire { $sum }. Mais quand { $other } joue { $card }, tu n’as pas de { $partner }.
race-own-partner = Pour les pierres habituelles, chaque paire de cartes doit faire { $sum }. Mais quand { $other } joue { $card }, tu n’as pas le droit de rejouer { $card }.
race-cards-run-out = Ici, les pierres habituelles ne marchent pas toujours : la carte qui mène à la suivante peut être épuisée.
race-other-ways = Les totaux de { $sum } en { $sum }, comptés à rebours depuis { $end }, font encore gagner. Avec ces règles, il y a peut-être d’autres façons.
race-plays = { $name } joue { $card }.
race-you-go = Tu joues
race-first = En premier
race-second = En second
race-tap-stones = Touche tes pierres gagnantes : les totaux où tu veux arriver pour gagner à coup sûr.
race-plan-rules = Tu as les cartes { $cards }, et tu ne t’arrêtes que sur tes pierres. Le test essaie toutes les cartes que peut jouer { $other }.
race-test-plan = Tester mon plan
race-change-plan = Changer de plan
race-back-to-game = Retour au jeu
race-totals = Totaux à atteindre
race-proved = Prouvé !
race-plan-wins = Ton plan gagne toujours. Quoi que joue { $other }, tu as une réponse.
race-strays =
    { $count ->
        [one] Mais { $totals } n’est pas une pierre : ton plan n’en a jamais besoin, et t’y arrêter pourrait te faire perdre.
       *[other] Mais { $totals } ne sont pas des pierres : ton plan n’en a jamais besoin, et t’y arrêter pourrait te faire perdre.
    }
race-other-wins = À partir de { $from }, { $other } joue { $card } et gagne.
race-leads-to-loss = Cela mène à { $total }, et { $other } gagne.
race-no-stone-in-reach = { $other } joue { $card } et arrive à { $total }. Aucune de tes cartes ne mène à une de tes pierres.
race-no-first-card = Aucune première carte ne mène à une de tes pierres.
race-think-who-starts = Tes pierres sont bonnes, pourtant. Réfléchis encore : qui doit commencer ?
race-refuted = On peut battre ce plan.
race-proof-loses = perd
race-other-starts = { $other } commence.
race-you-start = Tu commences avec { $cards }.
race-proof-key = Sur chaque ligne : un total, la carte que joue { $other }, puis ta réponse.
race-why-it-works = Pourquoi ça marche
race-moment = Total { $total } : { $name } peut gagner à coup sûr
race-timeline = Qui pouvait gagner à coup sûr
race-move-before = Coup d’avant
race-move-after = Coup d’après
race-play-on = Reprendre ici
race-turning-point = Le tournant
race-review-key = { $blue } pouvait gagner depuis chaque rond, et { $red } depuis chaque carré.
race-favourite =
    { $over ->
        [yes] À { $total }, { $name } a gagné.
       *[no] À { $total }, { $name } peut gagner à coup sûr.
    }
race-better-card = À { $from }, un { $card } aurait mené à { $to }, et { $other } n’aurait pas pu arrêter { $name }.
race-gave-away =
    { $last ->
        [yes] Jouer { $card } a fait perdre la dernière chance.
       *[no] Jouer { $card } a fait perdre cette chance.
    }
race-never-slipped = { $name } n’a fait aucune erreur : aucune carte ne pouvait sauver { $other }.
race-starter-decided = Tout s’est joué en choisissant qui commence.
race-choose-challenge = Choisis un défi.
race-face-to-face = Face à face
race-perfect = Parfait
race-challenges = Défis
race-set-your-own = Sur mesure
race-all = Toutes
race-odd = Impaires
race-even = Paires
race-choose = Choisir
race-start = Départ
race-highest-card = Plus grande carte
race-who-goes-first = Qui commence
race-person = Un humain
race-reaching = Atteindre la cible
race-reaching-wins = Fait gagner
race-reaching-loses = Fait perdre
race-repeat = Même carte deux fois de suite
race-allowed = Permis
race-not-allowed = Interdit
race-direction = Sens
race-count-up = Avancer
race-count-down = Reculer
race-copies = Exemplaires par carte
race-no-limit = Illimité
race-cards-in-play = Cartes en jeu
race-cards-example = 1-5 ou 1,3,4
race-blue-own-cards = Cartes pour Bleu
race-red-own-cards = Cartes pour Rouge
race-blue-is = Qui joue Bleu
race-more-rules = Autres règles
race-rung =
    { $start ->
        [0] Cartes { $cards }, jusqu’à { $target }
       *[other] Cartes { $cards }, de { $start } à { $target }
    }
race-rung-name =
    { $beaten ->
        [perfect] { $name } { $rules }, réussi contre l’ordinateur parfait
        [yes] { $name } { $rules }, réussi
       *[no] { $name } { $rules }
    }
race-goal-panel = But
race-help-panel = Aide
race-your-goal = Ton but
race-drag-or-tap = Glisse une carte sur la table, ou touche-la.
race-let-start = { $name } commence
race-prove = Prouver
race-look-back = Revoir
race-look-back-how = L’analyse reprend la partie coup par coup, et montre où elle s’est jouée.
race-rematch = Revanche
race-next-challenge = Défi suivant
race-sum = Le calcul en cours
race-total = Total
race-clear-tally = Effacer le score
race-restore-tally = Rétablir le score
race-fresh-tally = Repartir de zéro
race-keep-tally = Le garder
race-line = Droite graduée de { $start } à { $target }.
race-hopped = { $colour } a sauté de { $from } à { $to }.
race-stones-on = Pierres sur { $stones }.
race-first-steps = Premiers pas
race-first-steps-idea = Est-ce toi qui arriveras à 10 ?
race-ones-and-twos = Un ou deux
race-ones-and-twos-idea = Mêmes cartes, piste plus longue. Qu’est-ce qui change ?
race-challenge-1 = Défi 1
race-challenge-1-idea = Peut-on gagner à tous les coups ?
race-challenge-2 = Défi 2
race-challenge-2-idea = Davantage de cartes. Ton plan marche-t-il encore ?
race-challenge-3 = Défi 3
race-challenge-3-idea = La cible bouge. Qu’est-ce qui bouge avec elle ?
race-blue-wins = Défi 4
race-blue-wins-idea = De plus grandes cartes. Qui peut gagner à coup sûr, et pourquoi ?
race-red-wins = Défi 5
race-red-wins-idea = Deux cartes en moins. Qui peut gagner à coup sûr, cette fois ?
race-got-it = Got It
race-got-it-idea = Peux-tu savoir qui gagnera avant la première carte ?
race-nim-7 = Nim-7
race-nim-7-idea = On recule au lieu d’avancer.
race-twenty-one = Vingt-et-un
race-twenty-one-idea = Cette fois, atteindre la cible fait perdre.
race-thirty-seven = Trente-sept
race-thirty-seven-idea = Interdit de rejouer la dernière carte.
race-twenty-two = Vingt-deux
race-twenty-two-idea = Les cartes peuvent s’épuiser.
race-thirty-one = Trente-et-un
race-thirty-one-idea = Un plus gros paquet. Peux-tu encore gagner à coup sûr ?
race-no-two = Sans le deux
race-no-two-idea = Il manque une carte. Que devient la suite des pierres ?
race-no-small-cards = Sans petites cartes
race-no-small-cards-idea = Peux-tu encore arriver où tu veux ?
race-mind-the-gap = Gare au trou
race-mind-the-gap-idea = Il manque deux cartes. Y a-t-il une régularité ?
race-title-avoid = N’atteins pas { $target }
race-title-up = Course à { $target }
race-title-down = Descente à { $target }
race-own-rules = Règles sur mesure
race-chip-cards = cartes { $cards }
race-opponent =
    { $strength ->
        [easy] ordi facile
        [medium] ordi moyen
       *[perfect] ordi parfait
    }
race-asks =
    { $total ->
        [yes] demande le total
       *[no] demande ce qui manque
    }
race-opening =
    { $second ->
        [yes] en second
       *[no] en premier avec { $card }
    }
race-task = Tâche
race-ask = Demander à chaque tour
race-ask-none = Rien
race-ask-total = Le nouveau total
race-ask-left = Ce qui manque
race-map = Défis
race-blue-cards = Cartes de Bleu
race-red-cards = Cartes de Rouge
race-goal-add = À tour de rôle, on ajoute une carte.
race-goal-take-away = À tour de rôle, on soustrait une carte.
race-goal-land = Arrive pile sur { $target } pour gagner.
race-goal-avoid = Si tu atteins ou dépasses { $target }, tu perds.
race-goal-start = Au départ, le total est { $start }.
race-goal-hidden = Le total est caché : compte dans ta tête.
race-goal-hands = Bleu a { $blue }, et Rouge a { $red }.
race-goal-no-repeat = Interdit de jouer le nombre qui vient d’être joué.
race-goal-copies =
    { $copies ->
        [one] Il y a { $copies } exemplaire de chaque carte pour vous deux.
       *[other] Il y a { $copies } exemplaires de chaque carte pour vous deux.
    }
race-goal-no-card = Si tu n’as aucune carte à jouer, tu perds.
race-how-total = Il y a un seul total pour vous deux, qui part de { $start }. Dépasser { $target } fait perdre.
race-how-to-move = Glisse ta carte sur la table, touche-la, ou tape son nombre.
race-how-to-review = Il existe une façon parfaite de jouer. Après une partie, « Analyse » montre où elle s’est jouée.
race-total-is = Total { $total }.
race-turn = { $name } doit jouer.
race-landed = { $winner } arrive pile sur { $target }.
race-reached = { $loser } a atteint { $target }.
race-bust = Trop loin ! { $loser } dépasse { $target } et arrive à { $total }.
race-no-card = { $loser } n’a aucune carte à jouer.
race-wins =
    { $person ->
        [yes] { $winner } gagne !
       *[no] { $winner } gagne.
    }
race = Course

task-first = Premier ou second ?
task-rule = Trouve la règle
task-any-race = Toute course
task-prove = Prouver : { $race }
