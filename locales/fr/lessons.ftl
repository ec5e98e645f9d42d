lessons = Séances
lessons-age = Âge
lessons-all = Tous
lessons-age-band = { $youngest } à { $oldest }
lessons-topic = Thème
lessons-found =
    { $count ->
        [0] Aucune séance ne correspond à la fois à cet âge et à ce thème.
        [one] { $count } séance correspond.
       *[other] { $count } séances correspondent.
    }
lesson-topic-adding = Addition
lesson-topic-calculating = Calcul
lesson-topic-reasoning = Raisonnement
lesson-topic-computing = Informatique
lesson-topic-spelling = Orthographe

lesson-back = Retour à l’espace enseignant
lesson-use = Utiliser l’activité
lesson-draft-differs = Vous avez modifié les manches de « { $title } », qui diffèrent donc de celles de cette séance.
lesson-use-original = Utiliser les manches d’origine
lesson-ages = { $youngest } à { $oldest } ans
lesson-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
lesson-plan = Déroulement
lesson-together = En collectif
lesson-pairs = En binômes
lesson-on-devices = Sur écran
lesson-project = À projeter : { $game }
lesson-tiles = obtenir { $target } avec { $tiles }
lesson-row = ajouter des parenthèses à { $row } pour obtenir { $target }
lesson-rack = trouver des mots dans { $letters }
lesson-questions = Questions et réponses
lesson-misconceptions = Points de vigilance
lesson-support = Étayage
lesson-extension = Prolongement
lesson-curriculum = Programmes
lesson-england = Angleterre
lesson-singapore = Singapour
lesson-common-core = Common Core (États-Unis)
lesson-online = Cette séance et ses liens sont sur { $address }

small-steps = À petits pas
small-steps-aim = Surcompter jusqu’à 10, comparer les nombres jusqu’à 20 et commencer à anticiper un coup.
small-steps-needs = Par binôme : une piste numérotée de 0 à 10, un pion et un appareil. Il n’est pas nécessaire de savoir lire.
small-steps-stage-1 = Partagez la classe en deux équipes, Bleu et Rouge. À tour de rôle, elles ajoutent 1 ou 2, et celle qui arrive sur 10 gagne. Avant chaque saut, tous montrent le nouveau total avec leurs doigts. Comptez les sauts ensemble à voix haute.
small-steps-stage-2 = Les binômes jouent sur la piste avec un seul pion, et commencent à tour de rôle. Ils disent chaque coup par une phrase : « 4 et encore 2, ça fait 6. » Demandez-leur de repérer où ils étaient juste avant de gagner.
small-steps-stage-3 = Cherchez ensemble le nombre mystère. Après chaque réponse, les enfants montrent les pierres où il peut encore se cacher, et disent pourquoi les autres ont disparu.
small-steps-stage-4 = Les enfants jouent les manches : à tour de rôle, l’un touche l’écran et l’autre dit le nombre. Ils gagnent des étoiles. Écoutez qui recompte tout depuis le début, et qui surcompte.
small-steps-stage-5 = La classe joue contre l’ordinateur, qui ne se trompe jamais. Votez pour chaque carte. Si vous perdez, rejouez et arrêtez-vous près de la fin : où l’ordinateur aimait-il arriver ? Laissez les enfants trouver la raison avant de la donner.
small-steps-question-1 = Nous sommes sur 6 et nous ajoutons 2. Où arrivons-nous ?
small-steps-answer-1 = Nous arrivons sur 8. On met 6 dans sa tête et on dit « 7, 8 ».
small-steps-question-2 = Pourquoi est-ce bien d’arriver sur la pierre 7 ?
small-steps-answer-2 = L’autre joueur ne peut aller que sur 8 ou 9. Dans les deux cas, on peut ensuite atteindre 10.
small-steps-question-3 = Le nombre mystère est un nombre de 1 à 10, et il est plus grand que 5. Lequel peut-il être ?
small-steps-answer-3 = Ce peut être 6, 7, 8, 9 ou 10.
small-steps-question-4 = Dans la manche 3, on a les plaques 4, 5 et 2. Comment faire 9 ?
small-steps-answer-4 = 5 + 4 = 9. En partant du plus grand nombre, il y a moins à compter.
small-steps-misconception-1 = Certains enfants comptent la pierre de départ : pour eux, 6 et encore 2 font 7. Déplacez le pion pendant qu’ils parlent, et comptez les sauts, pas les pierres.
small-steps-misconception-2 = Certains croient que « plus grand » décrit leur proposition, et descendent. Dites chaque fois la phrase entière : « Le nombre mystère est plus grand que ton nombre. »
small-steps-support = Posez la piste au sol et laissez l’enfant faire les sauts. Jouez à la course à 5, en laissant un cube sur chaque pierre franchie.
small-steps-extension = Remontez à partir de 7 pour trouver les autres bonnes pierres. Ce sont 4 et 1 : qui commence par 1 peut donc toujours gagner.
small-steps-england = Year 1 : trouver un de plus et un de moins qu’un nombre donné.
small-steps-singapore = Primary 1 : comparer et ranger des nombres.
small-steps-common-core = 1.OA.C.5 : relier le comptage à l’addition et à la soustraction.

