"""Train the compact tagger, lemmatiser and parser on a treebank, with Stanza's own trainers."""

import gzip
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from generator.errors import InputError
from generator.text.parse import MODEL_FILES

_STEPS_BETWEEN_CHECKS = 100
_NEURAL = "--no_pretrain --word_emb_dim 64 --deep_biaff_hidden_dim 96 --word_dropout 0.2 --dropout 0.33"
_RECIPES = {
    "pos": f"""tagger {_NEURAL} --hidden_dim 96 --num_layers 1 --char_hidden_dim 64 --char_emb_dim 32
        --transformed_dim 64 --word_cutoff 2 --composite_deep_biaff_hidden_dim 16 --tag_emb_dim 16""",
    "depparse": f"""parser {_NEURAL} --no_char --hidden_dim 128 --num_layers 2 --word_cutoff 3
        --no_use_arc_embedding --optim adam --lr 2e-3 --no_second_optim --no_checkpoint""",
    "lemma": "lemmatizer --dict_only",
}


def train_stanza(train: Path, dev: Path, out: Path, steps: int) -> None:
    """From two CoNLL-U files to a folder that `parse` can load. `out` changes only if all went well."""
    schedule = ["--max_steps", str(steps), "--eval_interval", str(min(steps, _STEPS_BETWEEN_CHECKS))]
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        common = ["--shorthand", "en_ewt", "--save_dir", temporary]
        for option, source in (("train_file", train), ("eval_file", dev)):
            (folder / f"{option}.conllu").write_text(plain_treebank(source), encoding="utf-8")
            common += [f"--{option}", str(folder / f"{option}.conllu")]
        for processor, recipe in _RECIPES.items():
            trainer, *options = recipe.split()
            options += [*common, "--save_name", MODEL_FILES[processor]]
            options += [] if processor == "lemma" else ["--lang", "en", *schedule]
            # A process each: the trainers are scripts, which take over logging and the random seeds.
            done = subprocess.run([sys.executable, "-m", f"stanza.models.{trainer}", *options], cwd=folder)
            if done.returncode or not (folder / MODEL_FILES[processor]).is_file():
                raise InputError(f"Stanza's {trainer} could not learn from this; its log says why.", train)
        out.mkdir(parents=True, exist_ok=True)
        for name in MODEL_FILES.values():
            shutil.copyfile(folder / name, out / name)


def plain_treebank(path: Path) -> str:
    """CoNLL-U without comments, multi-word token lines, empty nodes, features or enhanced relations."""
    lines = []
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8-sig", errors="replace") as source:
        for number, line in enumerate(source, 1):
            if not line.strip():
                lines.append("")
            elif not re.match(r"#|\d+[-.]\d", line):
                if len(columns := line.split("\t")) != 10:
                    raise InputError(
                        "not CoNLL-U: a word's line has ten columns, parted by tabs.", path, number
                    )
                lines.append("\t".join([*columns[:5], "_", *columns[6:8], "_", "_"]))
    if not any(lines):
        raise InputError("holds no sentences.", path)
    return "\n".join(lines).strip() + "\n\n"
