# How the code of this lesson differs from the English. The translations are model-translated.
# `make sync` applies this table, and docs/languages.md explains it.
translated:
  ? 'A loop: the environment feeds the agent''s sensors, percepts go to its program, actions go to its actuators, and they change the environment'
  : 一個循環：感測器從環境取得感知，交給程式；程式選出動作，交給致動器；致動器再改變環境
  Environment: 環境
  Agent: 代理人
  Sensors: 感測器
  Program: 程式
  Actuators: 致動器
  Step: 步數
  Percept: 感知
  Action: 動作
  Total: 總分
  'Steps: {len(points)} of 10. Points: {sum(points)}.': 已走 {len(points)} 步（共 10 步），{sum(points)} 分
  New floor: 換一塊地板
  4 sequences of length 1, and 4 × 4 of length 2.: 長度 1 的有 4 種，長度 2 的有 4 × 4 種。
  Heat: 開暖氣
  Cool: 開冷氣
  'Off': 關機
  ? The old belief and last action give a prediction; the percept corrects it into a new belief, from which the action is chosen
  : 用舊信念和上一個動作做出預測，再用感知修正成新信念，最後根據新信念選擇動作
  Old belief,\nlast action: 舊信念、\n上一個動作
  Prediction: 預測
  New belief: 新信念
  transition model: 轉移模型
  sensor model: 感測模型
  ' rules': ' 規則'
  The robot is not home yet.: 機器人還沒回到第 0 格。
  Square 1 is still dirty.: 第 1 格還是髒的。
  Square 0 is still dirty.: 第 0 格還是髒的。
  A quiet bedroom, and a busy hall.: 安靜的臥室、人來人往的走廊
  '{step:2} steps: {belief.dirt[0]:.0%}': '{step:2} 步後：{belief.dirt[0]:.0%}'
  It chooses "{WORDS[max(worth, key=worth.get)]}".: 它會選「{WORDS[max(worth, key=worth.get)]}」。
  expected utility: 期望效用
  Chance of dirt on 0 (%): 第 0 格髒的機率（%）
  Steps ahead: 往後想幾步
  Wait four times, then move.: 先等 4 次，再移動。
  Count from 0 again, and come back.: 移動後要重新計數，而且要走回來。
  Sucking comes first, and is not a wait.: 有灰塵要先吸，而且吸塵不算等待。
  ? Percepts go to the critic and the performance element. The critic gives feedback to the learning element, which improves the performance element and informs the problem generator. That suggests experiments, and the performance element acts
  : 感知送到評判者和執行元件；評判者把回饋交給學習元件；學習元件改進執行元件，也把資訊交給問題產生器；問題產生器提議實驗，最後由執行元件做出動作
  Critic: 評判者
  Learning element: 學習元件
  Problem generator: 問題產生器
  Performance element: 執行元件
  improves: 改進
  ' feedback': ' 回饋'
  ' learning\n goals': ' 學習\n 目標'
  experiments: 提議實驗
  'Score: {total}': 總分：{total}
  square 0: 第 0 格
  square 1: 第 1 格
  estimated rate: 估計的落塵率
  never: 從不
  Steps between checks: 每隔幾步去查看
  Table-driven: 查表
  Simple reflex: 簡單反射
  Model-based: 基於模型
  Goal-based: 基於目標
  Utility-based: 基於效用
  Learning: 學習型
  Design: 設計
  No new dirt: 灰塵不再落下
  Dirt returns: 灰塵會再落下
same:
- rounded,filled
- percept
- action
- Suck
- clean
- dirty
- unseen
- belief
- step
- total
- Wait
- Left
- Right
- keep
- .2f
lines:
  sensors -> program [label="percept"]: sensors -> program [label="感知"]
  program -> actuators [label="action"]: program -> actuators [label="動作"]
  '"clean": "clean", "dirty": "dirty", "unseen": "unseen",': '"clean": "乾淨", "dirty": "髒", "unseen": "看不到",'
  '"belief": "belief", "step": "Step", "percept": "Percept",': '"belief": "信念", "step": "步數", "percept": "感知內容",'
  '"Wait": "Wait", "Suck": "Suck", "Left": "Left", "Right": "Right",': '"Wait": "等待", "Suck": "吸塵", "Left": "往左", "Right": "往右",'
  print(f'It chooses "{WORDS[max(worth, key=worth.get)]}".'): print(f"它會選「{WORDS[max(worth, key=worth.get)]}」。")
  explorer -> performer [taillabel="experiments" labeldistance=11.5 labelangle=-13]: explorer -> performer [taillabel="提議實驗" labeldistance=8.5 labelangle=-18]
  x_label="step",: x_label="步數",
