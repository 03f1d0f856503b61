"""The English that the reader knows.

This module has the words that a move may be put in. A reply with any other word is at most a likely move.
"""

from collections.abc import Container

from partyhost.conversation.reading.words import Phrase, phrases

_LONGEST_PHRASE = 8

THANKS = phrases("""
    thanks, thank you, thankyou, thank u, thanx, thx, thnx, thks, tks, ty, tysm, tyvm, ta, cheers,
    many thanks, thanks a lot, thanks so much, thanks again, thanks a bunch, thanks a million,
    thank you so much, thank you very much, thanks very much, much appreciated, gracias, merci, danke
""")
LAUGHS = phrases(
    "lol, lmao, ha, haha, hahaha, hehe, mwahaha, muahaha, yay, woohoo, sorry, x, xx, xxx, xo, xoxo"
)
PLEASANTRIES = (
    THANKS
    | LAUGHS
    | phrases("""
    hi, hi there, hello, hey, hiya, good morning, good evening, good afternoon, bye, goodbye, good night,
    woo, hoo, wow, omg, ho ho ho, hohoho, here goes, here we go, sorry not sorry, final answer,
    merry christmas, merry xmas, happy christmas, happy holidays, happy new year, happy hanukkah,
    great, cool, nice, awesome, perfect, lovely, wonderful, fun, so fun, what fun, this is fun,
    this is so fun, this is so much fun, this is great, that was fun, so exciting, how exciting, can't wait,
    love it, i love it, i like it, love you, love you all, good luck, wish me luck, fingers crossed,
    no problem, no worries, you too, same to you, see you, see you soon, see you there, see you then,
    good one, nice one, good game, well played, everyone, everybody, guys, folks, y'all, dear, honey
""")
)
SIGN_OFFS = phrases("""
    love, love from, lots of love, regards, best, best regards, kind regards, best wishes, sincerely,
    this is, it's, from
""")
YES = phrases("""
    yes, y, yeah, yea, yep, yup, ya, yah, yess, ok, okay, okey, k, kk, okie, okey dokey, sure, sure thing,
    alright, all right, of course, absolutely, definitely, sounds good, will do, go ahead, go for it,
    why not, okk, si, oui
""")
POLITENESS = phrases("please, pls, plz, plse, pleas, plese, pleae, pleasee, pretty please, por favor, kindly")
REQUESTS = phrases("""
    can i, could i, may i, can we, could we, can you, could you, would you, can i have, could i have,
    may i have, can i get, could i get, can i please have, could i please have, may i please have
""")
# "I" and "we" come only with what follows them, since "I left" and "I have 2" are not answers.
WISHES = (
    POLITENESS
    | REQUESTS
    | phrases("""
    i'll, i will, we'll, we will, i shall, i'd, i would, i want, we want, i wanna, i'd like, i would like,
    we'd like, we would like, i'd love, i would love, i'd rather, i would rather, i prefer, i'd prefer,
    i'll have, i will have, i'll do, i'll get, i'll try, i choose, i chose, i pick, i select, i say, i vote,
    we choose, we pick, i think, i guess, i suppose, i said, i go, i'm going, i am going, i'm gonna,
    i am gonna, i'm choosing, i'm picking, let's, let us, let me, lemme, let's do, let's try, let's say,
    give me, gimme, get me, my choice is, my pick is, my answer is, make it, go with, going with,
    choose, pick, select, want, wanna, gonna, reply, answer, i'd better, i'm happy to, i've decided to,
    let me have, let me get, i'll say, we go, is my choice, is my pick
""")
)
FILLERS = phrases("""
    go, going, option, choice, line, for me, because, cuz, the, a, an, to, with, w, for, from, it, my,
    mine, and, then, now, just, so, well, oh, ooh, ah, um, umm, uh, hm, hmm, hmmm, actually, again,
    this time, right now, right away, obviously, for sure, gift, gifts, present, presents, this, that,
    this one, that one, the one, the one i have, the gift i have, his, her, hers, their, theirs
""")
# Made of game words, but not about the game.
IDIOMS = phrases("""
    oh right, ah right, yeah right, yes right, ya right, just right, so right, lol right, haha right,
    right then, right so, just left, then left, keep going, keep at it, a second, one second, 1 second,
    a first, i'm open, we're open, i am open, we are open, i'm new, i am new, i'll pass, i pass, take that,
    take it from me, everybody left, everyone left, all left, it left, that right, people left, hi right,
    go right now
""")
SUBJECTS = phrases("i, we, i'm, i am, we're, we are, will")
NEGATIONS = phrases("""
    no, not, nope, nah, never, don't, do not, dont, won't, can't, cannot, can not, didn't, doesn't,
    wouldn't, shouldn't, isn't, neither, nor, none, nobody, no one, nothing, except, but, anyone but,
    without, instead of, rather than, other than, or, either, vs, versus
""")
DOUBTS = phrases("""
    if, unless, maybe, perhaps, might, wait, hold on, hang on, later, tomorrow, tonight, yet, after, when,
    until, oops, jk, kidding, joking, mean, meant, scratch, nevermind, nvm, undo, wrong, mistake, ignore,
    change, changed, instead, should, what, which, who, how, why, minute, minutes, sec, second thought
""")
STOP_WORDS = phrases("""
    stop, stopall, stop all, unsubscribe, cancel, end, quit, revoke, optout, opt out, remove, arret, td,
    start, unstop
""")

