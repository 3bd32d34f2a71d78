"""`sitegen train`: a subcommand for each model that ships."""

import typer

from generator.cli.train_encoder import adapt, blend, context, distil, encoder, heal, words
from generator.cli.train_papers import extract, paper, stanza, verdict
from generator.cli.train_people import names, people
from generator.cli.train_reasons import join, prune, reason, reasons
from generator.cli.train_spoilers import spoilers

app = typer.Typer(help="Train a model.", no_args_is_help=True, rich_markup_mode=None)
_COMMANDS = (
    *(reason, encoder, adapt, distil, context, reasons, prune, heal, spoilers, join),
    *(people, names, words, verdict, blend, extract, paper, stanza),
)
for _command in _COMMANDS:
    app.command()(_command)
