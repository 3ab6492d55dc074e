"""The training lab, in Chromium."""

import random
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from bench.lab_rows import LESSON_MLP, LOSS_TOLERANCE, run_steps, step_pages
from tests.course.digit_widgets import (
    MNIST,
    choose,
    draw,
    guesses,
    on_plain_http,
    press,
    publish_widget,
    train,
    watch_downloads,
)
from tests.course.handwriting import PLACES, SHAPES, strokes

QUICK = {"digits": 500, "epochs": 2}
ENDLESS = {"layers": 4, "units": 512, "batchSize": 10, "epochs": 100, "learningRate": 0.01}


@pytest.fixture
def lab(page, publish):
    page.goto(on_plain_http(publish_widget(publish, "training-lab")) + "slides.html#/1")
    return page.locator("bd-training-lab")


def accuracy(verdict):
    return float(re.search(r"([\d.]+)%", verdict)[1])


def memory(page):
    """Tensors, buffers and bytes of wasm memory, from TF.js's own engine in the worker."""
    [worker] = page.workers
    return worker.evaluate(
        """() => {
        const { state, backend } = _tfengine;
        return [state.numTensors, backend.numDataIds(), backend.wasm.HEAPU8.length];
        }"""
    )


def test_trains_and_the_result_reads_a_drawing(lab):
    press(lab, "Try it")
    expect(lab.get_by_text("Train a network first")).to_be_visible()
    assert accuracy(train(lab)) > 90
    expect(lab.locator(".lab-chart .mark-line path")).to_have_count(4)
    press(lab, "Try it")
    draw(lab, strokes(SHAPES[3][0], PLACES["small, top left"], random.Random(0)))
    assert guesses(lab) == ["3"]
    choose(lab, activation="tanh")
    expect(lab.locator(".lab-news")).to_contain_text("The last run: ")


def test_every_setting_changes_the_code_and_the_run(lab):
    def outcome(**settings):
        train(lab, **settings)
        press(lab, "Try it")
        if not lab.locator(".pad path").get_attribute("d"):
            draw(lab, [[(0.2, 0.2), (0.8, 0.2), (0.4, 0.8)]])
        guesses(lab)
        bars = lab.locator("td").evaluate_all("cells => cells.map(cell => cell.style.cssText)")
        return lab.locator("pre").text_content(), bars

    before = outcome(**QUICK)
    assert outcome() == before, "Runs are seeded"
    changes = {
        "layers": 2,
        "units": 16,
        "activation": "tanh",
        "dropout": 0.2,
        "learningRate": 0.03,
        "divisor": 1,
        "batchSize": 100,
        "epochs": 1,
        "digits": 1000,
    }
    assert lab.locator("select").count() == len(changes)
    for name, value in changes.items():
        after = outcome(**{name: value})
        assert after[0] != before[0] and after[1] != before[1], name
        before = after


