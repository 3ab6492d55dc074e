# How the code of this lesson differs from the English. The translations are model-translated.
# `make sync` applies this table, and docs/languages.md explains it.
translated:
  worlds: 個世界
  cavity {probability(DENTIST, cavity):.2f}: 蛀牙 {probability(DENTIST, cavity):.2f}
  ache   {probability(DENTIST, ache):.2f}: 牙痛 {probability(DENTIST, ache):.2f}
  both   {probability(DENTIST, cavity, ache):.2f}: 都有 {probability(DENTIST, cavity, ache):.2f}
  cavity or ache {either(DENTIST, cavity, ache):.2f}: 蛀牙或牙痛 {either(DENTIST, cavity, ache):.2f}
  P(cavity | ache) = {conditional(DENTIST, cavity, ache):.2f}: P(蛀牙 | 牙痛) = {conditional(DENTIST, cavity, ache):.2f}
  ache: 牙痛
  ¬ache: 不痛
  catch: 卡住
  ¬catch: 沒卡
  '{hurts}, {sticks}': '{hurts}、{sticks}'
  P(cavity | evidence)\n= orange / coloured = {p:.3f}: P(蛀牙 | 證據)\n= 橘色 / 所有上色的格子 = {p:.3f}
  unknown: 不知道
  'yes': 是
  'no': 否
  Probe catches: 探針卡住
  (the table says {both:.2f}): （查表得到 {both:.2f}）
  'anyone:       ': 所有的病人：
  'with a cavity:': 已知有蛀牙：
  '{before:.2f}, and with an ache {after:.2f}': '{before:.2f}，再加上牙痛 {after:.2f}'
  rain: 下雨
  Each of these rules the other out, which tells us a lot.: 其中一個成立，另一個就不可能成立，這可是很有用的消息。
  A coin says nothing about the sky. Did you use isclose?: 硬幣和天氣無關。你有用 isclose 嗎？
  An ache makes a cavity more likely.: 牙痛會提高蛀牙的機率。
  ill: 生病
  healthy: 健康
  P(ill | positive) = {p:.3f}: P(生病 | 陽性) = {p:.3f}
  ill, positive: 生病，陽性
  ill, negative: 生病，陰性
  healthy, positive: 健康，陽性
  healthy, negative: 健康，陰性
  Prior (%): 事前機率（%）
  False positives (%): 偽陽性率（%）
  normally: 平常時期
  outbreak: 疫情期間
  '{when}: P(meningitis | stiff) = {p:.4f}': '{when}：P(腦膜炎 | 脖子僵硬) = {p:.4f}'
  Update the belief.: 在這裡更新 belief。
  With no results, the prior stands.: 還沒檢驗，答案就是事前機率。
  One positive result is the example above.: 只驗一次且為陽性，就是前面的例子。
  Each posterior is the next test's prior.: 這一次的事後機率，就是下一次的事前機率。
  A negative result is evidence too, with likelihoods of its own.: 陰性也是證據，它有自己的概似度。
  Use every result in the list.: 串列裡的每個結果都要用到。
  dry: 沒下雨
  take it: 帶傘
  leave it: 不帶
  'Best action:': 最佳行動：
  Expected utility: 期望效用
  P(rain): 下雨的機率
same:
- Cavity
- Toothache
- Catch
- orange
- blue
- Coin
- Sky
- H
- sun
- snow
- T
lines:
  toothache=choice(known, True, label="Toothache"),: toothache=choice(known, True, label="牙痛"),
  '("H", "sun"): 0.07, ("H", "rain"): 0.03, ("H", "snow"): 0,': '("H", "sun"): 0.07, ("H", "rain"): 0.03, ("H", "snow"): 0,'
  '("T", "sun"): 0.63, ("T", "rain"): 0.27, ("T", "snow"): 0,': '("T", "sun"): 0.63, ("T", "rain"): 0.27, ("T", "snow"): 0,'
  'for sky in ["sun", "rain", "snow"]:': 'for sky in ["sun", "rain", "snow"]:'