number-bonds = Compléments à 10 et à 20
number-bonds-aim = Mémoriser les compléments à 10, et s’en servir pour trouver les compléments à 20.
number-bonds-needs = Par binôme : une boîte de dix, des jetons, une feuille et un appareil.
number-bonds-stage-1 = Bleu et Rouge jouent à la course à 10. Avant chaque carte, le jeu demande combien il manque. Les enfants regardent les cases vides de la boîte de dix, montrent la réponse avec leurs doigts et disent toute la décomposition à voix haute.
number-bonds-stage-2 = Un enfant met des jetons dans la boîte et la montre un instant. L’autre dit combien il en manque pour la remplir, puis vérifie. Ils notent chaque décomposition, et mettent leur liste dans l’ordre pour voir s’il en manque.
number-bonds-stage-3 = Passez à la course à 20. Quand la première boîte est pleine, cachez-la avec la main. Demandez ce qui est comme avant, et ce qui change.
number-bonds-stage-4 = Les enfants jouent les manches, où alternent « combien manque-t-il ? » et la recherche d’une paire de plaques. Demandez « Tu as compté, ou tu le savais ? » et notez les compléments que chaque enfant trouve encore en comptant.
number-bonds-stage-5 = L’ordinateur commence une course à 20 avec les cartes de 1 à 9. La classe peut-elle le battre ? À chaque tour, écrivez sa carte à côté de celle de la classe, jusqu’à ce que quelqu’un voie que le secret, ce sont les compléments.
number-bonds-question-1 = Nous sommes sur 7. Combien manque-t-il pour faire 10 ? Qu’est-ce que cela nous apprend d’autre ?
number-bonds-answer-1 = Il manque 3. Donc 3 + 7 = 10, et 10 − 3 = 7.
number-bonds-question-2 = Dans la manche 2, on a les plaques 3, 5, 7 et 8. Quelle paire fait 10 ?
number-bonds-answer-2 = 7 + 3 = 10. Avec le 8, il faudrait un 2, et avec le 5, un autre 5.
number-bonds-question-3 = Dans la manche 4, on a les plaques 4, 7, 13 et 15. Quelle paire fait 20 ?
number-bonds-answer-3 = 13 + 7 = 20. Une boîte est déjà pleine, et 3 + 7 remplit l’autre.
number-bonds-question-4 = Si l’ordinateur commence la dernière course par 6, que faut-il jouer ?
number-bonds-answer-4 = Il faut jouer 4, pour arriver sur 10. De là, l’ordinateur ne peut pas atteindre 20, et le complément de sa carte suivante fait gagner.
number-bonds-misconception-1 = Certains disent qu’il faut ajouter 17 à 13 pour faire 20, car ils ajoutent une boîte entière aux deux nombres. Faites-le avec le matériel : 13 + 17 = 30.
number-bonds-misconception-2 = Certains entendent « ajouter » et additionnent les nombres de la question. Faites-leur toucher les cases vides : ce sont elles que l’on compte.
number-bonds-support = Commencez par les compléments à 5 sur une main : les doigts levés et les doigts baissés. Laissez la boîte visible.
number-bonds-extension = Utilisez un complément pour passer par 10. Pour 8 + 5, on fait d’abord 8 + 2 = 10, puis 10 + 3 = 13.
number-bonds-england = Year 1 : utiliser les décompositions des nombres jusqu’à 20 et les soustractions associées.
number-bonds-singapore = Primary 1 : additionner et soustraire mentalement jusqu’à 20.
number-bonds-common-core = K.OA.A.4 : trouver ce qu’il faut ajouter à un nombre pour faire 10.

