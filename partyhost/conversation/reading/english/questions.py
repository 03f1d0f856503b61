"""Questions that we can answer ourselves, with one `Cues` for each.

When we are not sure of the question, the host gets it too. Other languages keep the same order.
"""

from partyhost.conversation.reading.talk.cues import Cue, Cues

_THE_PARTY = r"(?:<it>|we|things|everything|(?:the|this) (?:\S+ )?<party>)"
_TELL = (
    r"(?:<wh>|remind <us>|tell <us>|send(?: <us>)?|resend|need|want|shoot|share|text|forward"
    r"|lost|forgot|forget|find|have|get|give <us>)"
)

# About the party.
ABOUT = Cues(
    Cue(
        12,
        r"who (?:be |the \S+ be )?(?:<it>|you)(?: from)?$|who <it> be",
        r"who be (?:texting|messaging|writing|emailing)",
        r"who (?:be|be the) (?:host|hosting|organi[sz]\S+|running|in charge|behind)",
        r"who (?:sent (?:this|me)|be sending (?:this|these)|invited)|which (?:one )?of you|who be HOST",
        r"what (?:be (?:all )?(?:<it>|these \S+)|<it> be)(?: all)?(?: about| for| regarding)?$",
        r"whose (?:number|party|phone)",
        r"what (?:be|<aux> you mean by) (?:\S+ )?(?:christmas|party)|do i know you",
        r"who be i (?:talking|texting|speaking)",
        r"(?:how|where) (?:did|do) you (?:get|have) (?:my|this) number",
        r"why (?:be|did) (?:i|you) (?:get|text|receiv|send)\S*",
        r"new (?:phone|number) who|which HOST|HOST who|what party",
    ),
    Cue(
        11,
        r"be (?:<it>|you) (?:really )?(?:from )?HOST|^HOST$|^be (?:<it>) (?:you|NAME)$",
        r"(?:get|have|got) a new (?:number|phone)",
        r"be (?:<it>|you|i talking to) (?:an? |some )?(?:\S+ )?(?:scam|spam|bot|robot|real|legit|automated"
        r"|computer|machine|ai|human)"
        r"(?: person)?(?: or (?:an? )?\S+(?: person)?)?",
        when="asked",
    ),
)
WHEN = Cues(
    Cue(11, r"the (?:time|date|schedule)|what (?:\S+ )?(?:oclock|hour)", when="asked planning"),
    Cue(9, r"tonight|today|tomorrow|\S+day|(?:what|which|another) (?:day|night)", when="asked planning"),
    Cue(
        12,
        rf"when (?:<aux> )?{_THE_PARTY}(?: be)?(?: (?:going to|supposed to))?(?: start\S*| begin\S*"
        r"| happen\S*| on| kick off"
        r"| be| play\S*| meet\S*| doing <it>| held| take place| taking place| scheduled)?$",
        r"(?:what|which) (?:be the |was the )?(?:start |starting )?(?:time|day|date|night"
        r"|evening)(?: ?zone)?(?: of)?",
        r"^when$|^when be \S+ christmas",
        when="!finished|drawn",
    ),
    Cue(
        10,
        r"(?:date|time|day) and (?:the )?(?:date|time)|(?:start|starting) time|^(?:the )?(?:date|time)$",
        r"time ?zone",
        r"(?:^|<it> |be <it> |start |starts |starting |on for |we )(?:be )?(?:at |on )?(?:the |this )?"
        r"(?:\d+(?::\d+)?(?:pm|th)?|\S+day|tonight|tomorrow|seven|dec(?:ember)? \S+)(?: pm| or \S+| right"
        r"| oclock| at \S+)*$",
        r"(?:eastern|central|pacific|est|cst|pst|gmt)(?: or \S+)?|(?:the|what) (?:date|time)$",
        when="asked planning",
    ),
    Cue(10, rf"{_TELL} (?:of )?the (?:date|time|day)", when="!finished|drawn"),
    Cue(8, "when", when="asked planning"),
    Cue(
        -8, r"(?:by|before) when|deadline|due|end|ends|finish|over|my (?:turn|gift)|<send>(?! <us>)|how long"
    ),
)
HOW_LONG = Cues(
    Cue(
        12,
        r"how (?:long|much time) (?:<aux> )?(?:it|this|(?:the|this) (?:whole )?(?:game|thing|party))"
        r"(?: (?:going to|supposed to|usually|likely to))?(?: take| last| go(?: on)?(?: for)?| run| be)?$",
        when="planning",
    )
)
CLOCK = Cues(
    Cue(
        14,
        r"how (?:long|much time|many (?:minute|second|hours|days)) (?:\S+ ){0,5}(?:per|each|a|every) "
        r"(?:turn|go|move)(?: last| take)?",
        r"how (?:long|much time) (?:do|will) (?:<i>|you|people) get$|how long (?:be|do) (?:the )?turns",
        r"(?:be there|what be) (?:a|the|any) (?:time limit|timer|clock)|be (?:<it>|turns) timed",
        when="!finished",
    ),
    Cue(
        14,
        r"how (?:long|much (?:time|longer)|many (?:minute|second|hours|days)) (?:do|have|will) <i> "
        r"(?:have|get|got)(?: left)?"
        r"(?: to (?:answer|reply|respond|decide|choose|pick|play|move|think)| (?:for|on) my (?:turn|go))?$",
        r"what (?:happens )?if <i> (?:do not (?:answer|reply|respond)|miss my (?:turn|go)|run out of time)",
        when="playing",
    ),
)
WHERE = Cues(
    Cue(12, r"how (?:\S+ ){1,2}(?:join|get (?:on|onto|into))", when="!finished|drawn"),
    Cue(13, r"(?:web|zoom|call|video|meeting|internet) address|address (?:of|for) the (?:call|zoom|video)"),
    Cue(10, r"(?:the|a|send) (?:\S+ )?link$", when="!finished|drawn"),
    Cue(
        11,
        r"dial in|log ?in|meeting (?:id|details|info\S*|invite)",
        r"(?:joining|connection|call|zoom) (?:details|info\S*|instructions)",
    ),
    Cue(
        12,
        rf"where (?:<aux> )?{_THE_PARTY}(?: be)?(?: at| held| happening| meet\S*| going to be| taking place"
        r"| being held| doing <it>)?$",
        r"^where(?: at)?$|(?:how|where) (?:do|can|will|should) <i> (?:join|rejoin|get (?:back )?(?:on|in"
        r"|into)|log|connect|dial|go$|click)",
        rf"{_TELL} (?:\S+ ){{0,3}}(?:link|url|location|venue)(?: to join)?",
        r"^(?:the )?(?:(?:zoom|video|call|meeting|meet) )*(?:link|url)$",
        when="!finished|drawn",
    ),
    Cue(
        11,
        r"(?:(?:zoom|video|call|meeting|meet) )*(?:link|url)|location|venue",
        r"(?:which|what) (?:app|platform|site|website)",
        r"in person|online|virtual|remote|(?:on|over|via|a) (?:zoom|teams|facetime|google meet|video)",
        r"whose house|at NAME S",
        when="asked !finished|drawn",
    ),
    Cue(-8, r"(?:gift|amazon|product) link|link (?:to|for|of) (?:my|the) gift|buy|order"),
)
_THEIR_PAGE = r"(?:my|our|NAME S) (?:own )?(?:web ?)?pages?"
PAGE = Cues(
    Cue(14, r"^(?:my |our )?(?:web ?)?pages?$|^(?:my|our) links?$"),
    Cue(14, _THEIR_PAGE, r"(?:my|our) own links?", when="asked"),
    Cue(14, rf"(?:{_TELL}|lost|find|need|link (?:to|for)) (?:\S+ ){{0,3}}{_THEIR_PAGE}"),
)
LIMIT = Cues(
    Cue(11, r"how much(?: money)?|(?:dollar|price) \S+|how (?:cheap|expensive)", when="asked gift"),
    Cue(
        12,
        r"how much (?:money )?(?:<aux> )?(?:(?:<i>|you|people|everyone|each|all|be|supposed|meant|allowed"
        r"|expected|to|can"
        r"|should|need|have) )*(?:spend|spending|pay)",
        r"how (?:much|expensive|pricey) (?:<aux> )?(?:the |a |my )?(?:gift|it)(?: \S+ to)?(?: cost| be)?$",
        r"^how much$",
        rf"{_TELL} (?:\S+ ){{0,3}}(?:limit|budget|cap|price range|max|maximum)",
    ),
    Cue(
        11,
        r"(?:(?:spending|price|dollar|money) )?(?:limit|budget|cap|max|maximum|minimum|range|amount"
        r"|price point|ceiling)",
        r"^(?:be <it> |was <it> |<it> be |<it> was |under |up to )?(?:MONEY|\d\d)(?: or (?:MONEY|\d+|less"
        r"|under))?(?: right| max)",
        r"^(?:be|was) <it> MONEY|MONEY or MONEY|(?:can|should|to) (?:<i> )?spend",
        when="asked",
    ),
    Cue(10, r"^(?:the )?(?:price |spending )?(?:limit|budget)$"),
    Cue(8, "how much", when="asked planning"),
    Cue(-3, r"over|above|exceed|strict|hard|more than|under the|shipping|postage|tax|includ\S+"),
    Cue(-9, r"did i (?:say|put|enter|tell)|(?:time|steal) limit|steals?|stolen"),
)
COMING = Cues(
    Cue(11, r"who (?:\S+ ){0,5}(?:<attend>|<attending>|in the group|people|persons|guests)", when="planning"),
    Cue(
        11,
        r"attendees?|participants?|invitees?|roster|head ?count|(?:attendee|participant|guest) list",
        when="asked",
    ),
    Cue(
        12,
        r"who (?:(?:else|all|be|will|have|going to) )*(?:<attending>|<attend>|going|invited|in(?: <it>"
        r"| on <it>)?|said yes"
        r"|rsvp\S*|signed up|confirmed|on the list|doing <it>|involved|there|else)(?! right now)",
        r"how many (?:of us|people|guests|players|be (?:<attending>|in|there))|guest ?list",
        r"list of (?:guests|people|participants)",
        r"(?:which|what) \S+ (?:be|have) (?:<attending>|in|said yes|signed up)",
        r"who be the (?:other )?(?:guests|players|participants|others|people)",
    ),
    Cue(
        11,
        r"(?:be|will|did|have) (?:NAME|HOST|anyone|everyone)(?: and NAME)?(?: else)? (?:be |going to )?"
        r"(?:<attending>|<attend>|going(?! for| to)|in$|there|invited|rsvp\S*|say yes|doing <it>)"
        r"|NAME (?:be )?(?:<attending>|going)",
        when="asked",
    ),
    Cue(12, r"^who$", when="alone"),
    # During the game, "who is playing" asks whose turn it is. These do not.
    Cue(
        18,
        r"who (?:be )?(?:else|all) (?:be )?playing|how many (?:\S+ ){0,3}playing",
        r"who be <i> playing (?:with|against)|who (?:else )?be (?:playing )?(?:at|on) (?:my|our) table",
        when="playing",
    ),
    Cue(-4, r"playing|going", when="playing"),
)
ENTERED = Cues(
    Cue(13, r"what be my address|where will my gift (?:be sent|go)(?! after)"),
    Cue(12, r"what (?:\S+ ){0,3}i (?:said|told|put|was bringing|would bring)(?: \S+)*", when="planning"),
    Cue(
        12,
        r"(?:what|which) (?:gift |address |price )?(?:did|have|do) <i> (?:say|said|put|enter\S*|tell|told"
        r"|give|gave|given"
        r"|list\S*|submit\S*|sign up|send you|write|register\S*|type\S*)",
        r"(?:what|which) (?:\S+ ){0,2}(?:do|did|have) you (?:have|got|get|put|save\S*|record\S*|write)",
        r"(?:what|which) (?:gift|address|price) (?:be|<i>|you)(?: on file| saved| down| listed)?",
        r"how much did i (?:say|put)",
        r"what (?:<i> (?:said|put|entered|gave|told|listed|submitted|be bringing)|(?:be"
        r"|was) <i> (?:bringing|giving|down (?:for|as)))",
        r"what (?:be|was) my (?:gift|address|entry)|my (?:details|info|information|entry)|on file|on record",
        when="planning",
    ),
    Cue(
        11,
        r"(?:do|did|have) you (?:\S+ )?(?:have|get|got|receive\S*|save\S*) (?:my|the|our"
        r"|me)(?: \S+)?(?: address| gift)?",
        r"(?:did|have|be|was) my (?:gift|address|rsvp|reply|answer)(?: get| been)?(?: go through| save\S*"
        r"| register\S*| in"
        r"| right| correct)",
        r"(?:did|have) <i> (?:give|given|send|sent|tell|told|enter\S*|put|rsvp\S*)(?: you)?",
        r"be <i> (?:signed up|in$|on the list)",
        r"(?:confirm|read|repeat|check|show|verify) (?:<us> |back )?(?:my|the) (?:\S+ )?(?:gift|address)",
        r"you (?:have|got) my (?:gift|address)",
        when="asked planning",
    ),
    Cue(11, r"(?:confirm|read back|remind <us> (?:of )?|show <us>) ?my (?:gift|address)", when="planning"),
    Cue(
        12,
        r"what (?:gift )?did <i> (?:bring|put|enter)|(?:what|which) address do you have(?! for NAME)",
        r"(?:have|get|got) my address",
        when="asked !planning",
    ),
)

