"""The networks that can be trained, by name."""

from collections.abc import Callable, Mapping
from functools import partial

import torch

from skysift_tools.train.dronet import DroNetV3
from skysift_tools.train.equivariant import Equivariant
from skysift_tools.train.network import LIGHT, STANDARD, Network, Trainable
from skysift_tools.train.pconv import PyramidConv

PCONV = "pconv"
KINDS: dict[str, Callable[[int], Trainable]] = {
    STANDARD: Network,
    LIGHT: partial(Network, size=LIGHT),
    "equivariant": Equivariant,
    PCONV: PyramidConv,
    "dronetv3": DroNetV3,
}


def is_by_class(name: str) -> bool:
    """Whether this tensor has a row for each class."""
    return "logits" in name


def kind_of(state: Mapping[str, torch.Tensor]) -> str:
    """Raises KeyError for weights of no known network."""

    def shapes(tensors: Mapping[str, torch.Tensor]) -> frozenset[tuple[str, torch.Size]]:
        return frozenset((name, tensor.shape) for name, tensor in tensors.items() if not is_by_class(name))

    with torch.device("meta"):
        return {shapes(make(1).state_dict()): kind for kind, make in KINDS.items()}[shapes(state)]


def rebuilt(state: Mapping[str, torch.Tensor], class_count: int) -> Trainable:
    network = KINDS[kind_of(state)](class_count)
    network.load_state_dict(state)
    return network.eval()
