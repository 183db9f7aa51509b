"""The model's quality gate, and the owner's labelled messages, as a dry run."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from bela import neural
from bela.engine import Agent, AppError

from ..settings import Settings
from ..teaching.evaluation import DEFAULT_FILES, Evaluation, default_files, evaluate
from .findings import Finding, counted

LEAST_RIGHT = 0.9


async def trials(agent: Agent, settings: Settings, path: Path, now: datetime | None) -> list[Finding]:
    if not any(tool.utterances for tool in agent.app.tools.values()):
        return [Finding("not applicable", "no tool has an utterance to read")]
    gate = await asyncio.to_thread(_gate, agent, settings)
    if not (files := default_files(path)):
        mend = f"label some that staff really send, in {DEFAULT_FILES[0]} beside the app"
        return [gate, Finding("in progress", "there are no labelled messages", mend)]
    if agent.catalog.unloaded:
        return [gate, Finding("in progress", "the labelled messages need the rows", "mend `connected` first")]
    try:
        return [gate, *_results(await evaluate(agent.app, replace(settings, llm_url=None), files, now))]
    except AppError as error:
        return [gate, Finding("incomplete", str(error), "mend that, and run `bela eval`")]


def _gate(agent: Agent, settings: Settings) -> Finding:
    """Of the saved model or, without one, of the model that `bela serve` would train."""
    passed = None
    with suppress(neural.ModelError):
        passed = neural.load(agent.app, neural.model_path(agent.app, settings.data_dir)).passed
    if neural.train(agent).report.passed if passed is None else passed:
        return Finding("complete", "the model passes its gate")
    return Finding("incomplete", "the model fails its gate", "run `bela train` to see which tools it confuses")


def _results(found: Evaluation) -> Iterator[Finding]:
    if written := [one.message.text for one in found.judged if one.verdict == "wrong_write"]:
        detail = f'{counted(len(written), "labelled message")} would write wrongly, such as "{written[0][:80]}"'
        yield Finding("incomplete", detail, "run `bela eval`; give it `--now` if the labels hold dates")
    elif found.judged:
        right = sum(one.verdict in ("done", "offered", "asked", "quiet") for one in found.judged)
        detail = f"{right} of {counted(len(found.judged), 'labelled message')} pass"
        if right >= LEAST_RIGHT * len(found.judged):
            yield Finding("complete", detail)
        else:
            mend = "run `bela eval --show missed --show wrong_offer`, and add utterances"
            yield Finding("incomplete", f"only {detail}", mend)
    if found.conversations:
        right = found.conversations - len(found.wrong_turns)
        detail = f"{right} of {counted(found.conversations, 'conversation')} pass"
        yield Finding("incomplete", detail, "run `bela eval`") if found.wrong_turns else Finding("complete", detail)
