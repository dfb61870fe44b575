"""ScaleFlow's scale-equivariant mapping (its section 3.1) for the Haar wavelet.

Each operation has a fine and a coarse form, such that low_band(fine(x)) == coarse(low_band(x)). The low band here is
the mean of each 2x2 block, half of the paper's orthonormal coefficient. A half-size picture is then the coarse input as
it stands, and equation 6 leaves the bias unchanged.
"""

from collections.abc import Callable
from itertools import product
from typing import cast

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from skysift_tools.train.network import convolve

Gate = Callable[[Tensor], Tensor]

PHASES = tuple(product((0, 1), repeat=2))  # the paper's p and q: a pixel's place in its 2x2 block
GATES: dict[str, Gate] = {
    "relu": lambda x: (x > 0).to(x.dtype),
    "leaky-relu": lambda x: 0.1 + 0.9 * (x > 0).to(x.dtype),
    "gelu": torch.special.ndtr,
    "swish": torch.sigmoid,
}


def low_band(x: Tensor) -> Tensor:
    """Equation 2."""
    return F.avg_pool2d(x, 2)


def spread(x_ll: Tensor) -> Tensor:
    """Equation 3, from the low band alone."""
    return F.interpolate(x_ll, scale_factor=2.0)


def with_low_band(x: Tensor, x_ll: Tensor) -> Tensor:
    """Keep the three high bands of `x`, and replace its low band."""
    return x + spread(x_ll - low_band(x))


def phase_kernels(conv: nn.Conv2d) -> Tensor:
    """Equation 7: the four kernels W_pq that each give one phase of the output, at twice the stride."""
    stride, dilation, odd = conv.stride[0], conv.dilation[0], _padding(conv) % 2
    holes = conv.weight.new_zeros(dilation, dilation)
    holes[0, 0] = 1
    span = (conv.kernel_size[0] - 1) * dilation + 1
    kernel = torch.kron(conv.weight.contiguous(), holes)[..., :span, :span] if dilation > 1 else conv.weight
    # Odd padding grows by one, and the kernel with it, so that 2x2 blocks line up at both scales.
    room = stride + (odd + span + stride) % 2
    return torch.stack(
        [F.pad(kernel, (odd + q * stride, room - q * stride, odd + p * stride, room - p * stride)) for p, q in PHASES]
    )


def haar_kernel(conv: nn.Conv2d) -> Tensor:
    """Equation 8: W_L."""
    return 4 * low_band(phase_kernels(conv).mean(0))


def haar_conv(x_ll: Tensor, conv: nn.Conv2d) -> Tensor:
    """The coarse form of a convolution: the left side of equation 4."""
    return convolve(x_ll, haar_kernel(conv), conv.bias, conv.stride[0], _coarse_padding(conv), 1, conv.groups)


@torch.no_grad()
def coarse_layer(conv: nn.Conv2d) -> nn.Conv2d:
    """`haar_conv` with its kernel worked out once, for export."""
    kernel = haar_kernel(conv)
    layer = nn.Conv2d(
        conv.in_channels, conv.out_channels, kernel.shape[-1], conv.stride[0], _coarse_padding(conv), 1, conv.groups
    )
    layer.weight, layer.bias = nn.Parameter(kernel.contiguous()), conv.bias
    return layer


def semipermeable_kernels(conv: nn.Conv2d) -> Tensor:
    """Equation 10: the four kernels of the fine form."""
    kernels = phase_kernels(conv)
    return kernels - kernels.mean(0) + spread(haar_kernel(conv)) / 4


def semipermeable_conv_as_printed(x: Tensor, conv: nn.Conv2d) -> Tensor:
    """Equation 10 to the letter. A 3x3 kernel becomes 6x6, so it takes four times the arithmetic."""
    stride, padding = 2 * conv.stride[0], 2 * _coarse_padding(conv)
    phases = [F.conv2d(x, kernel, conv.bias, stride, padding, 1, conv.groups) for kernel in semipermeable_kernels(conv)]
    return F.pixel_shuffle(torch.stack(phases, 2).flatten(1, 2), 2)


def semipermeable_conv(x: Tensor, conv: nn.Conv2d) -> Tensor:
    """The same result for a quarter more arithmetic than the plain convolution."""
    plain = convolve(x, conv.weight, conv.bias, conv.stride[0], _padding(conv), conv.dilation[0], conv.groups)
    return plain if is_pointwise(conv) else with_low_band(plain, haar_conv(low_band(x), conv))


def is_pointwise(conv: nn.Conv2d) -> bool:
    """Such a layer is its own coarse form, as are batch normalisation, sums, concatenation and 2x2 mean pooling."""
    return conv.kernel_size == conv.stride == (1, 1) and not _padding(conv)


def gated(x: Tensor, gate: Gate, x_ll: Tensor | None = None) -> Tensor:
    """Section 3.1.3: the low band alone opens the gate. Give `x_ll` if it is at hand."""
    return x * spread(gate(low_band(x) if x_ll is None else x_ll))


def coarse_gated(x_ll: Tensor, gate: Gate) -> Tensor:
    return x_ll * gate(x_ll)


def max_pooled(x: Tensor) -> Tensor:
    """The fine form of 2x2 max pooling. The coarse form is the plain one."""
    return with_low_band(F.max_pool2d(x, 2), F.max_pool2d(low_band(x), 2))


def upsampled(x: Tensor, smoothing: Tensor) -> Tensor:
    """The fine form of doubling. The coarse form is `spread`.

    A plain doubling is all low band, so replacing that would wipe out the detail. Smoothed, it keeps it as slopes.
    """
    bilinear = F.conv2d(spread(x), smoothing, padding=1, groups=len(smoothing))
    return with_low_band(bilinear, spread(low_band(x)))


def smoothing_kernel(channels: int) -> Tensor:
    tent = torch.tensor((0.25, 0.5, 0.25))
    return torch.outer(tent, tent).repeat(channels, 1, 1, 1)


def _padding(conv: nn.Conv2d) -> int:
    return cast(int, conv.padding[0])


def _coarse_padding(conv: nn.Conv2d) -> int:
    return (_padding(conv) + 1) // 2
