"""Postgres full text: which passages hold each word of a question."""

from collections.abc import Sequence

from sqlalchemy import text

from support_bot.db.database import Session

_STEMS = text(
    "SELECT tsvector_to_array(to_tsvector('english', line))"
    " FROM unnest(CAST(:lines AS text[])) WITH ORDINALITY AS lines(line, n) ORDER BY n"
)
# A tsvector's text form quotes a stem the way that a tsquery needs.
_POSTINGS = text("""
    SELECT stem, anywhere, in_heading
    FROM unnest(tsvector_to_array(to_tsvector('english', :question))) AS stem,
    LATERAL (SELECT CAST(array_to_tsvector(ARRAY[stem]) AS text) AS quoted) AS q,
    LATERAL (
        SELECT array_agg(id) AS anywhere,
               array_agg(id) FILTER (WHERE words @@ CAST(quoted || ':' || 'A' AS tsquery)) AS in_heading
        FROM passages WHERE words @@ CAST(quoted AS tsquery)
    ) AS found
""")


async def stems(session: Session, lines: Sequence[str]) -> list[set[str]]:
    return [set(each) for each in await session.scalars(_STEMS, {"lines": list(lines)})]


async def postings(session: Session, question: str) -> list[tuple[str, list[int], list[int]]]:
    """Each stem, the ids of the passages that hold it, and of those whose heading does."""
    rows = await session.execute(_POSTINGS, {"question": question})
    return [(stem, anywhere or [], in_heading or []) for stem, anywhere, in_heading in rows]
