import json
import time
from datetime import UTC, datetime
from pathlib import Path

from rasa_sdk import Action
from rasa_sdk.events import ReminderScheduled, SlotSet

FOLDER = Path(__file__).parent


class Add(Action):
    """Notes each call in a file. The message's metadata can make it slow, wait or fail."""

    def name(self):
        return "action_add"

    def run(self, dispatcher, tracker, domain):
        metadata = tracker.latest_message["metadata"]
        with (FOLDER / "calls.jsonl").open("a") as calls:
            calls.write(json.dumps(metadata) + "\n")
        time.sleep(metadata.get("sleep", 0))
        while "gate" in metadata and not (FOLDER / metadata["gate"]).exists():
            time.sleep(0.01)
        if "raise" in metadata:
            raise ValueError(metadata["raise"])
        return [SlotSet("total", (tracker.slots.get("total") or 0) + 1)]


class Remind(Action):
    def name(self):
        return "action_remind"

    def run(self, dispatcher, tracker, domain):
        asked = next(event for event in reversed(tracker.events) if event["event"] == "user")
        due = datetime.fromtimestamp(asked["timestamp"] + tracker.get_slot("seconds"), UTC)
        return [ReminderScheduled("tea", due, name="tea", kill_on_user_message=False)]
