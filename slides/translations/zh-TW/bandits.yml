# How the code of this lesson differs from the English. The translations are model-translated.
# `make sync` applies this table, and docs/languages.md explains it.
translated:
  The agent sends an action to the environment, which sends back a reward and a new state.: 代理人對環境做出動作，環境傳回獎勵和新的狀態。
  Agent: 代理人
  Environment: 環境
  action: 動作
  reward,\nnew state: 獎勵、\n新的狀態
  'Coins: {coins}   Pulls left: {left}': 金幣：{coins}　剩餘次數：{left}
  The odds appear at the end.: 玩完就會公布機率。
  The best arm alone averages {30 * max(secret):.0f}.: 只拉最好的那支，平均可得 {30 * max(secret):.0f} 枚。
  Pull: 第幾次
  Arm: 拉桿
  coin: 中獎
  nothing: 落空
  New game: 再玩一局
  arm {arm} pays {reward}: '{arm} 號拉桿，獎勵 {reward}'
  'Coins: {coins}': 金幣：{coins}
  Seed: 亂數種子
  'Before each pull: with chance epsilon, explore any arm at random; otherwise exploit the best arm so far.': 每次拉桿前，有 ε 的機率隨機探索任何一支，其餘時候利用目前最好的那一支。
  Before\neach pull: 每次\n拉桿之前
  Explore:\nany arm, at random: 探索：\n隨機挑一支
  Exploit:\nthe best arm so far: 利用：\n挑目前最好的
  Sometimes, return a random arm here instead.: 有時候要在這裡改成傳回隨機的一支。
  'Coins:': 金幣：
  With ε = 0, always return the best arm.: ε = 0 時，一定要傳回最好的拉桿。
  With ε = 1, every arm should get a turn.: ε = 1 時，每一支拉桿都要有機會。
  It should work for any number of arms.: 不管有幾支拉桿都要能用。
  'Break ties fairly: best_arm does.': 同分時要公平抽籤，用 best_arm 就可以。
  Of two arms, the worse should get about ε / 2 of the pulls.: 只有兩支拉桿時，較差的那支大約要分到 ε / 2 的次數。
  greedy: 貪婪
  Step: 第幾步
  Average reward: 平均獎勵
  arm 0, in four runs: 0 號拉桿在四個回合裡的估計值
  arm 1: 1 號拉桿
  arm 2: 2 號拉桿
  'top value:': 最高分：
  'best arm: ': 拉桿：　
  'Average of the last 50 steps: {np.mean(curve[-50:]):.2f}': 最後 50 步的平均：{np.mean(curve[-50:]):.2f}
  'Coins a run: {sum(plain):.0f} and {sum(arrays):.0f}': 每回合的金幣：{sum(plain):.0f} 與 {sum(arrays):.0f}
  plain: 迴圈版
  arrays: 陣列版
  'Coins a run: {coins:.0f} (greedy: {greedy_coins:.0f})': 每回合的金幣：{coins:.0f}（貪婪：{greedy_coins:.0f}）
  The arm's true chance: 真正的中獎機率
  How believable: 可信程度
  Wins: 中獎次數
  Misses: 落空次數
  'Won {wins}, missed {misses}:': '{wins} 次中獎，{misses} 次落空：'
  ε-greedy loses {losses(epsilon_greedy)[-1]:.0f}: ε-greedy 的遺憾：{losses(epsilon_greedy)[-1]:.0f}
  Thompson: 湯普森
  Regret: 遺憾
  'Coins a run: {coins:.1f}': 每回合的金幣：{coins:.1f}
  Explore more at the start than at the end.: 一開始要比最後探索得多。
  Not yet. Try exploring hard for a short time, then hardly at all.: 還差一點。試試先密集探索一小段時間，之後幾乎不探索。
  The first reward is not discounted.: 第一個獎勵不打折。
  One step of waiting multiplies by the discount once.: 等一步，就乘一次折扣率。
  Three steps of waiting multiply by it three times.: 等三步，就要連乘三次。
  Every reward counts, each with its own discount.: 每個獎勵都要算進去，各打各的折。
  Discount γ: 折扣率 γ
same:
- rounded,filled
- ε
- 1 − ε
- ε-greedy
- ε = 0.1
- ε = {epsilon:g}
- Beta({1 + wins}, {1 + misses})
- UCB
- keep
