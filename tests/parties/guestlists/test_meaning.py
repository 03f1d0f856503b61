"""Lists in the shapes that programs export and people type. They and their readings are model-labelled.

A reading gives each guest who is coming: a name, then any phone's last two digits and any email's mailbox.
"""

import pytest

from partyhost.parties.files.guestlists import read_guest_list

LISTS = {
    "ticket site": (
        "Order #,Order Date,First Name,Last Name,Email,Quantity,Ticket Type,Attendee #,"
        "Attendee Status,Cell Phone\n"
        "3125550141,2026-12-01,Mia,Cho,mia@example.com,1,General,3125550171,Attending,312-555-0111\n"
        "3125550142,2026-12-01,Raj,Rao,raj@example.com,1,General,3125550172,Not Attending,\n"
        "3125550143,2026-12-02,Eva,Ng,eva@example.com,1,General,3125550173,Checked In,",
        "Mia Cho 11 mia; Eva Ng eva",
    ),
    "purchaser and ticket holder": (
        "Purchaser Name,Purchaser Email,Purchaser Phone,Ticket Holder,Ticket Status\n"
        "Mia Cho,mia@example.com,312-555-0111,Mia Cho,Valid\n"
        "Mia Cho,mia@example.com,312-555-0111,Raj Rao,Valid\n"
        "Eva Ng,eva@example.com,312-555-0113,Eva Ng,Refunded",
        "Mia Cho 11 mia; Raj Rao",
    ),
    "booked by": (
        "Booking ref,Booked by,Guest name,Guest email\n3125550141,Mia Cho,Raj Rao,raj@example.com",
        "Raj Rao raj",
    ),
    "invitation site": (
        "Guest Name,Email/Phone,RSVP,Adults,Kids,Comment\nMia Cho,mia@example.com,Yes,2,1,Can't wait!\n"
        "Raj Rao,312-555-0112,No,0,0,Sorry\nEva Ng,eva@example.com,Not Yet Replied,,,\n"
        "Li Wu,li@example.com,Maybe,1,0,",
        "Mia Cho mia; Eva Ng eva; Li Wu li",
    ),
    "party app": (
        "Name,Status,RSVP date,Invited By,Is Plus One Of\nMia Cho,Going,2026-12-01 10:00,Sam Fox,\n"
        "Raj Rao,Can't Go,2026-12-01 11:00,Sam Fox,\nEva Ng,Going,2026-12-02 09:00,,Mia Cho\n"
        "Li Wu,Invited,,Sam Fox,",
        "Mia Cho; Eva Ng; Li Wu",
    ),
    "form with sentences": (
        "Timestamp,Email Address,What's your name?,Will you be joining us on the 19th?,Any allergies?\n"
        '12/1/2026 9:00:00,mia@example.com,Mia Cho,"Yes, I\'ll be there",No\n'
        '12/1/2026 9:05:00,raj@example.com,Raj Rao,"Sorry, can\'t make it",No\n'
        "12/1/2026 9:09:00,eva@example.com,Eva Ng,Wouldn't miss it!,nuts",
        "Mia Cho mia; Eva Ng eva",
    ),
    "form sent twice": (
        "Timestamp,Name,Email,Can you come?\n12/1/2026 9:00,Mia Cho,mia@example.com,Yes\n"
        "12/1/2026 9:05,Raj Rao,raj@example.com,No\n12/3/2026 9:00,Mia Cho,mia@example.com,No\n"
        "12/4/2026 9:00,Raj Rao,raj@example.com,Yes",
        "Raj Rao raj",
    ),
    "form with a plus-one": (
        "Your name,Mobile,Are you bringing a plus one?,Name of your plus one\n"
        "Mia Cho,312-555-0111,Yes,Raj Rao\n"
        "Eva Ng,312-555-0113,No,N/A",
        "Mia Cho 11; Raj Rao; Eva Ng 13",
    ),
    "other yes-or-no questions": (
        "Name,Email,Vegetarian?,Paid,Need a ride?,Are you coming by car?\n"
        "Mia Cho,mia@example.com,No,No,No,No",
        "Mia Cho mia",
    ),
    "office form": (
        "Id,Start time,Completion time,Email,Name,Name2,Phone number\n"
        "1,12/1/26 9:00,12/1/26 9:01,anonymous,,Mia Cho,3125550111",
        "Mia Cho 11",
    ),
    "workspace members": (
        "username,email,status,billing-active,has-2fa,userid,fullname,displayname\n"
        "mia,mia@example.com,Primary Owner,1,0,U01,Mia Cho,mimi\nraj,raj@example.com,Member,0,0,U02,,Raj\n"
        "eva,eva@example.com,Deactivated,0,0,U03,Eva Ng,eva\nzap,zap@example.com,Bot,0,0,U04,Zapier,",
        "Mia Cho mia; Raj raj",
    ),
    "flags": (
        "real_name,email,is_bot,deleted\nMia Cho,mia@example.com,false,false\n"
        "Helper,h@example.com,true,false\n"
        "Raj Rao,raj@example.com,false,true",
        "Mia Cho mia",
    ),
    "staff report": (
        "Employee Number,Worker,Employment Status,Manager,Work Email\n"
        '3125550141,"Cho, Mia",Active,"Fox, Sam",mia@example.com\n'
        '3125550142,"Rao, Raj",Terminated,"Fox, Sam",raj@example.com\n'
        '3125550143,"De la Cruz, Ana Maria",On Leave,"Fox, Sam",ana@example.com',
        "Mia Cho mia; Ana Maria De la Cruz ana",
    ),
    "directory": (
        "Display name,User principal name,Block credential,Account enabled\n"
        "Mia Cho,mia@example.com,False,True\n"
        "Raj Rao,raj@example.com,True,False",
        "Mia Cho mia",
    ),
    "class roster": (
        "Student ID,Student Name,Grade,Parent/Guardian Name,Parent Phone,Parent Email,"
        "Emergency Contact Phone\n"
        '3125550141,"Cho, Kit",3,Mia Cho,312-555-0111,mia@example.com,312-555-0199',
        "Kit Cho 11 mia",
    ),
    "team roster": (
        "Child's First Name,Child's Last Name,Mother's Name,Mother's Cell,Teacher\n"
        "Kit,Cho,Mia Cho,312-555-0111,Mr Fox",
        "Kit Cho 11",
    ),
    "card list": (
        'Name,Address,Sent 2025,Notes\nMr. and Mrs. Raj Rao,1 Elm St,x,\n"Mia, Jon & Kit Cho",2 Oak Rd,x,\n'
        "Aunt Bea,3 Ash Ln,x,passed away\nEva Ng & family,4 Fir Ct,,can't eat nuts",
        "Mr. Raj Rao; Mrs. Rao; Mia Cho; Jon Cho; Kit Cho; Eva Ng",
    ),
    "card list by surname": (
        'Last Name,First Names,Kids,Phone\nCho,Mia & Jon,"Kit, Lu",312-555-0111\nNg,Eva,,312-555-0113',
        "Mia Cho 11; Jon Cho 11; Kit Cho; Lu Cho; Eva Ng 13",
    ),
    "couples surname first": (
        'Name,Email\n"Cho, Mia & Jon",cho@example.com\n"Ng, Eva",eva@example.com',
        "Mia Cho cho; Jon Cho cho; Eva Ng eva",
    ),
    "couples with two emails": (
        "Names,Emails\nMia Cho and Raj Rao,raj@example.com; mia@example.com\nEva/Li Wu,",
        "Mia Cho mia; Raj Rao raj; Eva Wu; Li Wu",
    ),
    "numbered people": (
        "Guest 1,Guest 1 Phone,Guest 2,Guest 2 Phone\nMia Cho,312-555-0111,Raj Rao,312-555-0112\n"
        "Eva Ng,312-555-0113,,",
        "Mia Cho 11; Raj Rao 12; Eva Ng 13",
    ),
    "partner's columns": (
        "Name,Email,Partner's name,Partner's email\nMia Cho,mia@example.com,Raj Rao,raj@example.com",
        "Mia Cho mia; Raj Rao raj",
    ),
    "his and hers": (
        "Surname,Husband,Wife,Husband cell,Wife cell\nCho,Jon,Mia,312-555-0112,312-555-0111",
        "Jon Cho 12; Mia Cho 11",
    ),
    "typed couples": (
        "Mia & Jon Cho 312-555-0111\nRaj 312-555-0112 / Eva 312-555-0113\nThe Wu family (Li, Bo)\nSam Fox +1",
        "Mia Cho 11; Jon Cho 11; Raj 12; Eva 13; Li Wu; Bo Wu; Sam Fox",
    ),
    "counted headings": (
        "Going (2)\nMia Cho\nRaj Rao\n\nCan't go (1)\nEva Ng\n\nMaybe (1)\nLi Wu",
        "Mia Cho; Raj Rao; Li Wu",
    ),
    "headings on the line": ("Yes: Mia, Raj\nNo: Eva, Sam\nMaybe: Li", "Mia; Raj; Li"),
    "a heading ends another": ("REGRETS\n- Eva Ng\n\nFrom work:\n- Mia Cho\n- Raj Rao", "Mia Cho; Raj Rao"),
    "a heading in a table": (
        "Name,Phone\nMia Cho,312-555-0111\n,\nDeclined,\nEva Ng,312-555-0113",
        "Mia Cho 11",
    ),
    "notes beside names": (
        "Mia Cho 312-555-0111\nRaj Rao (can't come) 312-555-0112\nEva Ng 312-555-0113 - not this year\n"
        "~Sam Fox~\nLi Wu ❌\nBo Wu - yes\nJon Cho is out of town",
        "Mia Cho 11; Bo Wu",
    ),
    "names like answers": (
        "Will Pass\nMay Going\nNo Min-su\nSi Young\nSkip\nJa Rule",
        "Will Pass; May Going; No Min-su; Si Young; Skip; Ja Rule",
    ),
    "German answers": (
        "Name;Handy;Zusage\nMia Cho;+1 312 555 0111;ja\nRaj Rao;+1 312 555 0112;leider nein",
        "Mia Cho 11",
    ),
    "Spanish answers": (
        "Nombre,Correo,¿Asistirás?\nMia Cho,mia@example.com,Sí\nRaj Rao,raj@example.com,No puedo",
        "Mia Cho mia",
    ),
    "Android chat": (
        "12/1/26, 9:00 AM - Messages and calls are end-to-end encrypted.\n"
        "12/1/26, 9:01 AM - Mia Cho: count me in 312-555-0111\n"
        "12/1/26, 9:02 AM - Raj Rao: sorry, can't make it\n"
        "12/1/26, 9:03 AM - Eva Ng: Sam's number is 312-555-0199\n"
        "12/1/26, 9:04 AM - Li Wu: hi\n12/1/26, 9:05 AM - Li Wu left\n"
        "12/1/26, 9:06 AM - Mia Cho: <Media omitted>",
        "Mia Cho 11; Eva Ng",
    ),
    "desktop chat": (
        "[09:01, 01/12/2026] Mia Cho: yes!\nmia@example.com\n[09:02, 01/12/2026] ~ Raj: me too",
        "Mia Cho mia; Raj",
    ),
    "work chat": (
        "Mia Cho  9:01 AM\nI'm in, mia@example.com\nRaj Rao  9:04 AM\nsame here",
        "Mia Cho mia; Raj Rao",
    ),
    "group members": ("Eva, Mia Cho, Raj, +1 312-555-0198, +44 7400 123456, You", "Eva; Mia Cho; Raj"),
    "chat bullets": ("•\u2060  \u2060Mia\n•\u2060  \u2060Raj Rao\n-\u2060 \u2060Eva", "Mia; Raj Rao; Eva"),
    "typed surname first": ("Cho, Mia\nRao, Raj\nVan Dyke, Mary Jo", "Mia Cho; Raj Rao; Mary Jo Van Dyke"),
    "other long numbers": (
        "Name,Loyalty number,Barcode,Email\nMia Cho,3125550141,3125550142,mia@example.com",
        "Mia Cho mia",
    ),
    "labelled groups": (
        "Table 1: Mia, Raj, Eva\nTable 2: Li, Sam\nChos: Al and Bea",
        "Mia; Raj; Eva; Li; Sam; Al; Bea",
    ),
    "first names by the line": ("Mia, Raj, Eva\nLi, Sam", "Mia; Raj; Eva; Li; Sam"),
    "children in brackets": (
        "Mia & Raj Cho and the girls (Eva, Li)\nSam",
        "Mia Cho; Raj Cho; Eva Cho; Li Cho; Sam",
    ),
    "short answers": ("Mia NO\nRaj - sick\nEva YES\nAunt Li?\nSam No", "Eva; Aunt Li; Sam No"),
    "occasion": ("Thanksgiving at my place\nMia\nRaj", "Mia; Raj"),
    "asides": (
        "Mia (brings a pie)\nRaj (7)\nEva - no gift\nRobert (Bob)\nLi (work)\nLi (gym)",
        "Mia; Raj; Eva; Robert (Bob); Li (work); Li (gym)",
    ),
    "families and remarks after a colon": (
        "The Chos: Mia, Raj\nEva: yes, vegetarian\nLi: bringing chips and dip",
        "Mia; Raj; Eva; Li",
    ),
    "typed order number": ("Mia Cho, order #3125550141, mia@example.com", "Mia Cho mia"),
}


