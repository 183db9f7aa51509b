"""Voice notes into text, through an OpenAI-compatible transcription endpoint."""

import msgspec

from . import http

PATH = "/audio/transcriptions"
DEFAULT_MODEL = "whisper-1"
MAX_AUDIO = 2 * 2**20
"""Several minutes of a chat app's voice note."""
MAX_ANSWER = 2**20
TIMEOUT = 30.0


class SpeechError(Exception):
    """Says what failed, without the endpoint's address, its key or anything that was said."""


class _Transcript(msgspec.Struct):
    text: str


async def transcribe(audio: bytes, url: str, model: str | None = None, key: str | None = None) -> str:
    """`url` is the API's base, such as `https://host/v1`, or the whole endpoint."""
    import aiohttp

    form = aiohttp.FormData({"model": model or DEFAULT_MODEL})
    form.add_field("file", audio, filename="voice.ogg", content_type="audio/ogg")
    try:
        async with http.session().post(
            url.removesuffix(PATH) + PATH,
            data=form,
            headers={"Authorization": f"Bearer {key}"} if key else {},
            timeout=aiohttp.ClientTimeout(total=TIMEOUT),
            allow_redirects=False,
        ) as response:
            if response.status != 200:
                raise SpeechError(f"HTTP {response.status}")
            body = bytearray()
            async for chunk in response.content.iter_any():
                body += chunk
                if len(body) > MAX_ANSWER:
                    raise SpeechError("the answer is larger than 1 MB")
        return msgspec.json.decode(body, type=_Transcript).text.strip()
    except TimeoutError:
        raise SpeechError(f"no answer in {TIMEOUT:g} s") from None
    except (aiohttp.ClientError, ValueError, msgspec.DecodeError, RecursionError) as error:
        raise SpeechError(f"no transcript ({type(error).__name__})") from None
