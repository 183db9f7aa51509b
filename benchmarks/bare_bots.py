"""The peers in gateway.py: bots that pass each message to the back end and send its reply, and keep nothing.

Both get uvloop and one aiohttp session for the back end, as Bela does.
Usage: bare_bots.py ptb|aiogram TELEGRAM_URL TOKEN SECRET BACK_END CONCURRENCY
"""

import asyncio
import socket
import sys

import aiohttp
import uvloop

PATH = "/webhooks/telegram"


async def ptb(api, token, secret, port, answer, concurrency):
    from telegram.ext import Application, MessageHandler, filters

    async def handle(update, context):
        await update.message.reply_text(await answer(update.message.text, update.effective_user.id))

    application = Application.builder().token(token).base_url(f"{api}/bot").concurrent_updates(concurrency).build()
    application.add_handler(MessageHandler(filters.TEXT, handle))
    await application.initialize()
    await application.updater.start_webhook("127.0.0.1", port, PATH, secret_token=secret)
    await application.start()
    return application


async def aiogram(api, token, secret, port, answer, concurrency):
    from aiogram import Bot, Dispatcher
    from aiogram.client.session.aiohttp import AiohttpSession
    from aiogram.client.telegram import TelegramAPIServer
    from aiogram.webhook.aiohttp_server import SimpleRequestHandler
    from aiohttp import web

    dispatcher, application = Dispatcher(), web.Application()

    @dispatcher.message()
    async def handle(message):
        await message.answer(await answer(message.text, message.from_user.id))

    bot = Bot(token, AiohttpSession(api=TelegramAPIServer.from_base(api)))
    SimpleRequestHandler(dispatcher, bot, secret_token=secret).register(application, PATH)
    runner = web.AppRunner(application, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    return runner


async def main(kind, api, token, secret, back_end, concurrency):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    async with aiohttp.ClientSession() as session:

        async def answer(text, user):
            async with session.post(f"{back_end}/order", json={"text": text, "user": user}) as response:
                return (await response.json())["reply"]

        bot = await {"ptb": ptb, "aiogram": aiogram}[kind](api, token, secret, port, answer, int(concurrency))
        print(f"serving {type(bot).__name__} on http://127.0.0.1:{port}", flush=True)
        await asyncio.Future()


if __name__ == "__main__":
    uvloop.run(main(*sys.argv[1:]))
