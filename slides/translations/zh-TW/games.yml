# How the code of this lesson differs from the English. The translations are model-translated.
# `make sync` applies this table, and docs/languages.md explains it.
translated:
  A game tree. My move A lets the opponent choose 3, 12 or 8; move B, 2, 4 or 6; move C, 14, 5 or 2.: 一棵賽局樹。我走 A，對手可以選 3、12 或 8；走 B 是 2、4 或 6；走 C 是 14、5 或 2。
  me: 我
  them: 對手
  'Root:': 根節點：
  The game tree, with the values that minimax has found so far: 賽局樹，標出 minimax 目前已經算出的價值
  X wins: X 贏
  O wins: O 贏
  Draw: 平手
  Games: 盤數
  Would this move win?: 下這一步會贏嗎？
  X can finish the top row.: X 可以連成最上面那一排。
  Try every move before you give up.: 每一步都試過，才能說沒有。
  It is O's turn here, and O can win.: 這個盤面輪到 O，而 O 可以獲勝。
  Square 0 is a move too.: 0 號格也是一步棋。
  O is to move, and cannot win at once.: 這個盤面輪到 O，它沒辦法一步獲勝。
  O has lost early.: O 很快就輸了。
  O has lost late.: O 撐到最後才輸。
  A draw.: 平手。
  The boards that can follow, with the values that negamax has found so far: 接下來可能出現的盤面，標出 negamax 目前已經算出的價值
  'Your move: ': 你要下哪一格？
  'Free:': 可以下的格子：
  X wins!: X 贏了！
  O wins!: O 贏了！
  Move A is worth 3. The first leaf under move B is 2, so B is worth at most 2, and its other two leaves are not looked at.: A 的價值是 3。B 底下第一個葉節點是 2，所以 B 最多只值 2，另外兩個葉節點不必再看。
  The boards that can follow; those that alpha-beta skips turn grey: 接下來可能出現的盤面，被 alpha-beta 跳過的會變成灰色
  boards: 個盤面
  cache: 快取
  Boards worked out: 計算過的盤面數
  'Your move: you are {turn(board)}.': 輪到你了，你是 {turn(board)}。
  '{winner(board)} wins!': '{winner(board)} 贏了！'
  Show values: 顯示價值
  Undo: 悔棋
  I start: 我先下
  Computer starts: 電腦先下
  A finished game counts as...?: 已經下完的棋，算幾種？
  This looks only one move ahead.: 這樣只算了下一步。
  A finished game is one game.: 已經下完的棋局，本身就是一種。
  O has two moves, and each leads to one game.: O 有兩種下法，各自通往一種棋局。
  Add up the games after each move. These are the leaves of the tree that you stepped through.: 把每一步之後的棋局數加起來，也就是先前那棵樹的葉節點數。
  centre: 中間
  corner: 角落
  edge: 邊上
  is safe: 守得住
  loses: 會輸
  The favourite ({tried[move]} trials) {verdict}.: 試最多次（{tried[move]} 次）的那一步{verdict}。
  Trials: 試驗次數
  Seed: 亂數種子
  This sees only a win in one move.: 這樣只看得到一步獲勝。
  'Losing piles:': 必輸的石頭數：
  Take all four.: 四顆全部拿走就贏了。
  You can only take 1, and they take the last. You cannot take more than there are.: 你只能拿 1 顆，最後一顆會被對手拿走。不能拿得比剩下的還多。
  Take 3, and leave your opponent with 2.: 拿 3 顆，留 2 顆給對手。
  Each move leaves a pile from which your opponent can win.: 不管怎麼拿，留給對手的都是必勝的局面。
same:
- ABC
- XOX.O...X
- XXX
- OO.
- XO.
- .X.
- ..O
- XOXOOX...
- X
- O
- XX.
- XX.OO....
- XO..XO...
- XX.OO...X
- .XXOO....
- XX..O....
- XOX
- OOX
- OXX
- XOO
- keep
- .O.
- XXO
- X..
- negamax
- alpha-beta
- XXXOO....
- XOXOOXX..
