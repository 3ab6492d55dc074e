import pygraphviz

from bowdrill.show.bundles import GRAPHVIZ
from slides.drawing.search import frames, road_map
from snippets.romania import ROMANIA
from snippets.routes import Route
from snippets.search import bidirectional, breadth_first, iterative_deepening

TRIP = Route(ROMANIA, "Arad", "Bucharest")


def drawn_roads(roads):
    graph = pygraphviz.AGraph(string=road_map(roads, "").bundle[GRAPHVIZ])
    return [(*edge, edge.attr["label"] or "", edge.attr["dir"] or "") for edge in graph.edges()]


def test_a_frame_keeps_the_frontier_as_it_was():
    second = list(frames("Arad", breadth_first(TRIP)))[1]
    assert [node.state for node in second.frontier] == ["Timisoara", "Zerind"]
    assert second.examined == {"Arad", "Sibiu"}


def test_each_round_of_iterative_deepening_starts_on_a_clean_map():
    starts = [f for f in frames("Arad", iterative_deepening(TRIP)) if f.node.depth == 0]
    assert [frame.examined for frame in starts] == [{"Arad"}] * 4


def test_a_city_in_both_frontiers_shows_both_depths():
    fourth = list(frames("Arad", bidirectional(TRIP)))[3]
    dot = road_map(ROMANIA, "", fourth, lambda node: node.depth).bundle[GRAPHVIZ]
    assert r"Fagaras\n1, 2" in dot


def test_a_two_way_road_is_drawn_once():
    assert [direction for *_, direction in drawn_roads(ROMANIA)] == ["none"] * 23


def test_a_map_of_the_students_own_keeps_its_names_and_one_way_roads():
    roads = {"台北": {'The "port"': 28}, 'The "port"': {}}
    assert drawn_roads(roads) == [("台北", 'The "port"', "28", "")]
