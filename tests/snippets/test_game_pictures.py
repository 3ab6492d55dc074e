import re

import pytest

from bowdrill.show.bundles import GRAPHVIZ
from slides.drawing.games import tree_frames
from snippets.calls import call_tree
from snippets.game_search import alpha_beta, negamax
from snippets.game_tree import minimax


def sources(*arguments, **options):
    return [frame.bundle[GRAPHVIZ] for frame in tree_frames(*arguments, "A tree", **options)]


def edges(dot, look):
    return re.findall(rf"-> (\w+) \[.*{look}", dot)


def test_values_appear_from_the_leaves_up_even_when_leaves_repeat():
    frames = sources(call_tree(minimax, [[2, 2], [7, 5]], True))
    assert [dot.count('label="?"') for dot in frames] == [3, 3, 3, 2, 2, 2, 1, 0]
    assert edges(frames[-1], "penwidth") == ["n_0_0", "n_1", "n_1_1"]


def test_skipped_boards_turn_grey_only_once_their_parent_has_returned():
    board = "XXOOO.X.."
    frames = sources(call_tree(negamax, board), searched=call_tree(alpha_beta, board))
    assert [len(edges(dot, "dashed")) for dot in frames] == [0] * 7 + [2, 2, 4, 4]
    assert re.findall(r"≥</font><br/><font[^>]*>([^<]*)", frames[-1]) == ["+2", "+2"]


def test_the_space_under_an_early_win_is_kept_empty():
    frames = sources(call_tree(negamax, "XOXOOX..."))
    assert edges(frames[0], "invis") == ["n_0_0_gap", "n_2_gap"]


def test_a_tree_too_big_to_read_is_refused():
    with pytest.raises(ValueError, match="too many to draw"):
        sources(call_tree(negamax, "XO..X...O"))