halving = Couper en deux
halving-aim = Découvrir qu’en coupant en deux ce qui reste, on trouve vite n’importe quel nombre, et que doubler l’intervalle ne coûte qu’un essai de plus.
halving-needs = Par binôme : une bande numérique de 1 à 15, un crayon et un appareil.
halving-stage-1 = Cherchez ensemble un nombre mystère de 1 à 100, en acceptant toutes les propositions. Après chaque réponse, demandez combien de nombres elle a éliminés. Affirmez qu’il ne vous faut jamais plus de 7 essais, et laissez cette affirmation au tableau.
halving-stage-2 = Un élève choisit en secret un nombre de la bande. L’autre fait des essais, et barre ce que chaque réponse élimine. Ils échangent les rôles et notent les scores. Quel premier essai est le plus sûr, même en cas de malchance ?
halving-stage-3 = Jouez contre le meneur rusé, qui n’a choisi aucun nombre et garde toujours le côté où il en reste le plus. La chance n’aide plus. Commencez une partie près d’un bout et une autre au milieu, et notez combien il reste de nombres après chaque réponse.
halving-stage-4 = Les élèves jouent les manches. Avant chaque essai, ils disent combien de nombres il pourrait rester au pire. Faites-leur lire l’analyse après une partie : bonne stratégie, ou coup de chance ?
halving-stage-5 = La classe choisit un nombre jusqu’à 1 000 et prévoit combien d’essais il faudra à l’ordinateur. Il ne lui en faut jamais plus de 10. Annoncez chaque essai avant lui, puis revenez à votre affirmation de départ.
halving-question-1 = De 1 à 100, pourquoi 50 est-il un meilleur premier essai que 90 ?
halving-answer-1 = Proposer 50 laisse au plus 50 nombres. Proposer 90 peut n’en laisser que 10, mais a bien plus de chances d’en laisser 89.
halving-question-2 = Pourquoi 4 essais suffisent-ils pour 15 nombres, mais pas pour 16 ?
halving-answer-2 = En proposant le milieu de 15 nombres, il en reste 7, puis 3, puis 1, qui demande le dernier essai. Avec 16, il peut en rester 8, puis 4, puis 2, et un seul essai ne suffit pas pour les deux.
halving-question-3 = S’il faut 7 essais pour 100 nombres, combien en faut-il pour 200 ?
halving-answer-3 = Il en faut 8. Un essai au milieu laisse au plus 100 nombres.
halving-question-4 = Combien d’essais faudrait-il pour un million de nombres ?
halving-answer-4 = Seulement 20. Recueillez d’abord des estimations, puis divisez par deux à la calculatrice, encore et encore.
halving-misconception-1 = Certains prennent la moitié du dernier essai, au lieu de couper en deux les nombres restants. S’il reste les nombres de 51 à 100, le milieu est 75. Marquez les deux bouts sur une bande et pliez-la.
halving-misconception-2 = Certains pensent qu’une victoire rapide prouve que la méthode est bonne. Jugez un essai sur la pire réponse possible, et testez la méthode contre le meneur rusé.
halving-support = Gardez la bande. Pliez en deux la partie restante pour trouver son milieu, et déchirez ce qui est éliminé.
halving-extension = Cherchez combien de nombres on peut couvrir au plus en 1, 2, 3, 4 et 5 essais. On trouve 1, 3, 7, 15 et 31. Pourquoi obtient-on le suivant en doublant, puis en ajoutant un ?
halving-england = Key stage 3 : émettre des conjectures sur des régularités, et les tester.
halving-common-core = MP3 : construire une argumentation, et évaluer le raisonnement des autres.

