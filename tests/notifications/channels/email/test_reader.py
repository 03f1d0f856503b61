from contextlib import suppress
from email.message import EmailMessage

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from notifications.channels.email.reading import markup, quotes, reader

A, B, C, D = (letter * 24 for letter in "abcd")
TO = f"To: party+{A}@example.com\n"
ASKED = "1) Ben\nReply a number or KEEP"
QUOTED = "> 1) Ben\n> Reply a number or KEEP"
TAILS = [
    f"\n\nOn Mon, Dec 2, 2030 at 9:00 AM Party <party@example.com> wrote:\n{QUOTED}",
    f"\nOn Mon, Dec 2, 2030 at 9:00 AM Party <\nparty@example.com> wrote:\n\n{QUOTED}",
    f"\n\nEl lun, 2 dic 2030 a las 9:00, Party (<party@example.com>)\nescribió:\n\n{ASKED}",
    f"\n\n2030년 12월 2일 (월) 오전 9:00, Party <party@example.com>님이 작성:\n{QUOTED}",
    f"\n\nVon: Party <party@example.com>\nGesendet: Montag\nAn: Ann\nBetreff: Fest\n\n{ASKED}",
    f"\n\n-----Original Message-----\nFrom: Party\n\n{ASKED}",
    f"\n________________________________\nDe : Party\n\n{ASKED}",
    f"\n\nOn Dec 2, 2030, at 9:00, Party wrote:\n\n{ASKED}",
    "\n\nEnvoyé de mon iPhone",
    f"\n\nObtener Outlook para iOS\n\nDe: Party <party@example.com>\nEnviado: lunes\nPara: Ann\n\n{ASKED}",
    f"\n\n나의 iPhone에서 보냄\n\n2030. 12. 2. 오전 9:00, Party <party@example.com> 작성:\n\n{QUOTED}",
    f"\n\n-----원본 메시지-----\n보낸사람: Party <party@example.com>\n받는사람: Ann\n\n{ASKED}",
    "\n\nVon meinem iPhone gesendet\n\n" + QUOTED,
    "\n-- \nAnn Smith\nFloor 2",
]


@pytest.mark.parametrize("tail", TAILS)
@pytest.mark.parametrize("typed", ["2", "GIFT socks:\n- wool\n- red", "ADDRESS\n1200 Elm St\nDover DE 19901"])
def test_only_what_was_typed_is_read(typed, tail):
    assert quotes.typed(typed + tail) == typed


@pytest.mark.parametrize("tail", TAILS)
def test_our_own_words_are_never_read_as_the_answer(tail):
    assert quotes.typed(tail) == ""


def test_an_answer_under_the_quotation_is_read():
    assert quotes.typed(f"On 2/12/30, Party wrote:\n{QUOTED}\n\nKEEP\n-- \nAnn") == "KEEP"


@pytest.mark.parametrize(
    "quote", ['<div class="gmail_quote">On Monday', "<blockquote>", '<hr><div id="divRplyFwdMsg">']
)
def test_html_is_cut_at_its_quotation(quote):
    html = f"<head><style>p {{}}</style></head><!-- x --><div>Take\n<b>2</b></div>Tom &amp; Ann{quote}{ASKED}"
    assert quotes.typed(markup.plain_text(html)) == "Take 2\nTom & Ann"


def test_tokens_are_ranked_by_where_they_are_found():
    raw = f"Subject: [{D}]\nReferences: <{C}@x>\nIn-Reply-To: <{B}@x>\n{TO.upper()}\nhi"
    assert reader.read(raw.encode()).tokens == [A, B, C, D]


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        (f"Subject: LEFT [{A}]\n\n", "LEFT"),
        ("Subject: =?utf-8?q?Zo=C3=AB?=\n\nSent from my iPhone", "Zoë"),
        (f"Subject: LEFT [{A}]\n\nRIGHT", "RIGHT"),
        ("Subject: Re: Left bank party\n\n", ""),
        ("Content-Type: text/plain; charset=unheard-of\n\nLEFT", "LEFT"),
        ("Content-Type: text/html\n\n<p>LEFT</p>", "LEFT"),
    ],
)
def test_the_answer_is_the_body_or_else_a_mailto_subject(rest, expected):
    assert reader.read((TO + rest).encode()).text == expected


