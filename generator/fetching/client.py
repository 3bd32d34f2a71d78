"""Requests to a MediaWiki API, made as Wikimedia asks: one at a time, signed, and waiting when told to."""

from collections.abc import Callable
from contextlib import suppress
from time import monotonic, sleep
from typing import TypeVar
from urllib.parse import quote

import msgspec
import requests
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from generator import __version__
from generator.errors import InputError

Answer = TypeVar("Answer")

_SECONDS_APART = 0.3
"""Wikimedia allows 200 requests a minute."""
_SECONDS_OF_SILENCE = 30
_PAUSES = (5, 10, 20, 40, 80)
"""The seconds before each further try, unless the service names more."""
_LONGEST_PAUSE = 600
_PASSING_ERRORS = ("maxlag", "ratelimited", "readonly", "cirrussearch-", "internal_api_error")


class ServiceError(InputError):
    """The service cannot be used for now. `subject` is the id that it complains of, if any."""

    def __init__(self, problem: str, subject: str = "") -> None:
        super().__init__(problem)
        self.subject = subject


class _PassingError(Exception):
    def __init__(self, trouble: str, seconds: float = 0) -> None:
        self.trouble, self.seconds = trouble, seconds


class _Error(msgspec.Struct):
    code: str
    info: str = ""
    id: str = ""


class _Envelope(msgspec.Struct):
    error: _Error | None = None


class Client:
    def __init__(self, address: str, contact: str, tell: Callable[[str], None]) -> None:
        """`contact` tells the service's operators who is asking, and `tell` hears of every wait."""
        self._address, self._contact, self._tell = address, contact, tell
        self._session = requests.Session()
        signature = f" ({quote(contact, safe=':/@+%~')})" if contact else ""
        self._session.headers["User-Agent"] = (
            f"sitegen/{__version__}{signature} {requests.utils.default_user_agent()}"
        )
        self._not_before = 0.0
        self._has_answered = False

    def close(self) -> None:
        self._session.close()

    def get(self, shape: type[Answer], **parameters: str | int) -> Answer:
        """A whole answer of this shape, or `ServiceError`."""
        pauses = iter(_PAUSES)
        while True:
            try:
                return self._try(shape, parameters)
            except _PassingError as error:
                if not (pause := next(pauses, 0)) or error.seconds > _LONGEST_PAUSE:
                    when = (
                        f"in {error.seconds / 60:.0f} minutes" if error.seconds > _LONGEST_PAUSE else "later"
                    )
                    raise ServiceError(f"Wikidata {error.trouble}. Run the command again {when}.") from None
                seconds = max(pause, error.seconds)
                self._tell(f"Wikidata {error.trouble}. Trying again in {seconds:.0f} seconds.")
                sleep(seconds)

    def _try(self, shape: type[Answer], parameters: dict[str, str | int]) -> Answer:
        response = self._send(parameters | {"format": "json", "formatversion": 2, "maxlag": 5})
        status, asked = response.status_code, _seconds_asked(response)
        unsigned = "" if self._contact else ", as it does sooner without --contact"
        if status == 429:
            raise _PassingError(f"asks for fewer requests{unsigned}", asked)
        if status == 408 or status >= 500:
            raise _PassingError(f"is out of order (HTTP {status})", asked)
        if status != 200:
            remedy = "Check --contact" if self._contact else "Add --contact with your e-mail address"
            raise ServiceError(
                f"{self._address} refused the request (HTTP {status}). {remedy}, or try later."
            )
        try:
            if not (error := msgspec.json.decode(response.content, type=_Envelope).error):
                return msgspec.json.decode(response.content, type=shape)
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise _PassingError("gave an answer that is cut short or garbled") from None
        if error.code.startswith(_PASSING_ERRORS):
            raise _PassingError(f"is busy ({error.code})", asked)
        raise ServiceError(f"Wikidata refused the request ({error.code}): {error.info}", error.id)

    def _send(self, parameters: dict[str, str | int]) -> requests.Response:
        sleep(max(0.0, self._not_before - monotonic()))
        self._not_before = monotonic() + _SECONDS_APART
        try:
            response = self._session.get(self._address, params=parameters, timeout=_SECONDS_OF_SILENCE)
        except requests.RequestException as error:
            # Someone who is offline should hear so at once.
            if not self._has_answered and _never_connected(error):
                raise ServiceError(f"cannot reach {self._address}. Check your connection.") from None
            raise _PassingError("broke off, or took too long to answer") from None
        self._has_answered = True
        return response


def _never_connected(error: requests.RequestException) -> bool:
    """Only a failure to connect has a `reason`: one that comes later is passed on as it is."""
    return isinstance(error, ValueError) or any(hasattr(cause, "reason") for cause in error.args)


def _seconds_asked(response: requests.Response) -> float:
    with suppress(InvalidHeader):
        return Retry().parse_retry_after(response.headers.get("Retry-After", "0"))
    return 0
