"""Time every command as a whole process: `python -m benchmarks --help`."""
