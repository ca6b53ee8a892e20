#!/usr/bin/env python3
"""Times and scores ChessVision and the open recognisers from PyPI on the same pictures, on one thread.

Usage: peers.py SET_FOLDER... [--every N]. docs/speed.md says how to install the peers.

No peer finds a board in an arbitrary picture, so each gets it cropped to 400 px. ChessVision reads the same crops,
and the whole pictures too. A time runs from the file to its placement, with the model already loaded.
"""
import argparse
import csv
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from importlib import resources
from pathlib import Path

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", KERAS_BACKEND="torch", CUDA_VISIBLE_DEVICES="")
warnings.filterwarnings("ignore", module="keras")


def refuse_the_network(event, _):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        raise OSError("peers stay off the network")


sys.addaudithook(refuse_the_network)

import cv2
import numpy as np
import torch
from PIL import Image

LAUNCHER = Path(__file__).resolve().parent.parent / "chessvision"
SIDE = 400


def tiles(file, size, mode):
    """Returns the 64 squares as an array of tile, row, column, channel."""
    board = np.asarray(Image.open(file).convert(mode).resize((8 * size, 8 * size), Image.BILINEAR), np.float32)
    return board.reshape(8, size, 8, size, -1).swapaxes(1, 2).reshape(64, size, size, -1)


def spelt(scores, alphabet):
    return "".join(alphabet[best] for best in np.asarray(scores).argmax(1))


def chess_cv_on_mlx():
    import mlx.core
    from chess_cv import load_bundled_model

    net = load_bundled_model("pieces").eval()
    return lambda file: spelt(net(mlx.core.array(tiles(file, 32, "RGB") / 255)), "bknpqrBKNPQR.")


def chess_cv_on_pytorch():
    """The same weights on a runtime that is faster, on a CPU, than the one they come with."""
    import mlx.core
    from chess_cv import get_bundled_weight_path
    from torch.nn import functional

    stored = mlx.core.load(str(get_bundled_weight_path("pieces")))
    weights = {name: torch.tensor(np.array(values)) for name, values in stored.items()}

    def read(file):
        x = torch.from_numpy(tiles(file, 32, "RGB") / 255).permute(0, 3, 1, 2)
        for layer in ("conv1", "conv2", "conv3"):
            x = functional.conv2d(x, weights[layer + ".weight"].permute(0, 3, 1, 2), weights[layer + ".bias"], padding=1)
            x = functional.max_pool2d(x, 2).relu()
        x = functional.linear(x.permute(0, 2, 3, 1).flatten(1), weights["fc1.weight"], weights["fc1.bias"]).relu()
        return spelt(functional.linear(x, weights["fc2.weight"], weights["fc2.bias"]), "bknpqrBKNPQR.")

    return read


def chesspdftofen():
    from chesspdftofen.cnn import get_model

    net = get_model(torch.device("cpu"))
    return lambda file: spelt(net(torch.from_numpy(tiles(file, 64, "L") / 255).reshape(64, 1, 64, 64)), "bknpqr.BKNPQR.")


def board_to_fen():
    """Its own function reloads the model for each picture and runs one tile at a time; this spares it both."""
    from board_to_fen.KerasNeuralNetwork import KerasNeuralNetwork

    net = KerasNeuralNetwork().model
    net.load_weights(str(resources.files("board_to_fen.saved_models") / "november_model_weights.h5"))
    return lambda file: spelt(net(tiles(file, 50, "RGB"), training=False), "bB.kKnNpPqQrR")


PEERS = {
    "chess-cv": chess_cv_on_mlx,
    "chess-cv's weights on PyTorch": chess_cv_on_pytorch,
    "chesspdftofen's classifier": chesspdftofen,
    "board-to-fen": board_to_fen,
}


def squares(placement):
    return re.sub(r"\d", lambda gap: "." * int(gap[0]), placement).replace("/", "")


def crop(picture, corners, file):
    """Writes a board as it appears. Without corners, the picture is taken to be a crop already."""
    image = cv2.imread(str(picture))
    if corners != "-":
        points = np.float32([corner.split(",") for corner in corners.split()])
        points = np.roll(points, -points.sum(1).argmin(), 0)
        side = int(np.linalg.norm(points[0] - points[1]))
        square = np.float32([[0, 0], [side, 0], [side, side], [0, side]])
        image = cv2.warpPerspective(image, cv2.getPerspectiveTransform(points, square), (side, side))
    cv2.imwrite(str(file), cv2.resize(image, (SIDE, SIDE), interpolation=cv2.INTER_AREA), [cv2.IMWRITE_JPEG_QUALITY, 92])
    return file


def run_peer(read, files):
    for file in files[:5]:
        read(file)
    for file in files:
        start = time.perf_counter()
        board = read(file)
        yield 1000 * (time.perf_counter() - start), [board]


def run_chessvision(files):
    printed = subprocess.run([LAUNCHER, "bench", "files", *files], check=True, stdout=subprocess.PIPE, text=True).stdout
    for milliseconds, *placements in map(str.split, printed.splitlines()):
        yield float(milliseconds), [squares(placement) for placement in placements]


def report(name, answers, labels, sets):
    times, exact = [], dict.fromkeys(sets, 0)
    for (milliseconds, boards), label in zip(answers, labels, strict=True):
        truth = squares(label["fen"])
        times.append(milliseconds)
        exact[label["set"]] += truth in boards or truth[::-1] in boards
    print(f"| {name} | {statistics.median(times):.2f} ms |", *(f"{count} |" for count in exact.values()), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+", type=Path, help="folders with a labels.tsv")
    parser.add_argument("--every", type=int, default=1, help="take every Nth board")
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)

    labels = []
    for folder in options.sets:
        with open(folder / "labels.tsv", encoding="utf-8-sig", newline="") as table:
            rows = [row for row in csv.DictReader(table, delimiter="\t") if "/" in row["fen"]]
        labels += [{**row, "set": folder} for row in rows[:: options.every]]
    pictures = [label["set"] / label["file"] for label in labels]
    counts = (f"{folder.name} ({sum(label['set'] == folder for label in labels)}) |" for folder in options.sets)
    print("| exact boards | median time |", *counts)
    print("|---|" + "--:|" * (1 + len(options.sets)))

    with tempfile.TemporaryDirectory() as scratch:
        crops = [crop(pictures[i], label["corners"], Path(scratch, f"{i}.jpg")) for i, label in enumerate(labels)]
        report("ChessVision, whole picture", run_chessvision(pictures), labels, options.sets)
        report("ChessVision, crop", run_chessvision(crops), labels, options.sets)
        for name, load in PEERS.items():
            report(name, run_peer(load(), crops), labels, options.sets)


if __name__ == "__main__":
    main()
