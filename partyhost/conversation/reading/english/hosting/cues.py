"""How a host puts her commands: shared phrases, then the `CUES` of each command, then its particulars.

A cue is sure only when it is the whole of a part, since she may also be playing.
"""

import re

from partyhost.conversation.reading.english.hosting.lengths import AMOUNTS, UNIT
from partyhost.conversation.reading.talk.cues import Cue, Cues

_ASKING = (
    # No words may match two ways in the repeated group, or a failing search takes exponential time.
    r"^(?:(?:(?!if )\S+ )+(?:so|just) )?"
    r"(?:(?:can|could|will|would|shall) (?:you|we|i) |let us |go ahead |go |(?:it be )?time to "
    r"|i (?:want|need|would like) (?:you |us )?to |i think "
    r"|(?:we|you) (?:can|should|need to|have to|had better) "
    r"|right |host |wait |(?:oops|whoops|oh) no |need to |better )*"
)
_ENDING = r"(?: (?:for (?:me|us)|right|thanks|thank you|everyone|guys|folks|all|(?:(?:at|on|for) )?TABLE))*$"
_GAME = r"(?:(?:the|this|our) (?:whole )?)?(?:<party>|play|playing|round|things|everything|it)"
_CLOCK = r"(?:(?:the|all|all the) )?(?:clocks?|timers?)"
_NAMES = r"NAME(?: (?:and )?NAME)*"
_THEM = rf"(?:{_NAMES}|him|her|them|everyone|everybody)"
_ALL = r"(?:everyone|everybody|them|them all|all|people|folks|(?:all )?(?:the|my|our) (?:guests|others|rest))"
_INVITATIONS = r"(?:(?:all|the|my|our|those|an|their) )*(?:invites?|invitations?)"
_WHILE = (
    r"(?:(?:a|an|another|one|two|three|five|ten|\d+|few|couple|of|bit|little|some|more|extra|quick|short) )*"
    r"(?:minute|second|moment|while|bit|time|longer|hour|day)(?: more| longer)?"
)
_MOVE = r"(?:move|turn|go|one|steal|swap|pick|play|choice|draw|card|step|action|answer)"
_REPLY = r"(?:answer|reply|replie|respond|rsvp|confirm|sign|accept|decline|say|said|got|gotten|heard)\S*"
_SILENT = (
    r"(?:stragglers|slowpokes|holdouts|laggards|maybes|rest|others|ones|guests|people|those|anyone|whoever)"
)
_WHO_OWE = rf"(?: (?:who |that )?have not {_REPLY}(?: would)?(?: yet)?| to {_REPLY})?"
_LEAVE_OUT = rf"leave (?:out {_NAMES}|{_NAMES} out)|(?:without|except|minus|exclude) {_NAMES}"
_REMARK = r"(?:remark|comment|message|post|joke|heckle)s?"
_WHOSE_REMARK = (
    rf"(?:(?:the|that|this|NAME S|his|her|their) )?(?:last |latest )?{_REMARK}(?: (?:from|by) NAME)?"
)
_TALK = r"(?:(?:the|all|all the) )?(?:table )?(?:talk|chat|chatter|banter|remarks|comments|heckling)"
_FAR = r"postage|shipping|customs|overseas|abroad|countr(?:y|ies)"
_BY_COUNTRY = r"(?:by|per|according to) (?:their )?countr(?:y|ies)"
_LENGTH = (
    rf"(?:(?:about|around|roughly|under|like|maybe) )*(?:(?:\d\S*|{'|'.join(AMOUNTS)}|and|five) )*"
    rf"(?:\d\S*[a-z]\S*|{UNIT})(?: and a half| \d+)?"
)
_HAVE_TIME = (
    rf"(?:only )?(?:have|got)(?: only| got)* {_LENGTH}"
    r"(?: (?:to play|tops|max|left|(?:for|before|until|till) .+))?"
)

_NOT_NOW = dict.fromkeys(["not", "never", "nobody"], 9) | dict.fromkeys(
    ["when", "why", "how", "what", "who", "if", "did", "was", "would", "tomorrow", "later", "after"], 4
)
_SOMEONE_ELSE = dict.fromkeys(["i", "he", "she", "they", "my", "your", "NAME", "a", "the", "no", "be"], 3)
_JOKING = Cue(-3, "lol")


def _whole(*patterns: str, weight: int = 12, when: str = "") -> Cue:
    """Matches a whole part, apart from the politeness around it."""
    return Cue(weight, *(f"{_ASKING}(?:{pattern}){_ENDING}" for pattern in patterns), when=when)


