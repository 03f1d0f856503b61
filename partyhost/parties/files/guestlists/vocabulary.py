"""The words that head a guest list's columns, without case or accents. `_` joins a phrase."""

import re
import unicodedata


def fold(text: str) -> str:
    """Lower-case words with no accents or punctuation. FirstName and first_name become "first name"."""
    text = re.sub(r"(?<=[a-z]{2})(?=[A-Z\d])", " ", text[:300])
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    words = " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare)))
    return re.sub(r"\be mail", "email", words)


def _phrases(text: str) -> frozenset[str]:
    return frozenset(map(fold, text.split()))


MOBILE = _phrases(
    "mobile mobiles mob cell cellphone cellular iphone sms text whatsapp whats_app handy handynummer mobil "
    "mobiltelefon mobilnummer mobilfunk natel portable cellulaire móvil celular telemóvel cellulare mobiel "
    "gsm komórka мобильный 휴대폰 휴대전화 핸드폰 휴대폰번호 핸드폰번호 휴대전화번호 携帯 携帯電話 携帯番号 "
    "手机 手机号 手机号码 手機"
)
WORK = _phrases("work business office company geschäftlich büro arbeit bureau travail trabajo 회사 직장")
HOME = _phrases("home landline house privat festnetz domicile fixe casa fijo particular 집")
NOT_THEIRS = _phrases(
    "fax pager telex tty isdn assistant manager spouse emergency callback radio assistent assistentin"
)
# A column with one of these words is about something other than the guest's own name or contacts.
DECOYS = NOT_THEIRS | _phrases(
    "phonetic yomi prefix suffix type label typ file user partner plus gift gifts wish wishlist pet dish "
    "organization organisation event party_name host id count opt consent permission agree ok allow "
    "subscribed verified status carrier provider method extension ext email_display angezeigter sent opened"
)

# Whole headers, once FILLER is taken out.
HEADERS = {
    "name": _phrases(
        "name names full_name fullname display_name first_and_last_name first_last_name first_last who guest "
        "guests person people player players participant participants attendee attendees invitee invitees "
        "employee member recipient student vollständiger_name vor_und_nachname gast gäste teilnehmer nom "
        "nom_complet nom_et_prénom prénom_et_nom nom_prénom invité invités nombre nombres nombre_completo "
        "nombre_y_apellido nombre_y_apellidos invitado invitados nome nome_completo nome_e_cognome naam namn "
        "navn nimi imię_i_nazwisko jméno имя фио 이름 성명 성함 名前 氏名 お名前 姓名 名字"
    ),
    "first": _phrases(
        "first first_name firstname fname given given_name forename vorname prénom voornaam förnamn fornavn "
        "imię primeiro_nome 名"
    ),
    "middle": _phrases("middle middle_name additional_name weitere_vornamen segundo_nombre deuxième_prénom"),
    "last": _phrases(
        "last last_name lastname lname surname family_name nachname familienname nom_de_famille apellido "
        "apellidos cognome sobrenome apelido achternaam efternamn etternavn nazwisko příjmení фамилия 성 姓"
    ),
    "nickname": _phrases("nickname nick_name preferred_name spitzname surnom apodo"),
    "phone": MOBILE
    | _phrases(
        "phone phones ph tel telephone phonenumber telefon telefonnummer telefonnr rufnummer teléfono tlf "
        "telefone telefoon telefoonnummer puhelin телефон 전화 전화번호 연락처 電話 電話番号 电话"
    ),
    "email": _phrases(
        "email emails mail emailaddress emailadresse mailadresse emailadres courriel mél messagerie correo "
        "correo_electrónico posta_elettronica e_post почта 이메일 메일 メール メールアドレス 邮箱 电子邮件"
    ),
    "contact": _phrases("contact contacts contact_info contact_details kontakt contacto"),
    "household": _phrases(
        "household households household_name house family families couple haushalt familie foyer famille "
        "hogar familia família famiglia gezin huishouden 가족 가구 세대 世帯 家族 家庭"
    ),
    "address": _phrases(
        "address home_address mailing_address postal_address shipping_address street_address address_1 "
        "address_line_1 street home_street address_1_street adresse anschrift straße straße_privat rue "
        "dirección domicilio calle indirizzo endereço adres адрес 주소 住所 地址"
    ),
    "address_part": _phrases(
        "address_2 address_line_2 apt apartment city town state province county zip zip_code zipcode "
        "postcode post_code postal_code country home_city home_state home_postal_code home_country_region "
        "home_country address_1_city address_1_region address_1_postal_code address_1_country plz "
        "postleitzahl ort stadt land ort_privat postleitzahl_privat ville code_postal pays ciudad "
        "código_postal país"
    ),
    "whole_address": _phrases("address_1_formatted"),
    "birthday": _phrases(
        "birthday birthdate birth_date date_of_birth dob born geburtstag geburtsdatum date_de_naissance "
        "cumpleaños fecha_de_nacimiento 생일 생년월일 誕生日 生年月日 生日"
    ),
}
FILLER = _phrases(
    "what whats when is s your the please enter optional required guest wie ist lautet dein deine ihr ihre "
    "quel quelle est votre ton cuál es tu su"
)
# Words that settle a longer header, such as a form's question, in this order.
KEYWORDS = {
    "email": HEADERS["email"] - {"mail"},
    "phone": HEADERS["phone"] - {"text", "ph"},
    "household": _phrases("household haushalt foyer hogar"),
    "birthday": HEADERS["birthday"],
    "address": _phrases("address anschrift dirección 주소"),
    "name": _phrases("first_and_last first_last full_name vor_und_nachname who_are_you we_call_you"),
    "first": _phrases("first_name given_name vorname prénom"),
    "last": _phrases("last_name family_name surname nachname apellido apellidos"),
}
NAME_KEYWORDS = _phrases(
    "name nom nombre nome naam heißt llamas appelles 이름 이름을 이름은 성함 성함을 お名前"
)
# What stands beside a number or an address in a typed line.
LABELS = (
    HEADERS["phone"]
    | HEADERS["email"]
    | WORK
    | HOME
    | _phrases("fax number no or and at is oder ou c m h w e p t")
)
TITLES = _phrases(
    "guest_list guestlist guests list invitees invited attendees participants players party exchange "
    "white_elephant secret_santa yankee_swap gästeliste gäste wichteln teilnehmer liste invités lista "
    "invitados 명단 exported generated updated"
)


def mentions(folded: str, phrases: frozenset[str]) -> bool:
    padded = f" {folded} "
    return any(f" {phrase} " in padded for phrase in phrases)