# About the game.
TURN = Cues(
    Cue(-9, r"re ?do|redone|undone"),
    Cue(
        12,
        r"(?:still|we) (?:playing|going|on)|(?:it|the game) (?:stop|stopped|paused?)|paused",
        when="asked playing",
    ),
    Cue(
        13,
        r"(?:whose|who be) (?:turn|go|move|pick)",
        r"who be (?:up|next|after|before|going|playing|picking|choosing|it now|on|left)",
        r"who (?:be we|we) (?:all )?waiting|what be we waiting|who (?:goes|go|went)",
        r"(?:what|who) be (?:the hold ?up|taking|holding)",
        r"when (?:<aux> )?(?:<it> )?(?:be )?(?:my (?:turn|go)|<i> (?:be )?(?:up|go|get|pick|play|next|going"
        r"|choose))",
        r"how (?:long|many|much longer|far|soon) (?:\S+ ){0,5}(?:my (?:turn|go)|me|<i> (?:be up|go|get|play"
        r"|pick))",
        r"(?:what|which) (?:number|position|place|spot|order)",
        r"where (?:be|do) <i>(?: come| fall)?(?: in the| in line|$)",
        r"(?:the|turn|playing|running) order|how much longer",
        when="playing",
    ),
    Cue(
        12,
        r"(?:my|NAME S|NAME|HOST) (?:turn|go)|<i> (?:up|next|last|after|before|go|get to)",
        r"be <it> (?:me|NAME)|waiting (?:on|for)",
        r"NAME (?:gone|go|going|done|up|picked|pick|went|there|playing)",
        r"(?:miss|missed|skip|skipped|forget) (?:me|my)",
        r"(?:have|did) (?:<it>|we|the game) (?:start|begun|begin)\S*|^(?:me )?next$",
        when="asked playing",
    ),
    Cue(12, r"when (?:\S+ ){1,3}my (?:turn|go)|who goes first|what order", when="planning"),
)
GIFT_NUMBER = Cues(
    Cue(
        16,
        r"(?:what|which) (?:number )?(?:<aux> )?<i> (?:\S+ ){0,2}(?:write|put)"
        r" on (?:my|our|the) (?:gift|prize)",
        r"(?:what|which) number (?:<aux> )?(?:<i> )?(?:\S+ ){0,2}(?:write|goes on|go on)",
        r"(?:what|which) number (?:be|was) (?:on )?(?:my|our) (?:gift|prize)",
        rf"{_TELL} (?:\S+ ){{0,2}}(?:(?:my|our) (?:gift|prize)(?: S)? number"
        r"|number (?:on|of|for) (?:my|our) (?:gift|prize))",
        when="!finished",
    )
)
LOOK = Cues(
    Cue(14, r"my (?:cards|hand|attic)|who be holding what", when="asked playing"),
    Cue(11, r"(?:what|which) (?:\S+ ){0,3}(?:NAME|HOST)(?: \S+)?", when="asked playing"),
    Cue(12, r"which (?:gift|one) (?:be|do|did) (?:NAME|HOST)", when="playing"),
    Cue(11, r"recap|summary|rundown|so far|on the table|what be (?:out|open)", when="asked playing"),
    Cue(
        12,
        r"who (?:have|had|got|have got|be got|took|stole|opened|won|ended up|be holding|holds"
        r"|unwrapped)(?: \S+)*",
        r"what (?:gift )?(?:do|did|have|be) (?:NAME|HOST|everyone|everybody|people|they|the others)(?: else)?"
        r"(?: and \S+)? (?:have|get|got|open\S*|holding|hold|pick\S*|unwrap\S*|end up|win)",
        r"what (?:be|was) NAME S?(?: gift)?",
        r"what (?:\S+ ){0,3}(?:NAME|HOST|everyone) (?:currently )?(?:have|be holding|holds|got|opened"
        r"|unwrapped|picked)",
        r"(?:what|which) (?:gift )?(?:have |be )?(?:been |got )?(?:opened|open|out|unwrapped|left|available"
        r"|on the table|taken"
        r"|there to steal|up for grabs|in play|can <i> steal)",
        r"how many (?:points|gift)",
        r"^(?:results?|recap)$|catch <us> up|what did <i> miss",
        when="!planning",
    ),
    Cue(12, r"what (?:gift )?(?:do|have|be) <i> (?:have|got|holding|hold)$", when="!planning"),
    Cue(10, r"(?:do|did) (?:NAME|HOST|anyone) (?:have|get|steal|open|take)(?: \S+)*", when="playing"),
    Cue(-4, r"my (?:gift|THING)|mine|THING", when="to_send"),
    Cue(-12, r"(?:rather|to|can <i>|could <i>|may <i>) (?:have|get|take) what|<i> want what", when="won"),
)
CARDS = Cues(
    Cue(
        16,
        r"(?:what|which) cards? (?:do|have|be|did) <i> (?:have|got|get|hold|holding)(?: left)?",
        r"(?:what|which) (?:be|cards be) (?:left )?(?:in )?my (?:cards|hand|attic)",
        r"what (?:do|have) <i> (?:have|got) (?:left )?in my (?:hand|attic)",
        r"^(?:(?:show|list|tell|remind)(?: <us>)?(?: of)? |can <i> see )?my (?:cards|hand|attic)$",
        when="playing",
    )
)
STANDINGS = Cues(
    Cue(14, r"who (?:won|wins|came (?:first|last|top))(?: the game| in the end)?$", when="!planning"),
    Cue(
        14,
        r"(?:what be|what) (?:the|my) (?:scores?|standings)|^(?:scores?|standings|leaderboard)$",
        r"(?:who be|who|be <i>) (?:winning|losing|ahead|leading|in the lead|in first|on top)",
        r"how be <i> doing|what place be <i> in",
        when="!planning",
    ),
)
RULES = Cues(
    Cue(
        11,
        r"how (?:do|will|would) (?:<it>|(?:the|this|a) (?:\S+ )?<party>|white elephant|stealing"
        r"|<it> all) (?:work|go)",
        r"how (?:<it>|the \S+) works|how (?:do <i>|do you|to) play",
        r"(?:<wh>|explain|send|tell) (?:\S+ ){0,3}rules|explain",
        r"what (?:be|do) (?:a |an )?(?:white elephant|yankee swap|gift (?:exchange|game)|steal\S*|frozen"
        r"|open)(?: \S+)?",
        r"how many (?:times|steals)(?: \S+)*|never (?:played|done)",
    ),
    Cue(
        9,
        r"(?:can|could) (?:<i>|someone|they|people|it|a gift) (?:\S+ ){0,2}(?:steal|stolen)(?: \S+)*",
        when="asked !turn",
    ),
)
NOW = Cues(
    Cue(12, r"my (?:options|choices)", when="turn"),
    Cue(12, r"what i (?:must|should|have to|need to|be supposed to) do"),
    Cue(13, r"how do i (?:make|take|do|play) (?:my|a) (?:move|turn|go|pick)", when="turn"),
    Cue(
        12,
        r"what (?:else )?(?:<aux> )?<i> (?:(?:be|supposed|meant|need|have|should|to|got) )*(?:do|say|reply"
        r"|type|text|press|send you)"
        r"(?: next| here| back)?(?! (?:if|with|about))",
        r"what (?:be |happens |comes )?(?:next|now)$|^now what|next steps?|what to (?:do|type|reply|say)",
        r"what (?:else )?do you (?:need|want)",
        r"what be (?:my|the) (?:options|choices)",
        r"how do <i> (?:reply|answer|respond|rsvp|steal|open|pick|choose|accept|sign up)",
        r"(?:say|send) (?:<it>|the (?:list|options|choices)) again|repeat(?: <it>| the \S+)?$",
        r"^(?:huh|what|eh|pardon)$",
        r"what be (?:happening|going on)|what (?:do )?(?:you|<it>) mean",
    ),
    Cue(
        12,
        r"anything (?:else|more)|(?:do|be there) (?:\S+ ){0,4}anything",
        r"be <i> (?:all )?(?:set|done|good|finished)",
        r"be <it> (?:it|all|everything)|(?:anyone|anybody|you) (?:there|here|home)",
        r"be <it> (?:thing )?(?:on|working)$",
        r"do <i> (?:just )?(?:type|reply|text|say)|be (?:<it>|the game) (?:over|finished|done)",
        r"be we (?:playing|going|on)",
        when="asked",
    ),
    Cue(13, r"how do (?:<it>|i|you) (?:work|play|do <it>)|(?:be <it> )?my (?:turn|go)$", when="turn"),
    Cue(8, r"confused|do not (?:understand|get (?:<it>))|<i> be lost"),
)

