"""The grammar and everyday words of English talk. Cues see words in the plain forms given here."""

import re


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def forms(listed: str) -> dict[str, str]:
    """From "plain form: other forms", parted by bars or lines. An underscore joins two or three words."""
    rows = (row.split(":") for row in re.split(r"[|\n]", listed) if row.strip())
    return {form.replace("_", " "): plain.strip() for plain, others in rows for form in others.split()}


SPELLINGS = forms("""
    be: am is are r | was: were | have: has hav | do: does | want: wants | need: needs | say: says
    i be: im | i have: ive | i will: imma ima | you be: youre | it be: its | that be: thats | he be: hes
    she be: shes | they be: theyre | there be: theres | here be: heres | what be: whats wats wuts
    who be: whos | when be: whens | where be: wheres | how be: hows | let us: lets | let me: lemme
    can not: cant cannot cnt canny | will not: wont shant | do not: dont doesnt | did not: didnt
    be not: isnt arent aint | was not: wasnt werent | have not: havent hasnt hadnt | would not: wouldnt
    could not: couldnt | should not: shouldnt | i do not know: idk dunno | i do not care: idc
    going to: gonna gunna | want to: wanna | got to: gotta | give me: gimme | never mind: nevermind nvm
    you: u yall ye | your: ur yer | please: pls plz plse kindly
    thanks: thx thanx thnx thks ty tysm tyvm thankyou
    yes: yeap yeah yea yep yup yah yeh yas yass aye yessir yus yis si oui ys | no: nope nah naw nay nop
    ok: okay okey okie k kk oki alright alrighty aight ight | sorry: sry soz srry apologies
    what: wat wut wht | when: wen | this: dis | about: abt | with: w | because: cuz bc coz cos cause
    tomorrow: tmrw tmr tmw tomoz tomo 2moro | today: 2day | tonight: tonite | right now: rn | though: tho
    probably: prob probs prolly | definitely: def deffo defo definately | of course: ofc | for sure: fs
    maybe: mayb mebbe perhaps possibly | something: smth sth | minute: min mins minutes
    second: sec secs seconds | address: addy addr adress addres
    gift: gifts present presents pressie prezzie | parcel: package pkg packet packages parcels shipment
    text: texts txt txts | message: messages msg msgs
    sent: mailed posted shipped dispatched despatched couriered fedexed | received: recieved recd rcvd
    sent: sended | bought: buyed | time: timing timings | email: emails | bringing: bringin bringng brining
    coming: comin comming | getting: gettin | going: goin | lol: lmao lmfao rofl | apt: apartment appt
    zip: zipcode postcode pincode | number: num | people: ppl | be right back: brb | on my way: omw
    let me know: lmk | to be decided: tbd | limit: limt limits
""")
ENDINGS = {"s": "be", "m": "be", "re": "be", "ll": "will", "d": "would", "ve": "have"}
WHOLE_CONTRACTIONS = word_set("lets")
SAYS_IS = word_set("""
    all mine gift address it that what who when where how he she there here this everyone everything nothing
    something
""")
# Words that may stand for others, as "ill" does for "i'll". Each pattern is matched against the word before,
# an underscore and the word after.
BY_NEIGHBOUR = {
    "ill": (r"(?!(?:be|was|been|feeling|very|so|fallen)_).*_.+", "i'll"),
    "id": (r".*_(?:love|like|rather|be|prefer|say|better)", "i'd"),
    "well": (r".*_(?:be|bring|come|both|have|pass|see|join)", "we'll"),
    "were": (r"(?!(?:we|you|they)_).*_(?:in|out|both|all|coming|not|bringing|going|gonna|so|away)", "we're"),
    "its": (r"(?:on|in|of|for|with)_.+", "their"),
    "inn": (r"(?:im|i'm|me|be)?_", "in"),
    "n": ("_", "no"),
    "y": ("_", "yes"),
    "ya": (r"(?:oh)?_.*", "yes"),
}
SIGNS = dict.fromkeys("👍👌✅✔🆗🙋", "ok") | dict.fromkeys("👎❌", "no") | dict.fromkeys("😂🤣💀😆", "lol")
LAUGHTER = r"[abm]?[uw]?a?(?:h+[ae]+){2,}h*|l+o+l+(?:o+l+)*|lmf?ao+"
OFTEN_MISTYPED = word_set(
    "address bringing arrived received tracking definitely absolutely tomorrow delivered thank thanks please"
)
NOT_MISTYPED = word_set("""
    tank tanks think thinks thick shank shanks thanked pleased pleases lease arrive arrives receive receives
    receiver delivery trucking tacking bridging trekking
""")
ABBREVIATIONS = word_set("mr mrs ms apt ste mt vs approx oz lb jr")

