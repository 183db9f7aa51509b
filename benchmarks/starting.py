"""Starting and training, each as the whole process that a user runs. Exits with 1 if a target is missed.

Each figure is the median of three runs.
"""

import argparse
import os
import random
import resource
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import uvloop
from hotels import FREE_WORDING, HOTEL, Targets, made_up_word, written
from traffic import Telegram, hotel

from bela.adapters.appfile import load_app
from bela.engine import Agent

RUNS = 3
BELA = ("-m", "bela.gateway")


def seconds_of(*arguments, lines=""):
    """On the wall, and of CPU."""
    began, spent = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, *arguments], input=lines, text=True, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - spent


def medians(measure):
    return [statistics.median(column) for column in zip(*(measure() for _ in range(RUNS)), strict=True)]


def with_tools(count):
    """The hotel's tools in turn, each with words of its own."""
    chance, originals, tools = random.Random(1), list(HOTEL["tools"].values()), {}
    for number in range(count):
        tool, verb, noun = originals[number % len(originals)], made_up_word(chance), made_up_word(chance)
        slots = " ".join(f"{{{name}}}" for name in tool.get("params", ()))
        forms = f"{verb} {noun} {slots}", f"{verb} the {noun} for {slots}", f"{noun} {slots} {verb} karo"
        tools[f"{verb}_{noun}".lower()] = tool | {"utterances": [form.lower().strip() for form in forms]}
    return HOTEL | {"tools": tools}


def first_chat(folder):
    """With no model yet. Its line is in free wording."""
    with tempfile.TemporaryDirectory(dir=folder) as fresh:
        line = '{"text": "pls 2 naan 104", "user_id": "u"}'
        return seconds_of(*BELA, "chat", written(HOTEL, Path(fresh)), "--json", "--dry-run", lines=line)


async def first_replies():
    """Seconds to a reply: on a first start, then to one that needs the model, and on a restart."""
    async with hotel(Telegram()) as (stage, crowd):
        await stage.processes.pop().stop(signal.SIGKILL)
        shutil.rmtree(Path(os.environ["BELA_DATA_DIR"], "models"), ignore_errors=True)
        began = time.perf_counter()
        await stage.start_process()
        await crowd.send(1)
        first = time.perf_counter() - began
        await crowd.ask(1, FREE_WORDING[0])
        trained = time.perf_counter() - began
        await stage.processes.pop().stop()
        began = time.perf_counter()
        await stage.start_process()
        await crowd.send(1)
        return first, trained, time.perf_counter() - began


def main(folder):
    targets, app = Targets(), written(HOTEL, folder)
    targets.show("`bela --help`", medians(lambda: seconds_of(*BELA, "--help"))[0], 0.3, "s")
    first, trained, again = medians(lambda: uvloop.run(first_replies()))
    targets.show("`bela serve` to its first reply, with no model yet", first, 1.5, "s")
    print(f"  and to one that waits for the new model: {trained:.2f} s")
    targets.show("`bela serve` to its first reply, on a restart", again, 1.5, "s")
    targets.show("`bela chat` to its first reply, with no model yet", medians(lambda: first_chat(folder))[0], 1.5, "s")
    targets.show("`bela train`, the hotel, CPU", medians(lambda: seconds_of(*BELA, "train", app))[1], 1, "s")
    print(f"`import bela.engine`: {medians(lambda: seconds_of('-c', 'import bela.engine'))[1]:.2f} s of CPU")
    declared, began = load_app(app), time.process_time()
    Agent(declared)
    print(f"`Agent(app)`: {1e3 * (time.process_time() - began):.0f} ms")
    app = written(with_tools(200), folder)
    targets.show("`bela train`, 200 tools, CPU", medians(lambda: seconds_of(*BELA, "train", app))[1], 15, "s")
    return targets.met


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(Path(scratch)) else 1)
