solver-tiles-example = 2 到 6 个数
solver-target-example = 1 到 9999
solver-example = 试个例子
solver-shortest = 这是最短的 { $most } 种。
solver-play = 玩这道题
solver-solutions = { $count } 种不同的解法
solver-ways = { $count } 种方法能这么接近
solver-type-letters = 输入字母，查看能拼出的所有单词。
solver-key =
    { $needs ->
        [0] 无解：{ $targets } 个
       *[other] { $needs } 张卡片：{ $targets } 个
    }
solver-reach = 在 100 到 999 这 900 个目标数中，这些卡片能凑出 { $count } 个。
solver-every-target = 所有目标数
solver-tap = 点一个数，查看解法。
solver-above = 上面的解法
solver-more = 另有 { $count } 个
