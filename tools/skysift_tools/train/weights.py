"""Float weights: where training starts from, and what a model folder keeps for the next training."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import nn

from skysift.errors import UsageError
from skysift.inference.card import find_card
from skysift.inference.labels import USUAL_LABELS
from skysift_tools.train.network import WIDTHS, Network

WEIGHTS_FILE = "weights.safetensors"
IMAGENET, RANDOM = "imagenet", "random"
PRETRAINED = "timm/mobilenetv4_conv_small.e2400_r224_in1k"
IMAGENET_MEAN = (0.485, 0.456, 0.406)
IMAGENET_STD = (0.229, 0.224, 0.225)


@dataclass(frozen=True)
class Start:
    network: Network
    name: str
    terms: str = ""  # of the data behind these weights, which carry over
    lost_classes: Sequence[str] = ()  # that it knows and the new data lacks
    knows_every_class: bool = False


def starting_point(model: str, classes: Sequence[str]) -> Start:
    """`model` is IMAGENET, RANDOM, or whatever `--model` takes."""
    network = Network(len(classes))
    if model == IMAGENET:
        _load_imagenet(network)
    if model in (IMAGENET, RANDOM):
        return Start(network, model)
    card = find_card(model)
    file = next(iter(card.files.values())).with_name(WEIGHTS_FILE)
    if not file.is_file():
        raise UsageError(f"Cannot start from {model}: it has no {WEIGHTS_FILE}. Give a model that skysift trained.")
    try:
        state = load_file(file)
        network = Network(len(classes), size_of(state))
        for name in ("logits.weight", "logits.bias"):
            state[name] = _rows_for(classes, card.classes, state[name])
        network.load_state_dict(state)
    except (SafetensorError, RuntimeError, KeyError, IndexError):
        raise UsageError(f"Cannot start from {file}: it is corrupt, or is of another network. Copy it again.") from None
    lost = [name for name in card.classes if _kind(name) not in map(_kind, classes)]
    knows_every_class = set(map(_kind, classes)) <= set(map(_kind, card.classes))
    return Start(network, card.name, str(card.about.get("terms", "")), lost, knows_every_class)


def size_of(state: dict[str, torch.Tensor]) -> str:
    return {widths.at2: size for size, widths in WIDTHS.items()}[len(state["stem.weight"])]


def save_weights(network: nn.Module, folder: Path) -> None:
    save_file({name: value.contiguous() for name, value in network.state_dict().items()}, folder / WEIGHTS_FILE)


def _rows_for(classes: Sequence[str], known: Sequence[str], trained: torch.Tensor) -> torch.Tensor:
    """A known class starts from what the model knows, a car from its vehicles, and a new class from all of them."""
    rows = []
    for name in classes:
        same = [i for i, old in enumerate(known) if old.lower() == name.lower()]
        kin = [i for i, old in enumerate(known) if _kind(old) == _kind(name)]
        rows.append(trained[same or kin or slice(None)].mean(0))
    return torch.stack(rows)


def _kind(name: str) -> str:
    return USUAL_LABELS.get(name.lower(), name.lower())


def _load_imagenet(network: Network) -> None:
    """The backbone only, with its input normalisation folded into the stem."""
    from huggingface_hub import hf_hub_download

    try:
        weights = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
    except OSError as error:
        raise UsageError(f"Cannot download {PRETRAINED}: {error}. Go online, or give another --start.") from None
    weights = {name.replace(".bn1.", ".bn."): value for name, value in weights.items()}
    kernel = weights["conv_stem.weight"] / torch.tensor(IMAGENET_STD).view(1, 3, 1, 1)
    mean = weights["bn1.running_mean"] + kernel.sum((2, 3)) @ torch.tensor(IMAGENET_MEAN)
    weights["stem.weight"], weights["stem.bias"] = nn.utils.fuse_conv_bn_weights(
        kernel, None, mean, weights["bn1.running_var"], 1e-5, weights["bn1.weight"], weights["bn1.bias"]
    )
    state = network.state_dict()
    state.update({name: weights[name] for name in state if name.startswith(("stem.", "blocks."))})
    network.load_state_dict(state)