def _opening(*patterns: str, when: str = "") -> Cue:
    """Matches the start of a part, which makes the command only likely."""
    return Cue(8, *(f"{_ASKING}(?:{pattern})" for pattern in patterns), when=when)


def _command(*cues: Cue) -> Cues:
    """For a command that changes something, where a "not", an "if" or a laugh counts against it."""
    return Cues(*cues, _JOKING, doubts=_NOT_NOW, before=_SOMEONE_ELSE, strange=2)


# Of two that score alike, the first wins.
CUES = {
    "commands": Cues(
        _whole(
            r"(?:(?:show|list|send|give)(?: me)? )?(?:(?:the|my|host) )*(?:commands?|menu|help)",
            r"what (?:can|do) i (?:say|send|text|do|type|ask|tell)(?: to)?(?: you| here| as (?:the )?host)?",
            r"what (?:be|was) (?:the|my) (?:host )?(?:commands|options)",
        )
    ),
    "needs": Cues(
        _whole(
            r"needs?|inbox|(?:what|who|anything|do (?:anything|anyone|anybody)) need (?:me|my attention)",
            r"(?:(?:be there|do i have) )?any (?:new )?(?:questions|message|requests)(?: from .+| waiting)?",
            r"(?:show|read|list)(?: me)? (?:the|my) (?:questions|message|requests)",
        )
    ),
    "who": Cues(
        _whole(
            r"who|who else|(?:(?:show|send|give|what be)(?: me)? )?(?:(?:the|a|my) )?"
            r"(?:rsvps?(?: list| status| count)?|head ?count|guest list|roll call|attendance|roster)",
            rf"(?:who|how many(?: people| guests)?) (?:\S+ ){{0,4}}(?:in|out|coming|missing|{_REPLY})"
            r"(?: (?:yes|no|yet|far|back|up|from|to me|tonight))*",
            r"who (?:do|have) (?:we|i) (?:got|have)(?: far| coming)?|how many(?: far| do we have| be we)?",
            rf"(?:have|did|be) (?:everyone|everybody|anyone|anybody|{_NAMES}) (?:in|coming|{_REPLY})"
            r"(?: yes| yet)*",
            r"(?:who|what) (?:be (?:we|i|you|it) )?waiting (?:on|for)|who be (?:holding (?:\S+ )?up|stuck)",
            r"who (?:\S+ ){0,2}(?:owes?|need)(?: \S+){0,3} (?:gift|address|answer|reply|rsvp)",
        ),
        _whole(r"who be playing|how many (?:be playing|players)", when="planning"),
        _whole(
            r"status|look|update|progress|where (?:be we|do (?:we|things) stand)(?: at)?",
            r"who be (?:next|playing)|how be (?:it|the game) going",
            when="!plays",
        ),
        # As a guest she would hear of her own table alone.
        _whole(r"whose (?:turn|go|move)(?: be it)?|who be up", when="!plays|tables"),
        _whole(
            r"who (?:\S+ ){0,4}(?:sent|send|shipped|ship|posted|post|mailed|mail|got|gotten|received)"
            r"(?: (?:their|the|a) (?:gifts?|parcels?|packages?|presents?)| theirs)?(?: yet)?",
            when="finished",
        ),
        Cue(
            12,
            r"(?:who|how many|have everyone|have anyone|did everyone) (?:\S+ ){0,4}"
            r"(?:seen|confirmed|bought|shopped|sent|arrived)(?: \S+)*",
            r"how be the (?:draw|secret santa|exchange) going",
            when="drawn",
        ),
        # It changes nothing, so any question about answers will do.
        Cue(
            11,
            r"(?<!my )(?<!to )(?<!i )(?:rsvps?|head ?count|guest list)",
            r"^(?:who|how many) (?:\S+ ){0,2}(?:confirmed|maybes?|(?:got|gotten) back)(?: \S+)*",
            rf"(?:who|how many|anyone|anybody|everyone|everybody|NAME) (?:\S+ ){{0,3}}(?:coming|{_REPLY})$",
            when="asked planning",
        ),
        _opening(r"(?:give|send|show|get)(?: me)? (?:the|a) list of (?:who|guests|people|everyone)"),
        _whole(r"(?:list|show(?: me)?) (?:the |my |all )*guests"),
    ),
    "invite": _command(
        _whole(
            rf"(?:re ?)?invite(?: {_ALL}| {_NAMES})?|invites|invitations",
            rf"{_INVITATIONS} (?:can|should) go(?: out)?",
            r"(?:re ?)?send (?:NAME S|NAME (?:his|her)) (?:invite|invitation)",
            rf"(?:re ?)?(?:send|text|email|get|fire)(?: out| off)?(?: {_ALL}| {_NAMES})? {_INVITATIONS}"
            rf"(?: out| off| sent)?(?: to (?:{_ALL}|{_NAMES}))?",
        ),
        _opening(r"invite(?! me| us)", rf"send (?:\S+ )?{_INVITATIONS}"),
    ),
    "remind": _command(
        _whole(
            rf"(?:remind|nudge|chase|ping|poke|prod|bug|follow up with)(?: up)?"
            rf"(?: {_THEM}| {_ALL}| (?:the |all the )?{_SILENT})?(?: up)?"
            rf"{_WHO_OWE}",
            rf"(?:send|give)(?: out)?(?: {_THEM}| {_ALL}| the {_SILENT})?(?: a| the| another| some)? "
            rf"(?:reminders?|nudge|poke)(?: out)?(?: to (?:{_THEM}|{_ALL}|(?:the )?{_SILENT}))?{_WHO_OWE}",
            r"reminders?",
        ),
        _opening(r"(?:remind|nudge|chase)(?! me| us)", r"send (?:\S+ ){0,2}reminders?(?! to me)"),
    ),
    "resume": _command(
        _whole(rf"(?:resume|unpause|un pause|unfreeze)(?: {_GAME})?"),
        _whole(
            rf"(?:continue|carry on|go on|keep going|keep playing|play on|proceed)(?: with)?(?: {_GAME})?",
            rf"game on|back (?:to|on with) {_GAME}|(?:start|restart) {_CLOCK}"
            rf"|get (?:back to|going with) {_GAME}",
            r"pick (?:it |things )?(?:back )?up(?: where we left off)?"
            r"|(?:the )?(?:break|pause) (?:be |S )?over",
            rf"(?:start|get) {_GAME} (?:back )?(?:up|going)",
            when="paused",
        ),
        _whole(
            rf"(?:start|restart|begin)(?: {_GAME})?|go|play|(?:we|everyone) be (?:all )?(?:back|ready)"
            r"|ready to (?:continue|resume|go on)"
            r"|back on",
            weight=8,
            when="paused",
        ),
        _opening("resume|unpause"),
    ),
    "begin": _command(
        _whole(
            rf"(?:begin|start|launch|kick off|commence|get started)(?: {_GAME})?"
            rf"(?: without (?!me|us).+| with .+| up| (?:but |and )?(?:{_LEAVE_OUT}))?",
            rf"kick {_GAME} off|get {_GAME} (?:started|going|rolling|under ?way)"
            r"|deal (?:us|everyone|them) in",
            r"let the (?:game|games|fun|party) begin|get (?:the|this) (?:show on the road|ball rolling)",
            when="!paused",
        ),
        _whole(
            r"(?:draw|pick|pull)(?: (?:the )?names)?(?: without (?!me|us).+)?|(?:do|make|run|start) the draw",
            when="draw planning",
        ),
        _whole(
            r"(?<=let us )(?:go|play|roll|do this)|get going|(?<=to )play|deal(?: the cards)?|game on"
            r"|go time",
            r"(?:we be |everyone be )?(?:all )?ready to (?:start|begin|play|go|roll)|fire it up",
            weight=8,
            when="planning",
        ),
        _whole(rf"(?:but )?(?:{_LEAVE_OUT})", weight=8, when="planning"),
        _opening(rf"(?:begin|start) {_GAME}", when="planning"),
    ),
    "pause": _command(
        _whole(
            rf"(?:pause(?: this)?|(?:pause|freeze|suspend) (?:{_GAME}|{_CLOCK}))(?: (?:for )?{_WHILE})?",
            r"(?:hit|press) pause",
            rf"(?:put )?{_GAME} on (?:hold|pause)"
            rf"|hold (?:the game|everything|play|{_CLOCK})(?: (?:for )?{_WHILE})?",
            rf"(?:take|have|taking|we be taking) a (?:\S+ ){{0,2}}(?:break|pause|breather)(?: for {_WHILE})?",
        ),
        _whole(
            r"(?:call (?:a )?)?time ?out|intermission|take (?:five|ten)",
            rf"(?:(?:{_WHILE}|quick|short|bathroom|loo|bio|snack|dinner|lunch|coffee|tea) )?break(?: time)?",
            weight=9,
            when="playing",
        ),
        _whole(
            rf"(?:hold|hang) on(?: {_WHILE})?|(?:brb|be right back)(?: (?:in )?(?:{_WHILE}|\d+))?",
            weight=8,
            when="playing plays",
        ),
        _opening(
            r"pause",
            rf"(?:freeze|suspend|hold) (?:the game|everything|{_CLOCK})|put {_GAME} on (?:hold|pause)",
            r"(?:take|we need) a (?:\S+ )?(?:break|pause)",
        ),
    ),
    "wait": _command(
        _whole(
            rf"wait(?: (?:for|on) {_THEM})?|(?:give|allow) {_THEM} {_WHILE}|{_NAMES} need {_WHILE}",
            rf"(?:more|extra) time(?: for {_THEM})?"
            rf"|add {_WHILE}(?: (?:for|to) (?:{_THEM}|{_CLOCK}|NAME S \S+))?",
            rf"extend(?: {_CLOCK}| the (?:time|turn|deadline)| (?:NAME S|his|her|their) \S+)?"
            rf"(?: for {_THEM})?",
            rf"wait {_NAMES}|(?:hold|hang) on for {_THEM}|do not (?:skip|time out) {_THEM}(?: yet)?",
            rf"(?:can|could|let) {_THEM} (?:have|get|take) {_WHILE}|do not time {_THEM} out",
        ),
        _whole(rf"wait {_WHILE}|(?:hold|hang) on", weight=8, when="!plays"),
        _opening(
            rf"(?:give|allow) {_THEM} {_WHILE}(?! chance)",
            r"wait for NAME(?! to (?:see|find|hear|open| get))",
        ),
    ),
    "skip": _command(
        _whole(
            r"skip(?: over| past)?"
            rf"(?: {_THEM}| me| (?:NAME S|his|her|their|this|that|the|my) (?:turn|go|move|player|person))?"
            r"(?: this (?:time|turn|round)| for)?",
            r"(?:play|pick|choose|move|draw) for (?:NAME|him|her|them)"
            r"|(?:move (?:on )?past|pass over) NAME",
            r"(?:play|auto ?play|take) (?:NAME S|his|her|their) (?:turn|go|move)(?: for (?:him|her|them))?",
            r"(?:move|go|carry) on without (?:NAME|him|her|them)",
        ),
        _whole(
            r"(?:(?:move|go) (?:on )?to )?(?:the )?next (?:player|person)|move (?:on|(?:it |things )?along)",
            r"stop waiting(?: (?:for|on) \S+)?|do not wait (?:for|on) (?:NAME|him|her|them)",
            weight=8,
            when="playing",
        ),
        _whole(r"skip \S+", weight=7, when="!plays"),
        _opening("skip NAME"),
    ),
    "undo": _command(
        _whole(
            r"undo(?: <it>| last| NAME| for NAME| what NAME did)?"
            r"|(?:undo|take back|reverse|revert|rewind|roll back"
            rf"|cancel|scrap)(?: (?:the|that|this|NAME S|his|her|their))?(?: last| previous)? {_MOVE}",
            r"undo my (?:last )?(?:move|turn|go|steal|swap|pick|draw)"
            rf"|take (?:the|that|NAME S) (?:last )?{_MOVE} back",
            rf"(?:go|step|roll) back (?:a|one|1) {_MOVE}|back up (?:a|one|1) {_MOVE}",
            r"let (?:NAME|him|her|them) (?:redo|undo|take (?:it|that) back)"
            rf"(?: (?:it|that|(?:his|her|their) {_MOVE}))?",
            r"give (?:NAME|him|her|them) a (?:do ?over|redo|mulligan)",
        ),
        _whole(
            r"rewind|go back|take (?:that|it) back|(?:reverse|revert) <it>|roll (?:it |that )?back|do ?over",
            weight=8,
            when="!plays",
        ),
        _whole(r"let (?:NAME|him|her|them) (?:go|pick|choose|try) again", weight=8),
        _whole(
            rf"(?:re ?open|un ?finish|un ?end)(?: {_GAME})?",
            r"(?:undo|take back) (?:the |that )?(?:finish|end|ending)",
            when="finished",
        ),
        _opening(r"undo(?! my)"),
    ),
    "finish": _command(
        _whole(
            rf"finish(?: up)?|(?:finish|end|close|conclude|wrap up|finish up) {_GAME}"
            r"(?: early| here| there)?",
            r"wrap (?:it|this|things|the game) up|wrap up|(?:end|finish) (?:early|here)",
        ),
        _whole(
            r"call it (?:a (?:night|day|game)|quits|here|there)|game over|that be a wrap"
            r"|we be (?:all )?(?:done|finished)",
            rf"shut {_GAME} down",
            weight=8,
            when="playing|paused",
        ),
        _opening(r"(?:finish|end) the game"),
        _whole(
            rf"(?:finish|end)(?: {_GAME})? without (?:(?:a|the) reveal|revealing|telling).*", when="drawn"
        ),
    ),
    "rematch": _command(
        _whole(r"(?:(?:start|have|do|play|set up) )?(?:a |the )?re ?match", r"re ?match .+"),
        _whole(
            r"(?:play|deal)(?: \S+){0,4} again",
            r"(?:(?:start|play|have|do) )?(?:another|one more|a new) (?:game|round)",
            when="finished",
        ),
    ),
    # It may mean PAUSE or FINISH, and STOP alone is an opt-out.
    "stop": _command(_whole(rf"(?:stop|halt|cancel|quit) (?:the (?:game|party)|play|playing|{_CLOCK}).*")),
    "talk off": _command(
        _whole(
            rf"(?:(?:turn|switch|shut) )?{_TALK} off",
            rf"(?:(?:turn|switch|shut) off|disable|mute|no more) {_TALK}",
            r"mute (?:everyone|everybody|all|them all)",
        )
    ),
    "talk on": _command(
        _whole(
            rf"(?:(?:turn|switch) )?{_TALK} (?:back )?on",
            rf"(?:(?:turn|switch) on|enable|allow|unmute) {_TALK}",
        )
    ),
    "mute": _command(
        _whole(rf"(?:mute|silence) (?:{_NAMES}|him|her)"),
        _whole(r"mute(?: \S+)?", when="!plays"),
        _opening("mute NAME"),
    ),
    "unmute": _command(
        _whole(rf"un ?mute (?:{_THEM}|all)|let {_NAMES} (?:talk|speak|chat) again"),
        _whole(r"un ?mute", when="!plays"),
    ),
    "hide": _command(
        _whole(
            r"hide(?: <it>| NAME)?",
            rf"(?:hide|delete|remove|take down) (?:{_WHOSE_REMARK}|what NAME (?:just )?(?:said|wrote))",
        )
    ),
    "unhide": _command(_whole(rf"un ?hide(?: <it>| NAME| {_WHOSE_REMARK})?")),
    "time off": _command(_whole(r"time off|no time limit", when="planning")),
    "time": _command(
        _whole(
            rf"time (?:limit )?(?:be )?(?:{_LENGTH}|\d\S*)|time",
            rf"(?:make {_GAME} fit|fit {_GAME}|keep {_GAME})(?: (?:in|into|to|within))?(?: {_LENGTH})?",
            rf"we {_HAVE_TIME}",
            rf"(?:be )?(?:done|finished|finish|over) (?:in|within) {_LENGTH}",
            when="planning",
        ),
        _whole(rf"i {_HAVE_TIME}", weight=8, when="planning"),
        _whole(rf"how long (?:will|do|would) {_GAME} (?:take|last)", when="planning"),
    ),
    "countries off": _command(
        _whole(rf"countr(?:y|ies) off|(?:no|do not) (?:\S+ ){{0,3}}{_BY_COUNTRY}|mix the countries"),
        _whole(
            r"mix (?:everyone|everybody|them|people|us)(?: all)?(?: up)?(?: again)?",
            weight=8,
            when="planning",
        ),
    ),
    "countries": _command(
        _whole(
            r"countries(?: on)?|(?:a |one )?tables? for each country",
            rf"(?:(?:seat|sit|split|group|sort|divide|make|do|use) (?:\S+ ){{0,3}}|tables? )?{_BY_COUNTRY}",
        ),
        Cue(8, rf"^(?=.*\btables?\b)(?=.*\b(?:{_FAR})\b).+$", when="planning"),
    ),
    "admit": _command(
        _whole(
            rf"(?:admit|approve|accept|seat)(?: {_THEM})?|let {_THEM} (?:in|join|play)(?: the game)?",
            rf"(?:add {_NAMES}|deal {_NAMES} in|{_NAMES} can (?:join|play|come))",
            when="joining",
        ),
        _whole(
            rf"(?:add|put|let) {_NAMES}(?: in| join)?"
            r"(?: (?:to|in|into) (?:the )?(?:draw|hat|secret santa|exchange))?",
            rf"{_NAMES} (?:want|would like) (?:in|to (?:join|take part|be in))(?: after all| too)?",
            when="drawn",
        ),
        _whole(r"admit(?: NAME)?"),
    ),
    "decline": Cues(
        _whole(
            rf"(?:decline|reject|deny|refuse) {_NAMES}|(?:turn|send) {_THEM} (?:away|down)",
            rf"do not (?:let {_THEM} (?:in|join|play)|(?:admit|add|approve) {_THEM})",
            when="joining",
        ),
        _whole(r"decline NAME"),
    ),
    "drop": Cues(
        _whole(
            rf"drop(?: {_THEM})?|(?:(?:drop|remove) {_THEM} from|take {_THEM} out of) the draw",
            rf"remove {_NAMES}|take {_THEM} out",
            r"(?:drop|remove) (?:the )?former guest(?: \d+)?",
            rf"{_NAMES} (?:(?:have|be|want|need|had|to) )*(?:(?:drop|back|pull)\S* )?out(?: of the \S+)?",
            when="drawn",
        )
    ),
    "call off": _command(
        _whole(
            r"(?:call off|cancel|scrap|redo|reset|restart) (?:the|this) (?:whole )?(?:draw|drawing)",
            r"call (?:the draw|it) off|(?:re ?draw|draw)(?: the)?(?: names)? again|re ?draw (?:the )?names",
            when="drawn",
        )
    ),
    "reveal": _command(
        _whole(
            r"(?:reveal|unmask)(?: (?:the |all the )?(?:secret )?santas?| everyone| all| it)?", when="draw"
        ),
        _whole(r"(?:do|start|show) the (?:big )?reveal", when="draw"),
    ),
    "budget": _command(
        _whole(r"(?:(?:raise|set|increase|up|make) )?(?:(?:the|my|text) )*budget (?:to )?\d\S*(?: segments)?")
    ),
}

