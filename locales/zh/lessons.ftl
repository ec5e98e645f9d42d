lessons = 教案
lessons-age = 年龄
lessons-all = 全部
lessons-age-band = { $youngest }～{ $oldest } 岁
lessons-topic = 主题
lessons-found =
    { $count ->
        [0] 没有同时符合该年龄和主题的教案。
       *[other] 有 { $count } 份教案符合。
    }
lesson-topic-adding = 加法
lesson-topic-calculating = 计算
lesson-topic-reasoning = 推理
lesson-topic-computing = 信息科技
lesson-topic-spelling = 拼写

lesson-back = 返回教师专区
lesson-use = 使用这个活动
lesson-draft-differs = 你修改过“{ $title }”的轮次，与本教案中的不同。
lesson-use-original = 使用原来的轮次
lesson-ages = { $youngest }～{ $oldest } 岁
lesson-minutes = { $minutes } 分钟
lesson-plan = 教学过程
lesson-together = 全班
lesson-pairs = 两人一组
lesson-on-devices = 上机练习
lesson-project = 投影：{ $game }
lesson-tiles = 用 { $tiles } 凑出 { $target }
lesson-row = 给 { $row } 添括号，得到 { $target }
lesson-rack = 用 { $letters } 拼单词
lesson-questions = 提问与答案
lesson-misconceptions = 易错点
lesson-support = 辅导建议
lesson-extension = 拓展
lesson-curriculum = 课程标准
lesson-england = 英格兰
lesson-singapore = 新加坡
lesson-common-core = 美国共同核心标准
lesson-online = 本教案及相关链接见 { $address }

small-steps = 一步一步跳
small-steps-aim = 会在 10 以内接着数，会比较 20 以内数的大小，初步学会多想一步。
small-steps-needs = 每两人一条标有 0 到 10 的跑道、一枚棋子和一台设备。不识字也能玩。
small-steps-stage-1 = 把全班分成蓝方和红方。两队轮流加 1 或 2，谁抢到 10 谁就赢。每次跳之前，大家先用手指表示新的总数，再一起边跳边大声数。
small-steps-stage-2 = 两人共用一枚棋子在跑道上玩，轮换谁先出。每走一步都说一句话：“4 再加 2 是 6。”请孩子留意：获胜前的那一步，自己停在哪里？
small-steps-stage-3 = 一起找神秘数。每得到一次回答，就请孩子指出它还可能藏在哪些石头下面，并说说为什么不会是其他石头。
small-steps-stage-4 = 孩子们完成各轮游戏，轮流点屏幕和说数，赢取星星。注意听：谁每次都从头数，谁已经会接着数。
small-steps-stage-5 = 全班和从不失误的电脑比赛，每张牌都举手表决。输了就再玩一局，快结束时停下来问：电脑喜欢停在哪里？先让孩子自己找原因，再作讲解。
small-steps-question-1 = 我们在 6，再加 2，会跳到几？
small-steps-answer-1 = 跳到 8。把 6 记在心里，接着数“7、8”。
small-steps-question-2 = 为什么 7 是一块好石头？
small-steps-answer-2 = 对方只能跳到 8 或 9。不管是哪一个，你都能跳到 10。
small-steps-question-3 = 神秘数在 1 到 10 中，而且比 5 大。它可能是几？
small-steps-answer-3 = 可能是 6、7、8、9 或 10。
small-steps-question-4 = 第 3 轮的卡片是 4、5 和 2。怎样凑出 9？
small-steps-answer-4 = 5 + 4 = 9。从较大的数开始，要接着数的就少一些。
small-steps-misconception-1 = 有的孩子把脚下的石头也数进去，把 6 再加 2 算成 7。让他们边说边移棋子，数跳了几下，而不是数石头。
small-steps-misconception-2 = 有的孩子以为“更大”说的是自己猜的数，反而往小猜。每次都要把话说完整：“神秘数比你猜的数大。”
small-steps-support = 把跑道铺在地上，让孩子自己跳。改为抢 5，每经过一块石头就放一个小方块。
small-steps-extension = 从 7 倒推，找出其他的好石头：4 和 1。所以先出 1 的人总有办法赢。
small-steps-england = 1 年级：说出比一个数多一和少一的数。
small-steps-singapore = 小学 1 年级：比较数的大小并排序。
small-steps-common-core = 1.OA.C.5：把数数与加减法联系起来。