def summary(row):
    return " ".join(
        filter(None, [row.name, row.phone and row.phone[-2:], row.email and row.email.split("@")[0]])
    )


@pytest.mark.parametrize("kind", LISTS)
def test_a_list_reads_as_its_owner_meant(kind):
    text, meant = LISTS[kind]
    listed = read_guest_list(text, "US").guests
    assert "; ".join(summary(row) for row in listed if row.rsvp != "out") == meant
    assert all(row.reason for row in listed if row.rsvp == "out")


def test_no_name_is_dropped_without_a_word():
    found = read_guest_list("Ann: Mia, Raj\nEva Ng, Li\nSam", "US")
    assert [row.name for row in found.skipped] == ["Ann"]
    assert [row.name for row in found.rows] == ["Mia", "Raj", "Eva Ng", "Li", "Sam"]
    assert "a label, then guests" in found.rows[0].problems[0]


def test_a_surname_and_an_address_make_a_household():
    found = read_guest_list(
        "Name,Kids,Street,City,State,ZIP,RSVP\n"
        'Mia Cho,"Al (6), Bea (9)",3 Lake Dr,Dover,NH,3820,yes\n'
        'Raj Cho,,3 Lake Dr,Dover,NH,3820,"not in person, but on video"\n'
        "Eva Ng,,1 Mill Rd,Erie,PA,16501,\nLi Ng,,ditto,,,,\nSam Fox,,1 Mill Rd,Erie,PA,16501,can't do video",
        "US",
    )
    chos, ngs = "3 Lake Dr, Dover, NH, 03820", "1 Mill Rd, Erie, PA, 16501"
    assert [(row.name, row.household, row.address, row.rsvp) for row in found.guests] == [
        *((name, "Mia Cho & family", chos, "in") for name in ("Mia Cho", "Al", "Bea", "Raj Cho")),
        *((name, "Eva Ng & Li Ng", ngs, None) for name in ("Eva Ng", "Li Ng")),
        ("Sam Fox", None, ngs, "out"),
    ]


