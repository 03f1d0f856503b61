"""A listener that notes its calls. `hooks` maps a call's name to a function that answers it."""

calls, hooks = [], {}


def of(name):
    return [argument for called, argument in calls if called == name]


def _called(name, argument, default=None):
    answer = hooks[name](argument) if name in hooks else default
    calls.append((name, argument))
    return answer


def proofread(text):
    return text


def language_for(contact, text):
    return "en"


def keyword_in(message):
    return message.body


def received(message):
    _called("received", message)


def leaving(messages):
    return [_called("leaving", message, True) for message in messages]


def sent(message):
    _called("sent", message)


def failed(message):
    _called("failed", message)


def held(message):
    return _called("held", message, False)


def opted_out(contact):
    _called("opted_out", contact)


def awaiting(channel):
    return _called("awaiting", channel, False)