number-bonds = 10 和 20 的分与合
number-bonds-aim = 熟记哪两个数能凑成 10，并由此推出哪两个数能凑成 20。
number-bonds-needs = 每两人一个十格阵、一些圆片、一张纸和一台设备。
number-bonds-stage-1 = 蓝方和红方玩抢 10。每次出牌前，游戏都会问还差多少。孩子们观察十格阵里的空格，用手指表示答案，并完整地说出几和几合成几。
number-bonds-stage-2 = 一人在十格阵里放几个圆片，给同伴看一眼。同伴说出再放几个就满了，然后验证。把每种分法记下来，按顺序排一排，看看有没有遗漏。
number-bonds-stage-3 = 接着玩抢 20。第一个十格阵放满后，用手把它遮住。问：和刚才比，什么相同？什么不同？
number-bonds-stage-4 = 孩子们完成各轮游戏，有几轮要回答“还差多少”，有几轮要找出一对卡片。问：“你是数出来的，还是一下就知道的？”记下每个孩子还有哪些组合要靠数。
number-bonds-stage-5 = 用 1 到 9 的牌玩抢 20，电脑先出。全班能赢它吗？每次都把电脑的牌和全班的牌并排写下来，直到有人发现秘诀就是凑十。
number-bonds-question-1 = 我们在 7，再加几是 10？由此还能知道什么？
number-bonds-answer-1 = 再加 3。所以 3 + 7 = 10，10 − 3 = 7。
number-bonds-question-2 = 第 2 轮的卡片是 3、5、7 和 8。哪两张能凑成 10？
number-bonds-answer-2 = 7 + 3 = 10。8 要配 2，5 要配另一个 5。
number-bonds-question-3 = 第 4 轮的卡片是 4、7、13 和 15。哪两张能凑成 20？
number-bonds-answer-3 = 13 + 7 = 20。一个十格阵已经满了，3 + 7 正好填满另一个。
number-bonds-question-4 = 如果最后一局电脑先出 6，我们该出几？
number-bonds-answer-4 = 出 4，抢到 10。电脑从那里到不了 20，接下来它出什么，我们就出能和它凑十的牌，这样就赢了。
number-bonds-misconception-1 = 有的孩子说 13 和 17 凑成 20，因为他们给两个数都添了一个十。动手摆一摆：13 + 17 = 30。
number-bonds-misconception-2 = 有的孩子一听到“再加”，就把题里的两个数加起来。请他们指一指空格：要数的是这些空格。
number-bonds-support = 先用一只手学 5 的分与合：伸出几根手指，弯下几根手指。让孩子始终能看到十格阵。
number-bonds-extension = 用凑十法算进位加法。算 8 + 5，先算 8 + 2 = 10，再算 10 + 3 = 13。
number-bonds-england = 1 年级：运用 20 以内数的分与合及相应的减法。
number-bonds-singapore = 小学 1 年级：口算 20 以内的加减法。
number-bonds-common-core = K.OA.A.4：找出一个数再加几能凑成 10。

