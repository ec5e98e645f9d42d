board-round = 第 { $number } 轮
board-scores = { $answer } 得 { $points } 分。
board-beaten = { $answer } 是对的，不过别的队答得更好。
board-entry = 学生的算式或单词
board-method-example = 检查算式
board-word-example = 检查单词
board-check = 检查
board-blank =
    { $numbers ->
        [yes] 还没有可检查的内容。请输入学生的算式，或让学生用卡片演示。
       *[no] 还没有可检查的内容。请输入学生的单词，或让学生用卡片拼出来。
    }
board-another = 本轮换一题
board-stop = 停止
board-start = 开始
board-answers = 答案
board-keys = 快捷键：S 计时，T 队伍，C 检查，R 揭晓，D 下一轮。
board-reveal = 揭晓
board-next-step = 下一步
board-other-ways = 其他解法
board-way = { $name }：第 { $number } 种解法，共 { $ways } 种
board-dealt = 新题目已显示。
board-whose =
    { $numbers ->
        [yes] { $name } 的算式
       *[no] { $name } 的单词
    }
board-checked = { $answer } · 得 { $points } 分
board-checked-by = { $name }：{ $answer } · 得 { $points } 分
board-team = 第 { $number } 队
board-team-has = { $name } 有 { $score } 分
board-says = 报 { $value }
board-impossible = { $value } 不可能做到
board-has-it = 已解出
board-declare = 报答案
board-declaration = { $name } 报的答案
board-ask-numbers = 输入各队凑出的数。如果之后发现算式不对，再回来清除。
board-ask-letters = 输入各队单词的长度。如果之后发现单词不对，再回来清除。
board-ask-conundrum = 勾选找到单词的队伍。
board-score-round = 本轮计分
board-finish = 计分并结束
board-points-for = 给 { $team } { $points } 分
board-podium = 领奖台
board-place = 第 { $place } 名
board-winners =
    { $count ->
        [0] 最后一轮结束了。
        [1] { $names } 获胜！
       *[other] { $names } 并列第一！
    }
board-again = 新比赛
board-team-count = { $count } 个队
board-name-example = 队名
board-title-example = 如：班级杯
board-zero = 从 0 重新开始
board-teams = 队伍
board-rounds = 轮数
board-any-rounds = 不限
board-who-scores = 谁得分
board-best-scores = 最佳答案
board-all-score = 每个队
board-not-changed = 设置没有更改。{ $why }
