"""The model file: numpy arrays and a header in one archive, with nothing in it that could run."""

import os
import tempfile
from pathlib import Path
from zipfile import BadZipFile
from zlib import error as ZlibError

import msgspec
import numpy as np

from bela.engine.app import App

from ..learner import IntentModel, SlotTagger
from ..model import Correction, Model
from .trainer import declaration

FORMAT = 1


class ModelError(Exception):
    """A model file cannot be used."""


class _Header(msgspec.Struct, frozen=True):
    format: int
    declaration: str = ""
    corrections: tuple[Correction, ...] = ()


def model_path(app: App, data_dir: Path) -> Path:
    return data_dir / "models" / f"{declaration(app)}.npz"


def save(model: Model, path: Path) -> None:
    """Replace the file in one step, so that a reader finds the old model or the new one."""
    header = msgspec.json.encode(_Header(FORMAT, model.declaration, model.corrections))
    arrays = {f"intents.{name}": array for name, array in model.intents.arrays().items()}
    arrays |= {f"tagger.{name}": array for name, array in model.tagger.arrays().items()}
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        with draft.open("wb") as file:
            np.savez(file, allow_pickle=False, header=np.frombuffer(header, np.uint8), **arrays)
            os.fsync(file.fileno())
        draft.replace(path)


def load(app: App, path: Path) -> Model:
    """Raises `ModelError` unless the file is whole, of this version, and made for the app as it is declared now."""
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
            arrays = dict(archive)
        header = msgspec.json.decode(arrays["header"].tobytes(), type=_Header)
        if header.format != FORMAT:
            raise ModelError(f"{path} has format {header.format}, and this version reads {FORMAT}")
        if header.declaration != declaration(app):
            raise ModelError(f"{path} was trained for another app")
        intents, tagger = (
            {name.removeprefix(prefix): array for name, array in arrays.items() if name.startswith(prefix)}
            for prefix in ("intents.", "tagger.")
        )
        return Model(
            header.declaration, IntentModel.from_arrays(intents), SlotTagger.from_arrays(tagger), header.corrections
        )
    except OSError as error:
        raise ModelError(f"{path} cannot be read: {error.strerror or 'it is damaged'}") from None
    except (ValueError, KeyError, TypeError, EOFError, NotImplementedError, RuntimeError, BadZipFile, ZlibError):
        raise ModelError(f"{path} is damaged") from None


def corrections_in(app: App, path: Path) -> list[tuple[str, str]]:
    """What the saved model was taught, so that training again does not forget it."""
    try:
        return [(correction.text, correction.tool) for correction in load(app, path).corrections]
    except ModelError:
        return []
