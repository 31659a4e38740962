from datetime import datetime, timedelta

import pytest
import sqlalchemy as sql

from slotwise.actions import tries

NOON = datetime(2030, 5, 1, 12)


@pytest.fixture
def admit():
    with sql.create_engine("sqlite://").begin() as connection:
        yield lambda is_right=False, now=NOON, scope="orders", **proof: tries.admit(
            connection, scope, proof, is_right=is_right, now=now
        )


def test_wrong_tries_shut_out_each_of_their_values_for_an_hour(admit):
    for guess, number in enumerate(["W1", "w1", "#W1", "W-1", " W 1"]):
        assert admit(True, number="W1", email="ann@example.com")
        assert admit(number=number, email=f"{guess}@example.com")
    assert not admit(True, number="W1", email="ann@example.com")
    assert admit(True, number="W2", email="ann@example.com")
    assert admit(True, scope="returns", number="W1", email="ann@example.com")
    assert admit(True, NOON + timedelta(hours=1), number="W1", email="ann@example.com")


def test_a_proof_of_one_value_cannot_be_found_by_trying_them_all(admit):
    assert sum(admit(code=each) for each in range(150)) == tries.MOST_IN_A_SCOPE
