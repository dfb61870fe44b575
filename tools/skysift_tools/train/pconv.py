"""ScaleFlow's pyramid-convolution baseline: full resolution gets in only through a convolution of twice the stride."""

from torch import Tensor, nn

from skysift_tools.train.haar import low_band
from skysift_tools.train.network import PRIOR_LOGIT, SIZE_STEP_PX, Exports, Network
from skysift_tools.train.subcells import SubcellHead


class PyramidConv(Network):
    """Both scales share every layer after the first, and run them at the coarse scale."""

    step_px = 2 * SIZE_STEP_PX

    def __init__(self, class_count: int):
        super().__init__(class_count)
        self.strided = nn.Conv2d(3, self.widths.at2, 6, 4, 2, bias=False)  # the stem's field of view
        self.fine_logits = SubcellHead(self.widths.at4, class_count, 2, PRIOR_LOGIT)
        self.fine_codes = SubcellHead(self.widths.at4, 4, 2, 0.0)

    def forward(self, image_rgb: Tensor) -> tuple[Tensor, Tensor]:
        features = self.features((self.stem(low_band(image_rgb)) + self.strided(image_rgb)).relu_())
        return self.fine_logits(features), self.fine_codes(features)

    def for_halved_pictures(self) -> nn.Module:
        return _Coarse(self)

    def exports(self) -> Exports:
        return Exports(self, _Coarse(self))


class _Coarse(nn.Module):
    def __init__(self, network: PyramidConv):
        super().__init__()
        self.network = network

    def forward(self, image_rgb: Tensor) -> tuple[Tensor, Tensor]:
        return Network.forward(self.network, image_rgb)
