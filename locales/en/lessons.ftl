## Choosing a lesson

lessons = Lessons
lessons-age = Age
lessons-all = All
lessons-age-band = { $youngest } to { $oldest }
lessons-topic = Topic
lessons-found =
    { $count ->
        [0] No lesson has both that age and that topic.
        [one] { $count } lesson fits.
       *[other] { $count } lessons fit.
    }
lesson-topic-adding = Adding
lesson-topic-calculating = Calculating
lesson-topic-reasoning = Reasoning
lesson-topic-computing = Computing
lesson-topic-spelling = Spelling

## A lesson's page

lesson-back = Back to the teacher's desk
lesson-use = Use this activity
lesson-draft-differs = You have changed the rounds in “{ $title }”, so they differ from those in these notes.
lesson-use-original = Use the original rounds
lesson-ages = Ages { $youngest } to { $oldest }
lesson-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
lesson-plan = Plan
lesson-together = Whole class
lesson-pairs = In pairs
lesson-on-devices = On devices
lesson-project = On the projector: { $game }
lesson-tiles = make { $target } from { $tiles }
lesson-row = add brackets to { $row } to make { $target }
lesson-rack = find words in { $letters }
lesson-questions = Questions, with answers
lesson-misconceptions = Look out for
lesson-support = Support
lesson-extension = Extension
lesson-curriculum = Curriculum
lesson-england = England
lesson-singapore = Singapore
lesson-common-core = US Common Core
lesson-online = These notes and their links are at { $address }

## The notes. Every number, sum and word in capitals is checked by
## crates/formats/tests/lesson_notes/, so change a message and its check together.
## A curriculum link starts with its year or code, as docs/lessons.md lists it.

## Small steps

small-steps = Small steps
small-steps-aim = Count on within 10, compare numbers to 20, and start to think one move ahead.
small-steps-needs = Each pair needs a track numbered 0 to 10, a counter and a device. Nobody needs to read.
small-steps-stage-1 = Split the class into Blue and Red. Teams take turns to add 1 or 2, and whoever lands on 10 wins. Before each hop, everyone shows the new total on their fingers. Count the hops aloud together.
small-steps-stage-2 = Pairs play on the track with one shared counter, and swap who starts. They say each move as a sentence: “4 and 2 more is 6.” Ask them to notice where they were just before they won.
small-steps-stage-3 = Hunt for the secret number together. After each reply, have children point to the stones where it could still be hiding, and say why the others have gone.
small-steps-stage-4 = Children play the rounds, taking turns to tap and to say the number. They earn stars. Listen for who counts from the very beginning each time, and who counts on.
small-steps-stage-5 = The class plays the computer, which never slips. Vote on each card. If you lose, play again and stop near the end: where did the computer like to land? Let children find the reason before you give it.
small-steps-question-1 = We are on 6 and we add 2. Where do we land?
small-steps-answer-1 = We land on 8. Keep 6 in your head and say “7, 8”.
small-steps-question-2 = Why is 7 a good stone to land on?
small-steps-answer-2 = The other player can only get to 8 or 9. From either of those, you can reach 10.
small-steps-question-3 = The secret is from 1 to 10, and it is higher than 5. What could it be?
small-steps-answer-3 = It could be 6, 7, 8, 9 or 10.
small-steps-question-4 = Round 3 has the tiles 4, 5 and 2. How can you make 9?
small-steps-answer-4 = 5 + 4 = 9. Starting with the bigger number leaves less to count.
small-steps-misconception-1 = Some children count the stone they are standing on, so that 6 and 2 more comes to 7. Move the counter as they speak, and count hops, not stones.
small-steps-misconception-2 = Some take “higher” to describe their guess, and go down. Say the whole sentence each time: “The secret is higher than your number.”
small-steps-support = Lay the track on the floor and let the child make the hops. Race to 5, and leave a cube on each stone that is passed.
small-steps-extension = Work back from 7 to find the other good stones. They are 4 and 1, so whoever starts with 1 can always win.
small-steps-england = Year 1: Identify one more and one less than a given number.
small-steps-singapore = Primary 1: Compare and order numbers.
small-steps-common-core = 1.OA.C.5: Connect counting with adding and subtracting.

## Number bonds

