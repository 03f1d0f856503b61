"""Makes a guest of each person where one row names several: Ann & Bob Lee, or The Lees (Ann, Bob)."""

import re
from dataclasses import replace

from django.utils.translation import gettext as _

from partyhost.parties.files.guestlists.entries import Entry
from partyhost.parties.files.guestlists.values.names import (
    AND,
    LONGEST_NAME,
    RELATION,
    SUFFIX,
    rejoin_suffixes,
    take_aside,
)
from partyhost.parties.files.guestlists.vocabulary import HONORIFICS, KIN, PARTICLES, fold, phrases
from partyhost.parties.parsing.text import quote, tidy

_MOST_IN_A_ROW = 12
_UNNAMED = phrases(
    "family fam guest guests kids children wife husband spouse partner friend date plus_one co boys girls "
    "son sons daughter daughters baby boyfriend girlfriend familie famille familia"
)
_FAMILY = re.compile(
    r"(?P<home>(?:the )?(?P<surname>[^(:]+?) (?:family|household)|the [^(:]+?)"
    r"(?: ?[(:]| [-–—]) ?(?P<members>(?:[^()]|\([^()]*\))+)\)?",
    re.IGNORECASE,
)
_JOINED = re.compile(r"^(?:and|with|plus|[&+]) (?=\w)")
_RELATION = re.compile(rf"{RELATION}:? (?=[A-ZÀ-Þ]|\w+$)")
# With a capital, these are a title or a first name.
_NO_RELATION = re.compile(r"(?:Father|Mother|Brother|Sister|Son|Kid) ")
# How a remark starts, such as "running late" or "will bring pie".
_PREDICATE = re.compile(r"(?:\w{3,}ing|will|may|might|is|has|needs?|no|not) ")
# A count of unnamed companions after a name: "+1", "plus one", "x2".
_PLUS = re.compile(r"(?<=[^\W\d]) ?\(?(?:\+ ?|plus |(?<=[ (])[x×] ?)(?:\d|one)\)?$", re.IGNORECASE)


def split_couple(entry: Entry) -> list[Entry]:
    """An entry for each person whom the name holds, with the row's contacts shared out among them."""
    if entry.skipped or len(entry.name) > _MOST_IN_A_ROW * LONGEST_NAME:
        return [entry]
    whole = tidy(entry.name)
    family = _FAMILY.fullmatch(whole)
    aside = ""
    if not family and not _named_kin(split_names(whole)[-1]):
        whole, aside = take_aside(whole)
    entry = replace(entry, aside=aside or entry.aside, name=entry.name if family else whole)
    parts = split_names(family["members"] if family else _PLUS.sub("", whole), at_commas=bool(family))
    kin = _named_kin(parts[-1]) if parts[1:] else []
    parts[-1:] = kin or parts[-1:]
    if parts[1:] and not whole.islower() and _is_a_remark(parts[-1]):
        entry = replace(entry, notes=[*entry.notes, parts.pop()])
    is_alone = len(parts) == 1
    people = [take_aside(_bare_name(part, is_alone=is_alone)) for part in parts if not _is_unnamed(part)]
    names = [name for name, _aside in people]
    if not 0 < len(names) <= _MOST_IN_A_ROW or (family and len(names) == 1):
        return [entry]
    doubts = list(entry.doubts)
    if len(names) < len(parts) or _PLUS.search(whole):
        message = _('"%(text)s" includes someone with no name. Add them too if they will play.')
        doubts.append(message % {"text": quote(whole)})
    if len(names) == 1:
        return [replace(entry, name=names[0], doubts=doubts)]
    bearer = names[max(len(names) - len(kin), 1) - 1]
    full = _with_surnames(names, (family["surname"] or "") if family else surname_of(bearer))
    home = entry.household or (family["home"] if family else household_of(full, entry.address, whole))
    phones = _share([phone.text for phone in entry.phones], names, entry)
    emails = _share(entry.emails, names, entry)
    return [
        replace(
            entry,
            name=name,
            phones=[phone for phone in entry.phones if phone.text in phones[place]],
            emails=emails[place],
            household=home,
            birthday="" if place else entry.birthday,
            aside=people[place][1] or entry.aside,
            doubts=[] if place else doubts,
        )
        for place, name in enumerate(full)
    ]


def is_family(text: str) -> bool:
    return bool(_FAMILY.fullmatch(tidy(text[: _MOST_IN_A_ROW * LONGEST_NAME])))


