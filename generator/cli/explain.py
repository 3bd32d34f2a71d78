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
    site: Annotated[
        Path, typer.Option(metavar="DIR", help="The built site, whose other reviews help to name people.")
    ] = Path("site"),
    method: ByMethod = None,
) -> None:
    """Show a sentence's parse, pairs, reasons and scores, and why each is counted or not."""
    from generator.build.project import miner_of
    from generator.build.reading import chosen_folders
    from generator.build.stored import Store
    from generator.content.movies import movie_folders, read_movie, slug_of
    from generator.content.settings import read_settings
    from generator.inspecting.explain import explain as explanation
    from generator.publishing.folder import SiteFolder
    from generator.records import Film, Movie
    from generator.text.marks import read_marks

    if not read_marks(sentence).text:
        raise InputError('there is no sentence to explain. Give one in quotes: "The score is superb."')
    settings = read_settings(content)
    miner, film, stored = miner_of(settings, method), Movie("", Film(""), ()), {}
    if movie:
        folders = movie_folders(content)
        film = read_movie(chosen_folders(folders, [movie])[0])
        stored = Store.of(SiteFolder(site), miner.fingerprint(), map(slug_of, folders)).results(film)
    others = {each.id: stored[each.mined_text] for each in film.reviews if each.mined_text in stored}
    for line in explanation(miner, settings, film, others, sentence):
        typer.echo(line)