number-bonds = Number bonds to 10 and 20
number-bonds-aim = Recall the pairs that make 10, and use them to find the pairs that make 20.
number-bonds-needs = Each pair needs a ten frame, counters, a sheet of paper and a device.
number-bonds-stage-1 = Blue and Red race to 10. Before every card, the game asks how many more are needed. Children look at the empty spaces in the ten frame, show the answer on their fingers, and say the whole bond aloud.
number-bonds-stage-2 = One child puts some counters in the frame and shows it for a moment. The other says how many more would fill it, then checks. They write down each bond, and put their list in order to see if any is missing.
number-bonds-stage-3 = Now race to 20. Once the first frame is full, cover it with your hand. Ask what is the same as before and what is different.
number-bonds-stage-4 = Children play the rounds, which mix “how many more?” with finding a pair of tiles. Ask “Did you count, or did you know?” and note which bonds each child still counts.
number-bonds-stage-5 = The computer starts a race to 20 with cards 1 to 9. Can the class beat it? Write its card beside the class's card at each turn, until someone sees that bonds are the secret.
number-bonds-question-1 = We are on 7. How many more make 10? What else does that tell you?
number-bonds-answer-1 = We need 3 more. So 3 + 7 = 10, and 10 − 3 = 7.
number-bonds-question-2 = Round 2 has the tiles 3, 5, 7 and 8. Which pair makes 10?
number-bonds-answer-2 = 7 + 3 = 10. The 8 would need a 2, and the 5 another 5.
number-bonds-question-3 = Round 4 has the tiles 4, 7, 13 and 15. Which pair makes 20?
number-bonds-answer-3 = 13 + 7 = 20. One frame is full already, and 3 + 7 fills the other.
number-bonds-question-4 = Suppose the computer starts the last race with 6. What should we play?
number-bonds-answer-4 = Play 4, to land on 10. The computer cannot reach 20 from there, and the partner of its next card wins.
number-bonds-misconception-1 = Some say that 13 needs 17 to make 20, because they add a whole frame to both numbers. Build it: 13 + 17 = 30.
number-bonds-misconception-2 = Some hear “more” and add the numbers in the question. Ask them to touch the empty spaces: those are what we are counting.
number-bonds-support = Begin with bonds to 5 on one hand: the fingers that are up and the fingers that are down. Keep the frame in view.
number-bonds-extension = Use a bond to cross 10. For 8 + 5, first make 8 + 2 = 10, and then 10 + 3 = 13.
number-bonds-england = Year 1: Use number bonds within 20, and the subtraction facts that go with them.
number-bonds-singapore = Primary 1: Add and subtract mentally within 20.
number-bonds-common-core = K.OA.A.4: Find what must be added to a number to make 10.

## Halve it

halving = Halve it
halving-aim = Discover that halving what is left finds any secret quickly, and that doubling the range costs only one more guess.
halving-needs = Each pair needs a strip of paper numbered 1 to 15, a pencil and a device.
halving-stage-1 = Find a secret from 1 to 100 together, taking any guess that is offered. After each reply, ask how many numbers it crossed out. Claim that you never need more than 7 guesses, and leave the claim on the board.
halving-stage-2 = One pupil picks a secret on the strip. The other guesses, and crosses out what each reply rules out. They swap and keep score. Which first guess is safest, however unlucky you are?
halving-stage-3 = Play the devious host, which has no secret and always keeps the bigger side. Luck is now no help. Open one game near an end and another in the middle, and list how many numbers are left after each reply.
halving-stage-4 = Pupils play the rounds. Before each guess they say how many numbers could be left at worst. Have them read the review after a game: was it a good plan, or a lucky one?
halving-stage-5 = The class agrees on a secret up to 1,000 and predicts how many guesses the computer will need. It never needs more than 10. Call out each guess before it does, then return to your opening claim.
halving-question-1 = From 1 to 100, why is 50 a better first guess than 90?
halving-answer-1 = Guessing 50 leaves at most 50 numbers. Guessing 90 might leave only 10, but is far more likely to leave 89.
halving-question-2 = Why are 4 guesses enough for 15 numbers, but not for 16?
halving-answer-2 = Guessing the middle of 15 leaves 7, then 3, then 1, which takes the last guess. With 16, you can be left with 8, then 4, then 2, and one guess cannot cover both.
halving-question-3 = If 100 numbers need 7 guesses, how many do 200 need?
halving-answer-3 = They need 8. One guess in the middle cuts them down to 100 at most.
halving-question-4 = How many guesses would a million numbers need?
halving-answer-4 = They need only 20. Collect estimates first, then halve on a calculator.
halving-misconception-1 = Some halve the last guess, and not the numbers that are left. If 51 to 100 remain, the middle is 75. Mark both ends on a line and fold it.
halving-misconception-2 = Some think that a quick win proves a good method. Judge a guess by the worst reply it could get, and test the method on the devious host.
halving-support = Stay with the strip. Fold the part that is left in half to find its middle, and tear off what is ruled out.
halving-extension = Find the most numbers that 1, 2, 3, 4 and 5 guesses can cover. They are 1, 3, 7, 15 and 31. Why does doubling and adding one give the next?
halving-england = Key stage 3: Make conjectures about patterns, and test them.
halving-common-core = MP3: Build an argument, and judge the reasoning of others.

