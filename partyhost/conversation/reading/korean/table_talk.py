"""The ways to address the whole table in Korean."""

from partyhost.conversation.reading.korean.hosting import asking

OPENERS = rf"{asking.EVERYONE}(?:\s*{asking.TELL}(?=[\s:,]+\S)|(?=\s*:))|@(?:모두|전체)"
AROUND = rf"(?:{asking.EVERYONE}|(?=(?:다들|모두)\s)){asking.QUOTED}{asking.TELL}{asking.END}"
POLITENESS = r"\W*(?:(?:네|넵|응|아|정말|너무)\W+)*(?:감사|고마|고맙|알겠|알았|죄송|미안|괜찮)"
