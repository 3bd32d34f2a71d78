"""From content to site. `run.py` tells the whole job; the other modules are its steps."""