## Stepping stones

stepping-stones = Find the stepping stones
stepping-stones-aim = Work back from the target to find the totals that win a race, and know when to go second.
stepping-stones-needs = Each pair needs a number line from 0 to 20, coloured pencils and a device.
stepping-stones-stage-1 = Players take turns to add a card from 1 to 5 to a shared total, and landing on 20 wins. Let the class take on the computer a few times, with no hints. Keep the totals of each game on the board.
stepping-stones-stage-2 = Pairs play on paper and circle the totals that the winner landed on. Ask them to stop a game as soon as they are sure who will win, and to convince each other. How early can they tell?
stepping-stones-stage-3 = Invite a pair to play at the front. Stop at the first total that someone claims is a sure win, and try every reply. Then treat that total as the new target, and work back again. Call these totals stepping stones.
stepping-stones-stage-4 = Pupils play the rounds, in which the cards and the target change. Before each race they write down its stones, and whether they want to start. The review shows where a lost game slipped away.
stepping-stones-stage-5 = Show the race to 20 with cards 1 to 9. Vote on whether to start, then test the vote. Pupils finish by writing advice that would let a friend win a race they have never seen.
stepping-stones-question-1 = With cards 1 to 5, why does landing on 14 win the race to 20?
stepping-stones-answer-1 = The other player must land on a total from 15 to 19. You can reach 20 from each of those.
stepping-stones-question-2 = What are all the stones in that race, and why are they evenly spaced?
stepping-stones-answer-2 = They are 2, 8, 14 and 20. Whatever card is played, you can make the pair of cards add up to 6.
stepping-stones-question-3 = Round 5 has cards 1 to 8 and a target of 25. How should you start?
stepping-stones-answer-3 = Play 7. The gap is now 9, so the stones are 7, 16 and 25.
stepping-stones-question-4 = With cards 1 to 9 and a target of 20, why should you go second?
stepping-stones-answer-4 = The stones are 10 and 20. No first card reaches a stone, but the second player always can.
stepping-stones-misconception-1 = Many step back by the highest card, and choose 15. Let them land there, then play 5 and win. A stone must be just out of reach of the next.
stepping-stones-misconception-2 = Some believe that the first player always wins, or that big cards are best. Ask for a race that shows this to be false.
stepping-stones-support = Start with cards 1 and 2 and a target of 10, and put counters on the stones: 1, 4, 7 and 10. The hints give a question before they give a stone.
stepping-stones-extension = Round 7 has cards 1 to 6 and a target of 40. Find the first card without listing the stones. It is 5, the remainder when 40 is divided by 7.
stepping-stones-england = Year 6: Make and describe sequences that go up in equal steps.
stepping-stones-common-core = 4.OA.C.5: Make a pattern from a rule, and notice features that the rule does not state.

## Word builders

