"""Yes, no and maybe: to an invitation, or to a check. And where they will be."""

from partyhost.conversation.reading.talk.cues import Cue, Cues

_NEGATIONS = dict.fromkeys(["not", "never", "no", "nobody", "wish"], 9)
_HEDGES = dict.fromkeys(
    ["if", "unless", "maybe", "might", "probably", "think", "hopefully", "hope", "should", "whether", "or"], 4
)
_ASKED = Cue(-6, r"\S+", when="asked")
_THIS_TIME = r"(?: (?:this|for this) (?:year|time|one|round)| after all| any ?more| too| as well| for sure)*"
_TRUE = "true|correct|right|accurate|affirmative|confirmed|positive|valid|a fact|the case|so"
_HERE = "in person|in-person|in the (?:room|flesh)|on site|onsite|irl"
_AFAR = (
    "remote(?:ly)?|virtual(?:ly)?|online|far away|from (?:home|afar|far away)"
    "|(?:on|by|via|over|through) (?:the )?(?:zoom|video(?: call)?|call|facetime|skype|teams)"
)
_WILL_BE = (
    "(?:(?:will|can|shall|be|going to|plan to|have to|need to|all) )*"
    "(?:<attend>|<attending>|be|be here|do it|doing it)"
)
_CANNOT_BE = "(?:can|will|be) not (?:be able to |going to |be )?(?:<attend>|<attending>|be|do it)"

