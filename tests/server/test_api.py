import json
import re

import jsonschema


def test_http_and_the_socket_share_a_conversation(serve, shop):
    server = serve()
    token = server.http.post("/api/session").json()["token"]
    peer = server.connect()
    peer.resume(token)
    body = {"token": token, "id": "1", "text": "/add", "metadata": {"plan": "gold"}}

    reply = server.http.post("/api/message", json=body).json()

    assert peer.receive() == reply
    assert server.http.post("/api/message", json=body).json() == reply
    assert shop.calls() == [{"plan": "gold"}]
    later = peer.say("/thank")
    assert server.http.post("/api/resume", json={"token": token, "after": 1}).json() == [later]


def test_errors_are_frames_with_a_status(serve):
    server = serve()
    body = {"token": server.http.post("/api/session").json()["token"], "id": "1", "text": "hi"}

    for content, status, code in [
        (b"\xff", 400, "bad_frame"),
        (json.dumps({"id": "1", "text": "hi"}), 400, "bad_frame"),
        (json.dumps(body | {"token": "mine"}), 404, "unknown_token"),
        (json.dumps(body | {"text": "x" * 2001}), 413, "too_long"),
        (json.dumps(body | {"text": "x" * 500_000}), 413, "too_large"),
    ]:
        response = server.http.post("/api/message", content=content)
        assert (response.status_code, response.json()["code"]) == (status, code)


def test_the_openapi_document_describes_real_traffic(serve):
    server = serve()
    document = server.http.get("/openapi.json").json()
    operation = document["paths"]["/api/message"]["post"]
    token = server.http.post("/api/session").json()["token"]
    body = {"token": token, "id": 1, "hypotheses": [{"text": "/find", "score": 1}]}
    body["metadata"] = {"plan": "gold"}
    reply = server.http.post("/api/message", json=body).json()

    for part, sample in [(operation["requestBody"], body), (operation["responses"]["200"], reply)]:
        schema = part["content"]["application/json"]["schema"]
        jsonschema.validate(sample, schema | {"components": document["components"]})
    assert reply.keys() == document["components"]["schemas"]["ReplyFrame"]["properties"].keys()


def test_the_openapi_page_needs_no_other_site(serve):
    server = serve()
    files = re.findall(r'(?:src|href)="(.*?)"', server.http.get("/docs").text)

    assert files
    assert all(file.startswith("/") and server.http.get(file).is_success for file in files)


def test_metrics_count_what_happened(serve):
    server = serve()
    names = [
        "slotwise_turns_total",
        "slotwise_not_understood_total",
        'slotwise_handoffs_total{reason="asked"}',
        'slotwise_calls_total{outcome="ok"}',
        'slotwise_errors_total{code="too_long"}',
        "slotwise_sockets",
    ]
    before = [server.metric(name) for name in names]
    peer = server.connect()
    for text in ("qqzx", "/human", "/add", "x" * 2001):
        peer.say(text)

    added = [server.metric(name) - was for name, was in zip(names, before, strict=True)]
    assert added == [3, 1, 1, 1, 1, 1]
