## cli-text

about-cli-text = 输入文字来下连子棋。不带对局选项时显示菜单。
examples-cli-text =
    示例：
      cli-text
      cli-text --game renju --o minimax:6
      cli-text --size 7x6 --k 4 --x minimax --o random
      cli-text --opening swap2 --clock 5m+3s --host 0.0.0.0:7777
      cli-text --puzzle
      cli-text --resume
      cli-text --study --load openings.lib
title = inarow：连子棋
text-other-game = 其他大小、连子数或规则
text-choose = 请选择：
text-wrong-choice = 请输入 { $min } 到 { $max } 之间的数字。
text-ask-size = 棋盘大小（如 9 或 7x6）：
text-ask-k = 连成几子获胜：
text-intro = 输入行和列（2 3）或字母加行号（c2）落子；rules 查看玩法，help 查看帮助。
text-prompt = 轮到 { $side }：
text-prompt-over = 请输入 review（点评）、undo（悔棋）、new（新局）或 quit（退出）：
text-prompt-lost = 请输入 retry（从败着处重下）、review（点评）、undo（悔棋）、new 或 quit：
text-prompt-stalled = 请输入 retry（重试）、undo（悔棋）、save 文件名（保存）或 quit（退出）：
text-prompt-waiting = 等待 { $side }...
text-prompt-offer = 请输入 accept（同意）或 decline（拒绝）：
text-prompt-rematch = 请输入 rematch（再来一局）、review（点评）或 quit（退出）：
text-prompt-side = 输入 x 执 { side-x }，输入 o 执 { side-o }（接下来轮到 { $side }）：
text-prompt-side-or-ten = 输入 x 执 { side-x }，输入 o 执 { side-o }（接下来轮到 { side-x }），或输入 ten（十打）执 { side-x } 并给出十个打点：
text-prompt-step = { $step }：
text-fifth-moves = 打点（5）：{ $points }
text-too-many-offers = 太多了：只能再给出 { $count } 个打点。
text-prompt-side-or-add = 输入 x 执 { side-x }，输入 o 执 { side-o }（接下来轮到 { side-o }），或输入 add 再下两子：
text-stay-at-table = 网络对局中不能打开其他对局。
text-unreadable = 无法识别“{ $text }”。请输入 2 3 或 c2 这样的着法，或输入 help。
text-missing-file = 请同时写上文件名，如 game.sgf。
text-pick-game = 共 { $count } 局。输入 load 文件名 N 打开第 N 局。
text-menu-paste = 要打开链接、PlayOK 文本或棋图，请输入 paste（粘贴）。
text-ask-paste = 请粘贴文本，然后另起一行，只输入一个句点（.）表示结束。
text-pick-pasted = 共 { $count } 局。输入 load - N 从第 N 局接着下，或输入 study - N 逐步查看。
text-nothing-pasted = - 代表上一次粘贴的文本，但还没有粘贴过。请先输入 paste（粘贴）。
text-paste-in-puzzle = 请先输入 quit 离开习题，再重新粘贴。
text-first-comment = 注释：{ $comment }
text-comment = 第 { $number } 手的注释：{ $comment }
text-many-comments = 这局棋有 { $count } 条注释，输入 study 可以查看。
text-has-variations = 输入 study 可逐步查看变化图和注释。
text-pick-to-study = 输入 study 文件名 N，可查看第 N 局（共 { $count } 局）。
text-pick-study = 输入 study s1 可打开第一份研究，以此类推。
text-study-intro = 请输入 next（前进）、back（后退）、下一手的编号、tree（变化）、help 或 quit。
text-to-start-afresh = 输入 afresh（重新开始）可另起一份研究，这一份仍会保留。
text-study-titled = 这份研究名为“{ $title }”。
text-to-open-earlier = 输入 earlier（旧研究）可打开那份研究。
text-comment-too-long = 输入的注释最多 { $limit } 字节，因此这条注释没有保存。
text-save-again = 若仍要写入 { $file }，请加 --force 再保存一次。
text-prompt-study = 研究：
text-line-ends = 这个变化到此结束。
text-no-branch = 没有编号为 { $number } 的下一手。
text-labels = 标注：{ $list }
text-marks = 标记：{ $list }
text-next = 下一手：{ $list }
text-no-line = 请先输入 analyse（分析），再用 line N 查看第 N 条变化，用 add N 加入它。
text-proving = 求解器正在计算；按 Ctrl-C 停止。
text-mapping = 正在寻找防点；按 Ctrl-C 停止。
text-unrefuted = 未发现必败：{ $list }
text-unsettled = 未确定：{ $list }
text-pick-explored = 输入 explore N，在这个局面打开第 N 局。
text-no-explored = 开局库在这里没有列出第 { $number } 局。
text-ask-delete = 输入 yes 删除这份研究：
text-deleted = 研究已删除。
text-not-deleted = 研究仍然保留。
text-no-links = 只有联网对局才有链接。
text-study-help =
    棋盘下面依次是注释、标注和标记，以及下一手。
      next（前进）、back（后退）   也可只输入 n 或 b
      first（开头）、last（末尾）
      1、2、...            走该编号的下一手
      h8                   走这一手；若棋谱里没有，则成为新的变化
      tree（变化）         列出着法；* 表示有注释，? 表示失误
      board（棋盘）        再显示一次棋盘；numbers（手数）显示手数
      moves（着法）        把局面写成着法串
      comment（注释）文字  替换注释；uncomment（删除注释）
      label（标注）h8 文字 标注一个点；不写文字则删除标注
      mark（标记）h8 形状  加上或去掉圆圈、叉、方框或三角
      pass（停着）         停一手
      promote（主线）      把这个变化设为主线
      delete（删除）       删除这一手及其后的全部着法
      undo、redo           撤销或重做修改
      put（摆子）x h8      摆上或拿掉一个棋子；remove（提子）h8 清空一个点
      turn（轮到）o        改由这一方走棋
      clear（清空）、rotate（旋转）、mirror（左右翻转）、flip（上下翻转）
      shift（平移）上、下、左、右
      analyse（分析）      显示最佳着法；line（演示）N 看变化，add（加入）N 加入它
      prove（求证）        求解这个局面，并加入取胜的变化
      defences（防点）     列出未发现必败的点
      review（点评）       点评这个变化，写成注释和变化图
      mistake（失误）      到下一个失误；后面可加 back（后退）；better（改走）
      explore（开局库）    本文件的对局在这里怎么走；后面可加 stored（历史）
      play（对局）         从这里接着下；后面可加 x、o 或 both（双人）
      game next（下一局）、game back（上一局）
      rule next（换规则）  文件没有注明规则时，改按下一种规则读取
      save（保存）文件名   存为 .sgf、.lib 或 .json；加 --force 可覆盖
      paste（粘贴）        加入粘贴的局面，或打开粘贴的棋谱
      study（研究）文件名  改为研究该文件或链接中的对局
      name（命名）文字     给这份研究起个名字
      afresh（重新开始）   为这局棋另起一份研究；这一份仍会保留
      earlier（旧研究）    打开这局棋的另一份研究
      quit（退出）         离开研究；修改已自动存储
