countdown-refuse-word = 不算
countdown-allow-word = 我们同意算对
countdown-final-scores = 最终得分
countdown-appeal = 申请算对
countdown-buzz = 抢答
countdown-your-word = 你的单词
countdown-word-example = 点选或输入单词
countdown-submit = 提交
countdown-junior-example = 或输入，如 4 + 3
countdown-method-example = 或输入，如 (3 + 7) × 25
countdown-answer-value = 回答 { $value }
countdown-declare-value = 报 { $value }
countdown-answer = 回答
countdown-declare = 报答案
countdown-your-method = 你的算式
countdown-buzzer = { $name }：抢答（{ $key }）
countdown-your-declaration = 你报的答案
countdown-length = { $length } 个字母
countdown-number-made = 你凑出的数
countdown-put-back = 放回 { $letter }
countdown-shuffle = 打乱
countdown-clear = 清空
countdown-back = 返回“倒计时”
countdown-you = 你
countdown-paused = 已暂停
countdown-to-answer = 请 { $name } 回答
countdown-number-first = 先点一个数，再点运算符号。
countdown-add = 加
countdown-subtract = 减
countdown-multiply = 乘
countdown-divide = 除以
countdown-choose-sign = 现在选一个运算符号。
countdown-another-conundrum = 再来一道字母谜
countdown-large = { $large } 个大数
countdown-large-are = 大数是 25、50、75 和 100。
countdown-vowels = { $vowels } 个元音
countdown-at-once = 或一次选好：
countdown-vowel = 元音
countdown-consonant = 辅音
countdown-to-player = { $name }：{ $request }
countdown-computer-picks = 电脑正在选……
countdown-how-many-large = 要几个大数？
countdown-pick-letters = 选九个字母。
countdown-buzz-when = 看出由九个字母组成的单词就抢答。每人只有一次机会。
countdown-computer-buzzed = 电脑抢答了……
countdown-computer-thinks = 电脑正在思考……
countdown-your-turn = 轮到你了。等你答完，才会显示 { $other } 的答案。
countdown-both-think = 两人一起开始想。{ $name } 先答，输入时请 { $other } 不要看。
countdown-junior-aim = 凑出 { $target }。点一个数、一个符号，再点一个数。
countdown-buzz-stops-clock = 抢答后计时暂停，你可以输入单词。
countdown-which-number = 你凑出了哪个数？
countdown-how-long = 你的单词有几个字母？
countdown-time-up = 时间到。
countdown-show-how = 写出你是怎样凑出 { $value } 的。不用着急。
countdown-enter-declared = 输入你那个有 { $length } 个字母的单词。不用着急。
countdown-enter-word = 请输入单词。
countdown-ruling = { $name } 的单词 { $word } 不在词表里。你们都同意算对吗？
countdown-letters-are = 字母是 { $letters }。
countdown-numbers-are = 卡片上的数是 { $tiles }。目标数是 { $target }。
countdown-undone = 已撤销一步。
countdown-best-method = 最佳解法之一是 { $method }。
countdown-answer-in-panel = 答案在结果栏里。
countdown-round-begins = 第 { $number } 轮：{ $kind }。
countdown-still-loading = 单词还在加载，请稍后再试。
countdown-here-is-how = 可以这样做。
countdown-nothing-scored = 这次没有得分。
countdown-well-done = 真棒！
countdown-round-over = 本轮结束。
countdown-points =
    { $points ->
        [0] { $points } 分。
       *[other] { $points } 分！
    }
countdown-nobody-scores = 没有人得分。
countdown-scores =
    { $you ->
        [yes] 你得 { $points } 分。
       *[no] { $name } 得 { $points } 分。
    }
countdown-both-score = { $first } 和 { $second } 各得 { $points } 分。
countdown-wrong-guess = 猜错了
countdown-not-allowed = 不算
countdown-no-answer = 未作答
countdown-exactly-right = 完全正确：{ $method } = { $value }。
countdown-nearest = 你凑出了 { $value }，相差 { $away }。这已经是最接近的了。
countdown-away = 你凑出了 { $value }，相差 { $away }。
countdown-word-length = 单词 { $word } 有 { $length } 个字母。
countdown-word-right = { $word }，答对了。
countdown-time-ran-out = 时间用完了。
countdown-tie-break = 加赛
countdown-tie-break-short = 加赛
countdown-round-by-round = 各轮得分
countdown-scoreboard = { $scores }。记分牌
countdown-best = 本设备最高纪录：{ $best } 分。
countdown-match-summary = 比赛小结
countdown-you-scored =
    { $points ->
        [0] 这次没有得分。
       *[other] 你得了 { $points } 分！
    }
countdown-wins-match =
    { $you ->
        [yes] 你赢得了比赛。
       *[no] { $name } 赢得了比赛。
    }
