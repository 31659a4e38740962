from slotwise.dialog.events import CallFinished, UserSaid


class Fragile:
    """Raises, quoting the user, on the kind of event that the message's metadata names."""

    subscribes = (UserSaid, CallFinished)
    publishes = ()

    def __init__(self, schema, catalog):
        pass

    def handle(self, event, state):
        if state.message and state.message.metadata.get("break_on") == event.kind:
            raise ValueError(state.message.text)
        return ()
