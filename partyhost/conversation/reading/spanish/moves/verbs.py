"""The Spanish for the games' own words. Only "I" and the infinitive choose, since "abre" may be anybody."""

from partyhost.conversation.reading.moves.glossary import each


def _verb(infinitives: str, first_persons: str, others: str = "") -> str:
    """With the pronouns that go before "robo" and after "robar"."""
    endings = ("", "lo", "la", "le", "me", "selo", "sela", "melo", "mela")
    joined = ",".join(verb + ending for verb in infinitives.split() for ending in endings)
    before = "_, lo, la, los, las, le, se lo, se la, se los, se las, me lo, me la"
    return f"{joined},{each(before, first_persons)}{others}"


_ONCE_MORE = "otra, otro, una mas, otra mas"
_A_CARD = "carta, una carta, otra carta, la carta, mi carta, una tarjeta, otra tarjeta"

VERBS = {
    "i open": _verb(
        "abrir destapar desenvolver",
        "abro, abrire, abrimos, abramos, destapo, destapare, desenvuelvo, desenvolvere",
        "abrelo, abreme, abriendo, avrir, avro",
    ),
    "wrapped": "nuevo, envuelto, cerrado, sin abrir, del monton, de la pila, de los envueltos, de los nuevos",
    "i steal": _verb(
        "robar quitar",
        "robo, robare, robamos, quito, quitare",
        "rovar, rovo, robando, robale, robaselo, me robare",
    ),
    "i challenge": _verb("retar desafiar", "reto, retare, desafio, desafiare", "duelo"),
    "i swap": _verb(
        "cambiar intercambiar",
        "cambio, cambiare, cambiamos, intercambio, intercambiare, intercambiamos",
        "canbiar, canbio, cambiamelo, cambialo, hago el cambio, hago cambio, me cambio",
    ),
    "i keep": _verb(
        "conservar mantener guardar",
        "conservo, conservare, mantengo, mantendre, guardo, guardare",
        each("me quedo, quedarme, sigo, lo dejo, dejarlo", "asi, igual, como estoy, como esta"),
    ),
    "i draw": _verb(
        "sacar robar tomar coger agarrar jalar voltear",
        "saco, sacare, sacamos, robo, tomo, cojo, agarro, jalo, volteo",
        each("dame, deme, denme, quiero, pido, sacame, saca, venga", _A_CARD)
        + "reparte, sacame una, sacala, saca",
    ),
    "i roll": _verb(
        "lanzar tirar rodar echar aventar",
        "lanzo, lanzare, lanzamos, tiro, tirare, tiramos, echo, aviento",
        "lansar, lanso, tira, lanza, tiralos, lanzalos, tirarlos, lanzarlos, que rueden, ahi van",
    ),
    "i lock": _verb(
        "asegurar bloquear fijar", "aseguro, asegurare, bloqueo, fijo", "aseguralo, me aseguro, me planto"
    ),
    "i stay": each("seguir, sigo, seguire, seguimos, continuar, continuo", "_, jugando, en juego")
    + each("seguir, sigo, continuar, continuo, me quedo, quedarme", "en el juego, en la partida"),
    "left": "izquierda, izquierdo, izq, izda, izqda",
    "right": "derecha, derecho, der, dcha",
    "rock": "piedra, piedras, roca",
    "paper": "papel, hoja",
    "scissors": "tijera, tijeras, tigera, tigeras",
    "throwing": "saco, sacar, tiro, tirar, juego, jugar, lanzo, pongo, voy",
    "i bring": _verb(
        "envolver llevar traer jugar poner dar regalar usar",
        "envuelvo, envolvere, llevo, llevare, traigo, juego, jugare, pongo, doy, uso, descarto",
    ),
    "i play": _verb("jugar usar", "juego, jugare, uso"),
    "i move": _verb(
        "pasar mover", "paso, pasamos, muevo, movemos", "que pasen, que se muevan, pasen, que pase, pasenlos"
    ),
    "move": each("_, que, los, lo", "pasar, paso, pasamos, pasen, pase, mover, muevo, movemos, vayan")
    + "pasarlos, pasenlos",
    "seats": "lugar, lugares, puesto, puestos, asiento, asientos, sitio, sitios, espacio, espacios, posicion,"
    "posiciones, silla, sillas, paso, pasos, vez, veces, persona, personas",
    "everything": "todos, todo",
    "all": "todos, todo",
    "side": "lado, mano",
    "card": "carta, cartas, tarjeta, naipe",
    "a card": _ONCE_MORE,
    "go again": _ONCE_MORE,
    "dice": "dado, dados",
    "prize": "premio",
    "ready": each("_, estoy, estamos", "listo, lista, listos") + "vamos, vamos alla, alla voy, ahi voy",
}
CARDS = {
    "ace": "as",
    "king": "rey",
    "queen": "reina, dama, reyna",
    "jack": "jota, sota",
    "joker": "comodin",
    "hearts": "corazones, corazon",
    "diamonds": "diamantes, diamante, rombos",
    "spades": "picas, pica, espadas",
    "clubs": "treboles, trebol",
    "middle": "medio, del medio, de en medio, de enmedio, del centro",
    "last": "ultima, ultimo",
    "black": "negro, negra",
    "red": "rojo, roja",
    "orange": "naranja, anaranjado, anaranjada",
    "yellow": "amarillo, amarilla",
    "green": "verde",
    "blue": "azul",
    "purple": "morado, morada, violeta, purpura, lila",
    "highest": "mas alta, mas alto, mayor, mas grande",
    "lowest": "mas baja, mas bajo, menor, mas chica, mas pequeña",
}
