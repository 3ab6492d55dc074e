"""Pictures of tic-tac-toe boards, and of a search working through its tree."""

from collections.abc import Iterator, Mapping

from bowdrill.show import Picture, graph, grid
from snippets.calls import Call, returns
from snippets.tictactoe import Board, Move

MAX_NODES = 60
INK, GREY, EMBER, BLUE = "#26211c", "#a8a29b", "#c8480f", "#1769aa"
MARK_COLORS = {"X": EMBER, "O": BLUE}
NEWEST = "#fbe99a"
NUMBER_LAYOUT = "ranksep=0.4 nodesep=0.45"
# Edges join the middle squares of the bottom and top rows.
BOARD_LAYOUT = 'ranksep=0.25 nodesep=0.16 edge [tailport="s7:s" headport="s1:n"]'


def signed(value: float) -> str:
    """A draw is ±0, because a bare 0 looks like an O."""
    return f"{value:+g}".replace("-", "−") if value else "±0"


def board_picture(
    board: Board,
    labels: Mapping[Move, object] | None = None,
    shades: Mapping[Move, float | str] | None = None,
    size: float = 4.2,
) -> Picture:
    """A board, with a label and a colour on the free squares given."""
    texts = [(labels or {}).get(move, mark.strip(".")) for move, mark in enumerate(board)]
    taken = {move: "grey" for move, mark in enumerate(board) if mark != "."}
    colors = {divmod(move, 3): shade for move, shade in {**taken, **(shades or {})}.items()}
    return grid([texts[0:3], texts[3:6], texts[6:9]], colors, size=size)


def values_picture(board: Board, values: Mapping[Move, float], size: float = 4.2) -> Picture:
    """Each move's value: green wins, red loses."""
    labels = {move: signed(value) for move, value in values.items()}
    shades = {move: "green" if value > 0 else "red" for move, value in values.items() if value}
    return board_picture(board, labels, shades, size)


def trials_picture(board: Board, trials: Mapping[Move, int], size: float = 4.2) -> Picture:
    """How often each move was tried: the more, the greener."""
    most = max(trials.values(), default=0) or 1
    return board_picture(board, trials, {move: n / most for move, n in trials.items()}, size)


def tree_frames(whole: Call, description: str, searched: Call | None = None) -> list[Picture]:
    """The tree before the search, then once more for each call that returns.

    `searched` is a search of the same boards that may skip some; those are greyed out.
    """
    if len(list(returns(whole))) > MAX_NODES:
        raise ValueError(f"this tree has over {MAX_NODES} nodes: too many to draw")
    order = list(returns(searched or whole))
    layout = BOARD_LAYOUT if isinstance(whole.argument, str) else NUMBER_LAYOUT
    frames = []
    for count in range(len(order) + 1):
        lines = "\n".join(branch(whole, order[-1], order[:count], "n", skipped=False))
        frames.append(graph(f"digraph {{ splines=false {layout}\n{lines} }}", description))
    return frames


def branch(
    node: Call, call: Call | None, done: list[Call], name: str, skipped: bool
) -> Iterator[str]:
    """Graphviz lines for a node and all below it. `call` is the search's visit to it, if any."""
    finished = call if call in done else None
    fill = NEWEST if finished and finished is done[-1] else "transparent"
    is_board = isinstance(node.argument, str)
    if is_board:
        value = signed(finished.result) if finished else "?"
        stopped = finished is not None and len(finished.children) < len(node.children)
        yield f"{name} [{board_node(node.argument, value, fill, skipped, at_least=stopped)}]"
        if not node.children and "." in node.argument:
            # Keeps the space under an early win empty: a board there would look like its child.
            yield f"{name} -> {name}_gap [style=invis]"
            yield f"{name}_gap [{board_node(node.argument, '?', 'transparent', False)} style=invis]"
    else:
        yield f"{name} [{number_node(node, finished is not None, name.count('_'), fill)}]"
    visits = call.children if call else []
    chosen = None
    if finished:
        wanted = -finished.result if is_board else finished.result
        chosen = next((visit for visit in visits if visit.result == wanted), None)
    for index, child in enumerate(node.children):
        same = (visit for visit in visits if visit.argument == child.argument)
        visit = child if call is node else next(same, None)
        cut = skipped or (finished is not None and visit is None)
        look = f'color="{GREY}" style=dashed' if cut else f'color="{INK}"'
        if visit and visit is chosen:
            look = 'color="#2e7d32" penwidth=4'
        yield f"{name} -> {name}_{index} [arrowhead=none {look}]"
        yield from branch(child, visit, done, f"{name}_{index}", cut)


def number_node(node: Call, finished: bool, depth: int, fill: str) -> str:
    """A square for my turn, a circle for the opponent's, a bare number for a leaf."""
    shape, color = [("square", EMBER), ("circle", BLUE)][depth % 2]
    label = node.result if finished or not node.children else "?"
    side = 0.85 if node.children else 0.6
    return (
        f'label="{label}" shape={shape if node.children else "plaintext"} color="{color}"'
        f' style=filled fillcolor="{fill}" penwidth=3 fontsize=26'
        f" fixedsize=true width={side} height={side}"
    )


def board_node(board: Board, value: str, fill: str, skipped: bool, at_least: bool = False) -> str:
    """A small board, then the side to move and its value. Fixed sizes keep the frames still."""
    ink = GREY if skipped else INK
    colors = {} if skipped else MARK_COLORS
    mover = "X" if board.count(".") % 2 else "O"
    bound = "≥" if at_least else ""
    # A phone shrinks a drawing only while its text is legible. With marks this big, six boards fit.
    squares = [
        f'<td port="s{square}" fixedsize="true" width="22" height="22">'
        f'<font color="{colors.get(mark, ink)}" point-size="19"><b>{mark}</b></font></td>'
        for square, mark in enumerate(board.replace(".", " "))
    ]
    squares[2] += (
        f'<td rowspan="3" border="0" fixedsize="true" width="38" height="66" bgcolor="{fill}">'
        f'<font color="{colors.get(mover, ink)}" point-size="18">{mover}{bound}</font><br/>'
        f'<font color="{ink}" point-size="22">{value}</font></td>'
    )
    body = "".join(f"<tr>{''.join(squares[start : start + 3])}</tr>" for start in (0, 3, 6))
    return (
        'shape=plain label=<<table border="0" cellborder="1" cellspacing="0" cellpadding="0"'
        f' color="{ink}">{body}</table>>'
    )
