from notifications.outgoing import taking


def take_next(channel, *, paced=True):
    """Claims the next message, as a worker would, and gives it or None."""
    return next(taking.take(channel, 1, paced=paced), [None])[0]


def take_all(channel, most=16):
    return [message for claimed in taking.take(channel, most) for message in claimed]
