from django import template

from partyhost.conversation.after.delivery_wording import gift_among

register = template.Library()
register.filter(gift_among)
