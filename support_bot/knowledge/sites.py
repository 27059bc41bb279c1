"""Reads a help centre, from its first page or its sitemap, without leaving the site."""

import asyncio
import gzip
import io
import time
import zlib
from collections import deque
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import PurePosixPath
from urllib.parse import parse_qsl, urlencode, urlsplit
from xml.etree import ElementTree

import httpx2
from pydantic import HttpUrl, ValidationError
from pydantic_ai._ssrf import OutgoingRequest, safe_download

from support_bot.knowledge.documents import (
    MAX_BYTES,
    Document,
    Kind,
    Skipped,
    Unreadable,
    decode,
    read_text,
    title_from_name,
)
from support_bot.knowledge.web_pages import read_page

SECONDS_PER_PAGE = 20
SECONDS_PER_SITE = 900
_KINDS: dict[str, Kind] = {
    "text/html": "html",
    "application/xhtml+xml": "html",
    "text/markdown": "markdown",
    "text/plain": "text",
}
_ASSETS = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".css", ".js", ".mp4", ".zip")


@dataclass(frozen=True)
class _Fetched:
    url: str
    """Where the redirects ended."""
    media_type: str
    charset: str | None
    content: bytes


class Site:
    def __init__(self, address: str, max_pages: int) -> None:
        start = _normalised(address)
        if start is None:
            raise Unreadable(f"{address} is not a web address such as https://example.com/help.")
        host = (urlsplit(start).hostname or "").removeprefix("www.")
        self._hosts = [host] if ":" in host else [host, f"www.{host}"]
        self._start, self._max_pages = start, max_pages
        self._section = ""
        self._queue, self._seen = deque([start]), {start}

    async def documents(self) -> AsyncIterator[Document | Skipped]:
        deadline, fetched = time.monotonic() + SECONDS_PER_SITE, 0
        while self._queue:
            if fetched == self._max_pages or time.monotonic() > deadline:
                limit = "--max-pages" if fetched == self._max_pages else "the time limit"
                left = (
                    f"Stopped at {limit} after {fetched} pages; {len(self._queue)} more are known."
                )
                yield Skipped(self._start, left)
                return
            url, fetched = self._queue.popleft(), fetched + 1
            try:
                if document := self._read(await self._fetch(url), is_start=url == self._start):
                    yield document
            except Unreadable as error:
                yield Skipped(url, str(error))

    async def _fetch(self, url: str) -> _Fetched:
        hops = []

        # The response knows only the IP address that it came from.
        def note_hop(request: OutgoingRequest) -> None:
            hops.append(request.url)

        try:
            async with asyncio.timeout(SECONDS_PER_PAGE):
                response = await safe_download(
                    url,
                    headers={"User-Agent": "support-bot"},
                    allowed_domains=self._hosts,
                    max_bytes=MAX_BYTES,
                    per_request_headers=note_hop,
                )
        except TimeoutError:
            raise Unreadable(f"It did not arrive within {SECONDS_PER_PAGE} seconds.") from None
        except httpx2.HTTPStatusError as error:
            status = f"{error.response.status_code} {error.response.reason_phrase}"
            raise Unreadable(f"The site answered {status}.") from None
        except (ValueError, httpx2.InvalidURL, httpx2.RequestError) as error:
            raise Unreadable(_cause(error)) from None
        media_type = response.headers.get("content-type", "text/html").partition(";")[0]
        return _Fetched(
            _normalised(hops[-1]) or url,
            media_type.strip().lower(),
            response.charset_encoding,
            response.content,
        )

    def _read(self, fetched: _Fetched, *, is_start: bool) -> Document | None:
        url, path = fetched.url, PurePosixPath(urlsplit(fetched.url).path)
        self._seen.add(url)
        if fetched.media_type.endswith(("/xml", "gzip")) or path.suffix in (".xml", ".gz"):
            self._follow(_sitemap_addresses(fetched.content))
            return None
        kind = _KINDS.get(fetched.media_type)
        if kind is None:
            raise Unreadable(f"It is {fetched.media_type}, not HTML, Markdown or text.")
        text, name = decode(fetched.content, kind, fetched.charset), path.stem or self._hosts[0]
        if kind != "html":
            document = read_text(url, text, kind, name)
            return Document(url, document.title, document.body, url)
        page = read_page(text, url)
        if is_start:
            self._section = _as_folder(str(path.parent if path.suffix else path))
            # A shop's help page often links to pages kept elsewhere, such as /policies/refunds.
            self._follow(page.content_links)
        if self._section:
            self._follow(page.all_links, under=self._section)
        if page.body:
            return Document(url, page.title or title_from_name(name), page.body, url)
        if not page.content_links:
            raise Unreadable("It has no text. Pages that need JavaScript cannot be read.")
        return None

    def _follow(self, links: list[str], under: str = "/") -> None:
        for url in filter(None, map(_normalised, links)):
            parts = urlsplit(url)
            inside = parts.hostname in self._hosts and _as_folder(parts.path).startswith(under)
            if inside and url not in self._seen and not parts.path.lower().endswith(_ASSETS):
                self._seen.add(url)
                self._queue.append(url)


def _normalised(address: str) -> str | None:
    """Without a fragment, a password or tracking parameters; None unless it is http or https."""
    try:
        parts = urlsplit(str(HttpUrl(address.strip())))
    except ValidationError:
        return None
    query = [pair for pair in parse_qsl(parts.query, True) if not pair[0].startswith("utm_")]
    host = parts.netloc.rpartition("@")[2]
    return parts._replace(netloc=host, query=urlencode(query), fragment="").geturl()


def _as_folder(path: str) -> str:
    return path.rstrip("/") + "/"


def _sitemap_addresses(content: bytes) -> list[str]:
    try:
        if content.startswith(b"\x1f\x8b"):
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_BYTES + 1)
        # Expat fetches no external entity and limits how far internal ones expand.
        root = ElementTree.fromstring(decode(content, "text"))
    except (ElementTree.ParseError, OSError, EOFError, zlib.error) as error:
        raise Unreadable(f"It is not a valid sitemap: {error}.") from None
    if addresses := [each.text for each in root.iterfind("*/{*}loc") if each.text]:
        return addresses
    raise Unreadable("It is XML, but not a sitemap that lists any page.")


def _cause(error: Exception) -> str:
    """The fetcher's own words name options that only a programmer could set."""
    message = str(error)
    if "is blocked" in message:
        return (
            "It leads to a private or internal address, which is never fetched."
            " Save the pages to a folder and learn that."
        )
    if "allowed domains" in message:
        return "It redirects to another site. If that is your help centre, learn its address."
    return f"It could not be fetched: {message.rstrip('.') or 'no answer'}."
