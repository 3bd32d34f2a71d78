"""Where a workflow can install this very sitegen from.

The name on PyPI is someone else's, so it must be a direct address.
"""

import json
import re
from importlib import metadata
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from generator.errors import InputError
from generator.git import ask_git

EXAMPLE = "git+https://HOST/OWNER/sitegen@COMMIT"

# No user name, password or query, any of which may be a secret, and nothing that YAML or a shell would read.
_ADDRESS = r"https://[\w.-]+(?::\d+)?/[\w./~%+-]+"
_PINNED = re.compile(rf"git\+{_ADDRESS}@[\w./+-]+|{_ADDRESS}\.(?:whl|zip|tar\.gz)(?:#sha256=\w+)?", re.ASCII)
_SCP_STYLE = re.compile(r"\w+@([\w.-]+):/?(.+)")


def check_source(source: str) -> str:
    """A source that the user gave, as pip wants it."""
    for written in (source, f"git+{source}"):
        if _PINNED.fullmatch(written):
            return written
    raise InputError(
        f"--source must be an https address, without a password, of one commit, tag or wheel: {EXAMPLE}"
    )


def installed_source() -> str | None:
    """The public address of this copy, from the installer's record (PEP 610), if it leads to one."""
    try:
        record = metadata.distribution("sitegen").read_text("direct_url.json")
    except metadata.PackageNotFoundError:
        return None
    return source_of(json.loads(record)) if record else None


def source_of(record: dict[str, Any]) -> str | None:
    url, commit = record["url"], record.get("vcs_info", {}).get("commit_id")
    if "archive_info" in record:
        digest = record["archive_info"].get("hashes", {}).get("sha256")
        source = f"{url}#sha256={digest}" if digest else url
    elif url.startswith("file:"):
        source = _source_of_clone(Path(url2pathname(urlsplit(url).path)), commit)
    else:
        source = f"git+{_over_https(url)}@{commit}"
    return source if _PINNED.fullmatch(source) else None


def _source_of_clone(clone: Path, commit: str | None) -> str:
    """A clone's origin serves, but only if it has the commit."""
    if not (clone / ".git").exists():
        return ""
    commit = commit or ask_git("rev-parse", "HEAD", folder=clone)
    origin = ask_git("config", "remote.origin.url", folder=clone)
    pushed = commit and ask_git(
        "branch", "--remotes", "--list", "origin/*", "--contains", commit, folder=clone
    )
    return f"git+{_over_https(origin)}@{commit}" if origin and pushed else ""


def _over_https(url: str) -> str:
    """A runner has none of the user's keys, and a workflow must not carry their password."""
    if scp := _SCP_STYLE.fullmatch(url):
        return f"https://{scp[1]}/{scp[2]}"
    parts = urlsplit(url)
    hosts = {"https": parts.netloc.rpartition("@")[2], "ssh": parts.hostname}
    return f"https://{hosts[parts.scheme]}{parts.path}" if parts.scheme in hosts else ""