halving = 对半分
halving-aim = 发现把剩下的数对半分，就能很快猜中任何神秘数；范围扩大到原来的两倍，也只需多猜一次。
halving-needs = 每两人一张标有 1 到 15 的纸条、一支铅笔和一台设备。
halving-stage-1 = 一起猜 1 到 100 中的神秘数，学生说几就猜几。每得到一次回答，就问划掉了多少个数。告诉学生你最多只要猜 7 次，并把这句话留在黑板上。
halving-stage-2 = 一人在纸条上选一个神秘数。另一人来猜，并根据回答划掉被排除的数。交换角色，记录次数。不管运气多差，第一次猜几最稳妥？
halving-stage-3 = 挑战狡猾的主持人：它没有神秘数，总是留下数更多的一边，运气不再管用。一局从靠近一端的数猜起，另一局从中间猜起，列出每次回答后还剩多少个数。
halving-stage-4 = 学生完成各轮游戏。每次猜之前，先说出最坏情况下会剩多少个数。玩完一局后看看回顾：是方法好，还是运气好？
halving-stage-5 = 全班商定一个 1000 以内的神秘数，预测电脑要猜几次。它最多只要 10 次。每次抢在电脑之前说出它要猜的数，最后回到开头写在黑板上的那句话。
halving-question-1 = 在 1 到 100 中猜数，为什么第一次猜 50 比猜 90 好？
halving-answer-1 = 猜 50，最多剩 50 个数。猜 90，也许只剩 10 个，但剩 89 个的可能性大得多。
halving-question-2 = 为什么 15 个数猜 4 次就够，16 个数却不够？
halving-answer-2 = 15 个数每次猜中间，依次剩下 7 个、3 个、1 个，最后一次正好猜中。16 个数可能依次剩下 8 个、4 个、2 个，最后一次顾不了两个数。
halving-question-3 = 100 个数要猜 7 次，200 个数要猜几次？
halving-answer-3 = 要 8 次。先猜一次中间的数，就最多只剩 100 个了。
halving-question-4 = 一百万个数要猜几次？
halving-answer-4 = 只要 20 次。先请学生估一估，再用计算器一次次减半。
halving-misconception-1 = 有的学生把上次猜的数减半，而不是把剩下的数对半分。如果剩下 51 到 100，中间数是 75。在一条线上标出两端，再对折看看。
halving-misconception-2 = 有的学生以为猜得快就说明方法好。评价一次猜测，要看它可能得到的最坏回答，并用狡猾的主持人来检验方法。
halving-support = 继续使用纸条。把剩下的部分对折，找到中间，再撕掉被排除的部分。
halving-extension = 猜 1、2、3、4、5 次，分别最多能保证从多少个数中猜中？答案是 1、3、7、15 和 31。为什么翻倍再加一就得到下一个？
halving-england = 第 3 关键阶段：对规律提出猜想并加以检验。
halving-common-core = MP3：进行论证，并评价他人的推理。

stepping-stones = 寻找踏脚石
stepping-stones-aim = 从目标数倒推，找出抢数游戏中能获胜的总数，并知道什么时候应该后出。
stepping-stones-needs = 每两人一条 0 到 20 的数轴、几支彩色铅笔和一台设备。
stepping-stones-stage-1 = 双方轮流出 1 到 5 的牌，加到同一个总数上，谁抢到 20 谁就赢。让全班不用提示和电脑比几局，把每局的各个总数留在黑板上。
stepping-stones-stage-2 = 两人在纸上玩，圈出赢家抢到的总数。一旦能确定谁会赢就停下来，并说服对方。最早什么时候就能看出来？
stepping-stones-stage-3 = 请一组学生上台玩。一有人说某个总数必胜，就停下来，试遍对方的每种出法。再把这个总数当作新目标，继续倒推。把这些总数叫作踏脚石。
stepping-stones-stage-4 = 学生完成各轮游戏，每轮的牌和目标数会变化。每局开始前，先写下踏脚石，以及自己要不要先出。回顾会指出输掉的那局错在哪一步。
stepping-stones-stage-5 = 出示用 1 到 9 的牌抢 20。先表决要不要先出，再实际检验。最后请学生写一条建议，让朋友遇到没见过的抢数游戏也能赢。
stepping-stones-question-1 = 用 1 到 5 的牌抢 20，为什么抢到 14 就能赢？
stepping-stones-answer-1 = 对方只能落在 15 到 19 中的某个数上。从其中任何一个数，你都能到 20。
stepping-stones-question-2 = 这一局一共有哪些踏脚石？为什么它们的间隔相等？
stepping-stones-answer-2 = 是 2、8、14 和 20。不管对方出什么，你都能让两张牌的和是 6。
stepping-stones-question-3 = 第 5 轮的牌是 1 到 8，目标数是 25。应该怎样开局？
stepping-stones-answer-3 = 出 7。现在间隔是 9，所以踏脚石是 7、16 和 25。
stepping-stones-question-4 = 牌是 1 到 9，目标数是 20，为什么应该后出？
stepping-stones-answer-4 = 踏脚石是 10 和 20。第一张牌到不了踏脚石，而后出的人总能抢到。
stepping-stones-misconception-1 = 许多学生按最大的牌往回退，选了 15。让他们抢到这个数，然后你出 5 获胜。从一块踏脚石出发，必须刚好够不着下一块。
stepping-stones-misconception-2 = 有的学生认为先出的人一定赢，或者牌越大越好。请他们找一局来说明这不对。
stepping-stones-support = 先用 1 和 2 两种牌抢 10，在踏脚石 1、4、7 和 10 上放圆片。提示会先提一个问题，再给出踏脚石。
stepping-stones-extension = 第 7 轮的牌是 1 到 6，目标数是 40。不列出踏脚石，直接求第一张牌。答案是 5，也就是 40 除以 7 的余数。
stepping-stones-england = 6 年级：写出并描述每次增加相同数量的数列。
stepping-stones-common-core = 4.OA.C.5：按规则写出一列数或图形，发现规则中没有直接说明的特点。

