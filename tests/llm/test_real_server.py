"""Skipped unless SLOTWISE_TEST_LLM has a server's URL, and SLOTWISE_TEST_LLM_MODEL its model.

It checks the protocol, and not how well the model reads.
"""

import json
import os

import jsonschema
import pytest

from slotwise.config.botfile import LlmSection
from slotwise.llm.endpoint import ChatPrompt, Endpoint, in_background, strict_object

URL = os.environ.get("SLOTWISE_TEST_LLM")
SETTINGS = {"url": URL, "model": os.environ.get("SLOTWISE_TEST_LLM_MODEL", "default")}

pytestmark = pytest.mark.skipif(not URL, reason="SLOTWISE_TEST_LLM names no server")


def complete(schema, **settings):
    endpoint = Endpoint(LlmSection(**SETTINGS, **settings))
    prompt = ChatPrompt([("user", "Write a long poem.")], schema)
    return in_background(endpoint.complete(prompt, 600)).result()


def test_it_keeps_to_a_schema_that_the_prompt_does_not_mention():
    schema = strict_object(zorblax={"type": "string", "enum": ["qq", "vv"]})
    jsonschema.validate(json.loads(complete(schema).text), schema)


def test_it_stops_at_max_tokens():
    assert complete(strict_object(poem={"type": "string"}), max_tokens=3).completion_tokens == 3


def test_it_answers_a_turn(build_town, talk_to):
    settings = SETTINGS | {"timeout": 600, "max_tokens": 60}
    talk = talk_to(build_town(f"\nllm: {json.dumps(settings)}\n"))
    assert talk.say("I fancy some pasta").text
    opinion = talk.conversation.state.message.opinion
    assert opinion.outcome in ("taken", "agreed", "invalid")
    assert opinion.prompt_tokens and opinion.completion_tokens
