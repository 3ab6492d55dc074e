# How the code of this lesson differs from the English. The translations are model-translated.
# `make sync` applies this table, and docs/languages.md explains it.
translated:
  A judge exchanges typed messages with a hidden person and a hidden machine: 裁判隔著牆，用文字分別和一個人、一台機器對話
  Judge:\nwhich is which?: 裁判：\n哪一個是人？
  out of sight: 看不到
  Person: 人
  Machine: 機器
  typed messages: 文字訊息
  First neurons: 最早的神經元
  Search and symbols: 搜尋與符號
  Expert systems: 專家系統
  Probability and learning: 機率與機器學習
  Big data: 大數據
  Deep learning: 深度學習
  First winter: 第一次寒冬
  Second winter: 第二次寒冬
  The eras and winters of AI, from 1943 to 2025: 1943 到 2025 年間，AI 的各個時期與兩次寒冬
  veto: 否決
  A neuron with inputs a and b, and a veto: 一個神經元，有 a、b 兩個輸入和一個否決訊號
  output: 輸出
  Threshold: 閾值
  Veto: 否決
  Inputs a and b each excite one neuron and veto the other. A third neuron fires if either of those does: 輸入 a 和 b 各自激發一個神經元、否決另一個；這兩個只要有一個激發，第三個神經元就激發
  Two sensors are enough.: 兩個感測器觸發就該響了。
  One sensor is not enough.: 只有一個感測器還不夠。
  Muting beats every sensor.: 靜音時，再多感測器都不該響。
  food, bell: 食物、鈴聲
  meal  food  bell  bell alone: 餐次   食物   鈴聲  只搖鈴
  drools: 流口水
  Each weight should lose a quarter of itself.: 每個權重都該少掉自己的四分之一。
  Fade first, then add the increase.: 要先衰減，再加上增量。
  Nothing grows when the output is 0.: 輸出是 0 的時候，權重不會增加。
  '{seconds:,.10g} seconds': '{seconds:,.10g} 秒'
  '{seconds / year:,.0f} years': '{seconds / year:,.0f} 年'
  '{length:2} steps: {wait}': '{length:2} 步：{wait}'
  has feathers: 有羽毛
  is a bird: 是鳥
  can fly: 會飛
  swims: 會游泳
  needs a pond with a roof: 要養在有頂的水池
  A penguin {fact}.: 企鵝{fact}。
same:
- rounded,filled
- a
- b
- a b  AND  OR  NOT a
- keep
- T
- L
- X
- orange
- blue
