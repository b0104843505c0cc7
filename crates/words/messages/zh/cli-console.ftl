## cli-console

about-cli-console = 全屏下连子棋，可用鼠标或键盘。不带对局选项时显示开始画面。
examples-cli-console =
    示例：
      cli-console
      cli-console --game gomoku --o minimax:5
      cli-console --load game.sgf
      cli-console --study --game renju
      cli-console --opening swap2 --clock 5m+3s --host 0.0.0.0:7777
      cli-console --puzzle
      cli-console --resume
console-needs-terminal = cli-console 需要在终端中运行。使用管道或屏幕阅读器时，请改用 cli-text。
console-gets-no-keys = 这个终端无法把按键传给 cli-console（未启用 ConPTY 的 Git Bash 就是如此）。请在这里改用 cli-text，或在 Windows 终端、PowerShell 中运行 cli-console。
console-too-small = 窗口太小：至少需要 { $width }x{ $height }。
console-start = 开始
console-start-hint = 用方向键或鼠标修改设置，按回车开始。
status-turn = 轮到 { $side }（{ $player }）
status-your-move = 轮到你了（{ $side }）
status-thinking = { $side } 正在思考...
status-hinting = 正在寻找提示...
status-stalled = { $side } 无法行棋
console-move-count = 手数：{ $count }
console-game-over = 对局结束。可以再来一局、查看点评或离开。
console-ask-resign = 确定认输吗？(y/n)
console-ask-invite = 原邀请将失效，已入座的对手会被请出。重新邀请吗？(y/n)
console-ask-new = 这局还没下完，确定另开一局吗？(y/n)
console-ask-leave = 这局还没下完，确定回到开始画面吗？(y/n)
console-ask-leave-table = 离开联网对局，从这个局面接着下吗？(y/n)
console-ask-quit = 这局没有保存，退出就会丢失。确定退出吗？(y/n)
console-line-shown = 数字是这个变化的次序；按任意键返回。
console-puzzle-solved = 按回车做下一题。
console-no-files = 这里没有以此开头的文件夹或棋谱文件。
console-page-ends = 按任意键返回。
console-page-goes-on = 按向下键继续看，按其他键返回。
console-ask-save = 保存为（.json .sgf .lib .psq .txt .svg）：
console-ask-open = 打开文件：
console-ask-paste = 请粘贴链接、PlayOK 文本、棋图或棋谱文件的内容。
    如果没有自动打开，请按 F2 或 Ctrl-D。
