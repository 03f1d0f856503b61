"""Memos get named fields, and open questions get the data that used to be read out of their labels."""

import re
from typing import Any

from django.db import migrations

BATCH = 500
CONTINUE_A_TURN = {"swap", "must_swap", "lock", "direction", "pick", "seats"}


def type_memos(apps: Any, schema_editor: Any) -> None:
    messages = apps.get_model("notifications", "Outgoing").objects
    last = 0
    while batch := list(messages.filter(pk__gt=last).only("memo").order_by("pk")[:BATCH]):
        for message in batch:
            message.memo = _typed(message.memo)
        messages.bulk_update(batch, ["memo"])
        last = batch[-1].pk


def _typed(old: dict[str, Any]) -> dict[str, Any]:
    memo: dict[str, Any] = {
        name: old[name] for name in ("kind", "party", "guests", "quiet", "tried") if name in old
    }
    match old.get("kind"):
        case "game":
            told = [
                dict(zip(("guest", "story", "result", "news_only"), row, strict=True)) for row in old["told"]
            ]
            return memo | {"told": told, "question": old["question"], "more_from": old["more"]}
        case "letter":
            return memo | {"kind": "notice", "texts": {str(pk): text for pk, text in old["letters"]}}
        case "rest":
            return memo | {"kind": "notice"}
        case "answer" if "look_from" in old:
            return memo | {"kind": "look", "more_from": old["look_from"]}
    return memo


def give_options_their_data(apps: Any, schema_editor: Any) -> None:
    questions = apps.get_model("conversation", "Question").objects
    for question in questions.filter(state="open").select_related("table__match"):
        ask, prompt, match = question.stored_ask, question.stored_prompt, question.table.match
        ask["continues_turn"] = ask["kind"] in CONTINUE_A_TURN and match.state["phase"] != "final_swap"
        prompt["held"] = prompt["intro"]  # It names the gift, among words that choose nothing.
        for option in prompt["options"]:
            option.update(_data(option, match.game, match.state))
        question.save(update_fields=["stored_ask", "stored_prompt"])


def _data(option: dict[str, Any], game: str, state: dict[str, Any]) -> dict[str, Any]:
    target = option["move"]["target"]
    match option["move"]["action"]:
        case "steal" if game == "attic":
            return {"player": target, "card": state["laid"][state["round"]["holds"][target]]}
        case "swap" | "steal":
            shown = None if option["thing"] else re.search(r"gift #(\d+)$", option["label"])
            return {"player": target, "gift_number": int(shown[1]) if shown else None}
        case "open":
            return {"player": target} if game == "attic" else {"pile_number": int(target)}
        case "bring":
            return {"card": target}
        case "pick":
            return {"card": state["cards"][int(target) - 1]}
    return {}


class Migration(migrations.Migration):
    dependencies = [("conversation", "0002_plain_names"), ("notifications", "0002_plain_names")]

    operations = [migrations.RunPython(type_memos), migrations.RunPython(give_options_their_data)]