word-building = Word builders
word-building-aim = Set a prefix or suffix aside, build a longer word around it, and notice how the root's spelling changes.
word-building-needs = Each pair needs scraps of paper for letter tiles, a dictionary and a device. The puzzles are in English, with British spelling.
word-building-stage-1 = Give the class a minute to find words, using each tile once at most. Then set -ing aside and look only at the tiles that are left. Collect READING and TRADING. Can anyone stretch to TREADING?
word-building-stage-2 = Pairs copy the same letters onto scraps. They slide an ending such as -ed, -er or -ing to the right, and shuffle the rest to find a root. They list their words under each ending, and check any doubtful one.
word-building-stage-3 = Hunt for -ing words on this new rack, and write each beside its root. HOPE becomes HOPING, and POSE becomes POSING. Ask pupils to put the change into a rule, then test it on SHOEING, which keeps its e.
word-building-stage-4 = Pupils play the rounds. Each rack hides a useful beginning or ending, which they should name before they enter a word. Afterwards they open the best words, and note one that is new to them.
word-building-stage-5 = Solve the conundrum together: find the suffix, then the root. It is HAPPINESS. What happened to the end of HAPPY? Each pupil writes another word that changes in the same way.
word-building-question-1 = In round 1, what can you build on -ing?
word-building-answer-1 = You can build EATING, PANTING and PAINTING, which has 8 letters.
word-building-question-2 = Round 3 hides the suffix -ful. Which roots fit it, and what does it mean?
word-building-answer-2 = They make CAREFUL, RESTFUL and TEARFUL. It means “full of”, and turns a noun into an adjective.
word-building-question-3 = Which word in round 4 has both a prefix and a suffix?
word-building-answer-3 = UNLOCKED is built on LOCK. The prefix reverses the action, and the suffix puts it in the past.
word-building-question-4 = What is the conundrum in round 5, and what does it mean?
word-building-answer-4 = It is COUNTLESS. The suffix means “without”, so there are too many to count.
word-building-misconception-1 = Some drop a final e before every suffix. It usually goes before a vowel, as in HOPING, and stays before a consonant, as in CAREFUL.
word-building-misconception-2 = Some take any matching letters for a suffix. SPRING and RING have no root in front of -ing. Ask what is left when the ending is covered.
word-building-support = Write the ending on a single scrap, so that it moves as one piece. Find a short word first, and then try the ending on it.
word-building-extension = Pupils scramble a word of 9 letters that has a prefix or suffix, and swap with a partner. Which scrambles hide it best, and why?
word-building-england = Years 3 and 4: Use more prefixes and suffixes, and understand how they are added.
word-building-common-core = RF.4.3.a: Use roots and affixes, with sounds and syllables, to read long words.

## Brackets

order = Brackets and the order of operations
order-aim = Read an expression in the agreed order, and use brackets to make it say what you mean.
order-needs = Each pair needs a small whiteboard and a device. Pupils should know their times tables.
order-stage-1 = Write up 2 + 3 × 4 and collect answers. Expect both 14 and 20, and have each explained. We need to agree: brackets come first, then multiplying and dividing, then adding and subtracting. Let a pupil tap in the brackets that make 20.
order-stage-2 = Pairs copy 2 + 3 × 4 + 5 several times and add brackets to make as many values as they can. They underline the part that is worked out first, and write each step on a new line.
order-stage-3 = Make 384 in steps: 50 + 5 = 55, then 55 × 7 = 385, then 385 − 1 = 384. Now type it as one line without brackets, and read the game's reply together. Ask the class to mend it.
order-stage-4 = Pupils play the rounds. In most, they only place the brackets. In the last, they write the whole expression. Ask them to work out the row as it stands first: is it too big or too small?
order-stage-5 = Show the top of the worksheet, and have each pupil answer the first few rows alone. The answers are further down. Finish by asking for an expression in which brackets change nothing.
order-question-1 = Which values did you make from 2 + 3 × 4 + 5?
order-answer-1 = As it stands it makes 19. One pair of brackets gives (2 + 3) × 4 + 5 = 25 or 2 + 3 × (4 + 5) = 29. Both together give (2 + 3) × (4 + 5) = 45.
order-question-2 = In round 1, how can 6 × 6 − 4 make 12?
order-answer-2 = 6 × (6 − 4) = 12. Without brackets it makes 32.
order-question-3 = In round 3, how can 5 × 25 + 8 − 7 make 158?
order-answer-3 = 5 × (25 + 8) − 7 = 158. The 8 is now multiplied as well.
order-question-4 = Do the brackets in 2 + (3 × 4) change anything?
order-answer-4 = No, it still makes 14, since the multiplication came first anyway. They are allowed, and can help a reader.
order-misconception-1 = A mnemonic can suggest that adding comes before subtracting. They rank equally and go from left to right, so 10 − 3 + 2 = 9. Multiplying and dividing do too: 24 ÷ 4 × 2 = 12.
order-misconception-2 = Some use the equals sign to mean “and then”, and chain their steps along one line. Ask whether its sides are really equal.
order-support = Draw a ring round each multiplication before starting. Build both meanings of the opening sum with counters, as rows and as extras.
order-extension = Multiply out the answer to round 3, so that it needs no brackets: 5 × 25 + 5 × 8 − 7 = 158. Draw a rectangle that shows why it works.
order-england = Year 6: Use the order of operations in calculations.
order-singapore = Primary 5: Use the order of operations, and brackets, without a calculator.
order-common-core = 5.OA.A.1: Write and evaluate expressions that have brackets.

