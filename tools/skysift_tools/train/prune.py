"""Filling a narrow network from the strongest channels of a wide one."""

import torch
from torch import Tensor, nn

from skysift_tools.train.network import Conv, Network


@torch.no_grad()
def pruned(wide: Network, size: str) -> Network:
    narrow = Network(wide.logits.out_channels, size)
    sources = dict(zip(narrow.modules(), wide.modules(), strict=True))

    def strongest(*layers: nn.Module) -> Tensor:
        """Layers whose outputs are added must keep the same channels."""
        gains = torch.stack([sources[layer].get_parameter("bn.weight").abs() for layer in layers])
        return (gains / gains.mean(1, keepdim=True)).sum(0).topk(len(layers[0].get_parameter("bn.weight"))).indices

    def fill(layer: nn.Module, inputs: Tensor, outputs: Tensor | None = None) -> Tensor:
        is_depthwise = isinstance(layer, Conv) and layer.conv.groups > 1
        if isinstance(layer, nn.Identity):
            return inputs
        if outputs is None:
            outputs = inputs if is_depthwise else strongest(layer)
        state = {name: value[outputs] if value.dim() else value for name, value in sources[layer].state_dict().items()}
        layer.load_state_dict({n: v[:, inputs] if v.dim() == 4 and not is_depthwise else v for n, v in state.items()})
        return outputs

    (down4, mix4), (down8, mix8), bottlenecks = (list(stage.children()) for stage in narrow.blocks)
    use = wide.stem.weight.flatten(1).norm(dim=1) * sources[down4].get_parameter("conv.weight").square().sum((0, 2, 3))
    at2 = fill(narrow.stem, torch.arange(3), use.topk(narrow.stem.out_channels).indices)
    at4 = fill(mix4, fill(down4, at2), strongest(mix4, narrow.reduce8))
    at8 = inputs = fill(mix8, fill(down8, at4), strongest(mix8, narrow.reduce16))
    at16 = strongest(*(block.get_submodule("pw_proj") for block in bottlenecks))
    for block in bottlenecks:
        *inner, last = block.children()
        for layer in inner:
            inputs = fill(layer, inputs)
        inputs = fill(last, inputs, at16)
    fill(narrow.reduce16, at16, at8)
    fill(narrow.reduce8, fill(narrow.fuse8, at8), at4)
    features = fill(narrow.fuse4, at4)
    for head in (narrow.logits, narrow.codes):
        fill(head, features, torch.arange(head.out_channels))
    return narrow
