percent = { $percent }%
next-round = 下一轮
round-of = 第 { $number }/{ $rounds } 轮
hard = 困难
game-how-to-play = 玩法
share = 分享
game-share = 分享这道题
hint-priced = { $label }（−{ $cost }%）
hint-next = 下一条提示
undo = 撤销
easy = 简单
medium = 中等
target = 目标
review = 回顾
play-again = 再玩一次
result-panel = 结果
done = 完成
offline = 离线
blue = 蓝方
red = 红方
card-word =
    { $card ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
        [11] 十一
        [12] 十二
       *[13] 十三
    }
clock-pause = 暂停计时
clock-left = 还剩 { $seconds } 秒
entry-blank = 请先输入一个数。
entry-not-digits = 请用阿拉伯数字来写，如 42。
entry-not-whole = 请输入整数，不要用小数或分数。
entry-two-numbers = 这看起来像两个数。请只输入一个，如 1000 或 1,000。
entry-too-big = 这个数太大了。
form-lower = 减少
form-higher = 增加
hint-close = 关闭提示
hint = 提示
hint-stage = { $stage } / { $stages }
notice-damaged = 部分已保存的进度损坏了，已原样保留。你可以继续玩。
notice-newer = 部分进度是较新版本的 On Target 保存的，已原样保留。你可以继续玩。
notice-dismiss = 知道了
offline-download = 下载为单个文件
offline-frame-forbids = 如果没有开始下载，说明这个内嵌页面不允许下载。请在新标签页中打开。
offline-update = 立即更新
offline-new-version = 有新版本了。
offline-ready = 可以离线玩了。
offline-saving = 正在保存游戏，以便离线玩……
offline-failed = 没能保存离线游戏。请刷新后再试。
offline-one-file = 所有游戏都在这一个文件里，保存后不用联网也能玩。
offline-impossible = 想离线玩，请把游戏下载为单个文件。
offline-install = 安装
offline-install-by-hand = 要安装，请点浏览器的“共享”按钮，再点“添加到主屏幕”。
offline-no-download = 文件下载失败。请检查网络后再试。
print-refused = 这个内嵌页面不允许打印。请在新标签页中打开，或者截图。
print = 打印
share-too-long = 链接太长，无法生成二维码。请直接发送链接。
share-qr = 链接的二维码
screen-more = 更多
screen-full = 全屏
app-name = On Target
screen-title = { $title } · On Target
share-get-file = 下载文件
share-file-how = 放到共享盘，或作为附件发布。用任何浏览器都能玩，无需联网。
share-downloading = 正在下载 { $file }
share-no-file = 无法生成文件。请检查网络后再试。
share-frame-title = { $title }（On Target）
share-link = 链接
share-copy-link = 复制链接
share-frame = 嵌入代码
share-copy-frame = 复制嵌入代码
share-copy = 复制
share-puzzle = 只含题目
share-moves = 包含过程
share-classroom = Google Classroom
share-teams = Microsoft Teams
share-copied = 已复制。
share-select = 请选中上面的文字并复制。
sheet-close = 关闭
words-loading = 正在加载单词……
try-again = 再试一次
words-failed = 词表加载失败。请检查网络。
part-loading = 加载中……
part-failed = On Target 的这部分内容下载失败。请检查网络后再试。如果还是不行，请刷新页面。

guess-minus = 负号
guess-enter = 确定
guess-delete = 删除