stepping-stones = Trouver les pierres gagnantes
stepping-stones-aim = Remonter depuis la cible pour trouver les totaux qui font gagner une course, et savoir quand jouer en second.
stepping-stones-needs = Par binôme : une droite graduée de 0 à 20, des crayons de couleur et un appareil.
stepping-stones-stage-1 = À tour de rôle, les joueurs ajoutent une carte de 1 à 5 à un total commun, et celui qui arrive sur 20 gagne. Laissez la classe affronter l’ordinateur plusieurs fois, sans indice. Gardez au tableau les totaux de chaque partie.
stepping-stones-stage-2 = Les binômes jouent sur papier et entourent les totaux atteints par le gagnant. Demandez-leur d’arrêter la partie dès qu’ils savent qui va gagner, et de s’en convaincre l’un l’autre. À partir de quand peuvent-ils le savoir ?
stepping-stones-stage-3 = Faites jouer un binôme au tableau. Arrêtez au premier total que quelqu’un déclare gagnant à coup sûr, et essayez toutes les réponses. Prenez ensuite ce total comme nouvelle cible, et remontez encore. Appelez ces positions gagnantes des « pierres gagnantes ».
stepping-stones-stage-4 = Les élèves jouent les manches, où les cartes et la cible changent. Avant chaque course, ils notent ses pierres, et s’ils veulent commencer. L’analyse montre où une partie perdue leur a échappé.
stepping-stones-stage-5 = Montrez la course à 20 avec les cartes de 1 à 9. Faut-il commencer ? Votez, puis testez ce choix. Pour finir, les élèves écrivent des conseils qui permettraient à un camarade de gagner une course inconnue.
stepping-stones-question-1 = Avec les cartes de 1 à 5, pourquoi arriver sur 14 fait-il gagner la course à 20 ?
stepping-stones-answer-1 = L’autre joueur arrive forcément sur un total de 15 à 19. Depuis chacun d’eux, on peut atteindre 20.
stepping-stones-question-2 = Quelles sont toutes les pierres de cette course, et pourquoi sont-elles régulièrement espacées ?
stepping-stones-answer-2 = Ce sont 2, 8, 14 et 20. Quelle que soit la carte jouée, on peut la compléter à 6.
stepping-stones-question-3 = Dans la manche 5, les cartes vont de 1 à 8 et la cible est 25. Comment faut-il commencer ?
stepping-stones-answer-3 = Il faut jouer 7. L’écart est maintenant de 9, donc les pierres sont 7, 16 et 25.
stepping-stones-question-4 = Avec les cartes de 1 à 9 et la cible 20, pourquoi faut-il jouer en second ?
stepping-stones-answer-4 = Les pierres sont 10 et 20. Aucune première carte ne mène à une pierre, mais le second joueur peut toujours en atteindre une.
stepping-stones-misconception-1 = Beaucoup reculent de la valeur de la plus grande carte, et choisissent 15. Laissez-les y arriver, puis jouez 5 et gagnez. Depuis une pierre, la suivante doit être tout juste hors de portée.
stepping-stones-misconception-2 = Certains croient que le premier joueur gagne toujours, ou que les grandes cartes sont les meilleures. Demandez une course qui montre que c’est faux.
stepping-stones-support = Commencez avec les cartes 1 et 2 et la cible 10, et posez des jetons sur les pierres : 1, 4, 7 et 10. Les indices posent une question avant de donner une pierre.
stepping-stones-extension = Dans la manche 7, les cartes vont de 1 à 6 et la cible est 40. Faites trouver la première carte sans écrire la liste des pierres. C’est 5, le reste de la division de 40 par 7.
stepping-stones-england = Year 6 : construire et décrire des suites qui augmentent d’un pas constant.
stepping-stones-common-core = 4.OA.C.5 : construire une suite à partir d’une règle, et remarquer des propriétés que la règle ne dit pas.

