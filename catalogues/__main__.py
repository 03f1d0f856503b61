import argparse
import sys

from django.conf import settings

from catalogues import files
from catalogues.source import marked_strings
from partyhost.languages import ENGLISH, LANGUAGES


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="./run catalogues",
        description="Updates each catalogue from the code, compiles it and lists what is wrong in it.",
    )
    parser.add_argument("--check", action="store_true", help="change nothing")
    only_check = parser.parse_args().check
    settings.configure()
    marked, faults = marked_strings(), list[str]()
    for language in LANGUAGES.values():
        if language is ENGLISH:
            continue
        if not only_check:
            files.update(language, marked)
        faults += files.faults(language, marked)
    if faults:
        sys.exit("\n".join([*faults, "Mend these in partyhost/locale, and run ./run catalogues."]))
    print(f"All {len(marked)} strings are translated and compiled.")


main()
