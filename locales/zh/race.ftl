race-thinking = 思考中……
race-computer =
    { $strength ->
        [easy] 电脑（简单）
        [medium] 电脑（中等）
       *[perfect] 电脑（完美）
    }
race-time-to-play = 该出牌啦！
race-your-turn = 轮到你了
race-total-across = 总数 { $total }
race-card-in-deck = { $colour } { $card } { $word }，还剩 { $left } 张
race-card = { $colour } { $card } { $word }
race-show-last-stone = 看最后的踏脚石
race-show-stones = 看全部踏脚石
race-last-hint = 最后的提示
race-show-card = 告诉我出哪张
race-play = 出
race-play-card = 出 { $card }。
race-first-would-win = 先出就能赢。
race-second-would-win = 后出就能赢。
race-watch-for-slip = 接着玩，留意对方有没有失误。
race-lost = 现在出哪张牌都不能保证赢：{ $other } 有办法确保获胜。
race-think-of-cards = 先想想最后几步。快到 { $target } 时，你还可以出哪些牌？
race-think-of-safety = 先想想最后几步。总数是几时，{ $other } 出哪张牌都不安全？
race-think-backwards = 从 { $target } 倒着想。在它之前先抢到哪个数，{ $other } 就拦不住你了？
race-winning-cards = 现在出 { $cards }，你就能确保获胜。
race-total-does-not-decide = 这一局的胜负不能只看总数。
race-last-stone-passed = 最后一块踏脚石是 { $stone }。现在已经到了或过了这个数。
race-last-stone = 最后一块踏脚石是 { $stone }。只要抢到它，不管 { $other } 出什么，你都能赢。
race-no-stone = { $target } 之前没有踏脚石。
race-stones-repeat = 抢到任何一块踏脚石，就能确保获胜。这里的踏脚石每隔 { $every } 重复一次。
race-land-on-stones = 抢到其中任何一块踏脚石，就能确保获胜。
race-work-back = 从 { $end } 倒推，每次退 { $sum }。站上踏脚石后，让你的牌和 { $other } 的牌加起来等于 { $sum }。
race-formula-key = n 是最大的牌 { $highest }，i 是往回跳的次数。
race-formula-end = 终点是 { $end }，也就是最后一个安全的总数。
race-formula = 终点 { $sign } i × (n + 1)
race-no-partner = 通常的踏脚石要求每对牌凑成 { $sum }。可是 { $other } 出 { $card } 时，你没有 { $partner }。
race-own-partner = 通常的踏脚石要求每对牌凑成 { $sum }。可是 { $other } 出 { $card } 时，你不能再出 { $card }。
race-cards-run-out = 通常的踏脚石在这里可能不管用：抢下一块要用的牌，也许已经出完了。
race-other-ways = 从 { $end } 倒推、间隔为 { $sum } 的那些总数，仍然能赢。按这些规则，也许还有别的赢法。
race-plays = { $name } 出 { $card }。
race-you-go = 你选择
race-first = 先出
race-second = 后出
race-tap-stones = 点出你的踏脚石，也就是为了确保获胜，你要抢到的那些总数。
race-plan-rules = 你的牌是 { $cards }，你只能落在自己选的踏脚石上。检验时会试遍 { $other } 能出的每一张牌。
race-test-plan = 检验方案
race-change-plan = 修改方案
race-back-to-game = 返回游戏
race-totals = 要抢到的总数
race-proved = 证明成功！
race-plan-wins = 你的方案一定能赢。不管 { $other } 出什么，你都有办法应对。
race-strays = 不过 { $totals } 不是踏脚石：你的方案用不到，落在那里还可能会输。
race-other-wins = 总数是 { $from } 时，{ $other } 出 { $card } 就赢了。
race-leads-to-loss = 这样会走到 { $total }，{ $other } 获胜。
race-no-stone-in-reach = { $other } 出 { $card }，总数变为 { $total }。你出哪张牌都到不了你的踏脚石。
race-no-first-card = 第一张牌不管出什么，都到不了你的踏脚石。
race-think-who-starts = 不过踏脚石选得没错。再想想该谁先出。
race-refuted = 这个方案能被破解。
race-proof-loses = 就输了
race-other-starts = { $other } 先出。
race-you-start = 你先出 { $cards }。
race-proof-key = 每行依次是总数、{ $other } 的牌、你应对的牌。
race-why-it-works = 为什么能赢
race-moment = 总数 { $total }：{ $name } 能确保获胜
race-timeline = 谁能确保获胜
race-move-before = 上一步
race-move-after = 下一步
race-play-on = 从这里接着玩
race-turning-point = 转折点
race-review-key = 圆圈处 { $blue } 有办法赢，方块处 { $red } 有办法赢。
race-favourite =
    { $over ->
        [yes] 总数是 { $total } 时，{ $name } 赢了。
       *[no] 总数是 { $total } 时，{ $name } 能确保获胜。
    }
