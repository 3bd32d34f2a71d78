"""`sitegen explain`."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli.options import ByMethod
from generator.errors import InputError


def explain(
    sentence: Annotated[str, typer.Argument(help="A sentence, or several.")],
    movie: Annotated[
        str | None,
        typer.Option(metavar="SLUG", help="A film's folder name: use its credits, reviews and corrections."),
    ] = None,
    content: Annotated[Path, typer.Option(metavar="DIR", help="The content folder.")] = Path("content"),
    method: ByMethod = None,
) -> None:
    """Show a sentence's parse and pairs, and why each is counted or not."""
    from generator.build.project import miner_of
    from generator.content.movies import movie_folders, read_movie, slug_of
    from generator.content.settings import read_settings
    from generator.inspecting.explain import explain as explanation
    from generator.records import Film, Movie
    from generator.text.cleaning import clean_text

    if not clean_text(sentence):
        raise InputError('there is no sentence to explain. Give one in quotes: "The score is superb."')
    film = Movie("", Film(""), ())
    if movie:
        folders = {slug_of(folder): folder for folder in movie_folders(content)}
        if movie not in folders:
            raise InputError(f'has no folder "{movie}". Give --movie the name of one.', content / "movies")
        film = read_movie(folders[movie])
    for line in explanation(miner_of(read_settings(content), method), film, sentence):
        typer.echo(line)
