"""Getting a model to serve with: the saved one, or else a new one."""

import asyncio
import logging
from collections.abc import Sequence
from pathlib import Path

from bela.engine.agent import Agent
from bela.engine.app import App

from ..model import Model
from ..reader import ModelReader
from .files import ModelError, load, model_path, save
from .trainer import lessons_of, train

log = logging.getLogger("bela.model")


async def load_or_train(
    agent: Agent, data_dir: Path, corrections: Sequence[tuple[str, str]] = ()
) -> ModelReader | None:
    """The fallback for a synced agent, or `None` if no model is good enough.

    A saved model is used unless it was taught other corrections. A new one is saved, except in a dry run.
    """

    def reader() -> ModelReader | None:
        model = _best_model(agent, model_path(agent.app, data_dir), corrections)
        return ModelReader(agent.app, model) if model else None

    return await asyncio.to_thread(reader) if any(tool.utterances for tool in agent.app.tools.values()) else None


def _best_model(agent: Agent, path: Path, corrections: Sequence[tuple[str, str]]) -> Model | None:
    saved = _saved(agent.app, path)
    if saved and saved.corrections == lessons_of(agent.app, corrections):
        return saved
    training = train(agent, corrections)
    if not training.report.passed:
        serves = "the saved model goes on serving" if saved else "only the templates are used"
        advice = "Reword the tools that get confused, or use `bela train --force`."
        log.warning("The new model failed its quality gate, so %s. %s\n%s", serves, advice, training.report)
        return saved
    if not (agent.dry_run or agent.catalog.unloaded):
        try:
            save(training.model, path)
        except OSError as error:
            log.warning(
                "The model cannot be saved in %s, so it is trained at each start: %s", path.parent, error.strerror
            )
    return training.model


def _saved(app: App, path: Path) -> Model | None:
    try:
        return load(app, path) if path.is_file() else None
    except ModelError as error:
        log.warning("%s; training a new model", error)
        return None
