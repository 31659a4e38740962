from datetime import UTC, datetime

import pytest

from slotwise.dialog.flows import EntityDefinition
from slotwise.dialog.schema import Schema
from slotwise.nlu.entities import found_in

NOW = datetime(2030, 5, 1, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("kind", "text", "values"),
    [
        ("number", "3 adults and twenty two children", [3, 22]),
        ("money", "pay $12.50 for 3 of them", [12.5]),
        ("money", "send 40 dollars", [40]),
        ("money", "send $2.5 million to Kim", [2_500_000]),
        ("money", "twelve dollars and forty cents", [12.4]),
        ("time", "tonight at 1am", ["2030-05-02T01:00:00.000+00:00"]),
        ("time", "friday 3pm EST", ["2030-05-03T19:00:00.000+00:00"]),
        ("time", "a week from today", ["2030-05-08T00:00:00.000+00:00"]),
        ("time", "since january", ["2031-01-01T00:00:00.000+00:00"]),
        ("time", "do it tomorrow please", ["2030-05-02T00:00:00.000+00:00"]),
        ("time", "tomorrow at 3pm", ["2030-05-02T15:00:00.000+00:00"]),
        ("time", "may I have 12", []),
        ("email", "it is kim@example.org.", ["kim@example.org"]),
        ("name", "Send it to Kim Lee on Friday", ["Kim Lee"]),
    ],
)
def test_an_entity_is_found_by_its_shape(kind, text, values):
    assert [
        each.value
        for each in found_in(text, EntityDefinition(type=kind), NOW, Schema(""), is_asked=False)
    ] == values
