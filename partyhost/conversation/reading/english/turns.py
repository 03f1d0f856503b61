"""How a choice sounds when it is put in more words than a sure move may have."""

from partyhost.conversation.reading.talk.cues import Cue

WANTS = Cue(
    1,
    r"want|need|choose|pick|picking|prefer|rather|fancy|(?:go|going|went) (?:with|for)|give (?:<us>|it)|hand (?:\S+ ){0,3}over",
    r"(?:would|will) (?:like|love|have|do|get|try)|be (?:all )?mine|coming (?:home )?(?:with|to) me|dibs|claim\S*|please|my name on",
    r"(?:can|could|may) <i> (?:have|get)|let (?:<us>) (?:have|get|do)|(?:have|got) to (?:be|have)|it be$|for me$|snag\S*|nick\S*|having",
)
FROM_THE_PILE = Cue(
    1,
    r"(?:new|fresh|wrapped|unopened|mystery|surprise|another|different) (?:\S+ )?(?:one|gift|box|parcel)|something (?:new|else|fresh)",
    r"pile|under the tree|(?:my|a) chances?|my luck|gamble|roll the dice|^(?:a )?(?:new|fresh|mystery)(?: please)?$|(?:go|with|for) new",
)
NO_STEALING = Cue(1, r"(?:not|no|never) (?:\S+ ){0,3}(?:steal\S*|thief|take from)|neither")
DENIAL = Cue(
    1,
    r"(?:(?:i|we) )?(?:do |will |would |can |be |did )?(?:not(?! resist| lie)|never|instead of|rather than|except|without)",
)
POLITE = Cue(1, r"(?:can|could|may) (?:<i>|you) (?!not)|how about|mind if")
NOT_NOW = Cue(
    1,
    r"^(?:stop|quit|if|when|whoever|unless)|later|next (?:time|round|year)|last (?:time|year)|was going to|tempted|tempting|almost",
    r"(?:steal\S*|stole|takes?|took|touch\S*) (?:my|mine|from me)|(?:door|window|wine|beer|app|link|zoom|tab)$(?<!of wine)|(?:you|she|he|they) can keep",
)
SECOND_THOUGHTS = Cue(
    1,
    r"^(?:no )?wait|actually|i meant?|scratch|second thoughts?|changed my mind|never mind|^no$|jk|kidding|make <it>",
)
# A number among other words is a time or a count.
ALONE = Cue(1, r"^(?:number |option )?\S+$")
ONLY_REMARKS = Cue(1, r"\S+ \S+ \S+|thanks|thank|hi|hello|sorry|nice|love|luck|congrats")
