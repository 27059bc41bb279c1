"""The other checks read English only, so any other language must not get past them."""

import re

from support_bot.assistant.checks.clauses import sentences
from support_bot.assistant.checks.vocabulary import FILLER, is_known, words

# Frequent words of other Latin-script languages that are not English words too.
_FOREIGN = words("""
    el la los las su sus tu una del que por para con sido es está ya hemos pedido reembolso
    le les votre vous nous est été une pour avec je ai sera commande et du il
    der das ist ihr ihre ihnen sie wir ich habe und wurde wird nicht ein eine bestellung
    seu sua foi não você uma tuo suo stato è di che ordine het een uw wordt ik heb van zijn
    din har och och og jag jeg er är ikke jest się nie został zostało bir ve için anda telah sudah
""")
# Words that are English and that other languages spell too.
_SHARED = words("a i o in is was me no so do on an to am as he we die per also will at for of had")


def is_english(reply: str, sources: str) -> bool:
    named = set(re.findall(r"[^\W\d_]+", sources.lower()))
    for sentence in sentences(reply):
        prose = re.sub(r"(?<!\S)\S*[\d@/]\S*", " ", sentence.lower())
        found = re.findall(r"[^\W\d_]+", prose)
        new = [word for word in found if word not in named and word not in FILLER]
        if any(max(word) > "\u024f" for word in new):
            return False
        english = sum(word not in _SHARED and is_known(word) for word in found)
        foreign = sum(word in _FOREIGN or not word.isascii() for word in new)
        if foreign > english or foreign > 2:
            return False
        if not english and len(new) * 2 > len(found) and (len(new) > 2 or sentence == reply):
            return False
    return True
