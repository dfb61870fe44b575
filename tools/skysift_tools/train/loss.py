"""Task-aligned assignment and the detection loss.

Each object picks the few cells near its centre that already predict it best, and their score is trained towards
the quality of their box. Several cells answer for one object, which gives clustering its redundant boxes.
"""

import torch
from torch import Tensor
from torch.nn import functional as F

from skysift.inference.decoders import GRID_STRIDE_PX, grid_boxes
from skysift_tools.train.crops import Batch

REACH_CELLS = 4
CELLS_PER_OBJECT = (7, 28)  # the centre of a large object is harder to tell from the cells round it
PX_PER_CELL = 5.0  # of the object's size, for each cell that answers for it
BOX_WEIGHT = 4.0


def detection_loss(logits: Tensor, codes: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
    """Score loss and box loss. `logits` and `codes` are crops x rows x columns x channels."""
    _, rows, columns, class_count = logits.shape
    counted, truth, class_ids, crop_ids, merits = (torch.from_numpy(column).to(logits.device) for column in batch[1:])
    truth = truth[:, None]
    cell_xy, prior = _cells_near(truth, columns, rows)
    cells = (crop_ids[:, None] * rows + cell_xy[..., 1]) * columns + cell_xy[..., 0]
    slots = cells * class_count + class_ids[:, None]
    predicted = grid_boxes(codes.reshape(-1, 4)[cells].clamp(-6, 6), cell_xy, torch)
    iou, distance = _iou_and_distance(predicted, truth)

    with torch.no_grad():
        fit = logits.reshape(-1)[slots].sigmoid().sqrt() * (iou + 0.05) ** 4 * prior
        count = ((truth[..., 2:] - truth[..., :2]).prod(-1).sqrt() / PX_PER_CELL).clamp(*CELLS_PER_OBJECT).long()
        fit *= fit >= fit.topk(CELLS_PER_OBJECT[1]).values.gather(1, count - 1)
        # A cell that two objects want goes to the one that it draws better.
        claim = (iou + prior * 0.1) * (fit > 0)
        fit *= claim >= _highest(claim, cells, logits[..., 0]).flatten()[cells]
        quality = (iou * (fit > 0)).amax(1, keepdim=True).clamp(min=0.05).sqrt()
        wanted = (fit / fit.amax(1, keepdim=True).clamp(min=1e-20)).sqrt() * quality * merits[:, None]
        targets = _highest(wanted, slots, logits)
        counted = counted | (targets > 0).any(-1, keepdim=True)
        total = wanted.sum().clamp(min=len(logits))

    score_loss = F.binary_cross_entropy_with_logits(logits, targets, counted.float(), reduction="sum")
    return score_loss / total, BOX_WEIGHT * ((1 - iou + distance) * wanted).sum() / total


def _highest(values: Tensor, places: Tensor, like: Tensor) -> Tensor:
    return like.new_zeros(like.numel()).scatter_reduce(0, places.flatten(), values.flatten(), "amax").view_as(like)


def _cells_near(truth_xyxy: Tensor, columns: int, rows: int) -> tuple[Tensor, Tensor]:
    """The cells round each object's centre, and how central each is: 0 when it is off the object or the crop."""
    steps = torch.arange(-REACH_CELLS, REACH_CELLS + 1, device=truth_xyxy.device)
    centre_px = (truth_xyxy[..., :2] + truth_xyxy[..., 2:]) / 2
    cell_xy = (centre_px // GRID_STRIDE_PX).long() + torch.cartesian_prod(steps, steps)
    half_px = ((truth_xyxy[..., 2:] - truth_xyxy[..., :2]) / 2).clamp(min=GRID_STRIDE_PX * 0.8)
    offset = ((cell_xy + 0.5) * GRID_STRIDE_PX - centre_px) / half_px
    on_crop = cell_xy.clamp(min=0).minimum(cell_xy.new_tensor((columns - 1, rows - 1)))
    usable = ((offset.abs() < 1) & (on_crop == cell_xy)).all(-1)
    return on_crop, torch.exp(-offset.square().sum(-1)) * usable


def _iou_and_distance(a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
    """The two terms of distance-IoU, for corner boxes."""
    overlap = (a[..., 2:].minimum(b[..., 2:]) - a[..., :2].maximum(b[..., :2])).clamp(min=0).prod(-1)
    union = (a[..., 2:] - a[..., :2]).prod(-1) + (b[..., 2:] - b[..., :2]).prod(-1) - overlap
    hull = a[..., 2:].maximum(b[..., 2:]) - a[..., :2].minimum(b[..., :2])
    apart = (a[..., :2] + a[..., 2:] - b[..., :2] - b[..., 2:]) / 2
    return overlap / union, apart.square().sum(-1) / hull.square().sum(-1)
