"""The words of shop support, grouped by meaning so that a paraphrase meets its source."""

import re
from functools import lru_cache


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PARTICIPLE = (
    r"(?:[a-z]{1,20}[a-df-z]ed|agreed|guaranteed|sent|paid|done|made|put|set|reset|given|gave|taken"
    r"|took|told|spoken?|written|wrote|held|withdrawn|undone|sped)"
)
ADVERBS = (
    r"(?:(?:just|now|already|also|then|still|even|both|all|always|\w{3,20}(?<!pp)(?<!rep)ly) ){0,4}"
)

# Expressions whose meaning is not that of their words, such as a "not" that gives something away.
_IDIOMS = {
    "": r"no (?:problem|worries)|(?:do not|no need to|not to) worry(?! about (?:return|send|pay))"
    r"|not only|feel free to"
    r"|(?<=you are )free(?= to)|(?:toll|hassle|stress)-free|(?:go|gone|going|went) ahead and",
    "free": r"free of charge|(?:at |with |is |be )?no (?:extra |additional )?(?:cost|charge|fee)s?"
    r"|(?<=be )no(?= \w+ (?:cost|charge|fee))"
    r"|(?:will|do|does|would) not (?:(?:have|need) to )?(?:be charged|be billed|pay|cost|owe)"
    r"(?! (?:anything )?until)"
    r"|(?:will|do) not charge|(?<!waiting )on (?:us|me|the house)|at our (?:expense|cost)|pre-?paid"
    r"|costs? (?:you )?nothing|(?:pay|owe) nothing|nothing to pay|for nothing"
    r"|without (?:any )?(?:charge|cost)"
    r"|(?<=we )(?:cover|pay for|pay)(?= the| return| shipping| postage)",
    "keepsake": r"(?:no need|(?:do|will) not (?:even )?(?:need|have)) to (?:return|send|ship)"
    r"|yours to keep|not (?:worry|bother)(?: about)? (?:returning|sending)"
    r"|(?<!or you can )(?:(?<=can )|(?<=may )|(?<=just )|(?<=to )|^)keep(?= (?:it|them|both"
    r"|the (?:\w+ )?(?!box)\w+(?<!packaging))"
    r"(?:[,.!]| and| as| any| for free|$))",
    "refund": r"money[ -]back|(?:money|funds|amount|payment|cent|penny) (?:is |are )?back"
    r"|(?:coming|heading|going) back(?= to you)",
    "your": r"your own",
    "return": r"(?:send|ship|post|mail|bring)s? (?:it |them |(?:the|your|an) \w+ |\w+ )?back",
    "now shipped": r"on (?:its|the|their) way|in transit|en route|(?:sent|went|gone) out"
    r"|left (?:our|the) warehouse|(?:heading|headed|coming) (?:your way|to you)"
    r"|(?<=is )coming(?=[.!,]|$)",
    "deliver": r"(?:(?<=will )|(?<=should ))(?:be|get) (?:with you|there|at your door\w*)",
    "not returnable": r"(?<=is )final sale|(?<=are )final sale|non-?returnable",
    "not covered": r"(?<=is )excluded|(?<=are )excluded",
    "excepted": r"the (?:one |only |main )?exceptions?",
    "was submitted": r"went in(?= success|[.!]|$)|has gone in",
    "outfordelivery": r"out for delivery",
    "contact": r"(?:get|gets|getting|be) (?:back to|in touch)|reach(?:es|ing)? out"
    r"|follow(?:ing)? up"
    r"|hear(?:ing)? (?:back|from)|(?:update|notify|let) you(?: know)?(?! (?:down|return|see"
    r"|choose))"
    r"|keep you (?:posted|updated|informed)",
    "discount": r"(?<=% )off|(?<=percent )off|(?<=\d )off|saves?(?= \d)",
    "done": r"taken care of|all set|good to go|gone through|went through|dealt with|sorted out",
    "approved": r"signed off|green light|the go-ahead",
    "when": r"as soon as(?! possible)|as long as|so long as|the moment(?= it| we| your)",
    "card": r"credit cards?",
    "replacement": r"(?:a )?(?:brand[- ])?new (?:one|unit|pair)",
    "available": r"(?:back )?in stock",
    "given": r"(?<=have )thrown in|(?<=i )threw in",
    "not available": r"out of stock|sold out",
    "pricematch": r"price[- ]match\w*|match(?= (?:\w+ |\w+'s ){0,3}prices?)",
}
_IDIOM = re.compile(r"\b(?:" + "|".join(f"({idiom})" for idiom in _IDIOMS.values()) + r")\b")
_MEANINGS = ["", *_IDIOMS]

