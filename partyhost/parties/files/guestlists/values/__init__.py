"""Recognising one kind of value in what was typed: a name, a contact, a street, a birthday or an answer."""