console-ask-replace = { $file } 已存在，要覆盖吗？(y/n)
console-ask-write = 仍要写入 { $file } 吗？(y/n)
console-to-start-afresh = 按 0 可重新开始。
console-to-open-earlier = 按 1 可打开它。
console-analysis = 分析，深度 { $depth }
console-study = 研究
console-too-narrow = 开局库需要更宽的窗口。
console-no-line = 先按 a 打开分析，再按 + 加入它的变化。
console-previewing = 预览：+ 加入这条变化，f 看下一条，Esc 返回。
console-proving = 求解器正在计算；按 Esc 停止。
console-copied = { $moves }（如果终端允许，已复制）
console-ask-comment = 请输入注释。回车换行，Esc 结束。
console-ask-label = { $point } 的标注：
console-ask-moves = 着法：
console-ask-title = 研究的名称：
console-ask-delete = 删除这份研究？(y/n)
console-tool-label = 请选择要标注的点；Esc 取消。
console-tool-mark = 选择一个点加标记，再选则换形状；Esc 结束。
console-tool-stone = 摆子：选择一个点，放上或拿走 { $side }。
console-explored-games = 走到这个局面的对局
key-place = 落子
key-undo = 悔棋
key-redo = 重做
key-hint = 提示
key-resign = 认输
key-new = 新局
key-retry = 重试
key-save = 保存
key-open = 打开文件
key-history = 历史对局
key-resume = 继续上局
key-replay = 研究
key-review = 点评
key-analyse = 分析
key-next-mistake = 下个失误
key-last-mistake = 上个失误
key-numbers = 手数
key-rule = 规则
key-afresh = 重新开始
key-title = 命名
key-earlier-study = 另一份研究
key-as-x = 执{ side-x }
key-as-o = 执{ side-o }
key-as-both = 双人
key-earlier = 后退
key-later = 前进
key-choose = 打开
key-back = 返回
key-study-board = 研究棋盘
key-undo-edit = 撤销
key-more = 更多
key-done = 完成
key-cancel = 取消
key-copy = 复制
key-paste = 粘贴
key-paste-text = 粘贴文本
key-comment = 注释
key-label = 标注
key-mark = 标记
key-editor = 摆子
key-promote = 设为主线
key-delete = 删除
key-pass = 停一手
key-prove = 求证
key-defences = 防点
key-explorer = 开局库
key-games = 对局
key-pointer = 光标
key-better = 改走
key-play-on = 接着下
key-preview = 预览
key-add-line = 加入变化
key-last-game = 上一局
key-next-game = 下一局
key-stone-x = { side-x } 子
key-stone-o = { side-o } 子
key-turn = 轮到谁
key-clear = 清空
key-rotate = 旋转
key-mirror-columns = 左右翻转
key-mirror-rows = 上下翻转
key-shift-up = 上移
key-shift-down = 下移
key-shift-left = 左移
key-shift-right = 右移
key-help = 帮助
key-yes = 确定
key-no = 取消
key-again = 再来一局
key-review-game = 点评
key-losing-move = 从败着重下
key-change-level = 换难度
key-rules = 玩法
key-coach = 教练
key-take-back = 悔棋
key-show-line = 演示变化
key-puzzles = 习题
key-next-puzzle = 下一题
key-restart = 重来
key-complete = 补全
key-select = 选定
key-quit = 退出
console-help-game =
    对局

    点击格子落子，或用方向键、h j k l 移动，
    再按回车或空格。

    u  悔棋（回到你的回合）   r  重做
    t  提示，显示为 ?         g  认输
    n  新局                   m  显示手数
    s  保存到文件             o  打开文件或文本
    v  研究本局               y  历史对局
    w  点评本局               a  实时分析
    d  提和                   i  对局链接
    c  撤回自己的提议         e  重新邀请
    b  玩法说明               p  习题
    Esc  开始画面             q  退出

    与电脑对弈时，c 开启或关闭教练，f 演示它说的变化。
    输棋之后，按 t 从败着处重下。

    最后一手带括号，或为黄底加下划线；获胜的连线为绿色。
    ! 是不能下的点。开局时，浅色区域或 + 是下一子可以下的点，
    5 是第五手的打点。
    每走一步都会自动保存。
console-help-study =
    研究棋盘

    左右键、Home、End 和滚轮逐手查看；上下键切换变化。
    点击一个点即可落子；或按 Tab，再用方向键和回车选点。
    棋盘上 [ ] 是下一手，( ) 是其他变化；列表中的 * 表示有注释。

    c  注释        b  标注        t  标记        z  停一手
    g  设为主线    -  删除变化    u  撤销        r  重做
    e  摆子        =  复制局面    /  粘贴局面    m  显示手数

    a  实时分析；f 预览它的变化，+ 加入棋谱
    v  求证当前局面，并加入取胜的变化
    d  防点图：+ 标出所有未发现必败的点
    w  点评；n 和 p 跳到失误，i 改走更好的着法
    y  开局库；* 列出相应的对局

    x、o   执 { side-x } 或 { side-o } 与电脑接着下；2 为双人对下
    回车   由原来的双方接着下，或执失误的一方重下
    { "[" }、]   文件中的其他对局        r  文件未注明规则时，换一种规则
    s      保存到文件              #  命名    Esc  离开
    0      重新开始，保留这一份    1  这局棋的另一份研究

    修改会立即存储。只有覆盖保存时，原文件才会改变。
