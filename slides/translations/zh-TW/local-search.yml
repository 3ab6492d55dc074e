# How the code of this lesson differs from the English. The translations are model-translated.
# `make sync` applies this table, and docs/languages.md explains it.
translated:
  'Attacking pairs: {attacks(mine):<2}': 衝突數：{attacks(mine):<2}
  'Attacking pairs: {attacks(state)}': 衝突數：{attacks(state)}
  Try other seeds, such as 0.: 換個種子試試，例如 0。
  local maximum: 局部最大值
  flat top: 平頂
  shoulder: 山肩
  global maximum: 全域最大值
  State: 狀態
  Value: 值
  Start: 起點
  'Solved: {rate:.0%}': 成功率：{rate:.0%}
  Steepest: 最陡上升
  Stochastic: 隨機爬山
  First-choice: 首選爬山
  Sideways: 橫向移動
  Eight queens solved: 八皇后的成功率
  First temperature: 起始溫度
  Seed: 種子
  '{length} steps': '{length} 步'
  Two states, of value 5 and 4. The first has neighbours 8, 7 and 3; the second has 6, 2 and 1. The 8 and the 7 are kept.: 兩個狀態，值分別是 5 和 4。前者的鄰居是 8、7、3，後者的鄰居是 6、2、1。留下的是 8 和 7。
  'A cycle: population, selection, crossover, mutation, and back to the population as the next generation.': 一個循環：族群、選擇、交配、突變，再回到族群，成為下一代。
  Population: 族群
  Selection: 選擇
  Crossover: 交配
  Mutation: 突變
  'next generation  ': '下一代  '
  Best: 最佳
  Average: 平均
  Generation: 世代
  Attacking pairs: 衝突數
  Mutation rate: 突變率
  Three towns, and the airport's ten steps: 三個城鎮，以及機場移動的十步
  After 10 steps:\nx = {x:6.2f}\ny = {y:6.2f}: 10 步之後：\nx = {x:6.2f}\ny = {y:6.2f}
  Step size α: 步長 α
  Each town adds -2 in each direction.: 每個城鎮在每個方向各貢獻 -2。
  Ends at x = {xs[-1]:5.2f}: 停在 x = {xs[-1]:5.2f}
  one queen in each row: 每一列剛好一個皇后
  Add a tuple for each pair of columns.: 每一對直行，加入一個 tuple。
  'Solved: {solved:.0%}': 成功率：{solved:.0%}
  Turn each list back into a tuple.: 請把每個串列轉回 tuple。
  Swap each pair once, in a fresh copy of the board.: 每一對只對調一次，而且每次都要從原本的盤面複製。
  Eight columns make 28 pairs.: 八個直行共有 28 種配對。
  Replace this with one jump.: 在這裡跳一次。
  At x = 1, g is -1 and its slope is 2.: x = 1 時，g 是 -1，斜率是 2。
  Work out the slope again at each new x.: 每到一個新的 x，斜率都要重新計算。
  It should work for any positive a.: 任何正數 a 都應該適用。
same:
- keep
- 'T = {t}: {accept_chance(-1, t):.1%}'
- k = {k}
- rounded,filled
- f(x) = x³ − 3x
