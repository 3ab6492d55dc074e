"""Checks what `python -m course.mnist` built. Nothing here trains a Keras model."""

import json
import os
import re
import subprocess
import sys

import nbformat
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from course import CHECKOUT
from course.mnist.__main__ import DATA, OUTPUT
from snippets import network as nn
from snippets.mnist import flattened, one_hot, read_mnist

pytestmark = pytest.mark.course

MODELS = OUTPUT / "public" / "models"
LESSON_DATA = OUTPUT / "mnist"


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def keras_says(name):
    return np.load(LESSON_DATA / f"{name}-probabilities.npy")


def tfjs_says(name, backend, count=10000):
    script = CHECKOUT / "tests" / "course" / "tfjs_predict.mjs"
    model, images = MODELS / name / "model.json", DATA / "t10k-images-idx3-ubyte"
    command = ["node", script, backend, model, images, str(count)]
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return np.frombuffer(output, np.float32).reshape(count, 10)


@pytest.fixture(scope="module")
def mnist():
    return read_mnist(DATA)


@pytest.fixture(scope="module")
def values():
    return read_json(OUTPUT / "values.json")


@pytest.mark.parametrize(("name", "low", "high"), [("mlp", 0.903, 0.923), ("cnn", 0.993, 1)])
def test_tfjs_agrees_with_keras_and_reaches_the_quoted_accuracy(name, low, high, mnist, values):
    _, (_, labels) = mnist
    keras, tfjs = keras_says(name), tfjs_says(name, "wasm")
    assert_allclose(tfjs, keras, atol=1e-4, rtol=0)
    assert np.mean(tfjs.argmax(axis=1) == keras.argmax(axis=1)) >= 0.9999
    assert low <= np.mean(tfjs.argmax(axis=1) == labels) <= high
    assert values[f"{name}.accuracy"] == f"{np.mean(keras.argmax(axis=1) == labels):.2%}"


@pytest.mark.parametrize("name", ["mlp", "cnn"])
def test_the_plain_javascript_back_end_agrees_too(name):
    assert_allclose(tfjs_says(name, "cpu", 50), keras_says(name)[:50], atol=1e-4, rtol=0)


def test_downloads_stay_small():
    assert (MODELS / "cnn" / "weights.bin").stat().st_size <= 400_000
    assert sum(path.stat().st_size for path in LESSON_DATA.glob("*.npz")) <= 2_100_000


def test_numpy_runs_the_shipped_weights_as_keras_does(mnist):
    _, (images, _) = mnist
    mlp = list(np.load(LESSON_DATA / "mlp.npz").values())
    assert b"".join(w.tobytes() for w in mlp) == (MODELS / "mlp" / "weights.bin").read_bytes()
    assert_allclose(nn.mlp_predict(mlp, flattened(images)), keras_says("mlp"), atol=1e-4)


def test_the_lessons_data_is_the_real_data(mnist):
    (images, labels), (test_images, test_labels) = mnist
    digits, guesses = np.load(LESSON_DATA / "digits.npz"), np.load(LESSON_DATA / "guesses.npz")
    assert_array_equal(digits["images"], images[:5000])
    assert_array_equal(digits["labels"], labels[:5000])
    assert_array_equal(digits["test_images"], test_images[:1000])
    assert_array_equal(digits["test_labels"], test_labels[:1000])
    for name in ["mlp", "cnn"]:
        assert_array_equal(guesses[name], keras_says(name).argmax(axis=1))
    assert_array_equal(guesses["cnn_mistakes"], test_images[guesses["cnn"] != test_labels])


@pytest.mark.parametrize("seed", range(3))
def test_the_numpy_network_reads_nine_held_out_digits_in_ten(seed):
    digits = np.load(LESSON_DATA / "digits.npz")
    x, y = flattened(digits["images"]) / 255, one_hot(digits["labels"])
    rng = np.random.default_rng(seed)
    network = nn.new_network(784, 32, 10, rng)
    for _ in range(5):
        nn.train_epoch(network, x[:4000], y[:4000], 0.3, rng)
    assert nn.accuracy(nn.forward(network, x[4000:])[1], y[4000:]) >= 0.9


def test_the_runs_show_what_the_lesson_says_of_them():
    runs = read_json(LESSON_DATA / "histories.json")
    mlp, overfit = runs["mlp"], runs["overfit"]
    assert np.all(np.diff([mlp["acc"], mlp["val_acc"]]) > 0)
    assert np.all(np.diff([mlp["loss"], mlp["val_loss"]]) < 0)
    assert np.all(np.greater(mlp["val_acc"], mlp["acc"]))
    assert overfit["acc"][-1] > overfit["val_acc"][-1] + 0.1
    assert overfit["val_loss"][-1] > 1.1 * min(overfit["val_loss"])
    ranking = ["relu_raw", "sigmoid_scaled", "mlp", "relu_scaled"]
    assert np.all(np.diff([runs[name]["val_acc"][-1] for name in ranking]) > 0)
    assert not np.isfinite(runs["relu_raw"]["loss"][-1])


def test_the_mistakes_are_those_that_the_lesson_points_out(mnist):
    _, (_, labels) = mnist
    guesses = keras_says("mlp").argmax(axis=1)
    assert list(guesses[:10]) == [7, 2, 1, 0, 4, 1, 4, 9, 6, 9]
    counts = nn.confusion(labels, guesses)
    pairs = np.triu(counts + counts.T, 1)
    assert min(pairs[4, 9], pairs[7, 9], pairs[3, 5]) >= np.sort(pairs, axis=None)[-5]


def test_both_notebooks_hold_one_run_that_reproduces_the_shipped_mlp(values):
    english, chinese = (
        nbformat.read(OUTPUT / "notebooks" / language / "tensorflow.ipynb", 4)
        for language in ["en", "zh-TW"]
    )
    nbformat.validate(english)
    for ours, theirs in zip(english.cells, chinese.cells, strict=True):
        is_same = (ours.source, ours.get("outputs")) == (theirs.source, theirs.get("outputs"))
        assert is_same == (ours.cell_type == "code")
    code = [cell for cell in english.cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert not any("snippets" in cell.source for cell in code)
    outputs = [output for cell in code for output in cell.outputs]
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 8
    assert any(f"acc: {values['mlp.accuracy']}" in output.get("text", "") for output in outputs)


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_the_log_on_the_slides_is_that_of_the_shipped_mlp(language, values):
    lesson = nbformat.read(CHECKOUT / f"build/site/{language}/supervised/supervised.ipynb", 4)
    outputs = [output for cell in lesson.cells for output in cell.get("outputs", [])]
    printed = "".join(output.get("text", "") for output in outputs)
    for metric, history in read_json(LESSON_DATA / "histories.json")["mlp"].items():
        logged = re.findall(rf"- {metric}: ([\d.]+)", printed)
        assert logged == [f"{value:.4f}" for value in history]
    assert f"acc: {values['mlp.accuracy']}" in printed


def test_an_unchanged_build_does_not_load_tensorflow():
    # With these two blocked, any attempt to train fails at once.
    program = (
        "import sys; sys.modules.update(keras=None, tensorflow=None);"
        "from course.mnist.__main__ import main; main()"
    )
    assert subprocess.check_output([sys.executable, "-c", program]) == b""


def test_missing_data_is_explained(tmp_path):
    result = subprocess.run(
        [sys.executable, "-m", "course.mnist"],
        env=os.environ | {"MNIST_DIR": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1
    assert "train-images-idx3-ubyte is missing" in result.stderr
