"""What a release stored keeps opening. The files in `tests/released` are never made anew."""

import re
import shutil
from pathlib import Path

import pytest
from shop import ASHA, MONA, Shop

from bela.gateway.stores import SqliteStore, backup

RELEASED = sorted((Path(__file__).parent.parent / "released").iterdir())


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
async def test_a_released_store_or_backup_opens_whole(path, tmp_path):
    if path.suffix == ".sqlite3":
        shutil.copy(path, tmp_path / "shop.sqlite3")
    store = SqliteStore(tmp_path / "shop.sqlite3")
    if path.suffix == ".bela":
        await backup.restore(store, path, moved=True)
    shop = Shop(store)
    await shop.agent.sync()

    async def reply(person, text):
        return (await shop.say(person, text)).reply

    assert await shop.agent.staff.at("telegram:1") == ASHA
    assert await store.backlog("out:") and await store.backlog("event:")
    assert "Send 2 × Vellum to desk 104" in await reply(MONA, "what did Asha do today")
    assert "4471" in await reply(ASHA, "what is the door code")
    assert "Lock desk 1" in await reply(MONA, "schedules")
    assert "Send 5 × Vellum to desk 2" in await reply(MONA, "uncertain")
    await reply(ASHA, "kit for 1")
    await reply(MONA, "approve " + re.search(r"[A-Z]\d+", await reply(MONA, "approvals"))[0])
    assert shop.made == [("send", 3, "Vellum", "1"), ("refund", 500, "104")]
    await store.close()