# The particulars of a command: slips, whom it is about, and which table.
OFTEN_MISTYPED = frozenset(["invite", "remind", "begin", "pause", "resume", "finish", "commands"])
NOT_MISTYPED = frozenset(["being", "began", "begun", "cause", "paste", "remand", "rewind", "finnish"])
MYSELF = Cue(1, r"^(?!.* for me$).*(?:skip me|(?:skip|undo) my).*")
EVERYONE = Cue(1, r"everyone|everybody")
WITHOUT = Cue(1, r"without|with (?:who|whoever|those|the (?:ones|people))")
# Guests to leave out, named beside a BEGIN.
ABSENT = Cue(
    1,
    _LEAVE_OUT,
    rf"(?:not|no|skip|drop|forget) {_NAMES}|(?:leave|drop|skip) (?:him|her|them)",
    r"NAME (?:be|can|will|do) not (?:coming|come|make|playing|play|here|join\S*)",
    r"NAME (?:be|dropped) (?:out|sick)",
)
SECOND_THOUGHTS = Cue(
    1,
    r"lol|jk|kidding|joking|never mind|not yet|^not$|^no$|scratch that"
    r"|^(?:if|when|once|after|unless|in \d+|at \d\S*)",
)
TABLE = re.compile(r"table (\S+)")
TABLE_NUMBERS = {word: str(n) for n, word in enumerate(["one", "two", "three", "four", "five", "six"], 1)}
# A guest called Will or May is meant only after one of these, or when written with a capital.
BEFORE_A_NAME = frozenset(
    {"skip", "undo", "remind", "nudge", "invite", "admit", "decline", "let", "give", "for", "without"}
    | {"drop"}
    | {"mute", "unmute", "hide", "unhide"}
)
# "Dev is asleep, skip him".
REFERS_BACK = Cue(1, r"him|her|his|them|their")
# In "wait, undo that" and "wait, who has the socks?", the wait asks for nothing.
INTERJECTION = Cue(1, r"^wait$")
# The rest of a list of names, after a comma.
ONLY_NAMES = Cue(1, r"^(?:(?:NAME|and) ?)+$")
# English has no use for these two: names before their verb, and INVITE with a name as it was typed.
NAMES_FIRST = Cue(1, r"(?!)")
STRANGER = re.compile(r"(?!stranger)(?!)")
