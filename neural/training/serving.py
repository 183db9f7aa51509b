"""Getting a model to serve with: the saved one, or else a new one."""

import asyncio
import logging
from pathlib import Path

from bela.engine.agent import Agent

from ..reader import ModelReader
from .files import ModelError, load, model_path, save
from .trainer import train

log = logging.getLogger("bela.model")


async def load_or_train(agent: Agent, data_dir: Path, *, keep: bool = True) -> ModelReader | None:
    """The fallback for a synced agent, or `None` if no model is good enough. With `keep`, a new model is saved."""
    return await asyncio.to_thread(_load_or_train, agent, data_dir, keep)


def _load_or_train(agent: Agent, data_dir: Path, keep: bool) -> ModelReader | None:
    app, path = agent.app, model_path(agent.app, data_dir)
    if not any(tool.utterances for tool in app.tools.values()):
        return None
    if path.is_file():
        try:
            return ModelReader(app, load(app, path))
        except ModelError as error:
            log.warning("%s; training a new model", error)
    training = train(agent)
    if not training.report.passed:
        log.warning(
            "The model failed its quality gate, so only the exact wording of utterances (templates) is understood. "
            "Reword the tools that get confused, or use `bela train --force`.\n%s",
            training.report,
        )
        return None
    try:
        if keep:
            save(training.model, path)
    except OSError as error:
        log.warning("The model cannot be saved in %s (%s), so it is trained at each start", path.parent, error.strerror)
    return ModelReader(app, training.model)