word-building = 构词小能手
word-building-aim = 先挑出前缀或后缀，再围绕它拼出更长的单词，留意词根拼写的变化。
word-building-needs = 每两人一些做字母卡片的小纸片、一本词典和一台设备。题目为英语，采用英式拼写。
word-building-stage-1 = 给全班一分钟找单词，每张卡片最多用一次。然后把 -ing 放到一边，只看剩下的卡片。引导学生找出 READING 和 TRADING。有谁能拼出更长的 TREADING？
word-building-stage-2 = 两人把这些字母抄在纸片上。把 -ed、-er 或 -ing 等词尾移到右边，重排其余字母来找词根。按词尾分类记下单词，拿不准的查一查。
word-building-stage-3 = 在这组新字母里找以 -ing 结尾的单词，写在各自的词根旁边。HOPE 变成 HOPING，POSE 变成 POSING。请学生总结变化规律，再用保留了 e 的 SHOEING 来检验。
word-building-stage-4 = 学生完成各轮游戏。每组字母里都藏着有用的词头或词尾，要先说出来，再输入单词。之后打开“最佳单词”，记下一个生词。
word-building-stage-5 = 一起解字母谜：先找后缀，再找词根。答案是 HAPPINESS。HAPPY 的词尾发生了什么变化？每人再写一个有同样变化的单词。
word-building-question-1 = 第 1 轮中，用 -ing 能拼出哪些单词？
word-building-answer-1 = 能拼出 EATING、PANTING，还有 8 个字母的 PAINTING。
word-building-question-2 = 第 3 轮藏着后缀 -ful。它能接在哪些词根后面？是什么意思？
word-building-answer-2 = 能拼成 CAREFUL、RESTFUL 和 TEARFUL。它的意思是“充满……的”，能把名词变成形容词。
word-building-question-3 = 第 4 轮中，哪个单词既有前缀又有后缀？
word-building-answer-3 = UNLOCKED，词根是 LOCK。前缀表示相反的动作，后缀表示过去。
word-building-question-4 = 第 5 轮的字母谜是什么单词？是什么意思？
word-building-answer-4 = 是 COUNTLESS。后缀的意思是“没有”，所以这个词表示多得数不清。
word-building-misconception-1 = 有的学生不管加什么后缀都去掉词尾的 e。通常在元音前要去掉，如 HOPING；在辅音前要保留，如 CAREFUL。
word-building-misconception-2 = 有的学生一见到相同的字母就当成后缀。SPRING 和 RING 的 -ing 前面并没有词根。问一问：遮住词尾，还剩下什么？
word-building-support = 把词尾写在同一张纸片上，方便整体移动。先找一个短单词，再试着接上词尾。
word-building-extension = 学生选一个带前缀或后缀、有 9 个字母的单词，打乱后与同伴交换。怎样打乱最难认出？为什么？
word-building-england = 3、4 年级：运用更多的前缀和后缀，理解添加的方法。
word-building-common-core = RF.4.3.a：借助词根、词缀以及读音和音节，认读较长的单词。

