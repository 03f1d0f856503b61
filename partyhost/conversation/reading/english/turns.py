"""How a choice sounds when it is put in more words than a sure move may have."""

from partyhost.conversation.reading.talk.cues import Cue

WANTS = Cue(
    1,
    r"(?:option|number|choice|line) \S+|heart set|proceed|select|opt|want|need|choose|pick|picking|prefer",
    r"rather",
    r"fancy|(?:go|going|went) (?:with|for)|give (?:<us>|it)|hand (?:\S+ ){0,3}over",
    r"(?:would|will|shall|should) (?:like|love|have|do|get|try)|be (?:all )?mine",
    r"coming (?:home )?(?:with|to) me|dibs",
    r"claim\S*|please|my name on",
    r"(?:can|could|may) <i> (?:have|get)|let (?:<us>) (?:have|get|do)|(?:have|got) to (?:be|have)|it be$",
    r"for me$|snag\S*|nick\S*|having",
)
FROM_THE_PILE = Cue(
    1,
    r"(?:new|fresh|wrapped|unopened|mystery|surprise|another|different) (?:\S+ )?(?:one|gift|box|parcel)",
    r"something (?:new|else|fresh)",
    r"pile|under the tree|(?:my|a) chances?|my luck|gamble|roll the dice",
    r"^(?:a )?(?:new|fresh|mystery)(?: please)?$|(?:go|with|for) new",
)
NO_STEALING = Cue(1, r"(?<!or )(?:not|no|never) (?:\S+ ){0,3}(?:steal\S*|thief|take from)|neither")
DECLINES = Cue(
    1,
    r"^(?:no )*(?:no(?: thanks| thank you)?|(?:i (?:will )?)?pass|skip|nobody|no one|none)(?: thanks)?$",
    r"^(?:no )?i be (?:all )?(?:good|fine|set|happy)(?: with (?:mine|this|<it>|what i have))?(?: thanks)?$",
    r"^(?:no |i )?(?:no|(?:do|will|be|would rather) not|not)(?: want to)? (?:swap\S*|trad\S+)(?: thanks)?$",
)
DENIAL = Cue(
    1,
    r"(?:(?:i|we) )?(?:do |will |would |can |be |did )?(?:not(?! resist| lie)|never|instead of|rather than"
    r"|except|without)",
)
POLITE = Cue(1, r"(?:can|could|may) (?:<i>|you)(?! not)|how about|mind if")
NOT_NOW = Cue(
    1,
    r"^(?:tell|ask|thank|stop|quit|if|when|whoever|unless)|later|next (?:time|round|year)|last (?:time|year)",
    r"was going to|tempted|tempting|thinking|feel (?:so )?bad|almost",
    r"(?:steal\S*|stole|takes?|took|touch\S*) (?:my(?! chances?| luck| turn| pick)|mine|from me)",
    r"open(?:ing)? (?:the|my|a|another) (?:door|window|wine|beer|bottle|app|link|zoom|tab)|to be or|or not",
    r"(?:you|she|he|they) can keep",
)
SECOND_THOUGHTS = Cue(
    1,
    r"^(?:no )?wait|^no (?:hang|hold|sorry)|actually|i meant?|scratch|second thoughts?|changed my mind",
    r"never mind|^no$|jk|kidding|make <it>",
)
# A number among other words is a time or a count.
COUNTS = Cue(
    1,
    r"(?:\d+|one|two|three) (?:more )?(?:minute|second|hours?|times?|kids|people|of (?:us|them))",
    r"(?:in|at) \d+",
)
ALONE = Cue(1, r"^(?:number |option )?\S+$")
ONLY_REMARKS = Cue(1, r"thanks|thank|hi|hello|sorry|nice|love|luck|congrats")
CLAIMS = Cue(
    1,
    r"(?:want|need|have|love|take|taking|claim) (?:<it>|them|those|yours)|be (?:all )?mine",
    r"hand (?:\S+ ){0,3}over",
    r"give (?:<us>|it)|with me|yours",
)