race-better-card = 总数是 { $from } 时，本来可以出 { $card } 抢到 { $to }，那样 { $other } 就拦不住 { $name } 了。
race-gave-away =
    { $last ->
        [yes] 出了 { $card }，把最后的胜机让给了对方。
       *[no] 出了 { $card }，把胜机让给了对方。
    }
race-never-slipped = { $name } 一次也没失误，所以 { $other } 出什么牌都赢不了。
race-starter-decided = 选定谁先出时，胜负就定了。
race-choose-challenge = 选一个挑战。
race-face-to-face = 面对面坐
race-perfect = 完美
race-challenges = 挑战
race-set-your-own = 自定义
race-all = 全部
race-odd = 奇数
race-even = 偶数
race-choose = 自选
race-start = 起点
race-highest-card = 最大的牌
race-who-goes-first = 谁先出
race-person = 真人
race-reaching = 到达目标
race-reaching-wins = 算赢
race-reaching-loses = 算输
race-repeat = 连续出相同的牌
race-allowed = 允许
race-not-allowed = 不允许
race-direction = 方向
race-count-up = 往上加
race-count-down = 往下减
race-copies = 每种牌的张数
race-no-limit = 不限
race-cards-in-play = 使用的牌
race-cards-example = 1-5 或 1,3,4
race-blue-own-cards = 蓝方专用的牌
race-red-own-cards = 红方专用的牌
race-blue-is = 蓝方是
race-more-rules = 更多规则
race-rung =
    { $start ->
        [0] 用牌 { $cards }，到 { $target }
       *[other] 用牌 { $cards }，从 { $start } 到 { $target }
    }
race-rung-name =
    { $beaten ->
        [perfect] { $name }，{ $rules }，已战胜完美电脑
        [yes] { $name }，{ $rules }，已过关
       *[no] { $name }，{ $rules }
    }
