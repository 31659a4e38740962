"""Reads WOZ 2.0 (Mrkšić et al., 2017) and its table, in English, German or Italian."""

from pathlib import Path
from typing import Any

from slotwise.bench.corpora.files import read_json
from slotwise.bench.run import CorpusLanguage
from slotwise.dialog.acts import Say
from slotwise.dialog.logged import LoggedBotAct, LoggedDialog, LoggedTurn

COLUMNS = ("name", "food", "area", "pricerange", "phone", "address", "postcode")
SLOTS = COLUMNS[1:4]

_DONTCARE = ("dontcare", "es ist egal", "non importa")


class WozCorpus:
    """Columns keep their English names in every language, and values are the language's own."""

    def __init__(self, data: Path, language: CorpusLanguage = "en") -> None:
        self._data, self._language = data, language
        english, own = (
            read_json(data, "woz2", f"ontology_dstc2_{each}.json") for each in ("en", language)
        )
        # The ontologies are translations of one another, entry for entry.
        self._columns = {
            name: original.replace(" ", "")
            for name, original in zip(own["requestable"], english["requestable"], strict=True)
        }
        self.names: dict[str, str] = {column: name for name, column in self._columns.items()}
        self.values: dict[str, list[str]] = {
            slot: own["informable"][self.names[slot]] for slot in SLOTS
        }
        self._translations = {
            column: dict(zip(values, self.values[column], strict=True))
            for name, values in english["informable"].items()
            if (column := name.replace(" ", "")) in SLOTS
        }

    def table(self) -> list[dict[str, Any]]:
        return [
            {
                name: self._translations.get(name, {}).get(row.get(name), row.get(name))
                for name in COLUMNS
            }
            for row in read_json(self._data, "camrest676", "CamRest.json")
        ]

    def dialogs(self, split: str, task: str) -> list[LoggedDialog]:
        return [
            LoggedDialog(turns=[self._turn(turn, task) for turn in each["dialogue"]])
            for each in read_json(self._data, "woz2", f"woz_{split}_{self._language}.json")
        ]

    def _turn(self, turn: dict[str, Any], task: str) -> LoggedTurn:
        goal = {
            self._columns[slot]: _written(value)
            for item in turn["belief_state"]
            if item["act"] == "inform"
            for slot, value in item["slots"]
        }
        # A system act is a slot that was asked for, or a slot and a value to be confirmed.
        asked = [self._columns.get(act) for act in turn["system_acts"] if isinstance(act, str)]
        checked = [act for act in turn["system_acts"] if not isinstance(act, str)]
        return LoggedTurn(
            system=turn["system_transcript"],
            acts=[
                LoggedBotAct(act=Say.CHECK, slot=self._columns[slot], value=_written(value))
                for slot, value in checked
            ],
            asked=[slot for slot in asked if slot in SLOTS],
            user=turn["transcript"],
            state={task: goal},
            requested=[self._columns[name] for act, name in turn["turn_label"] if act == "request"],
        )


def _written(value: str) -> Any:
    return {"dontcare": True} if value in _DONTCARE else value.strip()