word-building = La fabrique de mots
word-building-aim = Isoler un préfixe ou un suffixe, construire autour de lui un mot plus long, et observer comment l’orthographe du radical change.
word-building-needs = Par binôme : des petits papiers pour les lettres, un dictionnaire d’anglais et un appareil. Les mots sont en anglais, avec l’orthographe britannique.
word-building-stage-1 = Laissez une minute à la classe pour trouver des mots, chaque lettre servant une fois au plus. Puis mettez -ing de côté et ne regardez que les lettres restantes. Relevez READING et TRADING. Quelqu’un ira-t-il jusqu’à TREADING ?
word-building-stage-2 = Les binômes recopient les mêmes lettres sur des petits papiers. Ils placent à droite une terminaison comme -ed, -er ou -ing, et déplacent les autres lettres pour trouver un radical. Ils classent leurs mots par terminaison, et vérifient ceux dont ils doutent.
word-building-stage-3 = Cherchez des mots en -ing dans ce nouveau tirage, et écrivez chacun à côté de son radical. HOPE devient HOPING, et POSE devient POSING. Demandez aux élèves de formuler une règle, puis de la tester sur SHOEING, qui garde son e.
word-building-stage-4 = Les élèves jouent les manches. Chaque tirage cache un début ou une fin de mot utile, qu’ils nomment avant de saisir un mot. Ensuite, ils ouvrent les meilleurs mots et en notent un qu’ils ne connaissaient pas.
word-building-stage-5 = Résolvez l’anagramme ensemble : trouvez le suffixe, puis le radical. C’est HAPPINESS. Qu’est devenue la fin de HAPPY ? Chaque élève écrit un autre mot qui change de la même façon.
word-building-question-1 = Dans la manche 1, que peut-on construire avec -ing ?
word-building-answer-1 = On peut construire EATING, PANTING et PAINTING, qui a 8 lettres.
word-building-question-2 = La manche 3 cache le suffixe -ful. Avec quels radicaux va-t-il, et que veut-il dire ?
word-building-answer-2 = On obtient CAREFUL, RESTFUL et TEARFUL. Il veut dire « plein de », et transforme un nom en adjectif.
word-building-question-3 = Dans la manche 4, quel mot a à la fois un préfixe et un suffixe ?
word-building-answer-3 = UNLOCKED est construit sur LOCK. Le préfixe inverse l’action, et le suffixe la met au passé.
word-building-question-4 = Quelle est l’anagramme de la manche 5, et que veut-elle dire ?
word-building-answer-4 = C’est COUNTLESS. Le suffixe veut dire « sans » : il y en a trop pour les compter.
word-building-misconception-1 = Certains suppriment le e final devant tous les suffixes. En général, il tombe devant une voyelle, comme dans HOPING, et reste devant une consonne, comme dans CAREFUL.
word-building-misconception-2 = Certains voient un suffixe dès que les lettres sont les mêmes. Dans SPRING et RING, il n’y a pas de radical devant -ing. Demandez ce qui reste quand on cache la terminaison.
word-building-support = Écrivez la terminaison sur un seul papier, pour la déplacer d’un bloc. Cherchez d’abord un mot court, puis essayez d’y ajouter la terminaison.
word-building-extension = Les élèves mélangent un mot de 9 lettres qui a un préfixe ou un suffixe, et l’échangent avec un camarade. Quels mélanges le cachent le mieux, et pourquoi ?
word-building-england = Years 3 et 4 : utiliser de nouveaux préfixes et suffixes, et comprendre comment ils s’ajoutent.
word-building-common-core = RF.4.3.a : s’appuyer sur les radicaux et les affixes, ainsi que sur les sons et les syllabes, pour lire des mots longs.

order = Parenthèses et priorités opératoires
order-aim = Lire une expression dans l’ordre convenu, et utiliser des parenthèses pour lui faire dire ce que l’on veut.
order-needs = Par binôme : une ardoise et un appareil. Les élèves doivent connaître leurs tables de multiplication.
order-stage-1 = Écrivez 2 + 3 × 4 et recueillez les réponses. Attendez-vous à 14 et à 20, et faites expliquer chacune. Il faut une convention : d’abord les parenthèses, puis les multiplications et les divisions, puis les additions et les soustractions. Un élève vient placer les parenthèses qui donnent 20.
order-stage-2 = Les binômes recopient plusieurs fois 2 + 3 × 4 + 5 et ajoutent des parenthèses pour obtenir le plus de résultats possible. Ils soulignent ce qui se calcule en premier, et vont à la ligne à chaque étape.
order-stage-3 = Obtenez 384 par étapes : 50 + 5 = 55, puis 55 × 7 = 385, puis 385 − 1 = 384. Saisissez ensuite le calcul en une ligne, sans parenthèses, et lisez ensemble la réponse du jeu. Demandez à la classe de le corriger.
order-stage-4 = Les élèves jouent les manches. Dans la plupart, ils placent seulement les parenthèses. Dans la dernière, ils écrivent toute l’expression. Demandez-leur de calculer d’abord la ligne telle quelle : est-ce trop grand ou trop petit ?
order-stage-5 = Montrez le haut de la fiche, et faites traiter les premières lignes individuellement. Le corrigé est plus bas. Pour finir, demandez une expression où les parenthèses ne changent rien.
order-question-1 = Quels résultats avez-vous obtenus avec 2 + 3 × 4 + 5 ?
order-answer-1 = Telle quelle, l’expression vaut 19. Une paire de parenthèses donne (2 + 3) × 4 + 5 = 25 ou 2 + 3 × (4 + 5) = 29. Les deux ensemble donnent (2 + 3) × (4 + 5) = 45.
order-question-2 = Dans la manche 1, comment 6 × 6 − 4 peut-il faire 12 ?
order-answer-2 = 6 × (6 − 4) = 12. Sans parenthèses, cela fait 32.
order-question-3 = Dans la manche 3, comment 5 × 25 + 8 − 7 peut-il faire 158 ?
order-answer-3 = 5 × (25 + 8) − 7 = 158. Le 8 est maintenant multiplié lui aussi.
order-question-4 = Dans 2 + (3 × 4), les parenthèses changent-elles quelque chose ?
order-answer-4 = Non, cela fait toujours 14, car la multiplication était déjà prioritaire. Elles sont permises, et peuvent faciliter la lecture.
order-misconception-1 = Un moyen mnémotechnique peut laisser croire que l’addition passe avant la soustraction. Elles ont la même priorité et se font de gauche à droite : 10 − 3 + 2 = 9. De même pour la multiplication et la division : 24 ÷ 4 × 2 = 12.
order-misconception-2 = Certains utilisent le signe égal pour dire « et puis », et enchaînent leurs étapes sur une seule ligne. Demandez si les deux côtés sont vraiment égaux.
order-support = Faites entourer chaque multiplication avant de commencer. Représentez les deux lectures du calcul de départ avec des jetons : des rangées, et des jetons en plus.
order-extension = Développez la réponse de la manche 3, pour l’écrire sans parenthèses : 5 × 25 + 5 × 8 − 7 = 158. Dessinez un rectangle qui montre pourquoi cela marche.
order-england = Year 6 : appliquer les priorités opératoires dans les calculs.
order-singapore = Primary 5 : utiliser les priorités opératoires et les parenthèses, sans calculatrice.
order-common-core = 5.OA.A.1 : écrire et calculer des expressions avec parenthèses.