race-goal-panel = 目标
race-help-panel = 帮助
race-your-goal = 你的目标
race-drag-or-tap = 把牌拖到桌上，或点一下。
race-let-start = 让 { $name } 先出
race-prove = 证一证
race-look-back = 回头看看
race-look-back-how = “回顾”会一步步重现这一局，指出胜负是在哪里决定的。
race-rematch = 再来一局
race-next-challenge = 下一个挑战
race-sum = 目前的算式
race-total = 总数
race-clear-tally = 比分清零
race-restore-tally = 恢复比分
race-fresh-tally = 重新记比分
race-keep-tally = 保留
race-line = 从 { $start } 到 { $target } 的数轴。
race-hopped = { $colour } 从 { $from } 跳到了 { $to }。
race-stones-on = 踏脚石在 { $stones }。
race-first-steps = 初试身手
race-first-steps-idea = 你能抢到 10 吗？
race-ones-and-twos = 一步两步
race-ones-and-twos-idea = 牌不变，路更长。有什么不一样？
race-challenge-1 = 挑战 1
race-challenge-1-idea = 有没有每次都赢的办法？
race-challenge-2 = 挑战 2
race-challenge-2-idea = 牌变多了。你的方案还管用吗？
race-challenge-3 = 挑战 3
race-challenge-3-idea = 目标变了。什么也跟着变？
race-blue-wins = 挑战 4
race-blue-wins-idea = 牌更大了。谁能确保获胜？为什么？
race-red-wins = 挑战 5
race-red-wins-idea = 拿走两张牌。现在谁能确保获胜？
race-got-it = Got It
race-got-it-idea = 还没出牌，你就有把握赢吗？
race-nim-7 = Nim-7
race-nim-7-idea = 不往上加，改成往下减。
race-twenty-one = 二十一
race-twenty-one-idea = 这一次，到达目标就输。
race-thirty-seven = 三十七
race-thirty-seven-idea = 不能出和上一张相同的牌。
race-twenty-two = 二十二
race-twenty-two-idea = 牌是会出完的。
race-thirty-one = 三十一
race-thirty-one-idea = 牌堆更大了。你还有把握吗？
race-no-two = 没有二
race-no-two-idea = 少了一张牌。规律会怎样变？
race-no-small-cards = 没有小牌
race-no-small-cards-idea = 你还能抢到想要的数吗？
race-mind-the-gap = 小心缺口
race-mind-the-gap-idea = 少了两张牌。还有规律吗？
race-title-avoid = 别到 { $target }
race-title-up = 抢 { $target }
race-title-down = 倒着抢 { $target }
race-own-rules = 自定规则
race-chip-cards = 用牌 { $cards }
race-opponent =
    { $strength ->
        [easy] 简单电脑
        [medium] 中等电脑
       *[perfect] 完美电脑
    }
race-asks =
    { $total ->
        [yes] 问总数
       *[no] 问还差多少
    }
race-opening =
    { $second ->
        [yes] 后出
       *[no] 先出 { $card }
    }
race-task = 任务
race-ask = 每步提问
race-ask-none = 不问
race-ask-total = 新的总数
race-ask-left = 还差多少
race-map = 挑战
race-blue-cards = 蓝方的牌
race-red-cards = 红方的牌
race-goal-add = 轮流出牌，加上牌上的数。
race-goal-take-away = 轮流出牌，减去牌上的数。
race-goal-land = 谁正好到 { $target }，谁就赢。
race-goal-avoid = 谁到达或越过 { $target }，谁就输。
race-goal-start = 总数从 { $start } 开始。
race-goal-hidden = 总数不显示，要自己记住。
race-goal-hands = 蓝方的牌是 { $blue }，红方的牌是 { $red }。
race-goal-no-repeat = 不能出和上一张相同的数。
race-goal-copies = 每种牌有 { $copies } 张，双方共用。
race-goal-no-card = 没牌可出就算输。
race-how-total = 双方共用一个总数，从 { $start } 开始。谁越过 { $target }，谁就输。
race-how-to-move = 把牌拖到桌上、点一下，或输入牌上的数，都能出牌。
race-how-to-review = 这个游戏有完美的玩法。玩完一局，“回顾”会指出胜负是在哪里决定的。
race-total-is = 总数是 { $total }。
race-turn = 轮到 { $name } 了。
race-landed = { $winner } 正好抢到了 { $target }。
race-reached = { $loser } 到了 { $target }。
race-bust = 过头了！{ $loser } 越过 { $target }，到了 { $total }。
race-no-card = { $loser } 没牌可出了。
race-wins =
    { $person ->
        [yes] { $winner } 赢了！
       *[no] { $winner } 赢了。
    }
race = 抢数

task-first = 先出还是后出？
task-rule = 找规律
task-any-race = 任意抢数游戏
task-prove = 证一证：{ $race }
