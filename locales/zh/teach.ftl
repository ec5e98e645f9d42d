teach-add-race = 添加抢数
teach-add-guess = 添加猜数
teach-add-numbers = 添加凑数
teach-add-letters = 添加拼词
teach-add-conundrum = 添加字母谜
teach-added = 已将 { $name } 添加为第 { $number } 轮。
teach-undone = 已撤销上一次修改。
teach-no-rounds = 还没有内容。添加一轮：
teach-most-rounds = 一个活动最多有 { $most } 轮。
teach-rounds-so-far = 已有 { $rounds } 轮，最多 { $most } 轮。
teach-make-it-yours = 标题和各轮内容
teach-title = 标题
teach-title-example = 如：5B 班，星期五
teach-round = 轮次
teach-fresh = 每人题目不同
teach-same = 全班题目相同
teach-same-if-alike = 选法相同则题目相同
teach-changed = 已修改第 { $number } 轮。
teach-round-settings = 本轮设置
teach-duplicated = 已复制第 { $number } 轮。
teach-moved =
    { $up ->
        [yes] 第 { $number } 轮已上移。
       *[no] 第 { $number } 轮已下移。
    }
teach-removed = 已删除第 { $number } 轮。
teach-preview-title = 第 { $number } 轮预览
teach-change = 修改第 { $number } 轮
teach-preview = 预览第 { $number } 轮
teach-move-up = 上移第 { $number } 轮
teach-move-down = 下移第 { $number } 轮
teach-duplicate = 复制第 { $number } 轮
teach-remove = 删除第 { $number } 轮
teach-target = 目标 { $target }
teach-clock = 计时 { $seconds } 秒
teach-no-hints = 无提示
teach-worksheets = 可打印的练习纸
teach-board = 投影用的课堂大屏
teach-in-the-room = 课堂上用
teach-link = 链接、二维码或嵌入
teach-no-marks = 学生在小结页交作业。请把作业添加到“班级成绩”。
teach-link-how = 发布链接、投影二维码，或把嵌入代码粘贴到网页的 HTML 编辑器里。
teach-get-link = 获取链接
teach-file = 单个 HTML 文件
teach-scorm = SCORM 1.2 课程包
teach-scorm-marks = 上报状态、用时和成绩（满分 100 分），换设备也能接着做。
teach-scorm-how = 直接上传 zip 文件，不要解压。Moodle：添加活动，选 SCORM 课件（SCORM package）。Canvas：打开 SCORM 页面。
teach-get-scorm = 下载 SCORM
teach-sls = 新加坡 SLS
teach-sls-marks = 随时上报当前成绩。请把满分设为 { $most }。
teach-sls-how = 把 zip 文件上传到 Interactive Response 题目中。在那里预览不会发送成绩。
teach-get-sls = 下载 SLS 版
teach-try = 以学生身份试玩
teach-give = 布置给全班
teach-caution = 成绩是在学生的设备上算出的，适合练习，不适合考试。
teach-share = 分享这个活动
teach-marks = 学生看到
teach-percentages = 百分数
teach-stars = 星星
teach-young = 低龄版
teach-editor = 编辑活动
teach-yours = 你的活动
teach-new = 新建活动
teach-none-yet = 从下面的教案开始，或自己创建。编辑时会自动保存在本设备上。
teach-older = 更早的 { $count } 个
teach-results-of =
    { $named ->
        [yes] { $name }：已交 { $count } 份
       *[no] 已交 { $count } 份
    }
teach-remove-draft = 删除
teach-remove-sure = 删除？再按一次
teach-draft-removed = 已删除“{ $title }”。它的链接仍然有效。
teach-paste = 粘贴链接来编辑
teach-open = 打开
teach-notes = 教案：{ $lesson }
teach-out-of-reach = 这些卡片凑不出 { $target }。最接近的是 { $nearest }，凑出它就得满分。
teach-card = 可打印的扫码卡
teach-scan = 用平板电脑的摄像头扫一扫，就能开始。