order = 括号与运算顺序
order-aim = 按约定的运算顺序读算式，会用括号表达自己的意思。
order-needs = 每两人一块小白板和一台设备。学生应已掌握乘法口诀。
order-stage-1 = 板书 2 + 3 × 4，收集答案。可能会出现 14 和 20，分别请学生解释。我们需要一个约定：先算括号里面的，再算乘除，最后算加减。请一名学生添上括号，使得数是 20。
order-stage-2 = 两人把 2 + 3 × 4 + 5 抄几遍，添上括号，得到尽可能多的不同得数。在先算的部分下面画线，每算一步另起一行。
order-stage-3 = 分步凑出 384：先算 50 + 5 = 55，再算 55 × 7 = 385，最后算 385 − 1 = 384。然后不加括号，写成一个算式输入，一起读游戏的反馈。请全班改正。
order-stage-4 = 学生完成各轮游戏。大多数轮只需添括号，最后一轮要写出完整的综合算式。请他们先按原式算一算：得数是大了还是小了？
order-stage-5 = 出示练习纸的上半部分，请学生独立完成前几题，答案在下方。最后请学生写一个添了括号但得数不变的算式。
order-question-1 = 用 2 + 3 × 4 + 5，你得到了哪些得数？
order-answer-1 = 原式得 19。添一对括号，可得 (2 + 3) × 4 + 5 = 25 或 2 + 3 × (4 + 5) = 29。两对都添上，得 (2 + 3) × (4 + 5) = 45。
order-question-2 = 第 1 轮中，怎样使 6 × 6 − 4 得 12？
order-answer-2 = 6 × (6 − 4) = 12。不加括号得 32。
order-question-3 = 第 3 轮中，怎样使 5 × 25 + 8 − 7 得 158？
order-answer-3 = 5 × (25 + 8) − 7 = 158。现在 8 也参与了乘法。
order-question-4 = 2 + (3 × 4) 里的括号会改变得数吗？
order-answer-4 = 不会，仍然得 14，因为本来就要先算乘法。这样写是可以的，还能让人看得更清楚。
order-misconception-1 = 口诀可能让学生误以为要先加后减。加减是同级运算，要从左往右算，所以 10 − 3 + 2 = 9。乘除也一样：24 ÷ 4 × 2 = 12。
order-misconception-2 = 有的学生把等号当成“然后”，把几步连写在一行里。问一问：等号两边真的相等吗？
order-support = 计算前先把每个乘法圈起来。用圆片摆出开头那个算式的两种意思，分清哪些排成行，哪些是另外添的。
order-extension = 把第 3 轮的答案展开，去掉括号：5 × 25 + 5 × 8 − 7 = 158。画一个长方形来说明其中的道理。
order-england = 6 年级：按运算顺序进行计算。
order-singapore = 小学 5 年级：不用计算器，运用运算顺序和括号进行计算。
order-common-core = 5.OA.A.1：会写、会算带括号的算式。