YES = Cues(
    Cue(9, r"why not$"),
    Cue(
        11,
        r"^(?:hell |heck |oh |a big )?yes(?: yes)*",
        r"^(?:of course|for sure|sure(?: thing)?|you bet)$",
    ),
    Cue(11, r"(?:be|say|with|as|answer|vote|rsvp)(?: a| an)?(?: \S+)? yes", "yes$"),
    Cue(10, r"^(?:absolutely|definitely|certainly)(?: please)?$"),
    Cue(10, r"^ok$", when="alone"),
    Cue(
        8,
        rf"(?:^|(?:<it>|you) (?:be|was|would be|will be|seems|sounds) )(?:\S+ly )?(?:{_TRUE})(?<!^so)",
        r"yes|affirmative|confirm(?:ed)?|approved?|agreed?|indeed|naturally|obviously|roger|uh huh",
        r"all right|10-4",
        r"^(?:ok|sure|absolutely|definitely|certainly|totally|exactly|of course|for sure|gladly|obvs|obvi)",
        r"^(?:go (?:ahead|on|for it)|do (?:it|that)|please do|that be (?:it|the one)|you (?:bet|betcha"
        r"|got it))",
        r"no doubt|by all means|without (?:a )?(?:doubt|question)|with pleasure|^(?:bet|deal|100)$",
        r"(?:sounds?|looks?|<it> (?:would |will )?be) (?:like )?(?:a )?(?:good|great|fine|ok|fun|lovely"
        r"|perfect"
        r"|wonderful|awesome|amazing|plan|blast|grand|brilliant|delightful)",
        r"works for <us>|<it> works|fine (?:by|with) <us>|^(?:perfect|fine|great|good)$",
        r"^<i> (?:do|will|can|be)$",
    ),
    Cue(6, r"true|correct|<i> (?:think|believe|guess|suppose) so"),
    Cue(-4, r"(?:got|received|saw|see|read|seen) (?:it|your|the)|this be|speaking"),
    _ASKED,
    doubts=_NEGATIONS | _HEDGES | {"false": 9, "wrong": 9, "wait": 9, "hold": 9, "hang": 9, "think": 1},
)
NO = Cues(
    Cue(9, r"^(?:no )?(?:just|only) (?:for )?(?:me|mine)$|^mine only$"),
    Cue(11, r"^no (?:thanks|thank you)"),
    Cue(
        11,
        r"^no(?: no)*(?: thanks| thank you)?(?: for <us>)?$",
        r"(?:be|say|with|as|rsvp)(?: a)?(?: \S+)? no$",
    ),
    Cue(11, r"be a (?:\S+ )?no (?:from|for) <us>"),
    Cue(
        8,
        rf"not (?:be |think (?:<it> be )?)?(?:\S+ly |quite |at all )?(?:{_TRUE})",
        r"false|incorrect|untrue|negative|negatory|inaccurate|invalid|(?:^|be )wrong$|disagree|reject|no$",
        r"^no (?:way|chance|can do|sir|maam|not|<i>|<it>|be)|^never$",
        r"not (?:at all|really|that|a chance|quite|exactly|happening)$",
        r"(?:absolutely|definitely|certainly|of course|afraid|rather|better|guess|think|prefer|hell"
        r"|heck) (?:not|no)",
        r"^(?:<i> )?(?:do|will|can|be) not(?: do (?:it|that))?$|^(?:leave it|never mind|forget it)$",
    ),
    Cue(-9, r"(?:yes|maybe) (?:or|and) no"),
    _ASKED,
    doubts=_HEDGES | {"yes": 9, "think": 1, "not": 4},
)
IN = Cues(
    Cue(9, r"(?:so|reply|meant?|switch to|change to|put) in$", r"^in(?= thank)", when="planning"),
    Cue(8, r"<i> can(?: after all| now)?$|changed my mind|plans (?:have )?changed", when="declined"),
    Cue(8, r"(?:could|can) not (?:keep|stop) <us>(?: away)?|(?:put|add) my name", when="rsvp"),
    Cue(8, r"^up for (?:<it>)|will to (?:<attend>)", when="rsvp"),
    Cue(12, r"^in(?: in)+$", when="planning"),
    Cue(8, r"^(?:obviously|of course|obvs|clearly) in$", when="planning"),
    Cue(
        12,
        r"(?:count|deal|pencil) (?:<us>|i)(?: all| two)? in|sign <us>(?: all)? up|(?:include|add) <us>$",
        r"(?:put|mark|have) <us> (?:down )?(?:as|for) (?:a )?(?:yes|in|<attending>)|put <us> (?:down|in)$",
        r"(?:<me>(?:be )?|of us be )(?:all |\d+ |back )?in(?: for (?:<it>|(?:the"
        rf"|this) <party>))?{_THIS_TIME}$",
        r"<me>(?:will|shall|be going to|plan to|intend to) (?:all )?(?:<attend>|be <attending>)",
        r"<me>(?:be )?(?:all )?<attending>|<i> can (?:<attend>)",
        r"(?:would|will) not miss (?:<it>|the)(?: for \S+ \S+)?",
        r"(?:happy|glad|delighted|pleased|thrilled|excited|love|like|want|keen) to (?:<attend>|accept"
        r"|confirm|be in)",
        r"<me>accept(?:ed|s)?(?: with pleasure| (?:your|the) (?:kind )?invit\S+)?$",
        r"confirm(?:ing)? (?:my|our) (?:attendance|participation|presence)",
        when="planning",
    ),
    Cue(12, r"^(?:<i> be )?in$|<i> be back$|count <us> in|deal <us> (?:back )?in", when="!planning"),
    Cue(10, r"<i> (?:can|will|want to) play(?: again| myself)|<i> be (?:back|here)", when="away"),
    Cue(
        10,
        r"<i> be (?:down|game|on board|up for (?:<it>|the)|there)(?: for (?:<it>|sure))?$",
        r"<me>would (?:love|be (?:happy|delighted|glad)) to$|^(?:me|us) too$|^join$",
        when="rsvp",
    ),
    Cue(
        7,
        r"<i> be (?:all )?(?:down|game|on board|free|available|keen|good (?:for|to go)|up for|in (?:for|if"
        r"|as|and))",
        r"can not wait|looking forward|look forward",
        r"see (?:you|ya|everyone)(?: all)? (?:then|there|on|at|saturday)",
        r"let us (?:go|do (?:<it>))|(?:count|rely) on <us>|save (?:<us>|my) (?:a )?(?:seat|spot|place)",
        r"bring it on",
        r"(?:on|in|to) (?:my|the|our) (?:calendar|diary)|put <us> down|(?:add|include) <us>|say less|lfg",
        r"^keen$",
        r"(?:will|can|should) (?:be able to )?(?:<attend>)|love to|accept|<i> be going$",
        r"<i> will (?:be (?:on|in)$|do it)",
        r"^down$|^(?:<i> be )?(?:excited|so in)|wild horses",
        r"<i> be in \S+$(?<!bed)(?<!class)(?<!town)(?<!work)",
        when="rsvp",
    ),
    Cue(
        -6,
        r"(?:be there|coming|come|join|joining) (?:in|home|over|down with|back|from|up|out)",
        r"NAME (?:be|will|can)",
    ),
    _ASKED,
    doubts=_NEGATIONS | _HEDGES,
)
OUT = Cues(
    Cue(9, r"(?:so|reply|meant?|switch to|change to) out$", r"not (?:feeling )?up to it", when="planning"),
    Cue(8, r"cancel <us>", when="planning"),
    Cue(-9, r"early|earlier"),
    Cue(-12, rf"{_CANNOT_BE} (?:{_HERE})$", when="mixed"),
    Cue(
        11,
        r"(?:take|cross|scratch|remove) <us> (?:off|from) (?:of )?the (?:guest )?list",
        r"^out(?: out)+$",
        when="planning",
    ),
    Cue(9, r"not (?:count|sign|put|include|expect) <us>(?: in| up| down)?", when="planning"),
    Cue(
        12,
        r"(?:count|leave|rule) <us>(?: all)? out",
        rf"<me>(?:be )?(?:all )?out(?: (?:of|for|on) <it>(?: one)?)?{_THIS_TIME}$",
        r"<me>(?:can|will|shall) not (?:be able to |going to )?(?:<attend>|be <attending>)",
        r"<me>(?:be |will be )?(?:unable|not able|not going(?: to be able)?|no longer able) to (?:<attend>)",
        r"<me>(?:be )?(?:not|no longer) (?:<attending>|in$|going$)|<me>can no longer (?:<attend>)",
        r"(?:put|mark) <us> (?:down )?(?:as|for) (?:a )?(?:no|out|not <attending>)",
        r"<me>(?:(?:will|must|be|have|need|going|got|to|better|respectfully) )*(?:(?:sit|sitting) (?:<it>"
        r"|this \S+) out"
        r"|(?:bow|drop|back|pull|bowing|dropping|backing|pulling) out|decline|declining|withdraw)",
        when="planning",
    ),
    Cue(12, r"^(?:<i> be )?out$|count <us> out", when="!planning"),
    Cue(
        11,
        r"^not (?:this|for <us> this) (?:year|time)|<me>(?:be )?not interested|<me>can not(?: go| do <it>)?$",
        rf"<me>(?:(?:will|must|be|have|going|to) )+(?:pass|skip)(?: on)?(?: <it>(?: one)?)?{_THIS_TIME}$",
        when="rsvp",
    ),
    Cue(
        8,
        r"(?:not|unable|no longer) (?:think <i> )?(?:(?:can|will|be|able|going|to|want|wish) )*(?:<attend>"
        r"|<attending>)",
        r"(?:have|need|going|got|will|must|better)(?: to)? (?:cancel|pass|skip|bail|dip|flake|miss (?:<it>"
        r"|out|the))",
        r"(?:sit|sitting) (?:\S+ ){0,2}out|(?:bow|drop|back|pull|dip|tap|opt)\S* out",
        r"give <it>(?: one)? a miss",
        r"(?:my|our|with) regrets|decline[sd]?|neither of us|take <us> (?:out|off)|(?:cancel|withdraw) my",
        r"can not (?:do|make|manage|swing|go)(?: <it>| the \S+| \S+day|$)",
        r"<i> be out (?:for|of the <party>|sick)",
        r"(?:change|switch|make) (?:<us>|my \S+|<it>) (?:to )?(?:a )?(?:no|out)$",
        when="planning",
    ),
    Cue(
        7,
        r"^(?:pass|skip|skipping|regrets)|hard pass|not (?:for <us>|my (?:thing|cup))|wish <i> could",
        r"not up (?:for|to)",
        r"(?:maybe )?next (?:year|time)|another time|rain ?check|without <us>$|to miss (?:<it>|out|the)",
        r"(?:not|un) ?(?:available|free|around|possible)|(?:do|will) not (?:work|suit)",
        r"can not (?:this|that|on|afford)",
        r"<i> (?:be|will be|have|have got) (?:\S+ ){0,5}(?:(?:that|the same|that whole) (?:day|night"
        r"|evening|week\S*|time)"
        r"|then$|on the \d+th)",
        r"(?:prior|previous|other|another) (?:commitment|engagement|plans)|double booked|conflict",
        r"clash(?:es)?",
        r"<i> (?:be|will be) (?:away|busy|working|abroad|travell?ing|out of (?:town|the country)"
        r"|on (?:holiday|vacation))$",
        when="rsvp",
    ),
    Cue(
        -8,
        r"(?:NAME|<kin>|he|she|they) (?:can|will|be|do|have)|(?:start|begin) without",
        r"(?:free|available) (?:that|on|then)$",
    ),
    Cue(-4, r"late|until|till|before|on time|right now|yet|link|to the (?!<party>)\S+"),
    _ASKED,
    doubts=_HEDGES | {"might": 8, "may": 8, "sure": 8, "know": 8, "case": 8},
)
MAYBE = Cues(
    Cue(13, r"^maybe$", when="planning rsvp"),
    Cue(10, r"^maybe$", when="planning !gift !address"),
    Cue(
        13,
        r"(?:be|as|for|to|say|still) (?:a )?(?:\S+ )?(?:maybe|tentative)(?: for now)?$|^tentative(?:ly)?",
        when="planning",
    ),
    Cue(
        9,
        r"(?:not (?:sure|certain)|unsure|not know|not say) (?:yet )?(?:(?:if|whether|that) )?<i> (?:can"
        r"|will|be)"
        r" (?:be able to |going to )?(?:<attend>|<attending>|free|available|in)",
        r"(?:might|may|maybe <i> (?:can|will)) (?:not )?(?:be able to |have to )?(?:<attend>|be in|drop out"
        r"|cancel|miss)",
        when="planning",
    ),
    Cue(
        9,
        r"maybe(?! next| another)|(?:not (?:\S+ ){0,2}(?:sure|certain|positive)|unsure|uncertain"
        r"|undecided)(?! <wh>)",
        r"(?:not|no) (?:know|idea|clue|say|tell|promise|promises|decided?|commit|confirm)(?: yet| for sure"
        r"| right now)?$",
        r"(?:have|need|got|let me|will) (?:to )?(?:check|see|think|ask|look at)(?! you| ya| everyone"
        r"| it later)",
        r"depends|depending|on the fence|up in the air|50/50|50-50|fifty fifty|either way|to be decided|tbc",
        r"who knows",
        r"<i> (?:might|may)(?: be|$)|will (?:try|let you know|get back|confirm|know)",
        r"^(?:probably|hopefully)(?: not)?$",
        r"not know (?:yet|if|whether|my)|could be|too (?:early|soon) to",
        when="rsvp",
    ),
    Cue(-5, r"\S+", when="asked"),
)