adjusting = S’approcher, puis ajuster
adjusting-aim = Estimer à l’aide d’un grand nombre, trouver l’écart restant, et le combler avant ou après la multiplication.
adjusting-needs = Par binôme : une ardoise et un appareil. Pour s’échauffer, compter de 25 en 25 et de 75 en 75.
adjusting-stage-1 = La cible est 632. Chaque plaque peut servir une fois, et il peut en rester. Demandez seulement un produit proche, puis l’écart. Construisez 100 × 6 + 25 + 7 = 632 à partir des idées de la classe, et représentez ce calcul par des sauts sur une droite graduée.
adjusting-stage-2 = Avec les mêmes plaques, chaque élève donne à l’autre une cible, formée d’un produit et d’une plaque de plus. Celui qui cherche doit dire le produit et l’écart avant d’écrire.
adjusting-stage-3 = La cible est maintenant 624. Partez de 75 × 8 = 600 et laissez les élèves buter sur l’écart. Dessinez ensuite un rectangle de côtés 75 et 8, et demandez ce qui se passe quand sa longueur augmente un peu.
adjusting-stage-4 = Les élèves jouent les manches, qui vont du simple produit à la modification préalable du grand nombre. Ils notent le produit, l’écart et l’ajustement. Le premier indice nomme une technique sans donner la réponse.
adjusting-stage-5 = Déroulez l’exemple guidé, en faisant prévoir chaque ligne. Demandez aux élèves ce qu’ils chercheront en premier devant leur prochaine cible.
adjusting-question-1 = En quoi 75 × 8 = 600 aide-t-il à obtenir 624 ?
adjusting-answer-1 = L’écart est de 24, soit 3 × 8. On ajoute donc le 3 avant de multiplier : (75 + 3) × 8 = 624.
adjusting-question-2 = Dans la manche 2, quel multiple de 25 est le plus proche de 132 ?
adjusting-answer-2 = C’est 125, ce qui laisse un écart de 7. Donc 25 × 5 + 7 = 132.
adjusting-question-3 = Dans la manche 4, la cible est 258. On voudrait faire 50 × 5, mais il n’y a pas de 5. Que faire ?
adjusting-answer-3 = Fabriquer le multiplicateur avec des petits nombres : 50 × (4 + 1) + 8 = 258.
adjusting-question-4 = Dans la manche 5, la cible est 819. Pourquoi 100 × 9 = 900 est-il un bon début, alors que c’est si loin ?
adjusting-answer-4 = L’écart est de 81, qui est un multiple de 9. Donc (100 − 9) × 9 = 819.
adjusting-misconception-1 = Beaucoup n’approchent la cible que par en dessous. Demandez de l’encadrer entre deux multiples consécutifs, et de donner les deux écarts.
adjusting-misconception-2 = Certains pensent qu’ajouter 3 avant de multiplier par 8 n’ajoute que 3 au résultat. Cela ajoute 24 : montrez la bande supplémentaire du rectangle.
adjusting-support = Affichez la liste des multiples de chaque grand nombre. S’approcher vaut déjà la peine : à 5 près de la cible, on marque 7 points.
adjusting-extension = Faites obtenir 952 avec 25, 50, 75, 100, 3 et 6. Une solution est ((100 + 6) × 3 × 75 − 50) ÷ 25 = 952. Les élèves peuvent-ils la vérifier de tête ? C’est plus facile en divisant d’abord 75 et 50 par 25.
adjusting-england = Year 6 : calculer mentalement avec plusieurs opérations et de grands nombres.
adjusting-common-core = 3.OA.B.5 : utiliser les propriétés des opérations comme stratégies pour multiplier et diviser.

