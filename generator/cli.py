"""The `sitegen` command: it gathers the commands, and turns an error into one message and an exit code."""
