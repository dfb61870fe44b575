"""The models that are compared, which all had the same training."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from skysift.errors import UsageError
from skysift.inference.card import CARD_FILE, Coarse, ModelCard, read_card
from skysift_tools.train.export import exported, quietly
from skysift_tools.train.network import Trainable
from skysift_tools.train.weights import starting_point

PLAIN, HALF, BOTH, EQUIVARIANT, PCONV, DRONET = FOLDERS = "plain", "half", "both", "equivariant", "pconv", "dronetv3"
SCALEFLOW, IND = "ScaleFlow", "IND"


class Contenders:
    def __init__(self, folder: Path):
        if missing := [name for name in FOLDERS if not (folder / name / CARD_FILE).is_file()]:
            raise UsageError(
                f"There is no model in {folder / missing[0]}. The compared models are not installed with skysift: "
                "give --models the folder papers/models of its source."
            )
        self._folder, self._scratch = folder, TemporaryDirectory(prefix="skysift-")
        self.cards = {name: read_card(folder / name / CARD_FILE) for name in FOLDERS}
        self.in_float = cache(self._in_float)

    def pairs(self) -> dict[str, ModelCard]:
        """By the names that ScaleFlow's paper gives them."""

        def paired(fine: ModelCard, coarse: ModelCard) -> ModelCard:
            partner = Coarse(files=coarse.files, decoder=coarse.decoder)
            return fine.model_copy(update={"coarse": partner, "thresholds": coarse.thresholds})

        cards = self.cards
        return {
            SCALEFLOW: cards[EQUIVARIANT],
            IND: paired(cards[PLAIN], cards[HALF]),
            "DataAug": paired(cards[BOTH], cards[BOTH]),
            "PConv": cards[PCONV],
        }

    def network(self, name: str) -> Trainable:
        return starting_point(str(self._folder.resolve() / name), self.cards[name].classes).network

    def _in_float(self, name: str) -> ModelCard:
        folder = Path(self._scratch.name, name)
        folder.mkdir()
        with quietly(folder / "export.log"):
            card = exported(self.network(name), name, self.cards[name].classes, None, folder)
        return card.within(folder).model_copy(update={"thresholds": self.cards[name].thresholds})