got-it = De Got It à la preuve
got-it-aim = Transformer une façon de gagner en un raisonnement qui couvre toutes les réponses, puis en une règle valable quelles que soient la cible et les cartes.
got-it-needs = Par binôme : du papier et un appareil. Got It est un jeu de NRICH. Il est utile d’avoir déjà rencontré le reste d’une division, et des lettres qui désignent des nombres.
got-it-stage-1 = À tour de rôle, les joueurs ajoutent de 1 à 4 à un total commun, et celui qui arrive sur 23 gagne. Laissez la classe jouer contre l’ordinateur. Puis demandez : si vous gagniez toutes les parties aujourd’hui, cela prouverait-il que vous pouvez toujours gagner ?
got-it-stage-2 = Les binômes cherchent un plan, et le rédigent pour que quelqu’un d’autre puisse le suivre. Ils l’échangent avec un autre binôme et essaient de battre le sien. Un plan qui perd, même une seule fois, doit être corrigé.
got-it-stage-3 = Marquez de mauvais totaux et testez-les : une seule partie perdue est un contre-exemple. Testez ensuite le plan de la classe, et lisez la réponse à chaque carte. Appelez ses totaux des pierres, et dégagez ce qu’exige une preuve : on peut atteindre la première, on peut toujours atteindre la suivante, et la dernière est la cible.
got-it-stage-4 = Les élèves gagnent à Got It, prouvent des plans pour d’autres courses, et expriment l’écart entre les pierres pour les cartes de 1 à n. Enfin, ils utilisent leur règle pour choisir qui commence dans des courses inconnues.
got-it-stage-5 = Testez les règles des élèves pour l’écart, en commençant par les fausses. Rédigez ensuite ensemble la preuve générale. Chaque élève complète la phrase « Je dois jouer en second si, et seulement si… » et justifie.
got-it-question-1 = Quels totaux font gagner à Got It ?
got-it-answer-1 = Ce sont 3, 8, 13, 18 et 23 : il faut donc commencer et jouer 3.
got-it-question-2 = Comment sait-on que l’on peut toujours atteindre la pierre suivante ?
got-it-answer-2 = On répond à 1 par 4, à 2 par 3, à 3 par 2 et à 4 par 1. Chaque paire fait 5, et il n’y a pas d’autres cartes. Aucune carte n’est assez grande pour nous prendre la pierre à elle seule.
got-it-question-3 = Pourquoi l’écart est-il n + 1 pour les cartes de 1 à n ?
got-it-answer-3 = Si l’autre joue k, on joue n + 1 − k. Ce nombre vaut au moins 1 et au plus n : on a donc toujours cette carte.
got-it-question-4 = Comment commencer une course, quelle que soit la cible ?
got-it-answer-4 = On divise la cible par n + 1 et on joue le reste. S’il est nul, on joue en second. Dans la manche 2, le reste de la division de 25 par 9 est 7.
got-it-misconception-1 = Certains présentent de nombreuses victoires comme une preuve. Demandez quelles réponses ils n’ont pas encore rencontrées, et comment leur plan y fait face.
got-it-misconception-2 = Certains pensent que les pierres sont les multiples de l’écart, et visent 20 à Got It. L’autre joueur ajoute 3 et gagne. Les pierres se comptent à rebours depuis la cible.
got-it-support = Prouvez seulement la dernière étape, à partir de 18, dans un tableau avec une ligne par carte. Demandez ensuite ce qui change si l’on part de 13.
got-it-extension = Décidez qu’atteindre la cible fait perdre. Avec les cartes de 1 à 3 et la cible 21, il faut jouer en second et passer par 4, 8, 12, 16 et 20. Adaptez la règle générale et sa preuve.
got-it-england = Key stage 3 : tester des conjectures, et chercher des preuves ou des contre-exemples.
got-it-singapore = Secondary 1 : décrire une suite par l’expression littérale de son terme de rang n.
got-it-common-core = MP3 : construire une argumentation, et évaluer le raisonnement des autres.

