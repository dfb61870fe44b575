"""Whether the equivariant pair gives `sift` more accuracy for its cost than the plain model."""

from dataclasses import replace
from typing import get_args

from skysift.inference.card import BackendName
from skysift.search.looks import COARSE_SCALE
from skysift.search.policies.sift import Sift
from skysift_tools.papers.contenders import EQUIVARIANT, PLAIN, Contenders
from skysift_tools.papers.rig import Reel, Rig
from skysift_tools.papers.tables import Table


def sift_with_each(contenders: Contenders, reel: Reel) -> Table:
    rows = []
    for backend in get_args(BackendName):
        for name in (PLAIN, EQUIVARIANT):
            rig = Rig(contenders.cards[name], backend)
            for scale in (1.0, COARSE_SCALE):
                outcome = rig.run(Sift(replace(rig.tuning, full_scale=scale)), reel)
                row = {"Model": name, "Runtime": backend, "Scale": f"{scale:g}", "AP50": outcome.ap50}
                coarse_ms = outcome.stage_cpu_ms.get("coarse model", 0.0)
                rows.append(row | {"CPU ms": outcome.cpu_ms, "Coarse network ms": coarse_ms})
    note = "Both had the same training. At scale 1 the coarse network gets only shrunk looks, and at 0.5 most looks."
    return Table("decision", reel.name, "sift with each model", note, rows)
