"""One module a command, with its options and printing. Each imports its work late, so --help is quick."""
