activity = Activité
activity-mark = Note : { $percent } %.
activity-my-summary = Mon bilan
activity-back-to-editor = Retour à l’éditeur
activity-carry-on = Continuer
activity-who = Continuer, ou changer d’élève ?
activity-left-here = Quelqu’un a déjà commencé cette activité sur cet appareil. Si c’est toi, reprends là où tu en étais.
activity-bring-back = Récupérer les notes effacées
activity-cleared = Les notes sont effacées. Si c’est une erreur, récupère-les dans « Mes notes ».
activity-new-pupil = Changer d’élève
activity-finished = Tu as fini. Ta note est de { $percent } %.
activity-finished-stars =
    { $stars ->
        [one] Tu as fini, avec { $stars } étoile. Bravo !
       *[other] Tu as fini, avec { $stars } étoiles. Bravo !
    }
activity-your-stars = Tes étoiles
activity-star-total = { $stars } sur { $most }
activity-how-stars = Gagner des étoiles
activity-stars-earned = Chaque manche finie te donne une étoile. Tu en as deux si tu joues bien, et trois si tu joues au mieux avec peu d’aide.
activity-earlier-stars = Ton professeur a ta tentative précédente, qui rapportait plus.
activity-summary = Bilan
activity-name-line = Nom : ______________________________
activity-name = Nom : { $name }
activity-your-mark = Ta note
activity-sent-nowhere = Ta note n’est envoyée nulle part tant que tu ne rends pas ton travail.
activity-won = Tu as gagné.
activity-won-with-slips = Tu as gagné. La moitié de la note vient des calculs justes du premier coup.
activity-lost-with-sums = On pouvait gagner. Cette note vient de tes calculs.
activity-proved = Prouvé du premier coup.
activity-proved-later = Prouvé, mais pas du premier coup.
activity-openings = Chaque bonne réponse compte autant.
activity-unwinnable = Personne n’aurait pu gagner cette partie.
activity-lost = On pouvait gagner.
activity-within-par = Objectif tenu.
activity-over-par = Trop d’essais pour l’objectif.
activity-hosted = Tu as répondu à chaque essai.
activity-nearest = Le plus près possible.
activity-not-nearest = On pouvait s’approcher davantage.
activity-longest-word = C’est assez long pour la note maximale.
activity-shorter-word = Il y avait un mot plus long.
activity-solved = Trouvé.
activity-no-answer = Pas de réponse.
activity-revealed = La réponse a été dévoilée.
activity-hints-cost =
    { $hints ->
        [one] { $hints } indice a coûté { $share } %.
       *[other] { $hints } indices ont coûté { $share } %.
    }
activity-hints-cost-of =
    { $hints ->
        [one] Cela vaut { $earned } %, et { $hints } indice a coûté { $share } % de cette note.
       *[other] Cela vaut { $earned } %, et { $hints } indices ont coûté { $share } % de cette note.
    }
activity-how-rounds = Toutes les manches comptent autant, et jouer au mieux rapporte toujours 100 %.
activity-how-race = Course : gagne-la. Tu choisis qui commence, et tu ne peux pas annuler un coup.
activity-how-sums = Si une course demande des calculs, la moitié de sa note vient de ceux qui sont justes du premier coup.
activity-how-first = Premier ou second : chaque bonne réponse compte autant.
activity-how-tries = Preuve ou règle : note maximale du premier coup, puis { $second } %, { $third } %, et ensuite { $later } %.
activity-how-guess = Nombre mystère : il suffit de tenir l’objectif. Chaque essai en plus coûte { $cost } %.
activity-how-numbers = Chiffres : le résultat le plus proche possible. À 5 près de ce résultat, tu as 70 %, et à 10 près, 50 %.
activity-how-small-target = Pour une cible jusqu’à { $target }, il faut un calcul à 1 ou 2 près pour avoir ces notes.
activity-how-letters = Lettres : le plus long mot courant. Un mot plus court est noté en proportion de sa longueur.
activity-how-conundrum = Anagramme : trouve le mot.
activity-how-hints = Chaque indice coûte { $cost } % de la note de la manche. Une réponse dévoilée ne rapporte rien.
activity-how = Le barème
activity-my-marks = Mes notes

hand-in = Rendre
hand-in-unfinished = Rendre ce que j’ai déjà fait
hand-in-name = Ton nom
hand-in-holds = Ta copie contient ton nom, la date et tous tes coups, tes indices et tes temps.
hand-in-no-name = Écris d’abord ton nom, pour que ton professeur sache à qui est ce travail.
hand-in-long-name = Un nom peut avoir { $most } caractères au plus.
hand-in-ready = Dernière étape : envoie ceci à ton professeur.
hand-in-text = Ton travail
hand-in-save = Enregistrer le fichier
hand-in-file = { $title } - { $name }
hand-in-scan = Ou montre le code à la caméra de ton professeur.
hand-in-no-code = C’est trop long pour un QR code.
hand-in-too-large = Cette manche a trop de coups pour être rendue. Termine-la, puis réessaie.

recap-round = { $number }. { $name }
recap-puzzle = Énoncé
recap-answer = Réponse
recap-better = Mieux
recap-review = Analyse de la manche { $number }
recap-share = Partager cette partie et ses coups
recap-not-played = Pas jouée.
recap-unfinished = Commencée, mais pas finie.
recap-mark-alone = C’est une note seule : les coups n’ont pas été conservés, on ne peut donc pas la vérifier.
