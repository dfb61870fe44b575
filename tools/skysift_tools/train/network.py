"""The detector network: MobileNetV4-Conv-Small down to stride 16, and a top-down neck to one stride-4 head.

It uses only convolution, ReLU, addition and nearest upsampling, which are all fast in int8 on Arm.
"""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from skysift.errors import UsageError

PRETRAINED = "timm/mobilenetv4_conv_small.e2400_r224_in1k"
IMAGENET_MEAN = (0.485, 0.456, 0.406)
IMAGENET_STD = (0.229, 0.224, 0.225)
PRIOR_SCORE = 0.003


class Conv(nn.Module):
    def __init__(self, c_in: int, c_out: int, kernel: int, stride: int = 1, groups: int = 1, relu: bool = True):
        super().__init__()
        self.conv = nn.Conv2d(c_in, c_out, kernel, stride, kernel // 2, groups=groups, bias=False)
        self.bn = nn.BatchNorm2d(c_out, momentum=0.03)
        self.relu = relu

    def forward(self, x: Tensor) -> Tensor:
        if self.conv.groups > 1 and self.conv.stride != (1, 1) and torch.is_autocast_enabled("cpu"):
            # This gradient is ten times slower in bfloat16.
            with torch.autocast("cpu", enabled=False):
                x = self.conv(x.float()).to(x.dtype)
        else:
            x = self.conv(x)
        x = self.bn(x)
        return F.relu(x, inplace=True) if self.relu else x


class Bottleneck(nn.Module):
    """MobileNetV4's universal inverted bottleneck. A kernel of 0 leaves that depthwise layer out."""

    def __init__(self, c_in: int, c_out: int, start_kernel: int, mid_kernel: int, expansion: int, stride: int = 1):
        super().__init__()
        c_mid = c_in * expansion
        self.dw_start = Conv(c_in, c_in, start_kernel, groups=c_in, relu=False) if start_kernel else nn.Identity()
        self.pw_exp = Conv(c_in, c_mid, 1)
        self.dw_mid = Conv(c_mid, c_mid, mid_kernel, stride, groups=c_mid) if mid_kernel else nn.Identity()
        self.pw_proj = Conv(c_mid, c_out, 1, relu=False)
        self.residual = stride == 1 and c_in == c_out

    def forward(self, x: Tensor) -> Tensor:
        y = self.pw_proj(self.dw_mid(self.pw_exp(self.dw_start(x))))
        return x + y if self.residual else y


class Network(nn.Module):
    """RGB in 0..1 to class logits and box codes, both on a stride-4 grid."""

    def __init__(self, class_count: int):
        super().__init__()
        self.stem = nn.Conv2d(3, 32, 3, 2, 1)
        self.blocks = nn.ModuleList([
            nn.Sequential(Conv(32, 32, 3, 2), Conv(32, 32, 1)),
            nn.Sequential(Conv(32, 96, 3, 2), Conv(96, 64, 1)),
            nn.Sequential(
                Bottleneck(64, 96, 5, 5, 3, stride=2),
                *(Bottleneck(96, 96, 0, 3, 2) for _ in range(4)),
                Bottleneck(96, 96, 3, 0, 4),
            ),
        ])  # fmt: skip
        self.reduce16 = Conv(96, 64, 1)
        self.fuse8 = Conv(64, 64, 3)
        self.reduce8 = Conv(64, 32, 3)
        self.fuse4 = Conv(32, 32, 3)
        self.logits = nn.Conv2d(32, class_count, 1)
        self.codes = nn.Conv2d(32, 4, 1)
        for head, bias in ((self.logits, math.log(PRIOR_SCORE)), (self.codes, 0.0)):
            nn.init.normal_(head.weight, std=0.02)
            assert head.bias is not None
            nn.init.constant_(head.bias, bias)

    def forward(self, image_rgb: Tensor) -> tuple[Tensor, Tensor]:
        x4 = self.blocks[0](self.stem(image_rgb).relu_())
        x8 = self.blocks[1](x4)
        x16 = self.blocks[2](x8)
        x8 = self.fuse8(x8 + F.interpolate(self.reduce16(x16), scale_factor=2.0))
        x4 = self.fuse4(x4 + F.interpolate(self.reduce8(x8), scale_factor=2.0))
        return self.logits(x4), self.codes(x4)


def load_pretrained_backbone(network: Network) -> None:
    """Start from ImageNet weights, with their input normalisation folded into the stem."""
    from huggingface_hub import hf_hub_download
    from safetensors.torch import load_file

    try:
        weights = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
    except OSError as error:
        raise UsageError(f"Cannot download {PRETRAINED}: {error}. Go online, or give --from-scratch.") from None
    weights = {name.replace(".bn1.", ".bn."): value for name, value in weights.items()}
    kernel = weights["conv_stem.weight"] / torch.tensor(IMAGENET_STD).view(1, 3, 1, 1)
    mean = weights["bn1.running_mean"] + kernel.sum((2, 3)) @ torch.tensor(IMAGENET_MEAN)
    weights["stem.weight"], weights["stem.bias"] = nn.utils.fuse_conv_bn_weights(
        kernel, None, mean, weights["bn1.running_var"], 1e-5, weights["bn1.weight"], weights["bn1.bias"]
    )
    state = network.state_dict()
    state.update({name: weights[name] for name in state if name.startswith(("stem.", "blocks."))})
    network.load_state_dict(state)