# The verbs that games share.
SWAP = phrases("swap, swap me, trade me, swapping, trade, trading, switch, switching, exchange, swop")
STEAL = phrases("""
    steal, stealing, rob, robbing, nab, nabbing, snatch, snatching, swipe, swiping, pinch, pinching, yoink,
    yoinking, snag, snagging, nicking
""")
TAKE = phrases("take, taking, grab, grabbing")
KEEP = phrases("""
    keep, keeping, keep what i have, keep what i've got, keep what i got, keeping what i have,
    keep the one i have, stick with mine, sticking with mine, stick with what i have, hold on to it,
    hold onto it, hold on to mine, hang on to it, keep my own
""")


OPEN = phrases("""
    open, opening, unwrap, unwrapping, open up, open it up, open a new one, open a wrapped one,
    open another one, open the next one, open a new, open a wrapped, open new, open another,
    open next, open the next, open any, open any one, open something, open something new
""")
WRAPPED = phrases(
    "wrapped, wrapped one, new one, new gift, new present, unopened, unopened one, from the pile"
)
OWN_GIFT = phrases("mine, my own, my gift, my present, the one i brought")

# Too common in chatter to pick out a gift whose name holds them.
VAGUE_WORDS = phrases("""
    all, any, are, back, been, big, came, can, come, day, did, does, done, even, ever, fine, game, get,
    good, had, happy, has, have, here, him, home, hope, late, like, little, made, make, many, merry, much,
    must, need, next, off, old, our, over, own, party, said, same, see, set, she, some, soon, still, tell,
    than, them, there, they, thing, time, too, turn, very, was, went, were, will, work, you, your,
    christmas, xmas, holiday, mystery
""")
# Everyday words that lie one slip from a game word or a common name, and are never taken for one.
REAL_WORDS = VAGUE_WORDS | phrases("""
    lift, loft, let, lent, lest, lefty, leaf, rights, righto, righty, kept, keen, keeps, keeper, drew,
    drawn, drawer, draws, drat, drag, dram, dear, dead, swamp, swan, swat, swag, sap, soap, say, stat,
    star, stray, steak, seal, steam, stole, stale, oven, opens, opened, opener, pen, being, brig, brink,
    boring, tale, tread, trace, taken, talk, lick, luck, lack, locked, bet, bill, care, car, date, gave,
    hand, jam, job, join, joke, live, lose, lost, man, mark, mate, meet, mind, miss, name, note, part, pat,
    read, real, sat, tiny, wall, win, won, kind, quick, heard, hear, grin, greet, blur, cars, cart, cord,
    flop, flap, deaf, dial, witch, saying
""")


KNOWN_WORDS = frozenset(
    phrase[0]
    for listed in (
        *(PLEASANTRIES, SIGN_OFFS, YES, WISHES, FILLERS, SUBJECTS, NEGATIONS, DOUBTS, STOP_WORDS),
        *(SWAP, STEAL, TAKE, KEEP, OPEN, WRAPPED),
    )
    for phrase in listed
    if len(phrase) == 1
)


def longest(listed: Container[Phrase], texts: Phrase) -> int:
    """How many of the first words make a listed phrase; 0 when none do."""
    for size in range(min(len(texts), _LONGEST_PHRASE), 0, -1):
        if texts[:size] in listed:
            return size
    return 0
