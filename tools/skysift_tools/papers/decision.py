"""Whether the equivariant pair gives `sift` more accuracy for its cost than the plain model."""

from typing import get_args

from skysift.inference.card import BackendName
from skysift.search.policies.sift import Sift
from skysift_tools.papers.contenders import EQUIVARIANT, PLAIN, Contenders
from skysift_tools.papers.rig import Reel, Rig
from skysift_tools.papers.tables import Table


def sift_with_each(contenders: Contenders, reel: Reel) -> Table:
    rows = []
    for backend in get_args(BackendName):
        for name in (PLAIN, EQUIVARIANT):
            rig = Rig(contenders.cards[name], backend)
            outcome = rig.run(Sift(rig.tuning), reel)
            rows.append({"Model": name, "Runtime": backend, "AP50": outcome.ap50, "CPU ms": outcome.cpu_ms})
    return Table("decision", reel.name, "sift with each model", "Both had the same training.", rows)
