# How the code of this lesson differs from the English. The translations are model-translated.
# `make sync` applies this table, and docs/languages.md explains it.
translated:
  A chain of hidden states, each pointing to the next state and to its own day's evidence: 一串隱藏狀態，每個狀態各有箭頭指向下一個狀態和當天的證據
  rain: 雨
  dry: 晴
  rain {rain:.3f}, dry {dry:.3f}: 雨 {rain:.3f}，晴 {dry:.3f}
  '{seen}  P(rain) = {belief[0]:.3f}': '{seen}  P(雨) = {belief[0]:.3f}'
  Column 0 holds the titles.: 第 0 欄是標題。
  Umbrella: 雨傘
  P(rain): P(雨)
  +{days:<2}  P(rain) = {rain:.3f}: +{days:<2}  P(雨) = {rain:.3f}
  rain today: 今天雨
  dry today: 今天晴
  days ahead: 幾天後
  Rain stays: 雨天持續的機率
  Dry stays: 晴天持續的機率
  good: 正常
  worn: 磨損
  Correct the next two lines.: 請修改下面兩行。
  P(worn) = {worn:.3f}: P(磨損) = {worn:.3f}
  'The first row is where a good machine goes: good, then worn.': 第一列是正常機器的明天：先寫正常，再寫磨損。
  A worn machine never becomes good again.: 磨損的機器不會變回正常。
  R lists the chance of a rattle when good, then when worn.: R 依序是正常時、磨損時發出異音的機率。
  The machine starts out good.: 機器一開始是正常的。
  Predict and weigh, but do not normalise.: 預測，再乘上證據的機率，但不要正規化。
  Normalised weights always sum to 1, so do not call forward.: 正規化之後總和一定是 1，所以不能呼叫 forward。
  Carry each day's weights through the transition model.: 每天的權重都要經過轉移模型，再交給下一天。
  Predict first, with the weights on the left of the matrix.: 要先預測，而且權重要放在矩陣的左邊。
  forward  {day_one[0]:.3f}: 前向 {day_one[0]:.3f}
  backward {message[0]:.3f}: 後向 {message[0]:.3f}
  together {normalised(day_one * message)[0]:.3f}: 合併 {normalised(day_one * message)[0]:.3f}
  ? Three days, each with a rain node and a dry node; every node points to both nodes of the next day, and one path is highlighted
  : 三天各有雨、晴兩個節點，每個節點都指向隔天的兩個節點，其中一條路徑以粗線標出
  rain 1: 雨 1
  rain 2: 雨 2
  rain 3: 雨 3
  dry 1: 晴 1
  dry 2: 晴 2
  dry 3: 晴 3
  rain {rain:.4f}  dry {dry:.4f}: 雨 {rain:.4f}  晴 {dry:.4f}
  Filtered: 濾波
  Smoothed: 平滑
  Viterbi: 維特比
  Umbrella only: 只看雨傘
  mean {after.mean:.3f}, variance {after.variance:.3f}: 平均數 {after.mean:.3f}，變異數 {after.variance:.3f}
  updated: 更新後
  predicted: 預測
  reading: 測量值
  before: 原本
  position: 位置
  density: 機率密度
  Reading z: 測量值 z
  Sensor variance r: 感測器變異數 r
  'Mean error: readings {raw:.2f}, estimate {left:.2f}': 平均誤差：測量值 {raw:.2f}，估計值 {left:.2f}
  estimate: 估計值
  truth: 真實位置
  readings: 測量值
  time: 時間
  Assumed variance r: 假設的變異數 r
  Agility, as a power of 10: 靈活度（10 的次方）
  Tunnel: 隧道
  Bring in the other sensors here.: 在這裡把其他感測器加進來。
  The better sensor counts for more. Use each sensor once, with no drift.: 比較準的感測器分量比較重。每個感測器只用一次，也沒有漂移。
  Equal sensors give the plain mean. Did you use them all?: 一樣準的感測器，結果就是一般的平均。每一個都用到了嗎？
  One sensor alone is the belief.: 只有一個感測器時，信念就是它本身。
same:
- X₀
- X₁
- X₂
- X₃
- E₁
- E₂
- E₃
- U
- N
- UUNUU
- UU
- R
- Q
- QRR
- '{evidence_chance(weather, ''UU''):.4f}'
- a
- b
- UN
- UNUNU
- keep
- μ = {mean:.3f}  σ² = {variance:.3f}
- x + vx
- y + vy
- vx = {mean[2]:.2f}  vy = {mean[3]:.2f}
- μ = {mean:.2f}  σ² = {variance:.2f}
