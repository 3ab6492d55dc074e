# How the code of this lesson differs from the English. The translations are model-translated.
# `make sync` applies this table, and docs/languages.md explains it.
translated:
  'Mean error: these points {old:.2f}, new {new:.2f}': 平均誤差：這些點 {old:.2f}，新的點 {new:.2f}
  fitted: 擬合的曲線
  true rule: 真正的規律
  examples: 範例
  Degree: 多項式的次數
  ? |2

    Other,Bar,Fri/Sat,Hungry,Patrons,Price,Rain,Booked,Type,Minutes,Wait
    yes,no,no,yes,some,$$$,no,yes,French,0-10,wait
    yes,no,no,yes,full,$,no,no,Thai,30-60,leave
    no,yes,no,no,some,$,no,no,burger,0-10,wait
    yes,no,yes,yes,full,$,yes,no,Thai,10-30,wait
    yes,no,yes,no,full,$$$,no,yes,French,>60,leave
    no,yes,no,yes,some,$$,yes,yes,Italian,0-10,wait
    no,yes,no,no,none,$,yes,no,burger,0-10,leave
    no,no,no,yes,some,$$,yes,yes,Thai,0-10,wait
    no,yes,yes,no,full,$,yes,no,burger,>60,leave
    yes,yes,yes,yes,full,$$$,no,yes,Italian,10-30,leave
    no,no,no,no,none,$,no,no,Thai,0-10,leave
    yes,yes,yes,yes,full,$,no,no,burger,30-60,wait
  : |2

    別家,吧台,週五六,餓,客人,價位,下雨,訂位,類型,分鐘,決定
    有,無,否,是,一些,$$$,否,有,法式,0-10,等
    有,無,否,是,客滿,$,否,無,泰式,30-60,走
    無,有,否,否,一些,$,否,無,漢堡,0-10,等
    有,無,是,是,客滿,$,是,無,泰式,10-30,等
    有,無,是,否,客滿,$$$,否,有,法式,>60,走
    無,有,否,是,一些,$$,是,有,義式,0-10,等
    無,有,否,否,沒人,$,是,無,漢堡,0-10,走
    無,無,否,是,一些,$$,是,有,泰式,0-10,等
    無,有,是,否,客滿,$,是,無,漢堡,>60,走
    有,有,是,是,客滿,$$$,否,有,義式,10-30,走
    無,無,否,否,沒人,$,否,無,泰式,0-10,走
    有,有,是,是,客滿,$,否,無,漢堡,30-60,等
  Wait: 決定
  Label: 標籤
  '{wait} : {leave:<2}  {bits:.3f} bits': '{wait} : {leave:<2}  {bits:.3f} 位元'
  Patrons: 客人
  Type: 類型
  '{name}? (wait : leave)': '{name}？（等：走）'
  '  {n[''wait'']} : {n[''leave'']}  {answer}': '  {n[''等'']} : {n[''走'']}  {answer}'
  '{gain(visits, Question(''Patrons'')):.3f} bits': '{gain(visits, Question(''客人'')):.3f} 位元'
  Information gain (bits): 資訊增益（位元）
  time: 分鐘
  time ≤ {best_threshold(waits, 'time'):g}?: 分鐘 ≤ {best_threshold(waits, '分鐘'):g}?
  The restaurant tree: 餐廳的決策樹
  full: 客滿
  Hungry: 餓
  'yes': 是
  burger: 漢堡
  a bit: 有一點
  Square the shares, not the counts.: 要平方的是比例，不是個數。
  A group that agrees has no impurity. Did you subtract from 1?: 全部一致時不純度是 0。記得用 1 去減了嗎？
  There may be more than two labels.: 標籤可能不只兩種。
  Training {accuracy(on_train, train):.1%}\n: 訓練集 {accuracy(on_train, train):.1%}\n
  Validation {accuracy(on_valid, valid):.1%}: 驗證集 {accuracy(on_valid, valid):.1%}
  The tree's label in each part of the square: 決策樹在正方形內各處給的標籤
  Leaves {leaf_count(tree)}\n{scores}: 葉節點 {leaf_count(tree)}\n{scores}
  Depth: 深度
  training: 訓練集
  validation: 驗證集
  depth: 深度
  accuracy: 準確率
  The pruned tree: 剪枝後的決策樹
  Level: 顯著水準
  Learn from the training set, but score on the validation set.: 用訓練集學習，但要用驗證集評分。
  Sometimes the deeper tree really is better.: 有時候比較深的樹真的比較好。
  Learn from the training set only, and let the smallest depth win a tie.: 只能用訓練集學習，而且同分時要選最小的深度。
  new feature: 新的特徵
  Lift: 抬高的程度
  'With features: {phi(p) @ phi(q):.1f}': 先算特徵：{phi(p) @ phi(q):.1f}
  'With a kernel: {(p @ q) ** 2:.1f}': 用核函數：{(p @ q) ** 2:.1f}
  The SVM's two regions and its margin: SVM 分出的兩個區域與間隔
  Support vectors {len(svm.support):<3}\n{report(*guesses)}: 支援向量 {len(svm.support):<3}\n{report(*guesses)}
  linear: 線性
  quadratic: 二次
  Kernel: 核函數
  'Guess:': 猜測：
  'Truth:': 正解：
  '{lifted(1, 2) @ lifted(3, 4):.1f} should be 144.0': '{lifted(1, 2) @ lifted(3, 4):.1f} 應該等於 144.0'
  One feature is the constant 1.: 其中一個特徵是常數 1。
  Two of the features are `2**0.5 * a` and `a**2`.: 其中兩個特徵是 `2**0.5 * a` 和 `a**2`。
  The same goes for `b`.: '`b` 也一樣。'
  Remember the product of `a` and `b`.: 別忘了 `a` 和 `b` 的乘積。
  independent members: 彼此獨立的成員
  identical members: 完全相同的成員
  voters: 成員數
  error of the vote: 多數決的錯誤率
  Each member's error: 每個成員的錯誤率
  Trees: 棵數
  Random forest: 隨機森林
  Ask each tree once, so that the slider only has to count.: 每棵樹先問過一次，拉滑桿時只要計票就好。
  The forest's vote in each part of the square: 森林在正方形內各處的投票結果
  Full tree: 完整的樹
  Pruned tree: 剪枝後的樹
  Quadratic SVM: 二次核 SVM
  wait: 等
  leave: 走
same:
- keep
- .3f
- p = {p_value(dinner):.3f}
- x
- aabaaabbbbbb
- aaaaaabbbbbb
- w =
- f(2, 3) = {xor.scores(np.array([[2, 3]]))[0]:.1f}
- y
- RBF γ=1
- RBF γ=50
- C
- Bagging
lines:
  interact(draw_forest, size=slider(1, 41, 2, 41, "Trees")): interact(draw_forest, size=slider(1, 41, 2, 41, "樹的數量"))
