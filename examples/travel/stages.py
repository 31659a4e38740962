"""A stage of this bot's own. Check it with `slotwise check examples/travel --stages`."""

from slotwise.stages import SlotsSet, UserSaid


class Membership:
    """Copies what the host application knows of the user into a slot that responses can test."""

    subscribes = (UserSaid,)
    publishes = (SlotsSet,)

    def __init__(self, schema, catalog):
        pass

    def handle(self, event, state):
        member = event.metadata.get("member")
        if member is not None and member != state.progress.slots.get("member"):
            yield SlotsSet(None, {"member": member})
