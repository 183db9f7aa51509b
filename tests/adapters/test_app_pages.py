"""The examples of the pages on apps and sources load and run as printed."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from sourced import running, say, write_app

from bela.adapters.appfile import load_app

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


@pytest.fixture(autouse=True)
def environment(monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    for name, value in {
        "SHOP_URL": "http://shop.test",
        "SHOP_TOKEN": "token-0001",
        "DATABASE_URL": "sqlite:///a",
    }.items():
        monkeypatch.setenv(name, value)


async def test_the_python_app_answers_as_printed(tmp_path):
    app, embed = blocks("apps.md", "python")
    async with running(write_app(tmp_path, app, "app.py")) as agent:
        turns = re.findall("> (.*)\n(.*)", blocks("apps.md", "text")[0])
        assert [(text, (await say(agent, text)).reply) for text, _ in turns] == turns != []
    printed = subprocess.check_output([sys.executable, write_app(tmp_path, embed, "embed.py")], cwd=tmp_path, text=True)
    assert printed == "executed Sold 2 Green Tea.\n"


def test_both_forms_declare_the_same_tools(tmp_path):
    def declared(language, name):
        tools = load_app(write_app(tmp_path, blocks("apps.md", language)[0], name)).tools.values()
        return [(t.name, list(t.params), t.utterances, t.confirm, t.roles, t.read_only, t.reply, t.undo) for t in tools]

    assert declared("python", "app.py") == declared("yaml", "app.yaml")


@pytest.mark.parametrize("text", blocks("sources.md", "yaml"), ids=["http", "csv", "sql", "mcp", "web"])
def test_each_source_loads(tmp_path, text):
    app = load_app(write_app(tmp_path, text))
    assert app.entities or app.tools
    assert all(tool.run for tool in app.tools.values())
