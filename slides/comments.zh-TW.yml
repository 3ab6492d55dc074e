# The comments and docstrings of snippets/, as the Chinese edition shows them.
1 is dirty and 0 is clean.: 1 是髒，0 是乾淨。
Squares count from 0, on the left.: 格子從最左邊的 0 開始數。
'What the sensors report: only the robot''s own square.': 感測器的回報：只有機器人所在的那一格。
The state after an action. Walls stop the robot.: 做完動作後的狀態。撞牆就停在原地。
A point for each clean square, less one for a move.: 每個乾淨的格子得一分，移動扣一分。
Sense, decide, act; then the world may change.: 感知、決定、行動，接著世界可能改變。
Looks up everything that it has sensed so far.: 用至今收到的所有感知去查表。
Sucks up dirt, or else tries the other square.: 有灰塵就吸，不然就去另一格。
The action of the first rule whose condition holds.: 第一條符合條件的規則所指定的動作。
The last thing that it did.: 上一個動作。
Keeps a belief about the world, and acts on that.: 記住對世界的信念，再依信念行動。
The belief, corrected by what the sensors report.: 用感測器的回報修正過的信念。
Predicts what the action did, then looks.: 先預測動作的結果，再觀察。
Takes each square to be dirty until it has looked.: 還沒看過的格子，一律當成髒的。
Imagines every plan, shortest first, until one works.: 由短到長想像每個計畫，直到有一個可行。
Takes the first step of a shortest plan to the goal.: 找出達成目標的最短計畫，走它的第一步。
'A change for `run`: dirt falls at each square''s rate.': 給 run 用的變化：每一格依自己的落塵率變髒。
Each square's chance of being dirty a step later.: 下一步時，每一格是髒的機率。
Each useful action's expected points and next belief.: 每個有用動作的期望得分，和之後的信念。
Each action's expected points over `depth` steps.: 每個動作在 depth 步內的期望得分。
Takes the action with the highest expected utility.: 選期望效用最高的動作。
The performer must know what was really done.: 執行元件必須知道實際做了什麼。
Acts, judges, improves, and sometimes experiments.: 行動、評判、改進，偶爾做點實驗。
Estimates how often each square gets dirty.: 估計每一格的落塵率。
They share one list, so each new estimate is used at once.: 兩者共用一個串列，新的估計馬上就用得到。
Checks any square not seen for `wait` steps.: 哪一格隔了 wait 步沒看，就去查看。
Each arm's chance of paying. The agent never sees these.: 每支拉桿的中獎機率。代理人看不到。
'The reward for one pull: 1 coin or none.': 拉一次的獎勵：一枚金幣，或是沒有。
Each arm's number of pulls and average reward.: 每支拉桿拉過的次數和平均獎勵。
The arm with the top score. Ties are drawn by lot.: 分數最高的拉桿，同分就抽籤。
The arm that has paid best so far.: 到目前為止表現最好的拉桿。
Each arm that the agent pulls, with its reward.: 代理人每次拉的拉桿，和得到的獎勵。
Any arm with chance epsilon, or else the best so far.: 有 epsilon 的機率隨機挑，否則選目前最好的。
The reward at each step, averaged over many runs.: 每一步的獎勵，取很多回合的平均。
In a tie, the best arm with the highest ticket wins.: 同分時，籤號最大的拉桿勝出。
The epsilon-greedy arm of each run (each column).: 每個回合（每個直行）用 ε-greedy 挑出的拉桿。
The arms pulled.: 拉了哪些拉桿。
The same data, in rows.: 同一份資料，排成表格。
Epsilon-greedy's average reward at each step.: ε-greedy 每一步的平均獎勵。
The arm with the best value plus a bonus for doubt.: 加分後最高分的拉桿：越沒把握，加分越多。
The best arm, going by one guess at each arm's chance.: 替每支拉桿猜一次中獎機率，選最高的。
Coins lost so far by not always pulling the best arm.: 因為沒有一直拉最好的拉桿，累計少拿的金幣。
'Start, Coin, Treasure, Pit; # is a wall.': S 起點、C 金幣、T 寶藏、P 陷阱、# 牆。
↑ → ↓ ←: ↑ → ↓ ←
'A wall or the edge: stay put.': 碰到牆或邊界就不動。
Where an action leads, and its reward.: 動作會走到哪裡，以及它的獎勵。
A prize or the pit.: 獎品或陷阱。
Walks from a random square, improving q at each step.: 從隨機的格子出發，每走一步就改進 q。
The Q values after each episode.: 每一局結束後的 Q 值。
'P(world): one number from each node''s table.': P(world)：從每個節點的表各取一個數。
Every way to fill in what was not observed.: 沒觀察到的變數，所有可能的填法。
P(query | evidence), by adding up worlds.: 把各個世界加總，求 P(query | evidence)。
Whether P(name | few) is always P(name | many).: P(name | few) 是否永遠等於 P(name | many)。
The fewest earlier nodes that say as much as all.: 從先前的節點裡，挑出夠用又最少的一組。
Each node's parents, when added in this order.: 照這個順序加入時，每個節點的父節點。
How many free numbers the tables would hold.: 這些表總共需要幾個獨立的數。
The whole joint table that the network stands for.: 這個網路所代表的完整聯合機率表。
keep the whole axis: 整個軸都留下
keep only the value seen: 只留下看到的值
A node's table, cut down to fit the evidence.: 節點的機率表，只留下符合證據的部分。
'The pointwise product: adding logs multiplies.': 逐點相乘：對數相加就是相乘。
f added up over one variable, which disappears.: 把 f 對一個變數加總，那個變數就消失了。
the only one in no bucket yet: 只剩它還沒放進桶子
each waits for its first turn: 放進最早用得到它的桶子
Sums the variables out, one after another.: 把變數一個接一個加總消去。
now they share one factor: 現在它們共用一個因子
Skip the query, and entries that are out of date.: 跳過查詢變數和過時的項目。
The hidden variables, fewest neighbours first.: 隱藏變數，鄰居最少的排前面。
Every step. `hidden` can give an order to follow.: 每一個步驟。可以用 hidden 指定順序。
'P(query | evidence): the last product, normalised.': P(query | evidence)：把最後的乘積正規化。
One value, each as often as its probability says.: 依照機率抽出一個值。
One random world, drawn parents first.: 隨機抽一個世界，父節點先抽。
P(query | evidence), from the samples that fit.: 用符合證據的樣本估計 P(query | evidence)。
'n draws: all from one row, or one from each of n.': 抽 n 次：都用同一列，或 n 列各抽一次。
fix it, and pay in weight: 固定它，代價記在權重上
n worlds that fit the evidence, and their weights.: n 個符合證據的世界，和它們的權重。
P(query | evidence), from weighted samples.: 用加權的樣本估計 P(query | evidence)。
Its parents, children and children's parents.: 父節點、子節點，和子節點的父節點。
Bayes' rule: 貝氏定理
P(name | the rest), from its blanket alone.: 只看馬可夫毯，求 P(name | 其餘變數)。
A possible world that fits the evidence.: 一個符合證據的可能世界。
n worlds, each made by redrawing the one before.: n 個世界，每個都由前一個重抽而來。
P(query | evidence), from where the walk goes.: 用漫步的足跡估計 P(query | evidence)。
'P(X < x): the area to the left of x.': P(X < x)：x 左邊的面積。
the standard deviation: 標準差
The probability of each interval between cuts.: 切點之間每個區間的機率。
A bell whose mean is linear in the parents.: 鐘形曲線，平均數是父節點的一次函數。
One line for each value of the discrete parent.: 離散父節點的每個值各有一條直線。
True if the cost is under the customer's limit.: 價格低於顧客的上限就是 True。
One world that fits what was seen, and its weight.: 一個符合證據的世界，和它的權重。
Each value drawn, with its share of the weight.: 抽到的每個值，和它所占的權重比例。
The mean of a variable whose values are numbers.: 數值變數的平均數。
The example of Russell and Norvig's textbook.: Russell 與 Norvig 教科書裡的例子。
'A leaf: the game is over.': 葉節點：遊戲結束。
The score I get if both of us play our best.: 雙方都下最好的棋時，我的得分。
'Who has three in a line: "X", "O" or None.': 誰連成一線：「X」、「O」或 None。
Whose move it is. X goes first.: 輪到誰下。X 先下。
The free squares, or none once the game is won.: 還空著的格子；分出勝負後就沒有了。
A new board, with the move made.: 下完這一步的新盤面。
Any legal move.: 隨機挑一步合法的棋。
The board at the end of one game.: 一盤棋下完時的盤面。
The other player has just won.: 對手剛剛贏了。
A finished game's value to the side to move.: 終局對輪到的那一方有多少價值。
The value to the side to move, with best play.: 雙方都不失誤時，對輪到的那一方的價值。
What each legal move is worth to the side to move.: 每一步合法的棋，對輪到的那一方值多少。
The move with the highest value; the first, in a tie.: 價值最高的一步；同分就取第一個。
Three lines of text, with the free squares numbered.: 三行文字，空格標上編號。
The move that a person types. Asks until it is legal.: 真人輸入的棋步，問到合法為止。
The opponent will avoid this board.: 對手會避開這個盤面。
Negamax that skips moves which cannot matter.: 會跳過無關棋步的 negamax。
Negamax that works each board out only once.: 每個盤面只算一次的 negamax。
1, 0 or -1 for the side to move, after random play.: 隨機下完，輪到的那一方得 1、0 或 -1。
4. Back up.: 4. 回溯更新
1. Select.: 1. 選擇
3. Play out.: 3. 模擬
2. Expand.: 2. 擴展
The result of one trial game, which grows the tree.: 一次試驗的結果，同時讓樹長大。
How often each move was tried. Play the most tried.: 每一步試了幾次。最多次的就是要下的棋。
1 if enough inputs are on and no veto is, or else 0.: 夠多輸入是 1 又沒有否決訊號，就傳回 1，否則傳回 0。
1 if exactly one input is on.: 恰好一個輸入為 1 時是 1。
The weighted sum of the inputs.: 輸入的加權總和。
The weights after these inputs met this output.: 這組輸入遇上這個輸出之後的權重。
A neuron does not hear itself.: 神經元不聽自己的。
One neuron for each pixel, trained by Hebb's rule.: 每個像素一個神經元，用赫布法則訓練。
Outvoted by the others.: 少數服從多數。
The pattern that the neurons settle on, from a cue.: 從線索出發，神經元最後穩定下來的圖案。
Everything new that the rules derive from the facts.: 規則從事實推出的所有新結論。
The uncertainty of a label, in bits.: 標籤的不確定程度，單位是位元。
The examples, grouped by their answer.: 把範例依照答案分組。
The groups' mean entropy, weighted by their sizes.: 各組的熵，依大小加權平均。
The bits of uncertainty that the answer removes.: 這個答案消除了幾位元的不確定性。
The cut that leaves the least uncertainty.: 讓剩下的不確定性最低的門檻值。
Rounded, so that rounding errors do not break ties.: 先四捨五入，免得同分的問題因浮點誤差而分出高下。
The question with the highest gain; the first if tied.: 資訊增益最高的問題；同分就取第一個。
A tree that asks at most `depth` questions in a row.: 最多連問 depth 個問題的樹。
'Never seen here: let this node decide.': 這裡沒見過，就由這個節點決定。
The tree's label for a row.: 這棵樹給一筆資料的標籤。
How often a useless question would split this well.: 沒用的問題碰巧分得這麼好的機率。
The tree with doubtful last splits turned into leaves.: 把末端不可靠的分岔換成葉節點。
'The plain inner product: straight boundaries.': 普通的內積：邊界是直線。
As if we had added all squares and products.: 等於加上了所有的平方和乘積。
1 for equal points, fading to 0 with distance.: 兩點重合是 1，越遠越接近 0。
error = y - K @ w: error = y - K @ w
Weights and bias, by improving two weights at a time.: 每次改進兩個權重，求出權重和偏差值。
The widest margin, paying C for each unit of trespass.: 最寬的間隔；每越線一個單位罰 C。
'Labels for new rows: an SVM per label, the best wins.': 新資料的標籤：每個標籤一個 SVM，高分者勝。
How often a vote of independent members is wrong.: 各自獨立的成員投票，出錯的機率。
As many examples again, drawn with replacement.: 抽完放回，抽出一樣多的範例。
Trees that each learn from a sample of their own.: 每棵樹各用自己的一份樣本學習。
Bagging, where each split sees only a few attributes.: Bagging，但每次分岔只看少數幾個屬性。
The forest's answer, given each tree's label.: 已知每棵樹的標籤，求森林的答案。
A highest neighbour, and how much higher it is.: 最高的鄰居，以及它高了多少。
The highest neighbour, if that is uphill.: 最高的鄰居，但必須是上坡。
Moves uphill until `choose` finds no way up.: 一直往上走，直到 choose 找不到上坡。
The share of random starts that end on a goal.: 隨機起點中，最後到達目標的比例。
Any one of the uphill neighbours.: 任何一個上坡的鄰居。
The first of up to 100 random tries that is uphill.: 最多隨機試 100 次，取第一個上坡的。
Steepest, but with up to `limit` level moves in a row.: 走最陡的，但最多可以連續橫向移動 limit 步。
The peak of each fresh climb, until one is a goal.: 每一趟爬到的山頂，直到抵達目標為止。
1 for a move up; less for a long way down, or if cold.: 上坡是 1；下坡越多、溫度越低就越小。
Temperatures that fall by the same factor each step.: 每一步都按相同比例下降的溫度。
Tries one random move at each temperature.: 每個溫度隨機試一步。
each state once: 去掉重複的
Keeps the k best of all the neighbours, best first.: 從所有鄰居留下最好的 k 個，由好到壞排。
Draws two, and gives the one that is ranked higher.: 抽兩個，傳回排名比較前面的。
The front of one parent and the back of the other.: 一個親代的前段，接上另一個的後段。
A child of two parents. It mutates with chance `rate`.: 兩個親代的子代，有 rate 的機率突變。
the fittest always survives: 適應度最高的一定留下
Each generation, with its fittest member first.: 每一代，適應度最高的排第一。
Steps uphill, further where the slope is steeper.: 往上坡走，坡越陡步伐越大。
Jumps to where the gradient seems to reach zero.: 直接跳到梯度看起來會是零的地方。
Travel along the roads, from start to goal.: 沿著公路，從起點走到目標。
how many moves that path has: 這條路徑走了幾步
of the whole path so far: 目前整條路徑的成本
A state, and one way of getting there.: 一個狀態，和到達它的一種走法。
The nodes that are one move further on.: 再走一步能到的節點。
Runs a search to its end, and counts its work.: 把搜尋跑完，並統計工作量。
Visits each state once, in the order `take` picks.: 每個狀態拜訪一次，順序由 take 決定。
'Takes the oldest node: the frontier is a queue.': 取最舊的節點：前緣是佇列。
'Takes the newest node: the frontier is a stack.': 取最新的節點：前緣是堆疊。
no circles: 不繞圈
Depth first, but never more than `limit` moves.: 深度優先，但最多只走 limit 步。
a higher limit adds nothing: 再放寬也沒有用
Depth-limited search with limits 0, 1, 2, ...: 深度限制搜尋，上限依序是 0、1、2⋯⋯
Goes on from `node` to where `back` started.: 從 node 接著走到 back 的起點。
Breadth first from both ends, until they meet.: 從兩端同時做廣度優先搜尋，直到會合。
A new state, or a cheaper way to an old one.: 新的狀態，或到舊狀態更便宜的走法。
Always takes the node with the lowest f(node).: 每次都取 f(node) 最小的節點。
f = g, the cost so far.: f = g，目前花掉的成本。
f = h, the estimate of the cost still to come.: f = h，估計還要花的成本。
f = g + h, the estimate of the whole path's cost.: f = g + h，估計整條路徑的成本。
How many tiles are not in their own place.: 有幾個方塊不在自己的位置。
The rows and columns that the tiles must cross.: 所有方塊還得跨過的列數和行數。
1 if the weighted sum reaches the threshold, else 0.: 加權總和達到閾值就是 1，否則是 0。
Each 28 x 28 image as one row of 784 numbers.: 把每張 28 x 28 的圖排成一列 784 個數。
'Each label as ten numbers: one 1, and nine 0s.': 每個標籤變成十個數：一個 1、九個 0。
The clip keeps exp from overflowing.: clip 可以避免 exp 溢位。
Each number squeezed to between 0 and 1.: 把每個數壓到 0 和 1 之間。
Each negative number replaced by 0.: 把每個負數換成 0。
Lowering a whole row changes nothing, and avoids overflow.: 整列減去同一個數，結果不變，又能避免溢位。
Each row of scores as probabilities that add up to 1.: 把每一列分數變成總和為 1 的機率。
Small random weights and zero biases, for two layers.: 兩層網路：權重是很小的亂數，偏差值是 0。
The hidden layer's outputs, and the probabilities.: 隱藏層的輸出，以及各類別的機率。
'Cross-entropy: the mean surprise at the right answers.': 交叉熵：看到正確答案時的平均驚訝程度。
The share of examples whose likeliest class is right.: 答對的比例：以機率最高的類別作答。
Where one weight starts, and its next ten values.: 一個權重的起點，和接下來的十個值。
A weight's slope is its input times its neuron's error.: 權重的斜率 = 它的輸入 × 神經元的誤差。
Pass it back along the weights, to the neurons that fired.: 沿著權重，把誤差傳回有激發的神經元。
'The output layer''s error: prediction minus answer.': 輸出層的誤差：預測減去答案。
The slope of the loss, for every weight and bias.: 損失對每個權重和偏差值的斜率。
How f() changes when each number in w is nudged.: w 的每個數稍微動一下，f() 會變多少。
Goes through the data once, improving the network.: 把資料看過一遍，邊看邊改進網路。
784 pixels in, ten probabilities out.: 輸入 784 個像素，輸出十個機率。
Trains on 80% of the data, and checks on the rest.: 用 80% 的資料訓練，其餘的拿來驗證。
What the trained Keras model says, without Keras.: 不靠 Keras，算出訓練好的模型的答案。
How often each digit (row) got each guess (column).: 每個數字（橫列）被猜成各數字（直行）的次數。
One neuron's weighted sum, at each place in an image.: 一個神經元在圖上每個位置的加權總和。
The same proportions, summing to 1.: 比例不變，總和變成 1。
Today's belief, from yesterday's and what is seen.: 由昨天的信念和今天的證據，求今天的信念。
'A row a day: P(state | the evidence so far).': 每天一列：P(狀態 | 到目前為止的證據)。
The belief some days on, with no new evidence.: 沒有新證據時，幾天之後的信念。
How well each of yesterday's states fits what follows.: 昨天的每個狀態，和之後的證據有多吻合。
1 for a state that is still possible, or else 0.: 還有可能的狀態是 1，否則是 0。
'A row a day: P(state | all the evidence).': 每天一列：P(狀態 | 全部的證據)。
'options[i, j]: be in i today, then move to j.': options[i, j]：今天在 i，接著移到 j。
'Each day and state: the best path''s log P and parent.': 每天每個狀態：最佳路徑的 log P 和父節點。
The most likely sequence of states.: 最可能的狀態序列。
The belief after a random step of variance `drift`.: 隨機漂移一步（變異數 drift）後的信念。
The belief after a reading of variance `noise`.: 得到測量值（變異數 noise）後的信念。
The belief after each reading.: 每次測量之後的信念。
The belief one step on, before the next reading.: 往前一步、還沒測量時的信念。
The belief, corrected by a reading.: 用測量值修正過的信念。
The belief after each step. None is a lost reading.: 每一步之後的信念。None 表示沒量到。
Whether the world agrees with the event.: 這個世界是否符合該事件。
P(all the events happen).: P(所有事件都發生)。
P(a or b), by inclusion-exclusion.: 用取捨原理求 P(a 或 b)。
'P(a | b): the share of b in which a holds too.': P(a | b)：b 之中 a 也成立的比例。
The same proportions, scaled to add up to 1.: 比例不變，縮放成總和為 1。
P(cause | evidence), by Bayes' rule.: 用貝氏定理求 P(原因 | 證據)。
The average utility, weighted by probability.: 依機率加權的平均效用。
The action with the maximum expected utility.: 期望效用最大的行動。
