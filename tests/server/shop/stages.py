import time
from pathlib import Path

from slotwise.dialog.events import CallFinished, UserSaid


class Fragile:
    """Raises, quoting the user, on the kind of event that the message's metadata names.

    Or it holds the turn's thread until a file exists.
    """

    subscribes = (UserSaid, CallFinished)
    publishes = ()

    def __init__(self, schema, catalog):
        pass

    def handle(self, event, state):
        if state.message and state.message.metadata.get("break_on") == event.kind:
            raise ValueError(state.message.text)
        if event.kind == "user_said" and (gate := event.metadata.get("hold_until")):
            Path(f"{gate}-{event.metadata['name']}").touch()
            while not Path(gate).exists():
                time.sleep(0.01)
        return ()