@pytest.mark.parametrize(
    ("cell", "comes"),
    [
        ("no problem - see you there", True),
        ("No worries, I'm in", True),
        ("Not a problem", True),
        ("Not going to miss it!", True),
        ("would never miss this", True),
        ("No worries, but I can't come", False),
        ("Can't come, will miss you", False),
        ("Sorry to miss it", False),
        ("Would not want to miss it, but I cannot come", False),
        ("Won't see you there", False),
    ],
)
def test_a_yes_may_be_said_with_a_no(cell, comes):
    (row,) = read_guest_list(f'Name,RSVP\nAnn Lee,"{cell}"', "US").rows
    assert (row.answer == "in", bool(row.reason)) == (comes, not comes)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Will - no", "out"),
        ("Will: yes", "in"),
        ("2. Will (maybe)", "maybe"),
        ("• Will - maybe, 202.555.0104", "maybe"),
    ],
)
def test_a_name_that_is_also_a_word_heads_no_list(line, answer):
    rows = read_guest_list(f"Ann Lee\n{line}\nBo Ray".encode(), "US").rows
    assert [(row.name, row.rsvp) for row in rows] == [("Ann Lee", None), ("Will", answer), ("Bo Ray", None)]


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Street,City/State/Zip", "1 Elm St,Dover DE 19901"),
        ("Address,City,ST,Zip+4", "1 Elm St,Dover,DE,19901"),
        ("Address,Town/City,State/Province,Zip/Postal Code", "1 Elm St,Dover,DE,19901"),
        ("Mailing Address,Apt/Unit #,City & State,Zip", "1 Elm,St,Dover DE,19901"),
        ("Street/City/Zip", "1 Elm St Dover DE 19901"),
        ("Address,CSZ,Business unit,Region,No", "1 Elm St,Dover DE 19901,Sales,East,7"),
    ],
)
def test_an_address_is_whole_however_its_columns_are_headed(header, cells):
    (row,) = read_guest_list(f"Name,Phone,{header}\nAl Fox,2025550131,{cells}".encode(), "US").rows
    assert row.address.replace(",", "").split() == ["1", "Elm", "St", "Dover", "DE", "19901"]