DOLLARS = "dollars?|bucks?"
MONEY_WORDS = f"{DOLLARS}|usd|quid|euros?|eur|gbp|cad|aud|rupees"
# For a language that writes with few spaces: a run of its letters, and the sums and addresses that count as
# one token. `(?!)` matches nothing. The label before it keeps the constants distinct, as a `Lexicon` needs.
WORD, OWN_MONEY, STREET_ADDRESS = "(?!word)(?!)", "(?!money)(?!)", "(?!address)(?!)"
# Endings that make a sentence of the words after a keyword.
ENDINGS_OF_TALK = word_set("")
_UNITS = "one|two|three|four|five|six|seven|eight|nine"
AMOUNT_WORDS = (
    rf"(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:[\ -](?:{_UNITS}))?"
    rf"|(?:thir|four|fif|six|seven|eigh|nine)teen|ten|eleven|twelve|{_UNITS}"
)
# Other languages' words for amounts, without case or accents.
AMOUNTS: dict[str, int] = {}
STATES = (
    "A[LKZR]|C[AOT]|D[CE]|FL|GA|HI|I[DLNA]|K[SY]|LA|M[EDAINSOT]|N[EVHJMYCD]|O[HKR]|P[AR]|RI|S[CD]|T[NX]|UT"
    "|V[TA]"
    "|W[AVIY]"
)

# They add nothing to what a part means, so a cue also matches with them left out.
FILLERS = word_set("""
    just really so actually totally definitely absolutely certainly still also now then well oh ooh um umm
    uh ah aw aww ugh hmm hm er please sorry unfortunately sadly regretfully regrettably honestly literally
    already finally again dear honey sweetie darling pet fam hun mate bro dude girl lol omg and but very
    even both anyway btw oops whoops hey hi hello yay ok yes quick quickly exactly though plus ps tbh ngl fr
    gladly happily officially safely indeed simply x xx xxx HOST
""")
# No name of a gift or a place has these.
TALK = word_set("""
    i you we he she they it me us them him this that these those be was been being do did doing done have
    had having will would can could shall should might must not no yes ok what when where who whom whose why
    how which if because yet later soon tomorrow today tonight yesterday thanks thank please sorry lol maybe
    probably still already just really here there something anything nothing everything someone anyone
    everyone nobody know think thinking want need going get got getting let say said see hope sure again too
    idea ideas guess either whatever
""")
COMMON = (
    FILLERS
    | TALK
    | word_set("""
    a an the my your our his her their mine yours ours some any all each every other another else more most
    much many few lot bit little same such only own one ones two three four five first second next last of
    to in on at for from with by about as into out up down off over back around after before until till
    since than or nor like love go goes went gone come came coming make made making take took taking give
    gave giving put tell told ask asking asked wondering remind remember forgot forget mean meant supposed
    able try keep look looking find use start starts starting begin begins happening play playing played
    join joining bring bringing brought buy bought send sending sent mail post ship spend good great nice
    fine cool awesome perfect lovely wonderful amazing fun happy glad excited right alright course way thing
    things stuff time times day date week year night morning afternoon evening minute moment while ago early
    never ever always gift game party exchange swap event christmas xmas white elephant invite invitation
    people person guys everybody somebody anybody text message email number link call video zoom limit price
    budget cost address parcel box tracking turn question confirm check checking correct saved enter entered
    list file record monday tuesday wednesday thursday friday saturday sunday weekend december dec pm luck
    wow cheers bye ta wait sounds count sign allowed expected shoot set get gets anyway whoever possible
    advise know knows need needs want wants help ready late long left name phone place plan planning
    currently far exact approximately roughly max maximum current total whole provide share recap summary
    forward resend details information info status update kindly regarding present double clarify within
    stay under hold holds holding delivery meeting money receive received further along story interest
    altogether side must persons reckon NAME THING S MONEY POSTCODE
""")
)

