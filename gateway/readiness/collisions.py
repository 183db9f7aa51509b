"""Utterances that, filled with real values, are read as another tool."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from bela.engine import Agent

from ..teaching.samples import Sample, Sampler, Value
from .findings import Finding

MAX_SUSPECTS = 200
MAX_READINGS = 20_000
"""Shared among the utterances, so that a large app is checked in seconds too."""


def collisions(agent: Agent) -> Iterator[Finding]:
    """At most one for each pair of tools."""
    sampler, pairs = Sampler(agent), set[frozenset[str]]()
    suspects = sampler.suspects(MAX_SUSPECTS)
    utterances = [(tool, utterance) for tool in agent.app.tools.values() for utterance in tool.utterances]
    for tool, utterance in utterances:
        samples = _varied(list(sampler.plain(tool, utterance)), suspects)
        for sample in islice(samples, max(1, MAX_READINGS // len(utterances))):
            reading = sampler.read(sample)
            if not (reading and reading.calls):
                continue
            read = [call.tool for call in (*reading.calls, *reading.runner_up)]
            other = next((name for name in read if name != tool.name), None)
            if other and (pair := frozenset((tool.name, other))) not in pairs:
                pairs.add(pair)
                how = "also fits" if tool.name in read else "is read as"
                yield Finding(
                    "incomplete",
                    f'"{sample.text}" is meant for {tool.name} but {how} {other}',
                    f'reword "{utterance}" at {tool.place}, or the utterance of {other}',
                )


def _varied(plain: list[Sample], suspects: dict[str, list[Value]]) -> Iterator[Sample]:
    """The plain samples, then the first with each doubtful value in turn."""
    yield from plain
    for first in plain[:1]:
        for name in first.values:
            param = first.tool.params[name]
            options = [Value(word, key) for key, more in param.options.items() for word in (key, *more)]
            for value in suspects.get(param.entity, options):
                yield replace(first, values=first.values | {name: value})