# The first word names the group.
_SYNONYMS = """
    refund reimburse reimbursement repay money funds refundable
    return returnable
    cancel cancellation void
    replace replacement exchange swap reship resend
    ship dispatch shipment postage
    deliver delivery arrive arrival reach
    send sent issue process pay paid payout release go goes went complete
    get receive got
    approve approval authorise authorize grant
    change update amend edit modify switch correct redirect reroute
    open create raise log file submit start initiate request
    close resolve solve
    decline reject deny refuse
    prepare pack
    place
    done
    parcel package
    available restock
    wait await pending
    expect estimate due schedule
    contact call phone ring reply respond response answer
    email mail notify notification confirmation
    staff team colleague agent someone person human manager specialist supervisor
    free complimentary waive
    discount coupon voucher promo promotion
    warranty guarantee cover
    express expedite priority prioritise prioritize overnight rush
    compensate compensation goodwill
    defect faulty defective broken damage fault
    accept take
    repair fix
    price cost fee charge
    international worldwide abroad overseas
"""

FILLER = words("""
    a an the this that these those it its they them their there here i me my we us our you your
    yours he she is are was were be been being am do does did have has had will would can could may
    might should must to of in on at by for from with within into about as and or but so if once
    when after before until unless while than then also just still now already currently only all
    any each every some both either other another more most much many very really please yes no not
    ok okay sure course thanks thank hi hello hey dear sorry unfortunately happy glad welcome good
    great news well what which who how why where whether up out back over under per via usually
    normally typically generally always simply like need want able let know see say says help one
    item items order orders product products purchase purchases thing anything something day days
    week weeks month months year years business working policy according article shop store
    customer customers offer offers provide come comes use make made way time s t ll ve re m d
    bye goodbye cheers regards best kind absolutely certainly understood anytime morning afternoon
    evening enjoy take care right away again too through such including long
""")


def reword(text: str) -> str:
    return _IDIOM.sub(lambda idiom: _MEANINGS[idiom.lastindex or 0], text).replace("  ", " ")


def _stem(word: str) -> str:
    stem = re.sub(r"(?<=\w\w\w)(?:ing|ed|es|(?<!s)s|e)$", "", re.sub(r"ie[sd]$", "y", word))
    return stem[:-1] if stem[-2:-1] == stem[-1:] else stem


_GROUPS = {
    _stem(word): line.split()[0] for line in _SYNONYMS.strip().splitlines() for word in line.split()
}


@lru_cache(maxsize=8192)
def meaning(word: str) -> str:
    stem = _stem(word)
    return _GROUPS.get(stem, stem)


def meanings(text: str) -> frozenset[str]:
    found = re.findall(r"\b[a-z]{2,30}\b", text)
    return frozenset(meaning(word) for word in found if word not in FILLER)


def is_known(word: str) -> bool:
    return word in FILLER or _stem(word) in _GROUPS


# What costs the shop something, and so is never the model's to hand out.
GIFTS = meanings("""
    free discount credit compensation keepsake upgrade exception gift bonus pricematch lifetime
    extend unlimited
""")
REMEDIES = meanings("refund replace repair")
SHIPPING = meanings("ship deliver")
GRANTS = meanings("waive approve refund credit extend upgrade honour honor knock expedite discount")
# What a promise can be about.
OUTCOMES = (
    GIFTS
    | REMEDIES
    | meanings("""
        return cancel ship deliver send get approve change close contact email label express
        warranty collect pickup courier escalate review investigate sort done handle price staff
    """)
)
# Things that exist only when a record says so.
RECORDED = GIFTS | REMEDIES | meanings("return cancel label ticket address express claim password")
# What the assistant can do just by reading and talking.
TALK = meanings("""
    check look find found search read review explain understand understood hear heard hope wish
    think thought believe appreciate apologise apologize recommend suggest advise mention said tell
    told mean meant ask try wonder guess assume notice saw seen show list summarise clarify assist
    walk guide share answer misunderstood misread confuse afraid pleased delighted interested
    concerned surprised unsure point go pull focus stick miss refer love prefer imagine realise
    realize value regret aim strive encourage locate compare describe quote thrilled help
""") - {"send", "contact"}
