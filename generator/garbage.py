"""Tune Python's garbage collector, in processes that are sitegen's own."""

import atexit
import gc

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def collect_rarely() -> None:
    """A film's records are many and hold no circles, and searching them took a sixth of rendering."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Or Python collects every object of the models on its way out, which can take longer than the work.
    atexit.register(gc.freeze)