def test_the_keras_code_runs_and_learns_as_the_lab_does(lab):
    ours = accuracy(train(lab, layers=2, activation="tanh", dropout=0.2, epochs=5))
    program = f"""
import keras, pathlib, snippets.mnist
keras.datasets.mnist.load_data = lambda: snippets.mnist.read_mnist(pathlib.Path({str(MNIST)!r}))
keras.utils.set_random_seed(0)
{lab.locator("pre").text_content()}
print(model.count_params(), model.history.history["val_acc"][-1])"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    weights, theirs = printed.split()[-2:]
    assert int(weights) == 785 * 64 + 65 * 64 + 65 * 10
    assert ours == pytest.approx(100 * float(theirs), abs=2)


@pytest.mark.parametrize(
    "design",
    [
        {"digits": 1500},
        {"digits": 230, "batchSize": 50, "activation": "relu", "divisor": 255, "layers": 3},
    ],
)
def test_steps_have_the_losses_of_stock_tfjs(browser, design):
    with step_pages(browser) as pages:
        ours, stock = (run_steps(pages, side, LESSON_MLP | design) for side in ("lab", "stock"))
    assert len(ours["losses"]) >= 3
    assert ours["losses"] == pytest.approx(stock["losses"], rel=LOSS_TOLERANCE)


def test_curves_grow_until_stop_and_the_network_is_kept(lab):
    choose(lab, **ENDLESS, digits=500)
    press(lab, "Train")
    lines = lab.locator(".lab-chart .mark-line path")
    expect(lines).to_have_count(4)
    expect(lines.first).not_to_have_attribute("d", lines.first.get_attribute("d"))
    expect(lab.locator("select[name=units]")).to_be_disabled()
    press(lab, "Stop")
    expect(lab).to_contain_text("Stopped. Validation accuracy after epoch", timeout=2000)
    press(lab, "Try it")
    press(lab, "Pick a test digit")
    expect(lab.locator(".pad-guess")).to_have_text(re.compile(r"\d"))


def test_stop_ends_a_download_that_hangs(page, lab):
    page.context.route("**/train-1.bin", lambda route: None)
    choose(lab, digits=10_000)
    press(lab, "Train")
    expect(lab).to_contain_text("Downloading… 50%")
    press(lab, "Stop")
    expect(lab).to_contain_text("Stopped.")
    assert "Validation accuracy" in train(lab, **QUICK)


def test_explains_runs_that_go_wrong(lab):
    assert "overfitting" in train(lab, digits=500, epochs=100, learningRate=0.3)
    verdict = train(lab, epochs=2, learningRate=10)
    assert "diverged" in verdict and verdict.endswith("Lower the learning rate.")
    expect(lab).to_contain_text("Loss (log scale)")
    verdict = train(lab, layers=4, units=256, learningRate=100, divisor=1)
    assert "no longer a number" in verdict and "scale the pixels" in verdict
    press(lab, "Try it")
    expect(lab.locator(".pad")).to_be_hidden()
    verdict = train(lab, activation="sigmoid", learningRate=0.01, divisor=255)
    assert "little better than guessing" in verdict


def test_repeated_runs_leak_nothing(page, lab):
    def one_of_each():
        assert "diverged" in train(lab, **QUICK, layers=4, units=256, learningRate=100, divisor=1)
        choose(lab, **ENDLESS, divisor=255)
        press(lab, "Train")
        expect(lab).to_contain_text("of 100")
        press(lab, "Stop")
        assert "Validation" in train(lab, **QUICK, layers=1, dropout=0.5, batchSize=50)
        return memory(page)

    one_of_each()
    settled = one_of_each()
    assert one_of_each() == settled
    assert settled[0] == 5, "Two kernels, two biases and the learning rate"


def test_fetches_only_the_digits_asked_for(page, lab):
    downloads = watch_downloads(page)
    page.reload(wait_until="networkidle")
    choose(lab, digits=60_000)
    expect(lab).to_contain_text("about 10 MB")
    assert downloads == []
    train(lab, **QUICK)
    assert [name for name in downloads if name.endswith(".bin")] == ["train-0.bin"]
    assert accuracy(train(lab, digits=60_000, layers=0, epochs=1, batchSize=100)) > 88
    assert [name for name in downloads if name.endswith(".bin")] == [
        f"train-{index}.bin" for index in range(12)
    ]


def test_a_damaged_download_can_be_tried_again(page, lab):
    page.context.route("**/train-0.bin", lambda route: route.fulfill(body="Sign in"), times=1)
    assert "did not download" in train(lab, **QUICK)
    press(lab, "Try again")
    expect(lab).to_contain_text("Validation accuracy")


def test_curves_that_failed_to_download_can_be_tried_again(page, lab):
    page.context.route("**/vega.js", lambda route: route.abort(), times=1)
    assert "Validation accuracy" in train(lab, **QUICK)
    press(lab, "Try again")
    expect(lab.locator(".lab-chart .mark-line path")).to_have_count(4)
