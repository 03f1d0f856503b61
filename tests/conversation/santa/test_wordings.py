"""Model-labelled messages, each sent at one moment of a Secret Santa.

A row has the moment, the writer, the message, all that it does, and words from our answer. In what it does,
`word?` is a check, `host` means that it was passed on, and `-` that nothing changed.
"""

from pathlib import Path

from tests.conversation.santa.moments import moments, outcomes

LINES = Path(__file__).with_name("wordings.txt").read_text().splitlines()
ROWS = [line.replace("\\n", "\n").split("|") for line in LINES]


def test_each_message_does_what_its_writer_meant_and_no_more(mail_room):
    wrong, tried = [], 0
    for moment in moments(mail_room):
        rows = [row[1:] for row in ROWS if row[0] == moment]
        found = outcomes(mail_room, [row[:2] for row in rows])
        for (_name, text, wanted, words), (done, answer) in zip(rows, found, strict=True):
            tried += 1
            if done != wanted or words not in answer:
                wrong.append((moment, text, done, answer))
    assert (wrong, tried) == ([], len(ROWS))
