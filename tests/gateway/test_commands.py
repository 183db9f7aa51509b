"""The command line, as a user runs it."""

import json
import os
import pty
import socket
import subprocess
import sys
from pathlib import Path

import click
import ledger
import pytest

from bela.gateway.cli import main
from bela.gateway.cli.demo import TOUR
from bela.gateway.cli.progress import CLEAR_LINE, progress
from bela.gateway.testing import staged

HOTEL = Path(__file__).parents[2] / "benchmarks/apps/hotel/app.yaml"


@pytest.fixture
def bela(tmp_path):
    def run(*arguments, typed=b"", status=0, quiet=False, module="bela.gateway", **settings):
        clean = {name: value for name, value in os.environ.items() if not name.startswith("BELA_")}
        command = [sys.executable, "-m", module, *map(str, arguments)]
        typed = typed.encode() if isinstance(typed, str) else typed
        done = subprocess.run(
            command, input=typed, capture_output=True, cwd=tmp_path, env=clean | settings, timeout=120
        )
        assert done.returncode == status and b"Traceback" not in done.stderr, done
        assert not (quiet and done.stderr), done
        return (done.stderr if status == 2 else done.stdout).decode()

    return run


def said(*texts):
    return "".join(json.dumps({"text": text, "user_id": "u", "role": "manager"}) + "\n" for text in texts).encode()


def test_chat_gives_one_outcome_a_line_and_nothing_else(bela, tmp_path):
    typed = b"\xef\xbb\xbf" + said("shout") + b"\n{\n[1]\n\xff\n" + said("x" * 400_000, "x" * 5000, "note 1")[:-1]
    output = bela("chat", ledger.__file__, "--json", typed=typed, BELA_DATA_DIR=str(tmp_path))
    assert [json.loads(line)["type"] for line in output.splitlines()] == ["executed", *["error"] * 6, "executed"]
    assert (tmp_path / "written").read_text() == "u 1\n"


def test_a_dry_run_has_a_fixed_clock_and_leaves_the_store_alone(bela, tmp_path):
    options = "--json", "--dry-run", "--now", "2027-03-10T14:00"
    output = bela("chat", HOTEL, *options, typed=said("wake room 4 tomorrow 6am"), BELA_DATA_DIR=str(tmp_path))
    assert json.loads(output)["calls"][0]["args"] == {"room": "r4", "at": "2027-03-11T06:00"}
    assert not list(tmp_path.glob("*.sqlite3"))


def test_the_demo_needs_nothing_leaves_nothing_and_does_all_that_it_suggests(bela, tmp_path):
    answers = {"undo": "yes\n", "2 sandwich": "1\n", "book": "yes\n", "checkout": "yes\nyes\n"}
    typed = "".join(f"{line}\n" + next((a for cue, a in answers.items() if line.startswith(cue)), "") for line in TOUR)
    output = bela("demo", typed=typed + "approvals\n", quiet=True)
    shown = "Ordered 2 × Chicken Karahi|Cancelled 3 × Tea|owes Rs 14,800|Ordered 2 × Club Sandwich|Booked room 101|"
    shown += "(to housekeeping) Room 2 is free|Ravi asks|Ravi: Discount 500"
    assert [words for words in shown.split("|") if words not in output] == [] and "Not done" not in output
    assert not list(tmp_path.iterdir())


def test_the_demo_is_a_real_hotel(bela, tmp_path):
    check = "import sys, bela.gateway.testing as kit; kit.check_conversations('demo', sys.argv[1], dry_run=False)"
    (tmp_path / "check.py").write_text(check)
    bela(Path(__file__).with_name("demo_conversations.jsonl"), module="check")


async def test_the_demo_can_be_served():
    async with staged("demo", processes=1) as stage:
        assert "Rs 2,800" in (await stage.ask("2 karahi for room 4")).text


def test_the_starter_runs_as_it_is_and_is_never_overwritten(bela, tmp_path):
    (tmp_path / "my shop").mkdir()
    (tmp_path / "my shop/.env").write_text("MINE=1")
    assert "bela chat 'my shop/app.py'" in bela("init", "my shop")
    assert "Rice: 38 left." in bela("chat", "my shop/app.py", typed="sell 2 rice\nstock of rice\n")
    assert "1 passed" in bela("my shop", module="pytest")
    assert "needs the document" in bela("init", "other", "--openapi", "", status=2)
    assert "already exists" in bela("init", "my shop", status=2)
    assert (tmp_path / "my shop/.env").read_text() == "MINE=1"

    script = tmp_path / "my shop/conversations.jsonl"
    script.write_text(script.read_text().replace('"qty": 2', '"qty": 3'))
    assert "should have qty = 3" in bela("my shop", module="pytest", status=1)


def test_staff(bela, tmp_path):
    (tmp_path / "staff.csv").write_text("name,role,address\nAsha,manager,telegram:7001\nRavi,waiter,telegram:7002\n")
    assert bela("staff", "import", "demo", "staff.csv").count("Added") == 2
    assert "Updated" in bela("staff", "add", "demo", "Asha", "manager", "whatsapp:+15550100142")
    assert "Removed Ravi" in bela("staff", "remove", "demo", "ravi")
    assert bela("staff", "list", "demo") == "asha  Asha  manager  telegram:7001 whatsapp:+15550100142\n"


def test_what_cannot_be_served_is_refused_in_a_line(bela, tmp_path):
    assert "nothing to run" in bela("serve", HOTEL, "--port", 0, status=2)
    assert "missing.yaml" in bela("serve", "missing.yaml", status=2)
    assert "BELA_TWILIO_AUTH_TOKEN" in bela("serve", "demo", "--port", 0, status=2, BELA_TWILIO_ACCOUNT_SID="AC1")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in bela("serve", "demo", "--port", taken.getsockname()[1], status=2)
    (tmp_path / "file").touch()
    bela("serve", "demo", "--port", 0, status=1, BELA_DATA_DIR="file")


def test_help_is_light(bela, tmp_path):
    check = (
        "import sys; from bela.gateway.cli import main; main(['--help'], standalone_mode=False); print(*sys.modules)"
    )
    (tmp_path / "check.py").write_text(check)
    assert not {"aiohttp", "numpy", "bela.engine"} & set(bela(module="check").split())


def commands(command=main):
    yield command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name))


@pytest.mark.parametrize("command", list(commands()), ids=lambda command: command.name)
def test_every_help_has_an_example_and_explains_each_option(command):
    assert "Example" in command.help and "..." not in command.get_short_help_str(66)
    assert [option.name for option in command.params if isinstance(option, click.Option) and not option.help] == []


def test_long_work_shows_progress_on_a_terminal(monkeypatch):
    screen, device = pty.openpty()
    with open(screen, "rb", buffering=0) as shown, open(device, "w") as terminal:
        monkeypatch.setattr(sys, "stderr", terminal)
        with progress("Saving") as advance:
            advance(1500)
            seen = b""
            while b"Saving: 1,500 items" not in seen:
                seen += shown.read(1000)
        while not seen.endswith(CLEAR_LINE.encode()):
            seen += shown.read(1000)
