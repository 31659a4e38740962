"""Rasa's messages, as a domain or an action writes them."""

from collections.abc import Mapping
from typing import Any

Json = dict[str, Any]


def buttons_and_extras(message: Mapping[str, Any]) -> tuple[list[Json], Json]:
    """The buttons that any client can press, and what only some channels can show."""
    buttons, links = [], []
    for button in message.get("buttons") or ():
        others = {key: each for key, each in button.items() if key not in ("title", "payload")}
        if "title" in button and "payload" in button:
            own = {"title": button["title"], "payload": button["payload"]}
            buttons.append(own | ({"extras": others} if others else {}))
        else:
            links.append(button)
    extras = {key: message.get(key) for key in ("attachment", "elements")} | {"buttons": links}
    return buttons, {key: each for key, each in extras.items() if each}