@pytest.mark.parametrize(
    "header",
    [
        "Auto-Submitted: auto-replied",
        "Return-Path: <>",
        "X-Autoreply: yes",
        "List-Id: <x.example.com>",
        "Precedence: bulk",
        "Subject: Automatic reply: Party",
        "From: postmaster@example.com",
    ],
)
def test_automatic_mail_is_not_read(header):
    mail = reader.read(f"{TO}{header}\n\nLEFT".encode())
    assert (bool(mail.automatic), mail.text) == (True, "")


@pytest.mark.parametrize(
    "header",
    [
        "Message-ID: <[abc=@microsoft.com]>",
        "Cc: ann@",
        "From: .Ann <ann@example.com>",
        "Content-Type: text/plain" + "; a" * 30_000,
        "Content-Disposition: inline" + "; a" * 30_000,
    ],
    ids=lambda header: header[:30],
)
def test_a_malformed_header_loses_no_reply(header):
    assert reader.read(f"{TO}{header}\n\nZoë".encode()).text == "Zoë"


def test_a_comma_in_an_encoded_name_does_not_hide_the_sender():
    assert reader.read(b"From: =?utf-8?q?Roy=2C_Luc?= <Luc@example.org>\n\n").sender == "luc@example.org"


def test_text_on_both_sides_of_a_picture_is_read_but_no_attached_text():
    mail = EmailMessage()
    mail["To"] = f"party+{A}@example.com"
    mail.set_content("GIFT")
    mail.add_attachment(b"photo", "image", "png", disposition="inline")
    mail.add_attachment("socks", disposition="inline")
    mail.add_attachment("STOP", filename="notes.txt")
    forwarded = EmailMessage()
    forwarded.set_content("STOP")
    mail.add_attachment(forwarded, disposition="inline")
    read = reader.read(bytes(mail))
    assert (read.text.split(), read.pictures) == (["GIFT", "socks"], [b"photo"])


def test_a_quotation_is_found_in_a_later_html_part():
    mail = EmailMessage()
    mail["To"] = f"party+{A}@example.com"
    mail.set_content("GIFT", subtype="html")
    mail.add_attachment(b"mine", "image", "png", disposition="inline")
    mail.add_attachment('<blockquote><img src="cid:ours">', subtype="html", disposition="inline")
    mail.add_attachment(b"ours", "image", "png", cid="<ours>", disposition="inline")
    assert reader.read(bytes(mail)).pictures == [b"mine"]


def test_markup_inside_a_number_does_not_split_it():
    assert markup.plain_text("<div>ST<b>EAL</b> 1<span>2</span></div>").strip() == "STEAL 12"


def test_a_picture_in_the_quotation_is_not_the_guests():
    mail = EmailMessage()
    mail["To"] = f"party+{A}@example.com"
    mail.set_content('GIFT <img src="cid:mine"><blockquote><img src="cid:ours">', subtype="html")
    for name in ("mine", "ours"):
        mail.add_related(name.encode(), "image", "png", cid=f"<{name}>")
    assert reader.read(bytes(mail)).pictures == [b"mine"]


PIECES = [
    *(b"\n", b"\n\n", b"\n--b\n", b"\n--b--\n", b"> ", b"<div>", b"<![", b"\nSubject: =?x?b?", b"\nFrom: (<"),
    *(b"\nContent-Type: multipart/mixed; boundary=b", b"\nContent-Type: text/html; charset=utf-16"),
    *(b"\nContent-Type: image/png", b"\nContent-Transfer-Encoding: base64", b"On 1/2 a@b wrote:"),
]


@seed(1)
@given(st.lists(st.sampled_from(PIECES) | st.binary(max_size=20), max_size=30))
def test_any_bytes_are_read_or_clearly_refused(pieces):
    with suppress(reader.Unreadable):
        mail = reader.read(f"To: party+{A}@example.com ".encode() + b"\nX: " + b"".join(pieces))
        assert mail.tokens == [A]
        assert mail.text == mail.text.strip()


@seed(1)
@given(
    st.from_regex(r"[A-Z0-9][a-z0-9 ,!é]{0,30}[a-z0-9]", fullmatch=True), st.sampled_from(TAILS), st.text()
)
def test_nothing_in_a_quotation_changes_the_answer(typed, tail, noise):
    quoted = "".join(f"\n> {line}" for line in noise.splitlines())
    assert quotes.typed(typed + tail + quoted) == typed
