"""The bot file's `chat:`: how a conversation opens, and how the web chat looks."""

import re
from dataclasses import replace
from pathlib import Path

from slotwise.config.botfile import ChatSection
from slotwise.config.texts import build_buttons
from slotwise.config.yaml_file import YamlFile
from slotwise.dialog.schema import Schema

_PICTURES = (".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")


def with_chat(schema: Schema, chat: ChatSection, folder: Path, document: YamlFile) -> Schema:
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", chat.color):
        raise document.error(("chat", "color"), 'should be a colour in quotes, such as "#0b6e4f"')
    if file := avatar_file(chat, folder):
        if file.suffix.lower() not in _PICTURES:
            problem = (
                f"should be an https:// address, or a file that ends in {', '.join(_PICTURES)}"
            )
            raise document.error(("chat", "avatar"), problem)
        if not file.is_file():
            raise document.error(("chat", "avatar"), f"the bot's folder has no '{chat.avatar}'")
    starters = None if chat.starters is None else build_buttons(chat.starters)
    return replace(schema, greeting=chat.greeting, starters=starters)


def avatar_file(chat: ChatSection, folder: Path) -> Path | None:
    """None if there is no avatar, or if it is on the web."""
    is_file = chat.avatar and not chat.avatar.startswith(("http://", "https://"))
    return folder / str(chat.avatar) if is_file else None