# About parcels: the one that they send, and the one that they get.
SENDING = Cues(
    Cue(12, r"(?:delivery|shipping|mailing|postal) (?:details|info\S*)", when="to_send"),
    Cue(13, r"where (?:\S+ ){1,4}be sent", when="to_send"),
    Cue(11, r"label|recipient|winner|destination|addressed", when="asked to_send"),
    Cue(
        13,
        r"(?:where|who|whom|when|what address|which address) (?:\S+ ){0,6}(?:<send>|sending|mailing|posting"
        r"|shipping)(?! me)",
        r"(?:where|who) (?:\S+ ){0,4}(?:go|going|goes)(?: to)?$",
        r"who (?:won|got|gets|ended up with|have) (?:my|mine|it|the THING)",
        rf"{_TELL} (?:\S+ ){{0,6}}(?<!my )address|^(?:the |NAME S )?address$|deadline|by when|where to$",
        r"where do \S+ live",
        r"how (?:long|soon) do <i> have|what (?:do|be|should) <i> (?:<send>|sending)",
        r"who be the (?:winner|recipient)",
        when="to_send|has_sent",
    ),
    Cue(11, r"(?<!my )address|zip|apt|street", when="asked to_send"),
    Cue(
        12,
        r"(?:do|should|will|be|must) (?:<i>|you|the gift|gift) (?:(?:have|need|supposed|meant|to|be|get) )*"
        r"(?:<send>|sent|mailing|shipping|posting|sending)(?: <parcel>)?(?: or (?:\S+ ){1,3}\S+)?",
        r"(?:where|who|how|when) (?:\S+ ){0,5}(?:<send>|sent|delivered)(?! me| you)|how do (?:the )?gift get",
        r"(?:why|what) do you (?:need|want) my address|who (?:\S+ ){0,3}sees? my address",
        r"bring <parcel> (?:somewhere|with|to)",
        when="asked !finished",
    ),
    Cue(-6, r"my gift|mine|me", when="on_its_way"),
)
PARCEL = Cues(
    Cue(12, r"(?:have|did) (?:it|mine) (?:come|arrived?)|who gave (?:me|it)", when="asked finished"),
    Cue(11, r"check on the (?:delivery|parcel)|what number", when="on_its_way"),
    Cue(12, r"<wh> (?:\S+ ){0,6}(?:my (?:parcel|gift)|the parcel|mine)", when="on_its_way"),
    Cue(12, r"status|update|news|arrive|arrival|delivery|expect|eta", when="asked on_its_way"),
    Cue(
        14,
        r"where (?:be )?(?:<parcel>|mine|my \S+)(?: be| at| right now)?$",
        r"when (?:\S+ ){0,5}(?:arrive|arriving|come|coming|get here|be here|delivered|due|show up|expect"
        r"|get (?:<parcel>|mine)|receive|reach)",
        rf"{_TELL} (?:\S+ ){{0,3}}tracking(?: number| info\S*| code| details| link| id)?",
        r"how (?:do|can) <i> track",
        r"what (?:gift )?(?:did|be|do) <i> (?:win|get|getting|end up|receiving)|who (?:be sending|sent)",
        r"who be (?:<it>|my gift) from",
        r"any (?:news|updates?|word|sign)|eta|status of",
        when="finished",
    ),
    Cue(
        13,
        r"(?:have|did|be|was) (?:<parcel>|mine|NAME|HOST|they|anyone) (?:been |get )?(?:sent|ship"
        r"|on (?:their|it be|the) way|coming)",
        r"(?:have|did) \S+ <send> (?:my|mine)|tracking(?: number)?|track|(?:which|what) (?:carrier|courier)",
        r"<carrier> or",
        when="asked on_its_way",
    ),
    Cue(
        12,
        r"(?:have|did|be) (?:my gift|mine|my parcel) (?:been )?(?:sent|ship|on|coming)",
        when="asked finished",
    ),
    Cue(
        -9,
        r"where (?:be )?(?:it|the \S+) going|(?:do|should) <i> (?:need|have|send|give|put)",
        r"do you (?:need|want)",
    ),
    Cue(-5, r"tracking", when="!asked !on_its_way"),
)
