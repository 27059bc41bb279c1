"""The words of shop support, grouped by meaning so that a paraphrase meets its source."""

import re

_PHRASES = {
    "": r"feel free|(?:toll|hassle|stress)-free",
    "free": r"free of charge|without (?:any )?(?:charge|cost)|no (?:\w+ )?(?:cost|charge|fee)s?"
    r"|on (?:us|the house)|pre-?paid"
    r"|(?:not|never) (?:have to |need to )?(?:charge|pay|cost)|at our (?:expense|cost)"
    r"|(?<=we )(?:will )?(?:cover|pay)(?= (?:for |the )*(?:return|shipping|postage|cost))",
    "refund": r"money[ -]back|credited",
    "return": r"(?:sen[dt]|ship|post|mail|bring|take|accept)s? (?:\w+ ){0,3}back",
    "discount": r"(?<=[%\d] )off|percent off|sav(?:es?|ing)(?= (?:you )?\W?\d)",
    "unlimited": r"no (?:time )?(?:limit|deadline)|any (?:reason|condition)"
    r"|even (?:if|after)|regardless|lifetime|for life",
    "card": r"credit cards?",
}
# The first word names the group.
_SYNONYMS = """
    refund reimburse money funds refundable
    return returnable
    cancel cancellation
    replace replacement exchange swap resend
    ship dispatch shipment postage post mail deliver delivery arrive arrival
    send sent issue process
    pay paid payment
    get receive got
    change update amend edit modify switch
    parcel package
    contact call phone reply respond response answer
    staff team colleague agent
    free complimentary waive
    discount coupon voucher promo promotion
    warranty guarantee cover
    defect faulty defective broken damage fault
    accept take
    repair fix
    price cost fee charge
    international worldwide abroad overseas
"""
_FILLER = """
    a an the this that these those it its they them their there here i me my we us our you your
    yours is are was were be been being am do does did have has had will would can could may
    might should must to of in on at by for from with within into about as and or but so if once
    when after before until unless while than then also just still now already currently only all
    any each every some both either other another more most much many very really please yes no not
    sorry unfortunately well what which who how why where whether up out back over under per via
    usually normally typically generally always simply like need want able let know see say says one
    item items order orders product products purchase purchases thing anything something day days
    week weeks month months year years business working policy according article shop store soon
    customer customers offer offers provide come comes use make made way time right too long go goes
"""
_SKIPPED = frozenset(_FILLER.split())


def _stem(word: str) -> str:
    stem = re.sub(r"(?<=\w\w\w)(?:ing|ed|es|(?<!s)s|e)$", "", re.sub(r"ie[sd]$", "y", word))
    return (stem[:-1] if stem[-2:-1] == stem[-1:] else stem)[:6]


_GROUPS = {
    _stem(word): line.split()[0] for line in _SYNONYMS.strip().splitlines() for word in line.split()
}


def reworded(text: str) -> str:
    """With one word for each phrase, so that the "no" of "no charge" denies nothing."""
    text = re.sub(r"https?://\S+", "", text)
    for word, phrase in _PHRASES.items():
        text = re.sub(rf"\b(?:{phrase})\b", word, text)
    return text


def meanings(text: str) -> frozenset[str]:
    """What a lower-case text is about."""
    words = re.findall(r"\b[a-z]{2,30}\b", reworded(text))
    stems = (_stem(word) for word in words if word not in _SKIPPED)
    return frozenset(_GROUPS.get(stem, stem) for stem in stems)