def _place(words: str, *others: Cue) -> Cues:
    return Cues(
        Cue(13, rf"<me>{_WILL_BE} (?:{words})", rf"^(?:{words})$", when="mixed"),
        Cue(8, rf"(?:might|may|should|probably|to) {_WILL_BE} (?:{words})", when="mixed"),
        *others,
        Cue(-9, r"NAME|<kin>|he|she|they|or|nor"),
        Cue(-9, r"\S+", when="asked"),
        doubts=_NEGATIONS | _HEDGES,
    )


IN_ROOM = _place(_HERE)
FAR_AWAY = _place(
    _AFAR,
    Cue(13, r"<me>(?:will|be|can) (?:zoom|zooming|dial|dialing|dialling|call|calling) in", when="mixed"),
    # They may not be coming at all, so this is always checked.
    Cue(9, rf"{_CANNOT_BE} (?:{_HERE})", rf"^not (?:{_HERE})$", when="mixed"),
)
# It was only politeness when a refusal follows: "I'd love to, but".
REGRET = Cue(1, r"unfortunately|sadly|regret\S*|afraid|alas|bummer|gutted|^but|^sorry")
WISHFUL = Cue(1, r"would (?:have )?(?:love|loved|like)|^love to|sounds?")
SECOND_THOUGHTS = Cue(
    1, r"^(?:only )?(?:if|unless|as long|provided|assuming)|kidding|jk|not$|no$|may not|might not|i think$"
)
# For other languages, a clause that makes a yes into a maybe: "if I am not working".
CONDITION = Cue(1, "(?!)")
# And one that leaves the "I can't come" after it in doubt: "if I get ill".
SUPPOSING = Cue(1, "(?!)")
TAKES_BACK = Cue(1, r"^(?:but|wait|actually|no|not)|instead|kidding|jk|meant|except")
RETRACTS = Cue(1, r"kidding|jk|joking|scratch that|^(?:no )?wait$|^i meant?|second thoughts?|^actually")
# For other languages, the start of a part that calls the sentence before it a joke.
JOKE = Cue(1, "(?!)")
