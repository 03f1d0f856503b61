"""The words that guest lists use for columns, labels and titles, and how text is compared with them."""

import re
import unicodedata


def fold(text: str) -> str:
    """Lower-case words with no accents or punctuation. FirstName and first_name become "first name"."""
    text = re.sub(r"(?<=[a-z]{2})(?=[A-Z\d])", " ", text[:300])
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    words = " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare)))
    return re.sub(r"\be mail", "email", words)


def phrases(text: str) -> frozenset[str]:
    """A set of words, separated by spaces and folded. `_` joins the words of a phrase."""
    return frozenset(map(fold, text.split()))


HONORIFICS = phrases("mr mrs ms miss mx dr prof rev herr frau m mme sr sra")
KIN = phrases(
    "aunt auntie aunty uncle grandma grandpa granny grandad nana cousin baby little big oma opa tante onkel "
    "tía tío"
)
PARTICLES = phrases("van von de del della der den di da dos du la le st bin al el")

MOBILE = phrases(
    "mobile mobiles mob cell cellphone cellular iphone sms text whatsapp whats_app handy handynummer mobil "
    "mobiltelefon mobilnummer mobilfunk natel portable cellulaire móvil celular cel "
    "telemóvel cellulare mobiel "
    "gsm komórka мобильный 휴대폰 휴대전화 핸드폰 휴대폰번호 핸드폰번호 휴대전화번호 携帯 携帯電話 携帯番号 "
    "手机 手机号 手机号码 手機"
)
WORK = phrases("work business office company geschäftlich büro arbeit bureau travail trabajo 회사 직장")
HOME = phrases("home landline house privat festnetz domicile fixe casa fijo particular 집")
FORMER = phrases("old former previous")
CURRENT = phrases("new current")
NOT_THEIRS = phrases(
    "fax pager telex tty isdn assistant manager supervisor teacher doctor spouse emergency callback radio "
    "assistent assistentin"
)
# A column with one of these words is about something other than the guest's own name or contacts.
DECOYS = NOT_THEIRS | phrases(
    "phonetic yomi prefix suffix type label typ file user by gift gifts wish wishlist pet dish "
    "organization organisation event party_name host id count opt consent permission agree ok allow "
    "subscribed verified status carrier provider method extension ext email_display angezeigter sent opened"
)

