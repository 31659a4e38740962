import time

import jwt
import pytest
from websockets.exceptions import InvalidStatus

from slotwise.errors import SlotwiseError
from slotwise.server.access import Access
from slotwise.server.protocol import Refusal
from slotwise.server.settings import Settings

SECRET = "s" * 32


def signed(user, secret=SECRET, lasts=600, algorithm="HS256"):
    return jwt.encode({"sub": user, "exp": int(time.time()) + lasts}, secret, algorithm)


def as_user(token):
    return {"additional_headers": {"Authorization": f"Bearer {token}"}}


def test_only_its_own_page_and_listed_origins_are_let_in(serve):
    server = serve(origins=("HTTPS://Shop.example:443/",))

    for origin in (None, server.url, "https://shop.example"):
        assert server.connect(origin=origin).token
    for origin in ("https://other.example", "http://shop.example", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            server.connect(origin=origin)
        assert server.http.post("/api/session", headers={"Origin": origin}).status_code == 403
    listed = server.http.post("/api/session", headers={"Origin": "https://shop.example"})
    assert listed.headers["Access-Control-Allow-Origin"] == "https://shop.example"


def test_a_name_that_points_at_the_server_is_not_its_own_origin(tmp_path):
    access = Access(Settings(tmp_path), "key")

    with pytest.raises(Refusal, match="--origin"):
        access.check_origin({"origin": "http://other.example:8000", "host": "other.example:8000"})


@pytest.mark.parametrize(
    ("setting", "advice"),
    [({"origins": ("shop.example",)}, "https://"), ({"identity_secret": "short"}, "32 bytes")],
)
def test_a_bad_setting_names_the_way_out(tmp_path, setting, advice):
    with pytest.raises(SlotwiseError, match=advice):
        Access(Settings(tmp_path, **setting), "key")


def test_a_token_opens_only_its_own_conversation(serve, shop, tmp_path):
    server = serve()
    owner, stranger = server.connect(), server.connect()
    owner.say('/find{"food": "thai"}')
    foreign = serve(store=f"sqlite:///{tmp_path}/other.db").connect().token

    for token in ("", owner.token[:-1], f"x{owner.token}", foreign):
        stranger.send(type="resume", token=token, after=0)
        assert stranger.receive()["code"] == "unknown_token"

    assert stranger.say("/greet")["state"] == {}
    stored = b"".join(file.read_bytes() for file in shop.folder.glob("conversations.db*"))
    assert b"thai" in stored
    assert owner.token.encode() not in stored


def test_actions_learn_who_the_user_is(serve, shop):
    server = serve(identity_secret=SECRET)
    server.connect(**as_user(signed("ann"))).say("/add", plan="gold")
    server.connect(subprotocols=["slotwise", signed("bo")]).say("/add")
    headers = {"Authorization": f"Bearer {signed('cy')}"}
    token = server.http.post("/api/session", headers=headers).json()["token"]
    server.http.post(
        "/api/message", json={"token": token, "id": 1, "text": "/add"}, headers=headers
    )
    server.connect().say("/add")

    *known, anonymous = shop.calls()
    assert [call["identity"]["sub"] for call in known] == ["ann", "bo", "cy"]
    assert (known[0]["plan"], anonymous) == ("gold", {})


def test_a_forged_or_lapsed_identity_is_refused(serve):
    server = serve(identity_secret=SECRET)
    endless = jwt.encode({"sub": "ann"}, SECRET)
    unsigned = signed("ann", None, algorithm="none")

    for token in (signed("ann", "x" * 32), signed("ann", lasts=-600), endless, unsigned, "ann"):
        assert server.connect(**as_user(token)).opening["code"] == "bad_identity"


def test_a_users_conversation_is_closed_to_others_who_have_its_token(serve):
    server = serve(identity_secret=SECRET)
    ann = server.connect(**as_user(signed("ann")))
    reply = ann.say("/greet")

    for other in (server.connect(), server.connect(**as_user(signed("bo")))):
        other.send(type="resume", token=ann.token, after=0)
        assert other.receive()["code"] == "unknown_token"
    assert server.connect(**as_user(signed("ann", lasts=900))).resume(ann.token) == [reply]
