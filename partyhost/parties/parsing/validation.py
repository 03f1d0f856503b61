"""Checks a row before it is stored, however it arrived."""

from collections.abc import Mapping
from typing import Any

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.db import models

from partyhost.parties.parsing.text import tidy
from partyhost.parties.problems import Problem

MANY_LINES = {"address", "note", "description", "sent_to"}


def fill(row: models.Model, values: Mapping[str, Any]) -> None:
    """Set the values and check the row, without saving it. Raises a Problem that names the field."""
    for field, value in values.items():
        row._meta.get_field(field)  # Raises for a misspelt name, which setattr would accept.
        setattr(row, field, tidy(value, many_lines=field in MANY_LINES) if type(value) is str else value)
    try:
        row.clean_fields(exclude=[field.name for field in row._meta.fields if field.is_relation])
        row.clean()
    except ValidationError as error:
        field, messages = next(iter(error.message_dict.items()))
        raise Problem(messages[0], "" if field == NON_FIELD_ERRORS else field) from None
