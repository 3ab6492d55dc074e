# How the code of this lesson differs from the English. The translations are model-translated.
# `make sync` applies this table, and docs/languages.md explains it.
translated:
  Learnt chance of heads: 學到的正面機率
  Toss: 第幾次