NEGATIONS = word_set("not never")

# For other languages, the patterns that identify one: in any word, in a word that ends a sentence, and in the
# message as it was typed.
OWN_SPELLING = re.compile("(?!spelling)(?!)")
OWN_GRAMMAR = re.compile("(?!grammar)(?!)")
OWN_MARKS = re.compile("(?!marks)(?!)")
# Words that do not show the writer's language: those in names of things and places, and those anyone borrows.
IN_NAMES = word_set("a an the of and for with in on to set box game white christmas video gift")
BORROWED = word_set("ok okay yes no thanks thank you hi hello hey bye sorry please lol omg wow cool good")

_WE = "i|we|SHARER"
_WH = "what|when|where|who|whose|why|how|which"
WH_WORDS = frozenset(_WH.split("|"))
_AUX = "be|was|do|did|can|could|will|would|should|shall|may|have"
_SUBJECT = "i|we|you|it|there|this|that|they|he|she|my|the|anyone|anybody|someone|somebody|everyone|mine|NAME"
QUESTION = re.compile(
    rf"(?:{_WH}) (?!(?<=which )(?:came|cost\S*|was|i) |(?<=when )(?:i|we|it) (?!be )|(?<=why )not $|(?:a|an"
    r"|fun|lovely|nice|exciting|wonderful|sweet|kind|cute|cool|rude|dare) )"
    rf"|(?:{_AUX})(?: not)? (?:{_SUBJECT}) (?<!^do it )(?<!^be there $)(?!(?<=^be there )(?:in|at|soon"
    r"|shortly|with|by|around) )(?<!^did it )(?<!^have it )(?<!^have the )"
    r"|(?:do|would|can) (?!not |be |love |like |make |come |do |have |it |that )\S+ (?:\S+ ){0,3}(?:count"
    r"|work|be|come|join|need) "
    r"|any (?:idea|chance|update|news|word) |(?:i (?:be|was) )?wondering |(?:remind|tell) me "
)
TYPED_QUESTION = re.compile(r"(?:is|are|does) (?!not\b|an? )\w+ \w", re.IGNORECASE)
STARTS_A_CLAUSE = re.compile(
    rf"(?:and|but|so|also|plus|or) (?:{_WE}|my|mine|he|she|his|it|finally|ended|found|got|bought|then|{_WH}"
    rf"|{_AUX}|address|gift (?!card)|here|send|ship"
    r"|thanks|thank|yes|no|the (?:address|price|link|tracking|gift|limit)|tracking|bringing|for SHARER"
    r"|please) "
    r"|(?:because|although|however|unless) "
    rf"|(?:{_WH}) (?:{_AUX}|time|much|many|else|day|date|turn|all) "
    rf"|(?:{_WE}|he|she|it) (?:{_AUX}|got|bought|paid|live|love|need|want|came|arrived|cost|sent|just|think"
    r"|meant?|made|found|\S+ed) |no i meant? |love (?:you|ya) "
    r"|SHARER (?:S|gift|in|out) |(?:can|could|do|should) (?:i|we|you|someone) |be (?:there (?:a|any)|it ok) "
    r"|my (?:new )?(?:gift|address) be |mine be |address (?:be|\d+) |(?:thanks|thank you|hope|hopefully|lol) "
    r"|count (?:me|us) |can not wait |no wait |scratch that |(?:hang|hold) on |still \S+ing |let us |sorry "
    r"|see you |tracking (?:number|be|CODE) "
)
# "A kite for Tim and a mug for me."
ENDS_A_CLAUSE = re.compile(
    r"\S (?:for|from) (?:me|SHARER) and$|(?<!anyone)(?<!anything) but$"
    r"|SHARER (?:\S+ )*(?!(?:and|for|from|with|to|nor|be) )\S+ SHARER$"
)
# A clause that follows one of these belongs to it.
NEEDS_MORE = re.compile(
    rf"(?:^|\s)(?:{_WH}|{_AUX}|on|if|that|whether|unless|because|until|once|think|thought|hope|wish|know"
    r"|sure|guess|say"
    r"|said|afraid|maybe|like|doubt|reckon|believe|idea|ask|wondering|remember|forgot|tell me|remind me|not"
    r"|to|of"
    r"|for|about|at|the|a|my|your|her|him|them|and|or|but|so|as|no|check|confirm|see|time|much|address|gift"
    r"|glad|get|got|last year|new|home|mailing|postal|shipping|our|correct|full|work|office"
    r"|how (?:long|much longer|many \S+)|(?:what|which) (?:cards?|number)"
    r"|(?:put|count|mark|sign|change|make))$"
    r"|^(?:SHARER|me|i)$"
)
# Inside a question, these go on with it: "is there a limit we should keep to".
GOES_ON_ASKING = re.compile(r"(?:i|we|it|he|she) ")
STREET_WORDS = word_set("st street ave avenue")
KEYWORDS = word_set("GIFT ADDRESS SENT GOT")

