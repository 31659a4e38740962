"""A bot's folder as a Gymnasium environment."""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from slotwise.config.definition import load_definition
from slotwise.errors import SlotwiseError
from slotwise.runtime.model import current_model
from slotwise.training.reinforcement.for_bots import practice_of, user_network

if TYPE_CHECKING:
    from slotwise.simulator.environment import DialogEnvironment


def make_environment(
    path: str | PathLike[str], *, user: Literal["seq2seq", "agenda"] = "seq2seq"
) -> "DialogEnvironment":
    """The choices of the bot's policy, with simulated users. The bot need not be trained."""
    try:
        from slotwise.simulator.environment import DialogEnvironment
    except ModuleNotFoundError as error:
        raise SlotwiseError("an environment needs Gymnasium: pip install gymnasium") from error
    if user not in ("seq2seq", "agenda"):
        raise SlotwiseError(f"there is no user '{user}'; choose seq2seq or agenda")
    definition = load_definition(Path(path))
    if not any(search.slots for search in definition.schema.searches.values()):
        raise SlotwiseError("a policy has nothing to choose here; give the bot a search with slots")
    model = current_model(definition)
    network = user_network(model.folder if model else None) if user == "seq2seq" else None
    return DialogEnvironment(practice_of(definition, network)())