text-pick-stored = 输入 history N 可从第 N 局接着下，原对局不变。
text-no-stored = 没有第 { $number } 局。
text-reviewing = 正在点评...
text-back = 返回
text-unfinished = 对局没有下完。
text-no-last-game = 还没有可以点评的对局。
text-take-back = 输入 undo（悔棋）收回这一手，或输入 line（演示）在棋盘上查看这个变化。
text-prompt-puzzle = 请落子，或输入 hint（提示）、next（下一题）、restart（重来）、help、quit：
text-prompt-solved = 按回车做下一题，或输入 quit（退出）：
text-try-again = 回到刚才的局面，再试一次。
text-puzzle-help =
    请找出取胜的下法。只要能证明仍然必胜，哪一手都算对；电脑会尽量顽强地防守。
      h8                   下这一手
      hint（提示）         每次多给一点提示，第四次给出答案
      restart（重来）      回到本题的初始局面
      next（下一题）       做适合你进度的下一题
      puzzle（习题）N      做第 N 题；第 1 到 12 题是入门课
      rules（规则）、board（棋盘）
      quit（退出）         离开习题；进度已自动保存
text-help =
    着法可写成行和列（2 3 或 2,3），也可写成列的字母加行号（c2）。
    方括号标出最后一手；! 是不能下的点。
    按开局规则，+ 是下一子可以下的点，5 是第五手的打点。
      undo（悔棋）、redo（重做）
      x、o、swap（交换）、keep（不交换）  在开局中选择执哪一方
      rules（规则）        图解本局的玩法
      hint（提示）         请电脑建议一步
      coach（教练）        开启或关闭教练；line（演示）在棋盘上显示它说的变化
      retry（重下）        输棋之后，从败着处重下
      puzzle（习题）       做习题，之后回到本局；后面可加题号
      analyse（分析）      显示最佳着法和胜率
      review（点评）       回顾本局，指出失误
      resign（认输）
      draw（提和）         用 accept（同意）或 decline（拒绝）答复提议
      withdraw（撤回）     收回自己的提议
      invite（邀请）       在对方落子之前，生成新的邀请链接
      links（链接）        再显示一次本局的链接
      new（新局）          重新开始
      board（棋盘）        再显示一次棋盘；numbers（手数）显示手数
      delete（删除）s1     删除第 1 份已存储的研究，依此类推
      save（保存）文件名   存为 .json、.sgf、.lib、.psq、.txt 或 .svg；加 --force 可覆盖
      load（打开）文件名   从棋谱接着下；多局文件后面再加局号
      paste（粘贴）        从粘贴的棋谱接着下；链接可以直接输入
      study（研究）        逐步查看本局的变化图和注释；后面可加文件名
      history（历史）      列出历史对局；加上编号可接着下
      help（帮助）
      quit（退出）         以后可用 --resume 继续
