"""`released/` holds five of the sample's reviews, and the data file that sitegen 0.1.0 wrote for them."""

import re
import shutil
from pathlib import Path

from generator.diffing.snapshot import read_snapshot
from tests.helpers import sitegen

RELEASED = Path(__file__).parent / "released"
DATA = "movies/charade-1963/data.json"


def test_its_verdicts_counts_and_corrections_are_read():
    film = read_snapshot("charade-1963", (RELEASED / "site" / DATA).read_bytes())
    assert (film.title, film.votes.total, film.reviews["r02"].left_out) == ("Charade (1963)", 4, "hidden")
    assert film.topics["direction"].sentences == (1, 1, 0)


def test_a_build_takes_the_site_over_and_only_the_model_is_blamed(tmp_path):
    site = shutil.copytree(RELEASED / "site", tmp_path / "site")
    assert sitegen("build", RELEASED / "content", "--out", site).code == 0
    assert (site / DATA).read_bytes() != (RELEASED / "site" / DATA).read_bytes()
    report = sitegen("diff", RELEASED / "site", site).stdout
    assert "1 film changed" in report
    assert set(re.findall(r"Cause: ([\w ]+)", report)) == {"model"}
    assert "- Before: none" in report
