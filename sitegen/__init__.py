"""Mine movie reviews offline, from Python.

`analyse` reads some reviews of one film, `load` gives the tables of a built site, `export` writes them as
CSV files, and `build` makes the site.
"""

from generator import __version__
from generator.api import Built, analyse, build, export, load
from generator.errors import InputError
from generator.exporting.rows import EvidenceRow, FilmRow, ReasonRow, ReviewRow, TopicRow
from generator.exporting.tables import Analysis, Tables

__all__ = [
    "Analysis",
    "Built",
    "EvidenceRow",
    "FilmRow",
    "InputError",
    "ReasonRow",
    "ReviewRow",
    "Tables",
    "TopicRow",
    "__version__",
    "analyse",
    "build",
    "export",
    "load",
]
