task-what-stones-are = 两人轮流出牌，让总数靠近目标。踏脚石就是抢到后能确保获胜的总数。
task-race =
    { $start ->
        [0] 用牌 { $cards }，抢 { $target }。
       *[other] 用牌 { $cards }，从 { $start } 开始抢 { $target }。
    }
task-on-offer = 这次答对可得 { $share }%。
task-show-me = 看答案
task-give-up = 放弃？再按一次
task-here-is-one = 这样就能赢
task-have-a-look = 试着说一说，它为什么一定能赢。
task-prove-how = 电脑会用对方的每一种出法来检验你的方案。如果方案被打败，你能看到那一局，还可以再试。
task-hint-stones = 最后几块踏脚石是 { $stones }。继续倒推，一直推到起点。

task-first-goal = 要确保获胜，你会先出还是后出？如果先出，出哪张牌？
task-first-how = 每局只能回答一次。之后双方都按完美的玩法走完这一局。
task-go-first = 先出这张牌
task-or = 或者
task-go-second = 后出
task-next-race = 下一局
task-progress = 第 { $number }/{ $races } 局，已答对 { $right } 局
task-verdict =
    { $right ->
        [yes] 答对了！
       *[no] 这次没答对。
    }
task-first-wins = 先出 { $card } 能赢：正好抢到踏脚石 { $stone }。
task-second-wins = 后出能赢：第一张牌不管出什么，都到不了踏脚石。
task-score = { $races } 局答对 { $right } 局

task-rule-goal = 牌是 1 到 n。相邻的踏脚石相差多少？用含有 n 的式子表示这个间隔。
task-rule-how = 输入或点选你的规律，用符号或文字都可以。它会在所有用牌 1 到 n 的抢数游戏中接受检验。
task-highest = 最大的牌
task-stones = 踏脚石
task-gap = 间隔
task-n-is = n = { $highest }
task-you-proved = 你已证明
task-gap-is = 间隔 =
task-gap-entry = 用 n 表示间隔
task-gap-example = 用 n 表示
task-open-bracket = 左括号
task-close-bracket = 右括号
task-test-rule = 检验
task-hint-compare = 每一行里，相邻两块踏脚石相差多少？和 n 比一比。
task-hint-gaps = 表里现在列出了间隔。怎样由 n 算出间隔？
task-hint-pairs = 红方出 1，你就出 n。红方出 n，你就出 1。每对牌的和是多少？
task-rule-holds = 你的规律成立！
task-rule-why = 只要牌是 1 到 n，按间隔 { $words } 就能找出踏脚石。不管红方出什么，你都有一张牌能和它凑成这个数。
task-rule-fails = 按这个规律可能会输。
task-rule-gives = 当 n 是 { $highest } 时，由 { $words } 算出的间隔是 { $gap }。
task-no-gap = 当 n 是 { $highest } 时，{ $words } 不是大于 0 的整数，所以找不出踏脚石。
task-general-rule = 踏脚石 = 终点 { $sign } i × ({ $words })
task-gap-blank = 请先用 n 表示间隔。
task-gap-too-long = 规律最多 { $most } 个字符。
task-gap-not-n = 请用 n 表示最大的牌，再配上数和运算符号。这里出现了别的字母或文字。
task-gap-whole-rule = 只要用 n 写出相邻踏脚石的间隔，其余部分都能由它推出。
task-gap-add-to-what = 加在什么上呢？请用 n 表示最大的牌。
task-gap-brackets = 有一个括号没有配对。
task-gap-incomplete = 运算符号旁边少了数，或者两个数之间少了运算符号。
task-gap-character = 规律里不能有“{ $character }”。

map = 抢数挑战
map-find-stones = 找到赢的办法
map-any-race = 从一局到每一局
map-new-rules = 换规则，少几张牌
map-memory = 出过的牌也重要
map-win = 获胜
map-beat-perfect = 不用提示战胜完美电脑
map-all-right = 不用提示，五局全对
map-rules =
    { $start ->
        [0] { $cards }，到 { $target }
       *[other] { $cards }，{ $start } 到 { $target }
    }
map-last-loses = 到达就输
map-no-repeats = 不能连续重复
map-deck = 牌有限，到 { $target }
map-five-races = 五局
map-stop = { $name }，{ $rules }。{ $stars }
map-earned = 已得的星星：{ $stars }。
map-none-earned = 还没有星星。
map-next = 你在这里。
