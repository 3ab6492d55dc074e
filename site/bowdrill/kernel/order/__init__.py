"""Lets cells run in any order, by finding the earlier cells that one needs.

`scan` reads a cell's code into its `effects`, `flow` follows those down the page, and `history`
compares that with what has run.
"""