countdown-margin = { $winner } 比 { $loser }。
countdown-no-round = 还没有完成任何一轮。
countdown-player-picks = 玩家自选
countdown-vowels-setting = 元音
countdown-own-letters = 或自己填字母
countdown-letters-example = 3 到 9 个字母
countdown-own-word = 自填单词或打乱的字母
countdown-scramble-example = 选填：9 个字母
countdown-format = 赛制
countdown-quick = 快速赛：5 轮
countdown-australian = 澳大利亚赛制：9 轮
countdown-junior-to = 入门 { $highest } 以内
countdown-any = 不限
countdown-show-rules = 电视规则：可能无解
countdown-tiles = 卡片
countdown-fewest-tiles = 最少要用几张卡片
countdown-your-tiles = 你的卡片
countdown-tiles-example = 如 25 50 75 100 3 6
countdown-target-example = 如 952
countdown-signs = 运算符号
countdown-add-subtract = 只用 + −
countdown-own-puzzle = 自己出题
countdown-also-spell = 这些字母还能拼成 { $word }。两个都能得分，但提示会指向 { $word }。再按一次就保留这些字母。
countdown-spell-nothing = 这些字母拼不出词表里任何一个九个字母的单词。
countdown-nobody = 没有对手
countdown-this-round = 本轮
countdown-pass = 放弃
countdown-passes = { $name } 放弃
countdown-show-solution = 看解法
countdown-show-words = 看最佳单词
countdown-show-meaning = 看释义
countdown-show-answer = 看答案
countdown-for-no-marks = { $label }（0%）
countdown-give-up = 放弃？再按一次
countdown-declare-now = 现在先报答案。之后卡片会重新显示，你有时间慢慢输入。
countdown-closest = 目前最接近：{ $closest }，相差 { $away }
countdown-your-working = 你的计算过程
countdown-the-answer = 答案
countdown-solution-with = 用 { $tiles } 张卡片的解法
countdown-nearest-is = 最接近的是 { $value }，相差 { $away }
countdown-no-word = 这些字母拼不出单词。
countdown-all-words = 全部单词
countdown-best-words = 最佳单词
countdown-rare-words = 生僻词：{ $words }
countdown-no-meaning = 释义加载失败。请检查网络。
countdown-rare = 生僻
countdown-model-written = 大部分释义由 AI 模型编写。
countdown-masked = 看起来像不适合课堂的词，已隐藏。
countdown-reordered = 字母排出了不适合课堂的词，已重新打乱。
countdown-spelling = 拼写
countdown-spelling-british = 英式
countdown-spelling-any = 英式或美式
countdown-cannot-be-made = { $target } 凑不出来。最接近的是 { $goal }。
countdown-you-have-it = 你已经凑出来了：报 { $goal } 吧。
countdown-can-reach =
    { $begun ->
        [yes] 你仍然能凑出 { $goal }。
       *[no] 你能凑出 { $goal }。
    }
countdown-steps-after = 之后再算 { $steps } 步就能得到 { $goal }。
countdown-try-step = 下一步试试 { $step }。
countdown-cannot-reach = 照这样算下去，凑不出 { $goal }。
countdown-step-lost-it =
    { $typed ->
        [yes] 问题出在 { $step }。删掉它，换个方法试试。
       *[no] 问题出在第 { $number } 步：{ $step }。请一直撤销，直到去掉这一步。
    }
countdown-word-with = 能拼出一个有 { $length } 个字母的单词。
countdown-starts = 它以 { $start } 开头。
countdown-starts-and-ends = 它以 { $start } 开头，以 { $end } 结尾，中间还有 { $missing } 个字母。
countdown-letters-aim = 拼出尽可能长的单词，每张卡片最多用一次。
countdown-numbers-aim = 凑出尽可能接近目标的数，每张卡片最多用一次。
countdown-conundrum-aim = 找出用上全部九个字母的单词。
countdown-rounds = { $rounds } 轮
countdown-set-tiles = 指定卡片
countdown-junior-up-to = 入门，{ $highest } 以内
countdown-needs = 要用 { $needs } 张卡片
countdown-chip-add-subtract = 只用 + 和 −
countdown-chip-show-rules = 电视规则
countdown-set-letters = 指定字母
countdown-how-numbers = 点一个数、一个符号，再点一个数，也可以直接输入算式。每一步的得数都必须是正整数。
countdown-how-numbers-score = 正好凑出得 10 分，相差不超过 5 得 7 分，不超过 10 得 5 分。
countdown-how-junior-score = 正好凑出得 10 分。算式的得数相差 1 得 7 分，相差 2 得 5 分。
countdown-how-letters = 点卡片或直接输入。单词至少要有三个字母。专有名词和缩写不算。
countdown-how-letters-score = 每个字母得 1 分，九个全用上得 18 分。
countdown-how-conundrum = 答对得 10 分。有对手时，每人只能猜一次。
countdown-how-pick = 拼词和凑数的每一轮，由双方轮流选卡片。
countdown-how-match-score = 只有单词更长或得数更接近的一方得分。打平则双方都得分。
countdown-how-declare = 计时结束后，先报出单词的长度或凑出的数，再慢慢输入。
countdown-how-last-round = 最后一轮是字母谜，先解出的人得 10 分。总分打平就加赛一道。
countdown-new-numbers = 换一组数
countdown-new-letters = 换一组字母
countdown-new-conundrum = 新字母谜
countdown-new-match = 新比赛
countdown-answer-setting = 作答方式
countdown-answer-any = 不限
countdown-not-right =
    { $you ->
        [yes] 不对哦。
       *[no] { $name }，不对哦。
    }
countdown-too-slow =
    { $you ->
        [yes] 你的作答时间用完了。
       *[no] { $name } 没能及时作答。
    }
countdown-has-passed =
    { $you ->
        [yes] 你放弃了。
       *[no] { $name } 放弃了。
    }
countdown-may-still =
    { $you ->
        [yes] 你还可以作答。
       *[no] { $name } 还可以抢答。
    }
countdown-built-on =
    { $you ->
        [yes] 从你的 { $start } 接着算：
       *[no] 从 { $name } 的 { $start } 接着算：
    }
countdown-numbers-only = 只玩凑数：5 轮
countdown-how-numbers-match = 双方轮流选卡片。得数更接近的一方得分，一样接近则都得分。总分打平就加赛一轮。
