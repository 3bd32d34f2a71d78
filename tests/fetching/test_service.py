"""`fetch` keeps Wikimedia's rules, and survives a service that is slow, refuses or cuts its answers short."""

import json
import shutil

import pytest

from generator import __version__
from tests.helpers import changed, sitegen, snapshot, write_content
from tests.wikidata import api_error


def refusal(status, **headers):
    return lambda handler, _: handler.send(b"<html>No.</html>", status, headers)


def error(code, **headers):
    return lambda handler, _: handler.send(json.dumps(api_error(code)).encode(), 200, headers)


TROUBLES = {
    "silent": lambda handler, _: handler.server.wikidata.closing.wait(),
    "hangs up": lambda handler, _: None,
    "cut short": lambda handler, body: handler.send(body[:30], 200, {"Content-Length": len(body)}),
    "cut short with no length": lambda handler, body: handler.send(body[:30], 200, {}),
    "a web page": refusal(200),
    "another shape": lambda handler, _: handler.send(b'{"entities": 1, "query": {}}'),
    "429": refusal(429),
    "503": refusal(503, **{"Retry-After": "soon"}),
    "maxlag": error("maxlag", **{"Retry-After": "5"}),
}


def many_films(wikidata, content, count):
    for n in range(count):
        cast = [wikidata.add(f"Actor {n} {place}") for place in range(6)]
        wikidata.film(f"Film {n:02}", 2001, P345=f"tt{n + 1:08}", P161=cast)
    write_content(content, {f"film-{n:02}": {"imdb_id": f"tt{n + 1:08}"} for n in range(count)})


def undisturbed(wikidata, content):
    """The content as a service without trouble leaves it."""
    copy = shutil.copytree(content, content.with_name("copy"))
    assert sitegen("fetch", copy).code == 0
    assert snapshot(copy) != snapshot(content)
    wikidata.requests.clear()
    return snapshot(copy)


def test_requests_are_batched_signed_and_spaced_and_hold_no_review(wikidata, content, waits, monkeypatch):
    monkeypatch.setattr("generator.fetching.client.monotonic", lambda: 100.0)
    many_films(wikidata, content, 30)
    write_content(content, {"other": ["A private thought."]}, 'base_url = "https://example.org/films/"\n')
    assert "Completed 30 films, 1 not found." in sitegen("fetch").stdout
    assert len(wikidata.requests) == 11
    assert waits == pytest.approx([0] + [0.3] * 10)
    for parameters, agent in wikidata.requests:
        assert parameters["maxlag"] == "5" and "private" not in str(parameters)
        assert agent.startswith(f"sitegen/{__version__} (https://example.org/films/) python-requests/")
    sitegen("fetch", "--contact", "zoë@example.org")
    assert "(zo%C3%AB@example.org)" in wikidata.requests[-1][1]


@pytest.mark.parametrize("trouble", TROUBLES)
def test_passing_trouble_changes_nothing_in_the_result(wikidata, content, monkeypatch, trouble):
    many_films(wikidata, content, 2)
    expected = undisturbed(wikidata, content)
    if trouble == "silent":
        monkeypatch.setattr("generator.fetching.client._SECONDS_OF_SILENCE", 0.5)
    wikidata.trouble = lambda number: TROUBLES[trouble] if number % 2 else None
    result = sitegen("fetch")
    assert (result.code, snapshot(content)) == (0, expected)
    assert "Trying again in 5 seconds" in result.stderr


def test_an_answer_that_leaves_items_out_is_followed_by_a_request_for_the_rest(wikidata, content):
    many_films(wikidata, content, 4)
    expected = undisturbed(wikidata, content)
    wikidata.most_items = 3
    assert (sitegen("fetch").code, snapshot(content)) == (0, expected)


def test_it_waits_as_long_as_it_is_asked_to_and_longer_each_time(wikidata, content, waits):
    many_films(wikidata, content, 1)
    wikidata.trouble = lambda number: refusal(429, **{"Retry-After": "17"})
    result = sitegen("fetch")
    assert [seconds for seconds in waits if seconds > 1] == [17, 17, 20, 40, 80]
    assert (result.code, "--contact" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("trouble", "message"),
    [
        (refusal(403), "HTTP 403"),
        (refusal(429, **{"Retry-After": "3600"}), "again in 60 minutes"),
        (error("badvalue"), "Something about badvalue"),
    ],
)
def test_a_firm_refusal_is_not_tried_again(wikidata, content, trouble, message):
    many_films(wikidata, content, 1)
    wikidata.trouble = lambda number: trouble
    result = sitegen("fetch")
    assert (result.code, len(wikidata.requests), message in result.stderr) == (2, 1, True)


@pytest.mark.parametrize("trouble", ["cut short", "maxlag"])
def test_lasting_trouble_keeps_what_was_done_and_the_next_run_resumes(wikidata, content, trouble):
    many_films(wikidata, content, 20)
    before, expected = snapshot(content), undisturbed(wikidata, content)
    wikidata.trouble = lambda number: TROUBLES[trouble] if number > 7 else None
    result = sitegen("fetch")
    assert (result.code, len(changed(before, snapshot(content)))) == (2, 15)
    assert "Completed 15 films" in result.stdout and "Run the command again" in result.stderr

    wikidata.trouble = lambda number: None
    assert "Completed 5 films." in sitegen("fetch").stdout
    assert snapshot(content) == expected


def test_being_offline_is_told_at_once(wikidata, content, waits):
    many_films(wikidata, content, 1)
    wikidata.close()
    result = sitegen("fetch")
    assert (result.code, f"cannot reach {wikidata.address}" in result.stderr, any(waits)) == (2, True, False)