## Get close, then adjust

adjusting = Get close, then adjust
adjusting-aim = Estimate with a large tile, find the gap that is left, and close it before or after multiplying.
adjusting-needs = Each pair needs a small whiteboard and a device. Warm up by counting in steps of 25 and 75.
adjusting-stage-1 = The target is 632. Each tile may be used once, and some may be left over. Ask only for a product that comes close, and then for the gap. Build 100 × 6 + 25 + 7 = 632 from the class's ideas, and draw it as jumps on a number line.
adjusting-stage-2 = Pairs keep the same tiles and set each other a target, made from one product and one more tile. The solver must say the product and the gap before writing anything.
adjusting-stage-3 = Now the target is 624. Start from 75 × 8 = 600 and let pupils struggle with the gap. Then draw a rectangle with sides of 75 and 8, and ask what happens when the long side grows a little.
adjusting-stage-4 = Pupils play the rounds, which move from a single product to changing the large tile first. They record the product, the gap and the adjustment. The first hint names a technique without giving the answer away.
adjusting-stage-5 = Step through the worked example, and have pupils predict each line. Ask them what they will look for first when they next meet a target.
adjusting-question-1 = How does 75 × 8 = 600 help you to make 624?
adjusting-answer-1 = The gap is 24, which is 3 × 8. So add the 3 before multiplying: (75 + 3) × 8 = 624.
adjusting-question-2 = In round 2, which multiple of 25 is nearest to 132?
adjusting-answer-2 = It is 125, which leaves a gap of 7. So 25 × 5 + 7 = 132.
adjusting-question-3 = In round 4 the target is 258. You want 50 × 5, but have no 5. What can you do?
adjusting-answer-3 = Build the multiplier from small tiles: 50 × (4 + 1) + 8 = 258.
adjusting-question-4 = In round 5 the target is 819. Why is 100 × 9 = 900 a good start, though it is so far away?
adjusting-answer-4 = The gap is 81, which is a multiple of 9. So (100 − 9) × 9 = 819.
adjusting-misconception-1 = Many only ever come up from below. Ask for the multiple on each side of the target, and for both gaps.
adjusting-misconception-2 = Some expect that adding 3 before multiplying by 8 adds only 3 to the result. It adds 24: point to the extra strip of the rectangle.
adjusting-support = Keep a list of the multiples of each large tile in view. Getting close is worth having: within 5 of the target scores 7 points.
adjusting-extension = Make 952 from 25, 50, 75, 100, 3 and 6. One way is ((100 + 6) × 3 × 75 − 50) ÷ 25 = 952. Can pupils check it mentally? It helps to divide 75 and 50 by 25 first.
adjusting-england = Year 6: Calculate mentally with mixed operations and large numbers.
adjusting-common-core = 3.OA.B.5: Use the properties of operations as strategies for multiplying and dividing.

## From Got It to a proof