def split_names(text: str, *, at_commas: bool = False) -> list[str]:
    """A lone comma between single words is more likely "Lee, Ann", unless `at_commas`."""
    aside = r"\((?!(?:and|with|plus|&|\+) )[^()]*\)"
    if not at_commas and not AND.search(re.sub(aside, "", _unbracket(text))) and not _is_a_comma_list(text):
        return [text]
    marked = re.sub(rf"({aside})|{AND.pattern}|[,;\n]", lambda found: found[1] or "\0", _unbracket(text))
    return rejoin_suffixes(filter(None, map(str.strip, marked.split("\0")))) or [text]


def household_of(names: list[str], address: str, title: str) -> str:
    """`title` if these people share an address or a surname, and so live together. Otherwise ""."""
    surnames = {surname_of(name) for name in names}
    return title[:LONGEST_NAME] if address or (len(surnames) == 1 and all(surnames)) else ""


def title_for(names: list[str]) -> str:
    """For a household that the list does not name."""
    return " & ".join(names) if len(names) < 3 else _("%(name)s & family") % {"name": names[0]}


def _bare_name(part: str, *, is_alone: bool) -> str:
    """Just Olga, from "and his wife Olga". Alone on its line, "my sister Kate" is kept as her name."""
    name = _JOINED.sub("", part)
    related = _RELATION.match(name)
    is_kept = _NO_RELATION.match(name) or (is_alone and name == part)
    return name[related.end() :] if related and not is_kept else name


def _is_a_remark(part: str) -> bool:
    """Such as the end of "Ann Lee and running late"."""
    is_someone = _is_unnamed(part) or re.search(RELATION, part)
    return part.islower() and bool(_PREDICATE.match(part)) and not is_someone


def _unbracket(text: str) -> str:
    return re.sub(r"\(((?:and|with|plus|&|\+) [^()]*)\)", r"\1", text)


def _is_a_comma_list(text: str) -> bool:
    parts = [part.split() for part in re.sub(r"\(.*", "", text).split(",")]
    return len(parts) > 2 or (len(parts) == 2 and min(map(len, parts)) > 1)


def _named_kin(part: str) -> list[str]:
    """The names in "the kids (Max, Ella)"."""
    found = re.fullmatch(r"([^(]+) \(([^\d()]+)\)", part)
    is_named = found and _is_unnamed(found[1]) and found[2][0].isupper()
    return split_names(found[2], at_commas=True) if found and is_named else []


def _is_unnamed(part: str) -> bool:
    bare = re.sub(r"^(?:the|his|her|their|a|\d+) ", "", fold(part))
    return bare in _UNNAMED or part.isdigit() or bool(part.islower() and re.fullmatch(RELATION, part))


def surname_of(name: str) -> str:
    words = re.sub(r"\(.*|,.*", "", name).split()
    if len(words) > 1 and SUFFIX.fullmatch(words[-1]):
        words.pop()
    if len(words) < 2 or (len(words) == 2 and fold(words[0]) in KIN):
        return ""
    start = next((place for place in range(1, len(words)) if fold(words[place]) in PARTICLES), -1)
    return " ".join(words[start:])


def _with_surnames(names: list[str], surname: str) -> list[str]:
    """Give the surname to those who have none: Ann, in "Ann & Bob Lee"."""
    if len(names) == 2 and fold(names[0]) in HONORIFICS and len(words := names[1].split()) > 2:
        # In "Mr. and Mrs. John Smith", John is the first of them.
        return [" ".join([names[0], *words[1:]]), f"{words[0]} {surname}"]
    bare = [re.sub(r" ?\(.*", "", name).split() for name in names]
    lacking = [len(words) == 1 or (len(words) == 2 and fold(words[0]) in KIN) for words in bare]
    return [tidy(f"{name} {surname}") if lacks else name for name, lacks in zip(names, lacking, strict=True)]


def _share(contacts: list[str], names: list[str], entry: Entry) -> list[list[str]]:
    """Each person's contacts: those that bear their name, else one each in order, else all that are left."""
    own: list[list[str]] = [[] for _name in names]
    free = []
    firsts = [next((w for w in fold(name).split() if w not in HONORIFICS | KIN), "") for name in names]
    for contact in contacts:
        mailbox = contact.partition("@")[0] if len(contacts) > 1 else ""
        words = fold(f"{entry.beside.get(contact, '')} {mailbox}").split()
        owners = [place for place, first in enumerate(firsts) if first in words]
        if len(owners) == len(names):
            owners = []  # It only stands next to the whole row's name, as the first of two numbers does.
        for place in owners:
            own[place].append(contact)
        free += [] if owners else [contact]
    lacking = [mine for mine in own if not mine]
    # A mobile and a home number are both the household's.
    labels = {re.sub(r"\d|\band\b", "", phone.label).strip() for phone in entry.phones if phone.text in free}
    one_each = len(free) == len(lacking) and len(labels) <= 1
    for place, mine in enumerate(lacking):
        mine += free[place : place + 1] if one_each else free
    return own
