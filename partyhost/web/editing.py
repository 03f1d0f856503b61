"""Forms that survive a double click, a stale page and a refusal."""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django import forms
from django.core.cache import cache
from django.db import transaction
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _

from partyhost.parties.problems import Problem, Stale
from partyhost.web.fields import FollowUpField

REMEMBERED_SECONDS = 24 * 3600


class AskingForm(forms.Form):
    def follow_up(self, name: str, why: str, choices: Mapping[str, str]) -> str:
        """The answer to a `FollowUpField`. Until it is one of `choices`, raises the Problem that asks it."""
        field = self.fields[name]
        assert isinstance(field, FollowUpField)
        field.offer(choices)
        if self.cleaned_data[name] not in choices:
            raise Problem(why, name)
        return str(self.cleaned_data[name])


class EditingForm(AskingForm):
    """Carries a fingerprint of each value that it showed, in `drawn`, so that it saves only what was edited.

    Initial values are given as the browser would post them: text, booleans and lists.
    """

    drawn = forms.CharField(widget=forms.HiddenInput, required=False)

    def get_initial_for_field(self, field: forms.Field, field_name: str) -> Any:
        if field_name != "drawn":
            return super().get_initial_for_field(field, field_name)
        return _packed({name: _mark(value) for name, value in self.initial.items() if name in self.fields})

    def edits(self, stored: Mapping[str, Any]) -> dict[str, Any]:
        """The cleaned values that were edited, given what is stored now. Call it under the lock.

        Raises Stale where someone else has changed the same value. Sending the form again then replaces it.
        """
        drawn = QueryDict(self.cleaned_data["drawn"]).dict()
        edited = {}
        for name in stored:
            # A field that the page did not have was not edited on it.
            if name not in self.fields or (drawn and name not in drawn):
                continue
            typed, now = _mark(self[name].data), _mark(stored[name])
            was = drawn.get(name, now)
            if typed in (was, now):
                continue
            if was != now:
                self.redraw_with(drawn=_packed(drawn | {name: now}))
                message = _(
                    "Someone changed this to “%(value)s” after you opened the page. Save again to replace it."
                )
                raise Stale(message % {"value": _shown(self.fields[name], stored[name])}, name)
            edited[name] = self.cleaned_data[name]
        return edited

    def redraw_with(self, **values: str) -> None:
        """Replaces what was posted, for when the form is refused and shown again."""
        self.data = self.data.copy()  # type: ignore[attr-defined]
        for name, value in values.items():
            self.data[self.add_prefix(name)] = value  # type: ignore[index]


@contextmanager
def problems_shown_on(form: forms.BaseForm) -> Iterator[None]:
    """Turns a Problem into an error on the field that it names. Put the transaction inside this."""
    try:
        yield
    except Problem as problem:
        form.add_error(problem.field if problem.field in form.fields else None, str(problem))


def once(request: HttpRequest, create: Callable[[], str]) -> str:
    """Calls `create`, unless this very form was sent before: then it gives what that call gave."""
    files = [(name, request.FILES[name].size) for name in request.FILES]  # type: ignore[union-attr]
    # Each rendering of a page masks its CSRF token anew, so only a form that is sent twice has the same key.
    sent = repr((request.user.pk, request.path, sorted(request.POST.lists()), files))
    key = f"once:{hashlib.sha256(sent.encode()).hexdigest()}"
    # The cache is a table, so the claim commits or rolls back with what was created.
    with transaction.atomic():
        if not cache.add(key, "", REMEMBERED_SECONDS):
            return str(cache.get(key))
        result = create()
        cache.set(key, result, REMEMBERED_SECONDS)
        return result


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def _mark(value: Any) -> str:
    if isinstance(value, list):
        value = sorted(map(str, value))
    text = "" if value is None or value is False else "\n".join(str(value).strip().splitlines())
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def _packed(marks: Mapping[str, str]) -> str:
    packed = QueryDict(mutable=True)
    packed.update(marks)
    return packed.urlencode()


def _shown(field: forms.Field, value: Any) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    labels = {str(key): label for key, label in getattr(field, "choices", [])}
    values = value if isinstance(value, list) else ["" if value is None else value]
    return ", ".join(str(labels.get(str(each), each)) for each in values)
