"""A head for a network whose last features are coarser than the stride-4 grid."""

from torch import Tensor, nn

from skysift_tools.train.network import head


class SubcellHead(nn.Module):
    """Each feature answers for `side` x `side` cells of the grid."""

    def __init__(self, c_in: int, c_out: int, side: int, bias: float):
        super().__init__()
        self.conv, self.side, self.c_out = head(c_in, side * side * c_out, bias), side, c_out

    def forward(self, x: Tensor) -> Tensor:
        # In this order, and with channels last, it is LiteRT's depth-to-space.
        cells = self.conv(x).permute(0, 2, 3, 1)
        count, rows, columns, _ = cells.shape
        blocks = cells.reshape(count, rows, columns, self.side, self.side, self.c_out).transpose(2, 3)
        return blocks.reshape(count, rows * self.side, columns * self.side, self.c_out).permute(0, 3, 1, 2)