binary-search = Recherche dichotomique
binary-search-aim = Dérouler la recherche dichotomique à partir de son pseudo-code, et la comparer à la recherche séquentielle dans le meilleur et le pire des cas.
binary-search-needs = Par binôme : un appareil, et une feuille avec des colonnes pour min, milieu, max et la réponse.
binary-search-stage-1 = La classe choisit un nombre jusqu’à 1 000, et l’ordinateur le trouve en 10 questions au plus. Combien pourrait-il lui en falloir s’il proposait tous les nombres dans l’ordre ? Nommez ces méthodes recherche dichotomique et recherche séquentielle, et faites décrire ce qu’a fait l’ordinateur.
binary-search-stage-2 = Lisez ensemble le pseudo-code, et prenez 22 comme nombre mystère. Avant chaque réponse, les élèves disent quelle instruction va s’exécuter, quelle variable va changer, et quelle sera la ligne suivante du tableau de suivi.
binary-search-stage-3 = Un élève choisit en secret un nombre de 1 à 31. L’autre joue l’ordinateur : il peut seulement suivre le pseudo-code et remplir le tableau. Ils échangent les rôles, puis cherchent les nombres qui demandent le moins et le plus de questions.
binary-search-stage-4 = Les élèves comparent leur tableau sur papier à celui de l’ordinateur, puis exécutent eux-mêmes l’algorithme avec l’intervalle caché. Le meneur rusé donne toujours le pire des cas : ils doivent donc tenir min et max à jour sans erreur.
binary-search-stage-5 = Recueillez des prévisions pour un million de nombres, puis lancez la course contre la recherche séquentielle. Chaque élève écrit une raison de choisir la recherche dichotomique, et une situation où elle est inutilisable.
binary-search-question-1 = De 1 à 31, quels milieux sont proposés quand le nombre mystère est 22 ?
binary-search-answer-1 = Ce sont 16, 24, 20 et 22. Cela fait 4 questions, contre 22 pour la recherche séquentielle.
binary-search-question-2 = Quel est le pire des cas pour chaque méthode ?
binary-search-answer-2 = Pour 31 nombres, la recherche dichotomique pose 5 questions et la recherche séquentielle 31. Pour un million, elles en posent respectivement 20 et un million.
binary-search-question-3 = La recherche séquentielle gagne-t-elle parfois, de 1 à 31 ?
binary-search-answer-3 = Oui, quand le nombre mystère est 1, 2 ou 3. Faire mieux dans le pire des cas ne veut pas dire aller plus vite à chaque fois.
binary-search-question-4 = Pourquoi une liste doit-elle être triée avant une recherche dichotomique ?
binary-search-answer-4 = Une seule comparaison doit éliminer tout ce qui est d’un côté du milieu. Dans une liste non triée, l’élément peut être d’un côté comme de l’autre.
binary-search-misconception-1 = Beaucoup donnent à min la valeur de milieu, et oublient d’ajouter 1. Déroulez ce cas avec min à 30, max à 31 et 31 comme nombre mystère : milieu reste à 30 indéfiniment.
binary-search-misconception-2 = Certains pensent que deux fois plus de données demandent deux fois plus de temps. C’est vrai pour la recherche séquentielle, mais la recherche dichotomique ne pose que 11 questions pour 2 000 nombres.
binary-search-support = Alignez des cartes numérotées, avec des repères pour min et max. Déplacez d’abord un repère, puis écrivez la ligne du tableau.
binary-search-extension = Faites programmer l’algorithme pour une liste triée, avec un arrêt quand l’élément est absent, c’est-à-dire quand min dépasse max. Sur l’ensemble des nombres de 1 à 31, il devrait poser 129 questions en tout, contre 496 pour la recherche séquentielle.
binary-search-england = Key stage 3, informatique : comprendre des algorithmes fondamentaux, comme ceux de recherche, et comparer des algorithmes pour un même problème.
