"""Makes the bot file's `llm:` ready to use."""

import os
import re

from pydantic import SecretStr

from slotwise.config.botfile import BotFile, LlmSection
from slotwise.config.table_sources import VARIABLE, expand
from slotwise.config.yaml_file import YamlFile

_URL = re.compile(r"https?://(\[[\da-fA-F:]+\]|[\w.-]+)(:\d{1,5})?(/[!-~]*)?")


def ready_llm(file: BotFile, document: YamlFile) -> LlmSection | None:
    """None while a variable is unset, so that a bot can be tested and served without its key."""
    if not (llm := file.llm):
        return None
    key = llm.key.get_secret_value() if llm.key else ""
    if key and not VARIABLE.search(key):
        document.warn(("llm", "key"), 'is copied wherever this file is; write "${LLM_KEY}"')
    for name in VARIABLE.findall(f"{llm.url} {llm.model} {key}"):
        if not os.environ.get(name):
            document.warn(("llm",), f"is not used until the environment variable {name} is set")
            return None
    url, model, key = (expand(each).strip() for each in (llm.url, llm.model, key))
    if not _URL.fullmatch(url):
        problem = "should be a URL such as http://localhost:11434/v1, with no password in it"
        raise document.error(("llm", "url"), problem)
    if not (key.isascii() and key.isprintable()):
        raise document.error(("llm", "key"), "has a character that no HTTP header may; check it")
    return llm.model_copy(update={"url": url, "model": model, "key": SecretStr(key)})
