from functools import lru_cache


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """For comparing words: models and editors vary case, apostrophes and kinds of space."""
    return " ".join(text.casefold().replace("’", "'").split())
