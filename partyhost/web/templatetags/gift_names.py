from django import template

from partyhost.conversation.after.deliveries import gift_words

register = template.Library()
register.filter(gift_words)
