"""A widget's controls, its picture and Python agree, whatever the reader does between moves."""

import pytest
from playwright.sync_api import expect

CONTROLS = """from bowdrill.show import choice, interact, slider, toggle
interact(lambda n, c, t: f"{n} {c} {t}", n=slider(0, 5), c=choice("abc"), t=toggle())"""
BOARD = """from bowdrill.show import grid, interact, row
walls = set()
def draw():
    marks = ["#" if x in walls else "." for x in range(3)]
    return row(grid([marks]), grid([[len(walls)]]))
interact(draw, on_click=lambda y, x: walls.add(x))"""
PLAYER = "from bowdrill.show import steps\nsteps(range(1, {} + 1))"


def settings_of(cell):
    """Returns what the controls show, in the words of the widget's own picture."""
    number = cell.output.get_by_role("slider").input_value()
    letter = cell.output.get_by_role("combobox").input_value()
    return f"{number} {letter} {cell.output.get_by_role('checkbox').is_checked()}"


def set_every_control(cell):
    cell.output.get_by_role("slider").press("End")
    cell.output.get_by_role("combobox").press("End")
    cell.output.get_by_role("checkbox").click()


def frame_of(cell):
    return cell.output.locator(".bd-frame")


def restart(cell):
    cell.page.get_by_role("button", name="Menu").click()
    cell.page.get_by_role("button", name="Restart").click()


def reset(cell):
    cell.press("reset")


def test_after_back_the_controls_match_the_picture(page, open_cells):
    (cell,) = open_cells(CONTROLS, execute=True)
    set_every_control(cell)
    expect(frame_of(cell)).to_have_text("5 c True")
    page.goto(page.url + "slides.html")
    page.go_back()
    cell.editor.wait_for()  # By now the browser has put back whatever it remembers of the form.
    assert settings_of(cell) == frame_of(cell).inner_text() == "0 a False"


@pytest.mark.parametrize(("before", "after"), [(3, 5), (5, 3)])
def test_play_goes_to_the_last_frame_of_the_edited_code(open_cells, before, after):
    (cell,) = open_cells(PLAYER.format(before), execute=True)
    cell.write(PLAYER.format(after))
    cell.output.get_by_role("button", name="Play").click()
    expect(cell.output.locator(".bd-value")).to_have_text(f"{after} / {after}")
    expect(frame_of(cell)).to_have_text(str(after))
    expect(cell.output.get_by_role("button", name="Play")).to_be_visible()


def test_controls_that_an_edit_replaces_match_the_picture(open_cells):
    (cell,) = open_cells(CONTROLS, execute=True)
    set_every_control(cell)
    expect(frame_of(cell)).to_have_text("5 c True")
    cell.write(CONTROLS.replace("abc", "ab"))
    cell.output.get_by_role("slider").press("ArrowLeft")
    expect(frame_of(cell)).to_have_text("4 b True")
    assert settings_of(cell) == "4 b True"
    expect(cell.output.locator(".bd-value")).to_have_text("4")


@pytest.mark.parametrize("start_over", [restart, reset])
@pytest.mark.parametrize("is_stored", [True, False])
def test_starting_over_takes_the_moves_off_the_board(open_cells, start_over, is_stored):
    (cell,) = open_cells(BOARD, execute=is_stored)
    squares = cell.output.locator("[data-square]")
    if not is_stored:
        cell.result()
    squares.nth(0).click()
    expect(squares).to_have_text(list("#..1"))
    start_over(cell)
    if start_over is reset and not is_stored:
        expect(squares).to_have_count(0)
        return
    expect(squares).to_have_text(list("...0"))
    squares.nth(2).click()
    expect(squares).to_have_text(list("..#1"))


def test_try_again_keeps_the_controls_as_they_were_set(page, open_cells):
    page.context.route("**/start.pack", lambda route: route.abort())
    (cell,) = open_cells(CONTROLS, execute=True)
    set_every_control(cell)
    expect(cell.element).to_have_attribute("data-state", "error")
    page.context.unroute("**/start.pack")
    cell.notice.get_by_role("button", name="Try again").click()
    expect(cell.element).to_have_attribute("data-state", "done")
    expect(frame_of(cell)).to_have_text("5 c True")
    assert settings_of(cell) == "5 c True"


def test_only_the_first_grid_takes_clicks(open_cells):
    (cell,) = open_cells(BOARD, execute=True)
    squares = cell.output.locator("[data-square]")
    for column, marks in [(1, ".#.1"), (2, ".##2")]:  # The stored frame, and then a live one.
        expect(cell.output.get_by_role("button")).to_have_count(3)
        squares.last.click()
        squares.nth(column).click()
        expect(squares).to_have_text(list(marks))
