guess-bars = 每猜一次就缩短的条形图。{ $replies }
guess-lower = 更小
guess-correct = 猜对了
guess-higher = 更大
guess-reasoning = 我的思路
guess-i-guess = 我来猜
guess-take-back = 撤回我的回答
guess-how-think = 在 { $from } 到 { $to } 中想一个整数。
guess-how-answer = 我来猜。请告诉我：你的数更小、更大，还是我猜对了。
guess-how-watch = 看看我是怎么选的。我最多只要猜 { $par } 次。
guess-your-answers = 你的回答
guess-conflict =
    { $reply ->
        [higher] 第 { $number } 次回答时，你说比 { $earlier } 小。没有整数既比 { $earlier } 小，又比 { $guess } 大。
       *[lower] 第 { $number } 次回答时，你说比 { $earlier } 大。没有整数既比 { $earlier } 大，又比 { $guess } 小。
    }
guess-past-end =
    { $reply ->
        [higher] { $from } 到 { $to } 中没有比 { $guess } 大的数。
       *[lower] { $from } 到 { $to } 中没有比 { $guess } 小的数。
    }
guess-take-back-answer = 撤回第 { $number } 次回答
guess-i-found = 我用 { $made } 次就猜中了。
guess-halving-needs = 不管你想哪个数，对半分最多只要 { $par } 次。
guess-keep-in-head = 把数记在心里。我最多用 { $par } 次就能猜中。
guess-first-question = 在 { $from } 到 { $to } 中想一个数。是 { $guess } 吗？
guess-your-number = 你想的数是 { $guess }！
guess-question = 是 { $guess } 吗？
guess-i-halved = 每一次，我都在剩下的数里选中间的那个。
guess-i-pick = 范围是 { $from } 到 { $to }，共 { $count } 个数。我选中间的，这样最多剩下 { $most } 个。
guess-easier = 简单些：
guess-next-level = 下一级
guess-time = 该猜啦！
guess-known = 已知线索
guess-reply-spoken = { $reply }。
guess-entry = 你猜的数
guess-submit = 猜
guess-number = 第 { $number } 次
guess-par = 标准 { $par } 次
guess-confession = 说实话，我根本没有选数。你每猜一次，我都留下数更多的那一边，所以运气帮不了你。
guess-best = 本设备最好纪录：{ $best } 次。
guess-result-panel = 结果与回顾
guess-at-par = 正好是标准次数，也就是保证能猜中的最少次数。
guess-under-par = 比标准次数少 { $under } 次。
guess-over-par = 比标准次数多 { $over } 次。对半分最多只要 { $par } 次。
guess-lucky-finish = 最后一次运气不错：猜中的可能性是 1/{ $chances }。
guess-risk-paid = 运气不错：有一次冒险成功了。
guess-found =
    { $well ->
        [yes] { $made } 次就猜中了！
       *[no] 用 { $made } 次猜中了。
    }
guess-kept-par = 仍能确保达标
guess-good = 猜得好
guess-uneven = 离中间太远
guess-risky = 冒险
guess-wasted = 早已排除
guess-sides = 比它小的有 { $lower } 个，比它大的有 { $higher } 个。
guess-left-as-before = 还是剩下 { $left } 个数。
guess-only-number = 只剩这一个数。
guess-was-right = 猜对了。
guess-it-left = 剩下 { $left } 个数。
guess-middle-was = 中间数是 { $middle }。
guess-span = { $from } 到 { $to }
guess-hundred-square = 百数表
guess-numbers = 数的范围
guess-from = 从
guess-to = 到
guess-you-guess = 你来猜
guess-devious = 狡猾的主持人
guess-computer-guesses = 电脑来猜
guess-tracking = 还可能是哪些数
guess-own-range = 自定范围
guess-game = 玩法
guess-square = 点一个数来猜
guess-difficult = 困难
guess-challenge = 挑战
guess-chip-computer = 电脑来猜
guess-chip-devious = 狡猾的主持人
guess-chip-hidden = 隐藏范围
guess-how-ruled-out = 猜了已经排除的数，不计次数。
guess-how-keep-track = 自己记住还可能是哪些数：猜了已经排除的数，也算一次。
guess-how-find = 找出藏在 { $from } 到 { $to } 中的那个整数。
guess-how-replies = 你每猜一次，我都会告诉你，我的数是更大还是更小。
guess-how-par = 标准次数是 { $par } 次。只要方法对，这么多次一定够用。
guess-said =
    { $reply ->
        [higher] 比 { $guess } 大
        [lower] 比 { $guess } 小
       *[correct] 就是 { $guess }
    }
guess-can-you = 你能猜中我的数吗？
guess-reply =
    { $reply ->
        [higher] 我的数比 { $guess } 大
        [lower] 我的数比 { $guess } 小
       *[correct] 对啦！就是 { $guess }
    }
guess-found-among = 你从 { $count } 个数里找到了它。
guess-keep-track = 一开始的范围是 { $from } 到 { $to }。接下来要自己记住哦。
guess-one-left = 只剩一个数了。
guess-opening = 它是 { $from } 到 { $to } 这 { $count } 个数中的一个。争取不超过 { $par } 次猜中。
guess-left = 范围是 { $from } 到 { $to }，还剩 { $count } 个数。
guess-found-already = 你已经猜中了。
guess-outside = { $guess } 不在 { $from } 到 { $to } 的范围内。这次不算。
guess-repeat = { $guess } 已经猜过了。这次不算。
guess-ruled-out =
    { $reply ->
        [higher] 不可能是 { $guess }：我的数比 { $earlier } 大。这次不算。
       *[lower] 不可能是 { $guess }：我的数比 { $earlier } 小。这次不算。
    }
guess-hint-think = 猜哪个数，不管得到什么回答，都能排除很多数？
guess-hint-only = 只剩 { $number } 了。
guess-hint-middle = 还有 { $count } 个可能的数。猜靠近中间的数，就能排除大约一半。
guess-hint-one-good =
    { $certain ->
        [yes] 只有猜 { $number }，才能确保不超过标准次数。
       *[no] 只有猜 { $number }，接下来需要的次数才最少。
    }
guess-hint-good =
    { $certain ->
        [yes] 猜 { $from } 到 { $to } 中的任何一个数，都能确保不超过标准次数。
       *[no] 猜 { $from } 到 { $to } 中的任何一个数，接下来需要的次数都最少。
    }
guess-hint-try = { $from } 到 { $to } 的中间大约是 { $middle }。试试它吧。
