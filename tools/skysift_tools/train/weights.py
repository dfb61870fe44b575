"""Float weights: where training starts from, and what a model folder keeps for the next training."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import nn

from skysift.errors import UsageError
from skysift.inference.card import CARD_FILE, find_card, shipped_cards
from skysift.inference.labels import usual_label
from skysift_tools.train.checkpoint import read_checkpoint
from skysift_tools.train.kinds import KINDS, is_by_class, rebuilt
from skysift_tools.train.network import STANDARD, Network, Trainable

WEIGHTS_FILE = "weights.safetensors"
IMAGENET, RANDOM = "imagenet", "random"
PRETRAINED = "timm/mobilenetv4_conv_small.e2400_r224_in1k"
IMAGENET_MEAN = (0.485, 0.456, 0.406)
IMAGENET_STD = (0.229, 0.224, 0.225)


@dataclass(frozen=True)
class Start:
    network: Trainable
    name: str
    terms: str = ""  # of the data behind these weights, which carry over
    lost_classes: Sequence[str] = ()  # that it knows and the new data lacks
    knows_every_class: bool = False


def starting_point(model: str, classes: Sequence[str], kind: str = STANDARD) -> Start:
    """`model` is IMAGENET or RANDOM, for a network of this `kind`, or whatever `--model` takes."""
    network = KINDS[kind](len(classes))
    if model == IMAGENET:
        if not isinstance(network, Network):
            raise UsageError(f"There are no ImageNet weights for {kind}. Leave out --start.")
        _load_imagenet(network)
    if model in (IMAGENET, RANDOM):
        return Start(network, model)
    name, known, terms, state = _trained(model)
    try:
        heads = {key: _rows_for(classes, known, rows) for key, rows in state.items() if is_by_class(key)}
        network = rebuilt(state | heads, len(classes))
    except (RuntimeError, KeyError, IndexError):
        raise UsageError(f"Cannot start from {model}: its weights are of another network, or classes.") from None
    lost = [old for old in known if usual_label(old) not in map(usual_label, classes)]
    return Start(network, name, terms, lost, set(map(usual_label, classes)) <= set(map(usual_label, known)))


def _trained(model: str) -> tuple[str, list[str], str, dict[str, torch.Tensor]]:
    """Name, classes, terms and weights. A run that never finished has only its checkpoint."""
    folder = Path(model)
    is_unfinished = model not in shipped_cards() and not (folder / CARD_FILE).exists()
    if is_unfinished and (run := read_checkpoint(folder)) and run.weights:
        return folder.resolve().name, run.classes, run.terms, run.weights
    card = find_card(model)
    file = next(iter(card.files.values())).with_name(WEIGHTS_FILE)
    if not file.is_file():
        raise UsageError(f"Cannot start from {model}: it has no {WEIGHTS_FILE}. Give a model that skysift trained.")
    try:
        return card.name, card.classes, str(card.about.get("terms", "")), load_file(file)
    except (SafetensorError, OSError):
        raise UsageError(f"Cannot start from {file}: it is corrupt or unreadable. Copy it again.") from None


def save_weights(network: nn.Module, folder: Path) -> None:
    (folder / WEIGHTS_FILE).write_bytes(save({key: value.contiguous() for key, value in network.state_dict().items()}))


def _rows_for(classes: Sequence[str], known: Sequence[str], trained: torch.Tensor) -> torch.Tensor:
    """A known class starts from what the model knows, a car from its vehicles, and a new class from all of them."""
    trained, rows = trained.unflatten(0, (-1, len(known))), []  # a head may answer for several cells
    for name in classes:
        same = [i for i, old in enumerate(known) if old.lower() == name.lower()]
        kin = [i for i, old in enumerate(known) if usual_label(old) == usual_label(name)]
        rows.append(trained[:, same or kin or slice(None)].mean(1))
    return torch.stack(rows, 1).flatten(0, 1)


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
