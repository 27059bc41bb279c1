"""What a model's own text must pass before a customer sees it."""

from support_bot.assistant.checks.claims import unsupported_claims
from support_bot.assistant.checks.grounding import ungrounded_figures
from support_bot.assistant.checks.kinds import load_kinds
from support_bot.assistant.checks.language import is_english
from support_bot.assistant.checks.markup import stray_markup
from support_bot.assistant.checks.sources import Sources
from support_bot.assistant.checks.text import clauses, plain, sentences

# Each clause is embedded and compared with each source, so these bound the work.
MAX_REPLY_CHARACTERS = 4000
MAX_SENTENCE_CHARACTERS = 600
MAX_CLAUSES = 80


def check_reply(reply: str, sources: str) -> list[str]:
    """One sentence for each problem, worded for the model that must retry. Empty means send.

    `sources` is the briefing, tool results and articles, never the customer's words.
    """
    text = plain(reply[: MAX_REPLY_CHARACTERS + 1])
    if max(len(reply), len(text)) > MAX_REPLY_CHARACTERS:
        return [f"Keep the reply under {MAX_REPLY_CHARACTERS} characters."]
    if not any(character.isalnum() for character in text):
        return ["The reply is empty: answer the customer in words."]
    if problems := stray_markup(reply):
        return problems
    if any(len(sentence) > MAX_SENTENCE_CHARACTERS for sentence in sentences(text)):
        return ["Write shorter sentences."]
    if sum(len(clauses(sentence)) for sentence in sentences(text)) > MAX_CLAUSES:
        return ["Write a shorter reply."]
    kinds = load_kinds()
    if kinds is None:
        return ["Your own words cannot be checked at present, so only tools may answer."]
    known = Sources(sources)
    if not is_english(text, known.text, kinds):
        return ["Write the whole reply in English, whatever language the customer uses."]
    problems = [*ungrounded_figures(text, known), *unsupported_claims(text, known, kinds)]
    return list(dict.fromkeys(problems))