# Whom a part is about, on a phone that several guests share.
FIRST_PERSON = word_set("i me my mine")
ALL_OF_US = word_set("we us both")
THIRD_PERSON = {"he": "i", "she": "i", "his": "my", "her": "my", "hers": "mine", "him": "me"}
LABEL_WORDS = word_set("SHARER S for from and me mine this be it here say")
BEFORE_A_SUBJECT = word_set("if that think what when where do did be can will maybe like no")
THE_OTHER_ONE = frozenset(
    f"{whose} {kin}"
    for whose in ("my", "the", "our")
    for kin in word_set(
        "son daughter boy girl kid kiddo child lad husband wife partner hubby grandson granddaughter"
    )
)
FOR_WHOM = re.compile(r"(?:for|from) SHARER|MONEY")
AFTER_A_NAME = word_set("S can will do gift address sent got wear in out")
SIGNED = re.compile(r"(?:love |from |love from )?SHARER")
INTRODUCTION = re.compile(r"(?:this|it) be SHARER(?! S)|^SHARER (?:here|speaking)")
TOGETHER = re.compile(r"SHARER (?:and|nor) (?:i|me|SHARER)\b|\b(?:me|i) (?:and|nor) SHARER")
AFTER_POSSESSIVE = forms("my: gift address price turn parcel | mine: be was cost costs will")

CLASSES = {
    "me": r"^|(?:i|we) ",
    "i": "i|we",
    "us": "me|us",
    "it": "it|this|that",
    "wh": _WH,
    "aux": _AUX,
    "party": r"(?:gift )?(?:party|exchange|game|swap|event|thing|call|zoom|white elephant)",
    "attend": "come|attend|join(?: in| you)?|participate|take part|play|be there|make it",
    "attending": "coming|attending|joining(?: in)?|participating|taking part|playing",
    "parcel": r"it|(?:the|my|your|our|a|NAME S|her|his) (?:\S+ )?(?:parcel|gift|box|THING)"
    "|parcel|gift|box|THING",
    "send": "send|mail|post|ship",
    "carrier": "ups|usps|fedex|dhl|evri|dpd|auspost|post office|royal mail|an post|australia post|courier",
    "kin": "husband|wife|boyfriend|girlfriend|bf|gf|partner|fiance|fiancee|kids?|sons?|daughters?"
    "|sister|brother|mom|mum|mother|dad|father"
    "|friends?|roommate|flatmate|cousin|niece|nephew"
    "|grand(?:son|daughter|kids|ma|pa)"
    "|baby|plus one|guest|colleague|coworker|neighbou?r|family|hubby|children",
}


def keyword_may_follow(word: str, common: frozenset[str]) -> bool:
    """In "glad it's been SENT" and "what GIFT is it", the capitals are only for emphasis."""
    return (word not in common and word[:1] != "@") or word in ("in", "yes", "ok", "and", "MONEY", "POSTCODE")
