"""How people give a gift, a price and an address in Spanish."""

from partyhost.conversation.reading.english.talk import forms

COLOUR_WORDS = forms("""
    red: rojo roja rojos rojas | black: negro negra negros negras | both: ambos ambas dos
    neither: ninguno ninguna ningun nada | nor: ni | or: o | but: pero | only: solo | maybe: quizas quiza vez
    blue: azul verde blanco blanca gris amarillo amarilla cafe marron rosa morado naranja
""")