adjusting = 先接近，再调整
adjusting-aim = 用大数估算，求出还相差多少，再在乘之前或乘之后进行调整。
adjusting-needs = 每两人一块小白板和一台设备。先以 25 和 75 为间隔数数，作为热身。
adjusting-stage-1 = 目标数是 632。每张卡片最多用一次，可以不用完。先只要求找一个接近的积，再问相差多少。根据学生的想法列出 100 × 6 + 25 + 7 = 632，并在数轴上画出每一跳。
adjusting-stage-2 = 两人用同一组卡片互相出题，目标数由一个积和另一张卡片算出。解题的人要先说出积和差，才能动笔。
adjusting-stage-3 = 现在目标数是 624。从 75 × 8 = 600 出发，让学生自己琢磨怎样补上差。然后画一个长 75、宽 8 的长方形，问：长增加一点，会怎样？
adjusting-stage-4 = 学生完成各轮游戏，从只用一次乘法，逐步过渡到先调整大数。记下积、差和调整的方法。第一条提示只说技巧的名称，不透露答案。
adjusting-stage-5 = 逐步展示例题讲解，请学生预测每一行。问：下次看到目标数，你会先找什么？
adjusting-question-1 = 75 × 8 = 600 对凑出 624 有什么帮助？
adjusting-answer-1 = 相差 24，也就是 3 × 8。所以先加 3 再乘：(75 + 3) × 8 = 624。
adjusting-question-2 = 第 2 轮中，25 的哪个倍数最接近 132？
adjusting-answer-2 = 是 125，还差 7。所以 25 × 5 + 7 = 132。
adjusting-question-3 = 第 4 轮的目标数是 258。你想算 50 × 5，却没有 5，怎么办？
adjusting-answer-3 = 用较小的数凑出乘数：50 × (4 + 1) + 8 = 258。
adjusting-question-4 = 第 5 轮的目标数是 819。100 × 9 = 900 离它那么远，为什么还是个好的开头？
adjusting-answer-4 = 相差 81，正好是 9 的倍数。所以 (100 − 9) × 9 = 819。
adjusting-misconception-1 = 许多学生总是只从比目标小的数往上凑。请他们找出目标数两侧的倍数，分别求出相差多少。
adjusting-misconception-2 = 有的学生以为先加 3 再乘 8，得数只多 3。其实多了 24：指一指长方形多出来的那一条。
adjusting-support = 把每个大数的倍数列出来，放在看得见的地方。接近目标也有收获：相差不超过 5 就能得 7 分。
adjusting-extension = 用 25、50、75、100、3 和 6 凑出 952。一种方法是 ((100 + 6) × 3 × 75 − 50) ÷ 25 = 952。学生能口算验证吗？先把 75 和 50 分别除以 25，会更简便。
adjusting-england = 6 年级：口算含混合运算和较大数的算式。
adjusting-common-core = 3.OA.B.5：运用运算律计算乘法和除法。

got-it = 从 Got It 到证明
got-it-aim = 把取胜的办法变成涵盖对方所有出法的论证，再推广为适用于任意目标数和牌的规律。
got-it-needs = 每两人一些纸和一台设备。Got It 是 NRICH 的一个游戏。学生最好已经学过余数和用字母表示数。
got-it-stage-1 = 双方轮流在同一个总数上加 1 到 4，谁抢到 23 谁就赢。让全班和电脑比赛，然后问：如果今天每局都赢了，能说明你总能赢吗？
got-it-stage-2 = 两人一起找方案，并写清楚，让别人也能照着做。与另一组交换方案，设法打败对方。方案只要输过一次，就必须修改。
got-it-stage-3 = 先选一组错误的总数来检验：输掉的一局就是反例。再检验全班的方案，读一读每张牌的应对方法。把方案中的总数叫作踏脚石，归纳出证明的要点：能抢到第一块，总能抢到下一块，最后一块就是目标数。
got-it-stage-4 = 学生先赢下 Got It，再证明其他抢数游戏的方案，并写出牌为 1 到 n 时踏脚石的间隔。最后运用规律，判断没见过的抢数游戏该谁先出。
got-it-stage-5 = 检验学生提出的间隔规律，从错误的开始。然后一起写出一般情形的证明。每人补全“当且仅当……时，我应该后出”，并说明理由。
got-it-question-1 = 在 Got It 中，抢到哪些总数能赢？
got-it-answer-1 = 是 3、8、13、18 和 23，所以要先出，第一张出 3。
got-it-question-2 = 你怎么知道总能抢到下一块踏脚石？
got-it-answer-2 = 对方出 1 就出 4，出 2 就出 3，出 3 就出 2，出 4 就出 1。每对牌的和都是 5，此外没有别的牌。任何一张牌都不够大，抢不走你的踏脚石。
got-it-question-3 = 牌是 1 到 n 时，为什么间隔是 n + 1？
got-it-answer-3 = 对方出 k，你就出 n + 1 − k。这个数至少是 1，至多是 n，所以你一定有这张牌。
got-it-question-4 = 对于任意的目标数，应该怎样开局？
got-it-answer-4 = 用目标数除以 n + 1，余数是几就出几。没有余数就后出。第 2 轮中，25 除以 9 余 7。
got-it-misconception-1 = 有的学生把赢了很多局当作证明。问一问：对方还有哪些出法没遇到过？你的方案怎样应对？
got-it-misconception-2 = 有的学生以为踏脚石是间隔的倍数，在 Got It 中去抢 20，结果对方加 3 就赢了。踏脚石要从目标数倒推。
got-it-support = 只证明从 18 出发的最后一步：列一张表，每张牌占一行。再问：如果从 13 出发，会有什么变化？
got-it-extension = 改成到达目标就输。牌是 1 到 3、目标数是 21 时，要后出，并抢到 4、8、12、16 和 20。相应地修改一般规律及其证明。
got-it-england = 第 3 关键阶段：检验猜想，寻找证明或反例。
got-it-singapore = 中学 1 年级：用第 n 项的代数式描述规律。
got-it-common-core = MP3：进行论证，并评价他人的推理。

