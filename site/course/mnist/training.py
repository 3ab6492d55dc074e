"""The training runs. Each writes its results into the folder that it is given."""

import json
from pathlib import Path

import keras
import numpy as np

from snippets.keras_cnn import build_cnn, fit_cnn
from snippets.keras_mlp import build_mlp, fit_mlp, overfit
from snippets.mnist import Floats, flattened, load_mnist, one_hot


def train_mlp(folder: Path) -> None:
    model = build_mlp()
    save(model, fit_mlp(model, *training_set()).history, folder)


def train_cnn(folder: Path) -> None:
    model = build_cnn()
    save(model, fit_cnn(model, *training_set()).history, folder)


def run_experiments(folder: Path) -> None:
    """Trains the runs that the lesson compares `mlp` with. None of them sees the test set."""
    x, y = training_set()
    scaled = x / np.float32(255)
    histories = {}
    for name, fit, activation, pixels in [
        ("sigmoid_scaled", fit_mlp, "sigmoid", scaled),
        ("relu_raw", fit_mlp, "relu", x),
        ("relu_scaled", fit_mlp, "relu", scaled),
        ("overfit", overfit, "relu", scaled),
    ]:
        print(f"Experiment: {name}", flush=True)
        histories[name] = fit(build_mlp(activation), pixels, y).history
    (folder / "histories.json").write_text(json.dumps(histories))


def training_set() -> tuple[Floats, Floats]:
    (images, labels), _ = load_mnist()
    return flattened(images), one_hot(labels)


def save(model: keras.Model, history: dict[str, list[float]], folder: Path) -> None:
    """Writes the model, its history, and what it says of each test image."""
    _, (images, _) = load_mnist()
    model.save(folder / "model.keras")
    (folder / "histories.json").write_text(json.dumps({model.name: history}))
    np.save(folder / "probabilities.npy", model.predict(flattened(images), 500, verbose=0))