# Whose name or contact a column holds, where a row has several people. Earlier ones win.
ROLES = {
    "booker": phrases(
        "buyer purchaser purchased_by booker booked_by booking ordered_by billing payer customer cardholder "
        "registered_by submitted_by käufer besteller acheteur comprador"
    ),
    "parent": phrases("parent parents guardian guardians mother father mom mum dad carer eltern 보호자"),
    "partner": phrases(
        "spouse spouses partner partners significant_other ehepartner partnerin conjoint "
        "cónyuge pareja 배우자"
    ),
    "husband": phrases("husband ehemann"),
    "wife": phrases("wife ehefrau"),
    "companion": phrases(
        "plus_one plus_ones plus_1 companion additional_guest additional_guests other_guests second_guest "
        "second_person bringing begleitung acompañante"
    ),
    "child": phrases("child childs children childrens kid kids kinder enfants hijos family_members"),
    "attendee": phrases("attendee participant ticket_holder student pupil camper teilnehmer"),
    "visitor": phrases("guest guests"),
}
FAMILY = frozenset({"partner", "husband", "wife", "child"})
ADDRESS_BOOK = phrases("yomi pager telex assistant_s_name")
# A number under one of these is never a phone number.
SERIALS = phrases(
    "order ticket invoice account member membership employee staff badge student customer confirmation "
    "booking reference ref registration transaction tracking barcode code serial card ssn passport licence "
    "license zip amount total time timestamp date bestellnummer personalnummer commande pedido"
)
PHONE_HINTS = phrases("call text texts reach contact contacted best_number your_number nummer numéro número")
# Columns that say whether a row is a guest: by a yes, by a no, by a word such as Declined, or in passing.
INCLUDED = phrases("active is_active enabled account_enabled invite include send send_card")
EXCLUDED = phrases(
    "deleted is_deleted deactivated disabled inactive suspended archived bot is_bot cancelled canceled "
    "refunded declined regrets left not_coming not_attending exclude do_not_invite do_not_contact opted_out"
)
RSVP = phrases(
    "rsvp rsvps rsvpd attending attend attendance coming come going joining join participating participate "
    "playing take_part taking_part make_it be_there are_you_in count_you_in in_or_out zusage teilnahme "
    "kommst kommt dabei présence présent viens asistencia asistirá asistirás vienes "
    "asiste viene confirmación confirmado participa participarás 참석 참석여부 참가 참가여부 참여 참여여부 "
    "참석하시나요 참석하시겠습니까 오시나요 出欠"
)
RSVP_ALONE = phrases("response reply answer in confirmed accepted yes_no antwort réponse respuesta")
# "Are you coming by car?" and "How many are coming?" ask something else.
NOT_RSVP = phrases(
    "how many number with by car who when date time else anyone children kids dinner lunch remotely virtually"
)
IN_PERSON = phrases(
    "in_person inperson on_site onsite in_the_room in_office vor_ort presencial présentiel 대면 "
    "en_persona 현장 오프라인"
)
FROM_AFAR = phrases(
    "zoom zooming video facetime skype remote remotely online virtual virtually dial_in call_in far_away "
    "a_distancia en_línea remoto videollamada 온라인 원격 비대면 화상 줌"
)
# Columns that hold a tick, and whose header is the answer.
TICKS = phrases("yes no maybe")
STATUSES = phrases("status state_of account_type user_type statut estado")
NOTES = phrases(
    "note notes comment comments remark remarks bemerkung nota notas comentarios observaciones 비고 메모"
)

