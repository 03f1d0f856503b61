"""Logging an exception without its text, which may quote a number, a token or a message."""

import logging
import traceback

logger = logging.getLogger("notifications")


def log_fault(doing: str, error: BaseException) -> None:
    frames = "".join(traceback.format_tb(error.__traceback__))
    logger.error("%s while %s\n%s", type(error).__name__, doing, frames.rstrip())
