import pytest

from partyhost.conversation.reading import is_automatic

from .questions import wordings

SENT = [
    "Everyone passes left. Oak scarf goes to Ben.",
    "Swap your Teapot?\n1) Ben: Wool socks\nReply 1 or KEEP",
]
AUTOMATIC = wordings("""
    Liked “Your turn. Reply DRAW” | Loved "You took the mug" | Emphasised “Your turn, Ann! You unwr…”
    Questioned “Swap?⏎1) Ben⏎Reply 1 or KEEP” | Reacted 🎉 to “Result: your gift is socks”
    Loved an image | Removed a heart from “Hello” | Reacted with a sticker to “Hello”
    Le encantó “Hola” | No le gustó “Hola” | Gefällt: „Hallo“ | „Hallo“ ein Herz hinzugefügt
    Hat mit 👍 auf „Hallo“ reagiert | A réagi avec 👍 à “Salut” | a ajouté un rire à Your turn
    “Hello”에 좋아요를 표시함 | 👍 to “Hello” | 👍 a “Hola” | Liked “Your turn, Ann
    Tykkäsi: ”Your turn. Reply DRAW” | 赞了“Your turn. Reply DRAW”
    Нравится «Everyone passes left. Oak…» | Polubiono „Swap your Teapot? 1) Ben: Wool…”
    「Everyone passes left. Oak scarf goes to Ben.」に“いいね”
    I’m driving with Focus turned on. I’ll see your message when I get where I’m going.
    I'm driving with Do Not Disturb While Driving turned on. | Driving, can't text. Sent from MY ALTIMA
    (I’m not receiving notifications. If this is urgent, reply “urgent” to send a notification.)
    Estoy conduciendo | Je suis au volant | Manejan., no puedo escrib. Sent from MY ALTIMA
    Auto-reply: back Monday | I am out of the office until 2 January | I'm away until the 3rd
    Automatic reply: Hi | Le encantó una imagen | Se rió de “Hola” | Mensaje automático: vuelvo el lunes
    “안녕하세요”을(를) 좋아함 | [자동응답] 회의 중입니다
""")
TYPED = wordings("""
    “DRAW” | "keep" | «2» | I said “left” | swap for the "Wool socks" | "Wool socks" please
    I liked the mug | Loved it! | draw | “1) Ben: Wool socks” | GIFT Driving gloves
    GOT it, loved the “World's best aunt” mug | left⏎⏎> “Your turn. Reply LEFT or RIGHT”
    GIFT "Out of office" mug | I'm in, and I'm driving Ben there | 👍 | Reply DRAW
    Loved the “Tiny mug”, thanks | Sí voy, estoy manejando | estoy manejando, elige por mí
    Sí, aunque estaré fuera de la oficina | 운전 중이라 대신 골라주세요 | Me encanta “la tetera”
""")


@pytest.mark.parametrize("text", [*AUTOMATIC, "\u200a\u200b👍\u200b til “\u200aHello\u200a”\u200a"])
def test_reactions_and_away_messages_are_automatic(text):
    assert is_automatic(text, SENT)


@pytest.mark.parametrize("text", TYPED)
def test_what_a_guest_typed_is_not(text):
    assert not is_automatic(text, SENT)


def test_an_unknown_language_is_recognised_by_what_it_quotes():
    reaction = "Gillade ”Everyone passes left. Oak scarf goes to Ben.”"

    assert (is_automatic(reaction, SENT), is_automatic(reaction)) == (True, False)
