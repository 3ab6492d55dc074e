# How the code of this lesson differs from the English. The translations are model-translated.
# `make sync` applies this table, and docs/languages.md explains it.
translated:
  '{strokes} strokes: {heat} degrees': 拉了 {strokes} 下：{heat} 度
  Fire!: 著火了！
  No fire yet.: 還沒有火。
  dry grass: 乾草
  Blow gently on the: 輕輕吹一吹
  Fire after {strokes} strokes.: 第 {strokes} 下著火了
  wood: 木頭的溫度
  catches fire: 燃點
  strokes: 拉弓次數
  degrees: 溫度
  Effort: 力道
  Wet wood does not catch.: 濕木頭點不著。
  Exactly 400 is hot enough.: 剛好 400 度也算。
  That is not hot enough.: 溫度還不夠。