got-it = From Got It to a proof
got-it-aim = Turn a way of winning into an argument that covers every reply, and then into a rule for any target and cards.
got-it-needs = Each pair needs paper and a device. Got It is a game from NRICH. It helps to have met remainders, and letters that stand for numbers.
got-it-stage-1 = Players take turns to add 1 to 4 to a shared total, and landing on 23 wins. Let the class play the computer. Then ask: if you won every game today, would that show that you always can?
got-it-stage-2 = Pairs look for a plan, and write it so that someone else could follow it. They swap plans with another pair and try to beat them. A plan that loses even once must be mended.
got-it-stage-3 = Mark a wrong set of totals and test it: one lost game is a counterexample. Then test the class's plan, and read the answer to every card. Call its totals stones, and draw out what a proof needs: you can reach the first, you can always reach the next, and the last is the target.
got-it-stage-4 = Pupils win Got It, prove plans for other races, and state the gap between stones for cards 1 to n. Last, they use their rule to choose who starts in races that they have not seen.
got-it-stage-5 = Try pupils' rules for the gap, wrong ones first. Then write the general proof together. Each pupil completes the sentence “I should go second exactly when…” and gives a reason.
got-it-question-1 = Which totals win Got It?
got-it-answer-1 = They are 3, 8, 13, 18 and 23, so go first and play 3.
got-it-question-2 = How do you know that you can always reach the next stone?
got-it-answer-2 = Answer 1 with 4, 2 with 3, 3 with 2, and 4 with 1. Each pair makes 5, and there are no other cards. No single card is big enough to take your stone.
got-it-question-3 = Why is the gap n + 1 for cards 1 to n?
got-it-answer-3 = If they play k, you play n + 1 − k. That is at least 1 and at most n, so you always hold it.
got-it-question-4 = How do you start a race to any target?
got-it-answer-4 = Divide the target by n + 1 and play the remainder. If there is none, go second. In round 2, 25 divided by 9 leaves 7.
got-it-misconception-1 = Some offer many wins as a proof. Ask which replies they have not met yet, and how their plan deals with those.
got-it-misconception-2 = Some expect the stones to be multiples of the gap, and aim for 20 in Got It. The other player adds 3 and wins. Stones are counted back from the target.
got-it-support = Prove only the last step, from 18, in a table with a row for each card. Then ask what changes when you start from 13.
got-it-extension = Let reaching the target lose. With cards 1 to 3 and a target of 21, go second and land on 4, 8, 12, 16 and 20. Adapt the general rule and its proof.
got-it-england = Key stage 3: Test conjectures, and look for proofs or counterexamples.
got-it-singapore = Secondary 1: Describe a pattern with an algebraic expression for its nth term.
got-it-common-core = MP3: Build an argument, and judge the reasoning of others.

## Binary search

binary-search = Binary search
binary-search-aim = Trace binary search from its pseudocode, and compare it with linear search in the best and worst cases.
binary-search-needs = Each pair needs a device, and paper ruled into columns for low, middle, high and the reply.
binary-search-stage-1 = The class agrees on a number up to 1,000, and the computer finds it within 10 questions. How long might it take if it asked about every number in turn? Name these methods binary search and linear search, and ask pupils to describe what the computer did.
binary-search-stage-2 = Read the pseudocode together, and take 22 as the secret. Before each reply, pupils say which line will run, which variable will change, and what the next row of the trace table will be.
binary-search-stage-3 = One pupil picks a secret from 1 to 31. The other is the computer, and may only follow the pseudocode and fill in the table. They swap, then look for the secrets that take the fewest and the most questions.
binary-search-stage-4 = Pupils check a paper trace against the computer's, then run the algorithm themselves with the range hidden. The devious host always gives the worst case, so they must keep low and high exactly.
binary-search-stage-5 = Collect predictions for a million numbers, then run the race against linear search. Each pupil writes down one reason to choose binary search, and one situation in which it cannot be used.
binary-search-question-1 = From 1 to 31, which middles are tried when the secret is 22?
binary-search-answer-1 = They are 16, 24, 20 and 22. That is 4 questions, where linear search asks 22.
binary-search-question-2 = What is the worst case for each method?
binary-search-answer-2 = For 31 numbers, binary search asks 5 questions and linear search asks 31. For a million, they ask 20 and a million.
binary-search-question-3 = Does linear search ever win from 1 to 31?
binary-search-answer-3 = Yes, when the secret is 1, 2 or 3. A better worst case does not mean faster every time.
binary-search-question-4 = Why must a list be sorted before you use binary search on it?
binary-search-answer-4 = One comparison has to rule out everything on one side of the middle. In an unsorted list, the item could be on either side.
binary-search-misconception-1 = Many set low to middle, and forget to add 1. Trace that with low at 30, high at 31 and a secret of 31: middle stays at 30 for ever.
binary-search-misconception-2 = Some expect twice the data to take twice as long. That is true of linear search, but binary search needs just 11 questions for 2,000 numbers.
binary-search-support = Lay numbered cards in a row, with markers for low and high. Move a marker first, and then write the row of the table.
binary-search-extension = Program it for a sorted list, and make it stop when the item is missing: that is when low passes high. Over all the secrets from 1 to 31, it should ask 129 questions, against 496 for linear search.
binary-search-england = Key stage 3 computing: Understand key algorithms, such as those for searching, and compare algorithms for the same problem.
