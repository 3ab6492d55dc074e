# How the code of this lesson differs from the English. The translations are model-translated.
# `make sync` applies this table, and docs/languages.md explains it.
translated:
  John calls: John 來電
  Mary calls: Mary 來電
  Wet grass: 草地濕
  Cavity has arrows to Toothache and Catch. Weather stands alone.: 蛀牙有箭頭指向牙痛和探針卡住；天氣沒有和任何節點相連。
  Weather: 天氣
  Cavity: 蛀牙
  Toothache: 牙痛
  Catch: 探針卡住
  Burglary and Earthquake point to Alarm, which points to JohnCalls and MaryCalls.: 竊盜和地震指向警報，警報再指向 John 來電和 Mary 來電。
  worlds: 個世界
  burglary {answer[True]:.3f}: 遭竊 {answer[True]:.3f}
  'yes': 是
  'no': 否
  burglary {thief[True]:.3f}: 遭竊 {thief[True]:.3f}
  What does the news depend on directly?: 快報直接受哪個變數影響？
  It reports 80% of earthquakes.: 有地震時，八成會發布快報。
  0.1% is 0.001.: 0.1% 是 0.001。
  '{arrows} arrows, {numbers} numbers': '{arrows} 個箭頭，{numbers} 個數字'
  Order: 順序
  '0.1 ** {n} = {plain:<7.1g} logarithm: {log:.1f}': '{n} 個 0.1 相乘：{plain:<7.1g} 對數：{log:.1f}'
  '{step.name}: {step.product.logs.size} entries': '{step.name}：{step.product.logs.size} 個數字'
  '{name}: multiply its factors': '{name}：把含有它的因子相乘'
  product: 乘積
  '{name}: sum it out': '{name}：把它加總消去'
  Normalise: 正規化
  Does it rain on day 0, 1, 2, ...?: 第 0、1、2……天有沒有下雨？
  'Flu first:': 先消去 Flu：
  'cheap order:': 鄰居少的優先：
  H: 正
  T: 反
  exact {chain_rule(LAWN, wanted):.3f}: 精確值 {chain_rule(LAWN, wanted):.3f}
  estimate {guess[True]:.3f}: 估計值 {guess[True]:.3f}
  exact    {exact:.3f}: 精確值 {exact:.3f}
  rain {weighted[True]:.3f}: 下雨 {weighted[True]:.3f}
  'Only evidence counts: the other values were drawn fairly.': 只有證據要算進權重，其他的值本來就是照機率抽的。
  Use the probability of the value that was seen, even if it is False.: 要用觀察到的那個值的機率，即使它是 False。
  Multiply over all the evidence.: 每個證據都要乘進去。
  With no evidence, every sample weighs 1.: 沒有證據時，每個樣本的權重都是 1。
  cloudy {given_blanket(LAWN, 'Cloudy', now)[True]:.3f}: 陰天 {given_blanket(LAWN, 'Cloudy', now)[True]:.3f}
  'Rain so far: {rainy} / {n} = {rainy / n:.3f}': 到目前為止下雨的比例：{rainy} / {n} = {rainy / n:.3f}
  rain {walked[True]:.3f}: 下雨 {walked[True]:.3f}
  rejection: 拒絕抽樣
  likelihood weighting: 概似加權
  Gibbs: 吉布斯抽樣
  exact: 精確值
  Samples: 樣本數
  P(rain | evidence): P(下雨 | 證據)
  Temperature (°C): 氣溫（°C）
  Density: 機率密度
  Mean μ: 平均數 μ
  Standard deviation σ: 標準差 σ
  cold: 寒冷
  mild: 舒適
  'hot ': 炎熱
  Subsidy and Harvest point to Cost, which points to Buys. Harvest and Cost are continuous.: 補助和收成指向價格，價格指向購買。收成和價格是連續變數。
  Buys: 購買\nBuys
  subsidy: 有補助
  no subsidy: 沒有補助
  'cost {price:>2}: buys {p:.3f}': 價格 {price:>2}：購買 {p:.3f}
  subsidy {belief[True]:.2f}: 有補助 {belief[True]:.2f}
  '{label}: harvest {average(crop):.1f}': '{label}：收成 {average(crop):.1f}'
  node.values and node.parents are lists.: node.values 和 node.parents 都是串列。
  The last number of a row is whatever makes the sum 1.: 每一列的最後一個數，由總和為 1 決定。
  Parents with 3 and 2 values make 3 × 2 rows.: 父節點各有 3 個和 2 個值，就有 3 × 2 列。
  Each row of a three-valued variable needs 2 numbers.: 有三個值的變數，每一列需要 2 個數。
  Cloudy points to Sprinkler and Rain, which both point to WetGrass.: Cloudy 指向 Sprinkler 和 Rain，這兩者再指向 WetGrass。
same:
- Burglary
- Earthquake
- Alarm
- JohnCalls
- MaryCalls
- Cloudy
- Sprinkler
- Rain
- WetGrass
- rounded,filled
- orange
- Alarm | Burglary, Earthquake
- News
- News | Earthquake
- BEAJM
- MJABE
- MJEBA
- f3
- f4
- f5
- f4 × f5
- f6
- P
- D0
- D{i} | D{i - 1}
- D99
- S{i}
- '{s} | Flu'
- Flu
- S0
- A
- B | A
- C | B
- B
- C
- blue
- μ = {mean}, σ = {sd:g}
- Subsidy
- Harvest
- Cost
- sun
- rain
- snow
- Sky
- Free
- Go | Sky, Free
- Sky | A
lines:
  '"Burglary": "Burglary", "Earthquake": "Earthquake", "Alarm": "Alarm",': '"Burglary": "竊盜", "Earthquake": "地震", "Alarm": "警報",'
  '"Cloudy": "Cloudy", "Sprinkler": "Sprinkler",': '"Cloudy": "陰天", "Sprinkler": "灑水器",'
  '"Rain": "Rain", "WetGrass": "Wet grass",': '"Rain": "下雨", "WetGrass": "草地濕",'
  b [label="Burglary"]: b [label="竊盜\nBurglary"]
  e [label="Earthquake"]: e [label="地震\nEarthquake"]
  a [label="Alarm"]: a [label="警報\nAlarm"]
  j [label="JohnCalls"]: j [label="John 來電\nJohnCalls"]
  m [label="MaryCalls"]: m [label="Mary 來電\nMaryCalls"]
  Burglary=choice(known, label="Burglary"),: Burglary=choice(known, label="竊盜"),
  Earthquake=choice(known, label="Earthquake"),: Earthquake=choice(known, label="地震"),
  Alarm=choice(known, label="Alarm"),: Alarm=choice(known, label="警報"),
  s [label="Subsidy"]: s [label="補助\nSubsidy"]
  h [label="Harvest"]: h [label="收成\nHarvest"]
  c [label="Cost"]: c [label="價格\nCost"]
  x_label="Cost", y_label="Density", width=640,: x_label="價格", y_label="機率密度", width=640,
  interact(show_cost, harvest=slider(0, 10, 0.5, 5, "Harvest")): interact(show_cost, harvest=slider(0, 10, 0.5, 5, "收成"))
