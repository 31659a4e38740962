"""The ways to train, and the encoder that each takes unless one is named."""

from dataclasses import dataclass
from typing import Literal, get_args

from slotwise.errors import require

PresetName = Literal["fast", "accurate"]

DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
_DEEP = "sentence-transformers/all-MiniLM-L12-v2"
_LARGE = "sentence-transformers/all-mpnet-base-v2"
FEW_MESSAGES = 2_000  # the most that two cores can fine-tune the large encoder on in good time


@dataclass(frozen=True)
class Recipe:
    preset: PresetName = "fast"
    encoder: str | None = None  # a Hugging Face name, a folder, or "none"
    pretrained: bool = True  # whether a bot starts from the shipped weights

    def __post_init__(self) -> None:
        require(self.preset, get_args(PresetName), "there is no preset")

    @property
    def fine_tunes(self) -> bool:
        return self.preset == "accurate" and self.encoder != "none"

    def encoder_for(self, messages: int) -> str:
        if self.encoder or self.preset == "fast":
            return self.encoder or DEFAULT_ENCODER
        return _LARGE if messages <= FEW_MESSAGES else _DEEP