# Whole headers, once FILLER is taken out.
HEADERS = {
    "name": phrases(
        "name names full_name fullname real_name display_name displayname first_and_last_name "
        "first_last_name first_last who guest guests person people player players participant participants "
        "attendee attendees invitee invitees employee member recipient student vollständiger_name "
        "vor_und_nachname gast gäste teilnehmer nom nom_complet nom_et_prénom prénom_et_nom nom_prénom "
        "invité invités nombre nombres nombre_completo nombre_y_apellido nombre_y_apellidos invitado "
        "invitados nome nome_completo nome_e_cognome naam namn navn nimi imię_i_nazwisko jméno имя фио "
        "invitada invitadas nombre_del_invitado participante participantes asistentes "
        "nombres_y_apellidos 참석자 참가자 손님 참석자명 참가자명 "
        "이름 성명 성함 名前 氏名 お名前 姓名 名字"
    ),
    "first": phrases(
        "first first_name firstname fname given given_name forename vorname prénom voornaam förnamn fornavn "
        "imię primeiro_nome 名"
    ),
    "middle": phrases("middle middle_name additional_name weitere_vornamen segundo_nombre deuxième_prénom"),
    "last": phrases(
        "last last_name lastname lname surname family_name nachname familienname nom_de_famille apellido "
        "apellidos cognome sobrenome apelido achternaam efternamn etternavn nazwisko příjmení фамилия 성 姓"
    ),
    "nickname": phrases("nickname nick_name preferred_name spitzname surnom apodo"),
    "phone": MOBILE
    | phrases(
        "phone phones ph tel telephone phonenumber telefon telefonnummer telefonnr rufnummer teléfono tlf "
        "telefone telefoon telefoonnummer puhelin телефон 전화 전화번호 연락처 電話 電話番号 电话 "
        "teléfonos telf 폰번호 전번 연락처를 연락처는 전화번호를 전화번호는"
    ),
    "email": phrases(
        "email emails user_email user_principal_name mail emailaddress emailadresse mailadresse emailadres "
        "courriel mél messagerie correo correo_electrónico posta_elettronica e_post "
        "почта 이메일 메일 メール メールアドレス "
        "邮箱 电子邮件 correos 이메일주소 메일주소 메일_주소 전자우편 전자메일 이메일을"
    ),
    "contact": phrases("contact contacts contact_info contact_details kontakt contacto"),
    "household": phrases(
        "household households household_name house family families couple haushalt familie foyer famille "
        "hogar familia família famiglia gezin huishouden 가족 가구 세대 世帯 家族 家庭"
    ),
    "address": phrases(
        "address home_address mailing_address postal_address shipping_address street_address address_1 "
        "address_line_1 street home_street address_1_street adresse anschrift straße straße_privat rue "
        "dirección domicilio calle indirizzo endereço adres адрес 주소 집주소 배송지 배송주소 住所 地址"
    ),
    "address_part": phrases(
        "address_2 address_line_2 apt apartment city town state province county zip zip_code zipcode "
        "postcode post_code postal_code country home_city home_state home_postal_code home_country_region "
        "home_country address_1_city address_1_region address_1_postal_code address_1_country plz "
        "postleitzahl ort stadt land ort_privat postleitzahl_privat ville code_postal pays ciudad "
        "código_postal país colonia provincia cp 우편번호 상세주소 상세_주소"
    ),
    "language": phrases(
        "language languages lang locale preferred_language language_preference "
        "primary_language home_language "
        "first_language native_language language_code speaks idioma idiomas idioma_preferido lengua lenguaje "
        "sprache langue lingua taal 언어 사용언어 사용_언어 선호언어 선호_언어 言語 语言"
    ),
    "whole_address": phrases("address_1_formatted"),
    "birthday": phrases(
        "birthday birthdate birth_date date_of_birth dob born geburtstag geburtsdatum date_de_naissance "
        "cumpleaños fecha_de_nacimiento 생일 생년월일 誕生日 生年月日 生日"
    ),
}
# Headers such as "City/State/Zip" are put together from these words, and from those that only join them.
ADDRESS_PARTS = HEADERS["address_part"] | phrases("st prov suburb postal csz unit suite ste flat")
IN_ADDRESS_HEADERS = phrases("and or code post region number no 4 home mailing shipping")
FILLER = phrases(
    "what whats when is s your the please enter optional required guest wie ist lautet dein deine ihr ihre "
    "quel quelle est votre ton cuál es tu su"
)
# Words that settle a longer header, such as a form's question, in this order.
KEYWORDS = {
    "email": HEADERS["email"] - {"mail"},
    "phone": HEADERS["phone"] - {"text", "ph"},
    "language": phrases("language idioma lengua sprache langue 언어 언어는 언어를"),
    "household": phrases("household haushalt foyer hogar"),
    "birthday": HEADERS["birthday"],
    "address": phrases("address anschrift dirección 주소"),
    "name": phrases("first_and_last first_last full_name vor_und_nachname who_are_you we_call_you"),
    "first": phrases("first_name given_name vorname prénom"),
    "last": phrases("last_name family_name surname nachname apellido apellidos"),
}
NAME_KEYWORDS = phrases(
    "name nom nombre nome naam heißt llamas appelles 이름 이름을 이름은 성함 성함을 お名前"
)
# What stands beside a number or an address in a typed line.
LABELS = (
    HEADERS["phone"]
    | HEADERS["email"]
    | WORK
    | HOME
    | FORMER
    | CURRENT
    | phrases("fax number no or and at is oder ou c m h w e p t")
)
TITLES = phrases(
    "guest_list guestlist guests list invitees invited attendees participants players party exchange "
    "white_elephant secret_santa yankee_swap gästeliste gäste wichteln teilnehmer liste invités lista "
    "invitados 명단 exported generated updated christmas_eve christmas_day christmas_dinner christmas_at "
    "boxing_day new_years xmas hanukkah thanksgiving at_ours at_our at_my potluck sign_up "
    " signup roster invites rsvps"
)


def mentions(folded: str, known: frozenset[str]) -> bool:
    padded = f" {folded} "
    return any(f" {phrase} " in padded for phrase in known)