binary-search = 二分查找
binary-search-aim = 根据伪代码跟踪二分查找的过程，并比较它与顺序查找在最好和最坏情况下的表现。
binary-search-needs = 每两人一台设备和一张纸，纸上画好下限、中间数、上限和回答四栏。
binary-search-stage-1 = 全班商定一个 1000 以内的数，电脑最多问 10 次就能找到。如果一个一个地问，可能要问多久？介绍这两种方法的名称：二分查找和顺序查找。请学生描述电脑的做法。
binary-search-stage-2 = 一起读伪代码，设神秘数为 22。每次回答前，请学生说出将执行哪一行、哪个变量会改变、跟踪表的下一行是什么。
binary-search-stage-3 = 一人在 1 到 31 中选一个神秘数。另一人扮演电脑，只能按伪代码操作并填表。交换角色，再找出提问次数最少和最多的神秘数。
binary-search-stage-4 = 学生把纸上的跟踪表与电脑的核对，再在隐藏范围的情况下自己执行算法。狡猾的主持人总是给出最坏情况，所以必须准确记下下限和上限。
binary-search-stage-5 = 先请学生预测一百万个数要问几次，再让二分查找与顺序查找比赛。每人写出一个选用二分查找的理由，以及一种不能用它的情况。
binary-search-question-1 = 范围是 1 到 31，神秘数是 22，会依次试哪些中间数？
binary-search-answer-1 = 是 16、24、20 和 22。一共问 4 次，而顺序查找要问 22 次。
binary-search-question-2 = 两种方法的最坏情况各是什么？
binary-search-answer-2 = 31 个数时，二分查找问 5 次，顺序查找问 31 次。一百万个数时，分别问 20 次和一百万次。
binary-search-question-3 = 范围是 1 到 31 时，顺序查找有可能赢吗？
binary-search-answer-3 = 有，神秘数是 1、2 或 3 时就会赢。最坏情况下更快，不等于每次都更快。
binary-search-question-4 = 为什么列表必须先排好序，才能用二分查找？
binary-search-answer-4 = 每比较一次，都要能排除中间项一侧的所有数据。如果没排序，要找的项在哪一侧都有可能。
binary-search-misconception-1 = 许多学生把下限设为中间数，忘了加 1。用下限 30、上限 31、神秘数 31 跟踪一下：中间数会永远停在 30。
binary-search-misconception-2 = 有的学生以为数据量翻倍，用时也会翻倍。顺序查找确实如此，但二分查找在 2000 个数中只需问 11 次。
binary-search-support = 把数字卡片排成一行，用标记物标出下限和上限。先移动标记物，再填写表中的一行。
binary-search-extension = 编写在有序列表中查找的程序，并让它在找不到时停止，也就是下限超过上限的时候。把 1 到 31 的神秘数各找一遍，它一共应问 129 次，而顺序查找要问 496 次。
binary-search-england = 第 3 关键阶段计算机课程：理解查找等重要算法，比较解决同一问题的不同算法。
