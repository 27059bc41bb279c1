"""Postgres full text: which passages hold each word of a question."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import text

from support_bot.db.database import Session

_STEMS = text(
    "SELECT tsvector_to_array(to_tsvector('english', line))"
    " FROM unnest(CAST(:lines AS text[])) WITH ORDINALITY AS lines(line, n) ORDER BY n"
)
# A tsvector's text form quotes a stem the way that a tsquery needs. OFFSET 0 has the
# heading's query parsed once, not for each row.
_POSTINGS = text("""
    SELECT stem, anywhere, in_heading
    FROM unnest(tsvector_to_array(to_tsvector('english', :question))) AS stem,
    LATERAL (SELECT CAST(array_to_tsvector(ARRAY[stem]) AS text) AS quoted) AS q,
    LATERAL (SELECT CAST(quoted || ':' || 'A' AS tsquery) AS as_heading OFFSET 0) AS h,
    LATERAL (
        SELECT array_agg(id) AS anywhere,
               array_agg(id) FILTER (WHERE words @@ as_heading) AS in_heading
        FROM passages WHERE words @@ CAST(quoted AS tsquery)
    ) AS found
""")


class Posting(NamedTuple):
    stem: str
    passage_ids: list[int]
    in_heading: list[int]


async def stems(session: Session, lines: Sequence[str]) -> list[set[str]]:
    return [set(each) for each in await session.scalars(_STEMS, {"lines": list(lines)})]


async def postings(session: Session, question: str) -> list[Posting]:
    rows = await session.execute(_POSTINGS, {"question": question})
    return [Posting(stem, anywhere or [], in_heading or []) for stem, anywhere, in_heading in rows]
