"""What guests ask of us or of their host, and the talk that needs nothing."""

import re

from partyhost.conversation.reading.talk.cues import Cue, Cues

_NEGATIONS = dict.fromkeys(["not", "never", "no"], 9)
_MESSAGES = r"(?:text|message|email|notifications|sms|spam|reminders|updates)"
_WRITING = r"(?:texting|messaging|emailing|contacting|bothering|spamming|writing|txting|mailing me)"

# The carriers' own words count alone, or on a line of their own above a signature.
STOP_WORDS = frozenset({"stop", "stopall", "unsubscribe", "optout"})
# A quick first test. A message without any of these is not searched for a request to stop.
MAY_BE_A_STOP = re.compile(
    "stop|unsub|opt|text|txt|message|msg|mail|sms|spam|contact|number|list|remove|alone|bother|notif|remind"
    "|update|writ"
    "|quit|cease|off|from",
    re.IGNORECASE,
)
_ASKING = r"(?:^|(?:you|you to|to|please|i said) )"
STOP = Cues(
    Cue(
        16,
        rf"{_ASKING}(?:stop|quit|cease) (?:{_WRITING}|sending (?:<us> )?(?:\S+ ){{0,2}}{_MESSAGES}"
        r"|sending (?:<us>|these|them))",
        rf"{_ASKING}(?:stop|cancel|end|turn off|enough) (?:(?:all|the|these|your|with|of"
        rf"|those) )*{_MESSAGES}",
        rf"{_ASKING}(?:stop (?:<us>|stop(?: stop)*)$|unsubscribe(?: <us>)?(?: from|$)|opt <us> out|opt out$"
        r"|leave <us> alone)",
        r"^(?:do not|never) (?:ever )?(?:text|message|email|contact|write to|bother) (?:<us>|this (?:number"
        r"|phone|address))",
        r"(?:do not (?:want|wish)|^do not send|no longer (?:want|wish)|rather not)"
        r" (?:(?:to|be|get|receive|me|us|any|anymore|more|further|of|these|those|the"
        rf"|your) )*(?:{_MESSAGES}|contacted|texted)",
        rf"(?:^|want |send (?:<us> )?)no (?:more|further) {_MESSAGES}",
        r"(?:take|remove|delete|get|drop) (?:<us>|my (?:number|name|email)|this number) (?:off|from"
        r"|out of) (?:of )?"
        rf"(?:(?:this|the|your|these|all|mailing|texting|contact) )*(?:list|{_MESSAGES}|thread|chain|group"
        r"|system|contacts)",
        r"(?:remove|delete|lose) (?:my|this) number|^remove <us>$",
        r"(?:^|have (?:got )?(?:the|a) |got the |be (?:the|a) )wrong number$",
    ),
    Cue(-16, r"wrong number", when="has_number"),
    Cue(-16, r"(?:the|guest) list", when="!brief"),
    Cue(
        -16,
        r"(?:not|never) (?:\S+ ){0,3}(?:stop|unsubscribe|remove|take)|(?:if|when) (?:i|you)|stop\S* working",
        r"until|after \d\S*|before \d\S*|at (?:night|work)|every (?:move|turn)",
        r"(?:typed|sent|picked) the wrong",
        r"(?:so|too|this) (?:early|late|much|often)|during|while|in the (?:morning|evening)|click|^tell",
    ),
)
NEVER_A_STOP = re.compile(
    r"\W*(?-i:GIFT|ADDRESS|SENT|HOST)\b|.*\b(?:text|email|call) (?:me |us )?instead", re.IGNORECASE
)
BESIDE_A_STOP = Cue(1, r"^(?:thanks|thank you|please|now|sorry|no|ok|i said|not interested|enough)$")
WEARING = r"(?:i (?:['’]?m | \s+am | ['’]?ll | \s+will)? \s+ (?:be\s+)?)? wear(?:ing)?(?!\s+(?:it|them)\b)"
# For other languages, where the colour need not follow the verb.
WEARS = Cues()
HOST = r"(?-i:HOST)|host(?=\W*$|\s*[:,])"
# Whole phrases that other languages add to a `Wording`, by the command's key.
PHRASES: dict[str, dict[str, str]] = {}
PICK = Cues(
    Cue(
        12,
        r"(?:pick|choose|decide|select)(?: one| something| anything| whatever| any)? (?:for <us>"
        r"|on my behalf)",
        r"^(?:can |could )?you (?:can )?(?:pick|choose|decide)$|surprise <us>|dealer S choice",
        r"^(?:your choice|up to you)$",
    ),
    Cue(
        7,
        r"you (?:can )?(?:pick|choose|decide)|random(?:ly)?",
        r"^(?:whatever|whichever|anything|any|either)(?: one)?(?: be fine| works)?$",
        r"<me>do not (?:care|mind)$|(?:go|do it|move) for <us>|take (?:my|this) turn for|up to you",
        when="turn",
    ),
    Cue(-12, r"rest of|from (?:now|here) on|all my|my turns"),
    doubts=_NEGATIONS,
)
PLAY_FOR_ME = Cues(
    Cue(
        12,
        r"(?:play|take over|finish|fill in)(?: \S+){0,4} (?:for <us>|on my behalf)",
        r"auto ?(?:play|pilot)(?: me)?$",
        when="playing",
    ),
    Cue(
        9,
        r"(?:pick|choose|play|take) (?:\S+ ){0,4}(?:rest of|from (?:now|here) on|my turns)",
        when="playing",
    ),
    Cue(-4, r"NAME|<kin>|someone|somebody|if"),
    doubts=_NEGATIONS,
)
MORE_TIME = Cues(
    Cue(
        12,
        r"(?:more|extra|some|little|bit of) time|(?:a (?:bit|little)|bit) longer|(?:hold|hang) on|^wait$",
        r"not ready|stand by",
        r"(?:give <us>|need|one|just|wait|have) (?:a |another |one |\d+ |two |five |few |couple |of "
        r"|more )*(?:minute|second|moment|mo|tick)",
        r"^(?:\d+|a|two|five) (?:more )?(?:minute|second)$|(?:be |^)(?:thinking|deciding)|let me think",
        r"can not decide",
        r"be right back|bear with|do not skip <us>",
        when="turn",
    ),
)
UNDO = Cues(
    Cue(12, r"^undo(?: <it>| my (?:last )?\S+| the last \S+)?$"),
    Cue(
        7,
        r"undo|take (?:<it>|my \S+) back",
        r"(?:scratch|ignore|disregard|delete|cancel|revert) (?:that|my last|the last)(?: \S+)?$",
        r"did not mean (?:to|that)|by (?:mistake|accident)|(?:that|it) was a mistake|change <it> back",
    ),
    Cue(
        7,
        r"<i> meant(?: to)?(?: \S+)*|wrong (?:one|number|gift|button)|change my (?:move|pick|choice)",
        when="playing !turn",
    ),
    Cue(
        12,
        r"re ?do (?:my|that|the last) (?:last )?(?:turn|move|go|pick)|my (?:last )?\S+ be (?:redone|undone)",
        r"(?:have|get) a (?:do ?over|redo|mulligan)",
        when="playing !turn",
    ),
    doubts={"not": 9},
)
# Only a person can help with these, whatever else the message says.
FOR_HOST = Cues(
    # Only the host may put two guests in one household, or give one the other's address.
    Cue(
        12,
        r"same (?:\S+ )?as NAME(?: S)?|<i> (?:live|be living|stay|be staying) with NAME",
        when="address",
    ),
    Cue(
        10,
        r"do not (?:text|message|email) <us>|only if|not (?:\S+ ){1,2}early",
        r"not (?:getting|receiving) (?:\S+ ){0,3}(?:text|message)|invalid",
    ),
    Cue(10, r"HOST (?:should|needs? to|ought to) know|(?:can|could) HOST|power (?:went|be|cut)"),
    Cue(
        10,
        r"(?:call|phone|ring|contact|facetime) <us>|give <us> a (?:call|ring|bell)",
        r"(?:talk|speak) (?:to|with) (?:HOST|you|a|someone)",
        r"(?:tell|ask|let|remind|inform|warn) HOST|(?:have|get) HOST (?:to )?(?:call|text)|real person",
        r"<i> need (?:some )?help|help <us>",
        r"(?<!too )(?<!the )late(?! now)",
        r"(?:leave|leaving|go|log off|drop off|head out|duck out|sign off) (?:\S+ ){0,2}(?:early|by \S+"
        r"|at \d\S*)",
        r"(?:start|begin|go ahead|carry on|continue) without|running behind",
        r"(?:only|not) (?:stay|be there (?:until|till))",
        r"(?:bring|bringing|invite|add|include) (?:along )?(?:my|a|our|the) (?:\S+ )?<kin>$",
        r"<kin> (?:\S+ ){0,2}(?:join|come|play|wants? to|would like|be coming)",
        r"allerg\S+|gluten|vegan|vegetarian|wheelchair|hard of hearing|deaf|captions|can not afford",
        r"money be tight",
        r"(?:not|never) (?:\S+ )?(?:work|working|load|loading|connect|connecting|let me|letting me)(?! for)",
        r"can not (?:hear|see|get (?:in|on|into)|log|join the|open the|connect|access)",
        r"(?:froze|frozen|crashed|kicked|disconnected)",
        r"no (?:sound|audio|video|internet|wifi|camera|computer|signal)|(?:be|been|S) (?:muted|on mute)",
        r"waiting room|echo|cutting out",
        r"(?:my|new) (?:new )?(?:phone )?(?:number|email) (?:be|have|changed)|(?:spel[lt]\S*|got) my name",
        r"my name be (?:spel|wrong)\S*",
        r"unfair|cheat\S*|complain\S*|refund|reimburse\S*|customs|confused",
        r"(?:will be|be) (?:away|out of town|travell?ing|on (?:holiday|vacation)|moving) (?:\S+ ){0,4}(?:so"
        r"|deliver\S*|parcel)",
    ),
    Cue(10, r"hospital|emergency|funeral|passed away|surgery", when="!rsvp"),
    Cue(
        10,
        r"(?:NAME|<kin>) (?:can not|will not|be not) (?:\S+ )?(?:<attend>|<attending>)",
        when="planning",
    ),
    Cue(
        10,
        r"same as (?:last|before)|(?:HOST|you|she) (?:\S+ )?(?:have|know|knows) (?:it|my address|where)",
        when="address",
    ),
    Cue(
        10,
        r"(?:have|need|got) to (?:go|leave|run|drop|head)|skip <us>|pause|battery|dying|about to die",
        when="playing",
    ),
    Cue(
        10,
        r"(?:can|could|will) not (?:\S+ ){0,3}(?:<send>|get to the)|(?:came|sent|bounced) back",
        r"return(?:ed)? to sender|returned",
        r"(?:shipping|postage) (?:\S+ ){0,3}(?:MONEY|expensive|much|more)|out of stock|sold out|delayed",
        r"(?:i|dog|cat) (?:broke|lost the THING|ate)",
        r"address (?:\S+ ){0,3}(?:wrong|invalid|incomplete|missing|not)|(?:wrong|old|invalid) address",
        when="finished",
    ),
    Cue(
        -10,
        r"(?:not|never|no need to) (?:\S+ )?(?:be late|call|tell|let HOST)",
        r"tell HOST (?:\S+ ){0,2}(?:thanks|thank|hi|hello)",
    ),
    Cue(-10, r"hope|better late|lol$|sorry (?:i be |for the |to be )?late"),
    strange=0,
)
LATER = Cues(
    Cue(
        6,
        r"not yet|yet$|later|tomorrow|soon|(?:this|next|the) (?:week|weekend)|to be decided",
        r"in a (?:bit|minute|while|second|few)",
        r"(?:still|be) (?:\S+ )?(?:thinking|deciding|looking|shopping|waiting|working on|searching|trying"
        r"|figuring)",
        r"(?:have|did) not (?:\S+ )?(?:bought|buy|decided|picked|got|gotten|chosen|thought|figured|found"
        r"|sent|had|been|shopped)",
        r"(?<!was )(?:will|going to|need to|have to|got to|let me|about to"
        r"|plan to) (?:\S+ )?(?:let you know|get back|think|look|check|shop|go"
        r"|<send>|drop|do|find|pick|buy|get|figure|tell|text|wrap|pack|keep|take|try|sort|reply|answer|read"
        r"|grab)",
        r"(?:not|no) (?:know|idea|clue|sure)|(?:hold|hang) on|(?:one|a) (?:second|minute|moment)",
        r"working on it|on it$|^nothing$",
        r"in (?:a|the) (?:meeting|car|middle|class)|at (?:work|the (?:store|shops?|gym))",
        r"(?:going|off) (?:to the \S+|shopping)|^something|driving|busy|on my way|heading|be right back",
        when="!asked",
    ),
    strange=0,
)
CHAT = Cues(
    Cue(5, r"time of year|(?:can|would) you believe|how \S+ be (?:<it>)|goodness|gosh"),
    Cue(
        5,
        r"thanks|thank|grateful|appreciate\S*|cheers|ta|lol|gg|omg|wow|yay|woo+(?:hoo+)?|whee+|yikes|oof",
        r"bruh|smh|dang|damn|phew",
        r"good|great|nice|cool|awesome|perfect|lovely|wonderful|amazing|fun|funny|hilarious|brilliant"
        r"|excellent|sweet|cute|best"
        r"|fantastic|fab|grand|beautiful|gorgeous|adorable|neat|exciting|excited|stoked|pumped|hyped"
        r"|nervous|jealous|classic",
        r"merry|happy|bless|love|loves|luck|congrat\S+|enjoy|bye|goodbye|goodnight|ho ho|xo\S*|hugs|welcome",
        r"proud",
        r"can not wait|looking forward|look forward|see (?:you|ya)|miss (?:you|ya)|take care",
        r"no (?:problem|worries|prob\S*|rush)",
        r"hope|hopefully|fingers crossed|noted|understood|gotcha|roger|will do|got (?:it|your|the)",
        r"makes sense|all (?:set|good|done)",
        r"how (?:be|have) (?:you|ya|everyone|things)|what a|well (?:played|done)|my bad|never mind|kidding",
        r"jk|surprise|secret",
        r"how dare|rude|thief|revenge|savage|brutal|evil|mine$|my eye on|coming for|watch out|suspense",
        r"no way|hurry|come on",
        r"^(?:ok|sorry|o+h|oops|well|um|hmm|ah|aw+|ugh|dear|HOST|NAME|hi|hello|hey|x+|i|please|wait|so|and"
        r"|but|actually|anyway)$",
    ),
    Cue(5, r"steal\S*|stole\S*|swap\S*|NAME|HOST", when="playing !asked"),
    Cue(-5, r"^(?!how (?:be|have|dare|was)|what a|be not|who would).*\S \S+ \S+", when="asked"),
    strange=0,
)
WISHES_WELL = Cue(
    1, r"^(?:thanks|thank|merry|happy|hope|hopefully|good (?:luck|night)|love|see|enjoy|bye|no)"
)
# A host who plays is warned before reading these.
SPOILER = Cue(
    1,
    r"gift|bought|buy|buying|bring|bringing|giving|got|ordered|order|wrap\S*|instead|switch|change|swap"
    r"|cost|price|limit"
    r"|MONEY|LINK|cards?|count as|allowed|be (?:\S+ ){1,4}ok",
)
# With no "a", "my" or the like, so that there is nowhere for a gift to be named.
ARRANGEMENTS = Cue(
    1,
    r"^(?:host )?(?:where|when|what (?:time|day)|how (?:long|late|early)|who (?:be|else)"
    r"|(?:can|could|may|should|do) (?:i|we)(?= (?:still )?(?:join|come|arrive|leave|park|call|play|dial)))"
    r"(?: (?!(?:an?|some|my|our|this|these|those|find|get|for|of|with|about|make|like|want|use|do)(?!\S))\S+"
    r"| do(?= (?:i|we|you|it)(?!\S))){1,8}$",
)
GREETING = Cue(1, r"^(?:(?:host|hi|hello|hey|thanks|thank you|sorry) ?)+$")
# A statement that we cannot place goes to the host if it has one of these. Otherwise it is a remark.
NEED = Cue(
    1,
    r"(?:can|could|will|would) not(?! wait| believe| stop| resist| tell| say)|unable|not able|never got",
    r"not (?:have|own|get|see|use|want)",
    r"have no|cancel\S+|(?:i|we) do not(?! know| think| care| mind)",
    r"(?<!you )(?<!everybody )(?<!everyone )needs?|please(?! use| send it| ship| thank| tell| pass)|help",
    r"problem|issue|trouble",
    r"wrong|mistake|error|broke\S*|lost|missing|stuck|worried|upset|uncomfortable",
    r"let you know|heads up|fyi|so you know|note that|(?:would|will) (?:prefer|rather|appreciate|like)",
    r"prefer|request|advise",
    r"HOST|only (?:have|be|do)|(?:have|got) to|moving|away|sick|ill|different|afford|no (?:way|car|money)",
    r"(?:should|must) (?:be|know|have)|twice|double|keeps|stopped|refus\S+|closed",
    r"too (?:big|heavy|much|expensive|small)",
)
