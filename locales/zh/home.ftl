home = 首页
home-carry-on-with = 继续：{ $game }
home-carry-on = 继续
home-race = 抢 20
home-race-line = 轮流出牌往上加。你能找到每次都赢的办法吗？
home-guess-line = 更大还是更小？用最少的次数猜中神秘数。
home-countdown-line = 六个数、九个字母，还有字母谜。玩一轮，或比一场。
home-tagline = 玩数字和单词游戏，发现取胜的策略
menu-numbers = 用六张卡片凑出目标数。
menu-junior = 数比较小，目标在 20 以内。
menu-letters = 用九个字母拼出最长的单词。
menu-conundrum = 把打乱的长单词还原。
menu-alone = 自己玩
menu-match = 来场比赛
home-daily-done = { $game }，已完成
home-result = 结果
home-copy-result = 复制结果
home-results = 今日结果
home-copy-results = 复制今日结果
home-today = 今日题目
home-same = 大家的题目都一样
home-results-title = On Target，{ $date }
home-won = 赢了
home-lost = 输了
home-guessed = 猜了 { $guesses } 次（标准 { $par } 次）
home-points = { $points } 分
home-revealed = 看了答案
home-abandoned = 第一次没有完成
home-result-line =
    { $hints ->
        [0] { $game }：{ $result }
       *[other] { $game }：{ $result }，{ $hints } 次提示
    }
home-young-race = 跳到 10
home-young-guess = 找出藏起来的数
home-young-numbers = 凑一凑
menu-coach = 教练

board = 课堂大屏
solver = 解题器
teach = 教师专区
countdown = 倒计时
countdown-conundrum = 字母谜
countdown-match = 比赛
countdown-numbers = 凑数
countdown-junior = 凑数入门
countdown-letters = 拼词
countdown-computer = 电脑
guess = 猜数字
guess-short = 猜数
