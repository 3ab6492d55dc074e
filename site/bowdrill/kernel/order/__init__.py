"""Makes Run on any cell give what the page gives from the top.

`session` runs the earlier cells, `watch` cuts one short if it is slow or asks for input, and
`needs` judges from the `names` in the code whether that could matter.
"""
