"""A stand-in for Wikidata's API on localhost. Its answers have the shape of the real ones, as Wikibase's
documentation, its source and stored answers show them. Its films and people are made up."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

FILM = "Q11424"


def snak(property_id, value):
    if value is None:
        return {"snaktype": "somevalue", "property": property_id, "datatype": "wikibase-item"}
    if isinstance(value, int):
        calendar = "http://www.wikidata.org/entity/Q1985727"
        time = {"time": f"+{value}-00-00T00:00:00Z", "timezone": 0, "precision": 9, "calendarmodel": calendar}
        data = {"value": time, "type": "time"}
    elif re.fullmatch(r"Q\d+", value):
        entity = {"entity-type": "item", "numeric-id": int(value[1:]), "id": value}
        data = {"value": entity, "type": "wikibase-entityid"}
    elif property_id == "P1476":
        data = {"value": {"text": value, "language": "fr"}, "type": "monolingualtext"}
    else:
        data = {"value": value, "type": "string"}
    return {"snaktype": "value", "property": property_id, "datavalue": data}


def statement(property_id, value):
    """`value` may be a dict of the "value", its "rank" and its qualifiers."""
    given = dict(value) if isinstance(value, dict) else {"value": value}
    main, rank = snak(property_id, given.pop("value")), given.pop("rank", "normal")
    qualifiers = {"qualifiers": {key: [snak(key, it)] for key, it in given.items()}} if given else {}
    return {"mainsnak": main, "type": "statement", "rank": rank, **qualifiers}


def api_error(code, **details):
    return {"error": {"code": code, "info": f"Something about {code}.", **details}, "servedby": "stand-in"}


class Wikidata:
    def __init__(self):
        self.items, self.redirects = {}, {}
        self.requests = []
        """The parameters and the User-Agent of each."""
        self.trouble = lambda number: None
        """For a request's number, from 1: None, or a function that answers in its place."""
        self.most_items = 50
        """How many fit in an answer."""
        self.closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.wikidata = self
        self.address = f"http://127.0.0.1:{self._server.server_port}/w/api.php"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def add(self, labels, aliases=(), description="", **claims):
        """Gives the new item's id. `labels` is an English one, or a dict by language."""
        item_id = f"Q{1000 + len(self.items)}"
        labels = labels if isinstance(labels, dict) else {"en": labels}
        listed = {key: value if isinstance(value, list) else [value] for key, value in claims.items()}
        self.items[item_id] = {
            "labels": {code: {"language": code, "value": text} for code, text in labels.items()},
            "aliases": {"en": [{"language": "en", "value": text} for text in aliases]} if aliases else {},
            "descriptions": {"en": {"language": "en", "value": description}} if description else {},
            "claims": {key: [statement(key, value) for value in values] for key, values in listed.items()},
        }
        return item_id

    def film(self, title, years=(), director="Ines Varga", **more):
        years = [years] if isinstance(years, int) else list(years)
        return self.add(title, **{"P31": FILM, "P577": years, "P57": self.add(director), **more})

    def answer(self, parameters):
        if parameters["action"] == "query" and parameters["list"] == "search":
            return self._search(parameters["srsearch"], int(parameters["srlimit"]))
        if parameters["action"] == "wbgetentities":
            return self._entities(parameters["ids"].split("|"), parameters)
        return api_error("badvalue")

    def _search(self, query, limit):
        if len(query) > 300:
            return api_error("query-too-long")
        quoted, stated = re.fullmatch(r'((?:"[^"\\]+" )*)haswbstatement:(\S+)', query).groups()
        phrases = quoted.split('"')[1::2]
        wanted = [condition.split("=") for condition in stated.split("|")]

        def words(text):
            return " {} ".format(" ".join(re.findall(r"\w+", text.lower())))

        def matches(item):
            names = [*item["labels"].values(), *item["aliases"].get("en", ())]
            has_phrases = all(any(words(it) in words(name["value"]) for name in names) for it in phrases)
            return has_phrases and any(
                claim["mainsnak"] == snak(key, value)
                for key, value in wanted
                for claim in item["claims"].get(key, ())
            )

        hits = [{"ns": 0, "title": key, "pageid": 1} for key, item in self.items.items() if matches(item)]
        return {
            "batchcomplete": True,
            "query": {"searchinfo": {"totalhits": len(hits)}, "search": hits[: min(limit, 500)]},
        }

    def _entities(self, ids, parameters):
        if len(ids) > 50:
            return api_error("toomanyvalues", limit=50)
        for impossible in (item_id for item_id in ids if int(item_id[1:]) >= 2**31):
            return api_error("no-such-entity", id=impossible)
        entities = {item_id: self._entity(item_id, parameters) for item_id in ids[: self.most_items]}
        warning = {"warnings": {"result": {"warnings": "This result was truncated."}}}
        return {"entities": entities, "success": 1} | (warning if ids[self.most_items :] else {})

    def _entity(self, item_id, parameters):
        target = self.redirects.get(item_id, item_id)
        if target not in self.items:
            return {"id": item_id, "missing": ""}
        entity = {"type": "item", "id": target}
        if target != item_id:
            entity["redirects"] = {"from": item_id, "to": target}
        for part in parameters["props"].split("|"):
            values = self.items[target][part]
            if part != "claims" and "languages" in parameters:
                values = {code: values[code] for code in parameters["languages"].split("|") if code in values}
            entity[part] = values or []
        return entity


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        wikidata = self.server.wikidata
        parameters = dict(parse_qsl(urlsplit(self.path).query))
        wikidata.requests.append((parameters, self.headers["User-Agent"]))
        answer = wikidata.trouble(len(wikidata.requests)) or _Handler.send
        answer(self, json.dumps(wikidata.answer(parameters)).encode())

    def send(self, body, status=200, headers=None):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} if headers is None else headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
