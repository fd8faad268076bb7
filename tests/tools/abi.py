"""Records what the library and the command promise, and checks that they keep it.

Usage: abi.py record|check LIBRARY COMMAND

A promise is a list of facts, one a line. It is kept while each recorded fact still holds, so the
facts are worded to stay true under the additions that are allowed, and under no other change.
"""

import re
import sys
from pathlib import Path

from abi_library import library_facts
from programs import ROOT, output

RECORDS = ROOT / "tests" / "abi"


def command_facts(command):
    """The subcommands, their games or operations, and their flags, from the man page."""
    page = output(command, "--man-page").replace("\\&", "").replace("\\-", "-")
    facts = []
    for section in page.split("\n.SH "):
        title = section.partition("\n")[0]
        call = title if title.startswith("cgt ") else "cgt"
        facts.append(call)
        for name, operands in re.findall(r"(?m)^\.TP\n\.B (\S+)(.*)", section):
            takes_value = name.startswith("--") and operands
            facts.append(f"{call} {name}=VALUE" if takes_value else f"{call} {name}")
    return sorted(set(facts))


def broken(recorded, facts):
    """The recorded facts that do not hold, each with what has taken its place, if anything."""
    current = {fact.partition(": ")[0]: fact for fact in facts}
    return [(fact, current.get(fact.partition(": ")[0])) for fact in recorded if fact not in facts]


def check(path, facts):
    recorded = path.read_text().splitlines()
    breaks = broken(recorded, facts)
    for promised, found in breaks:
        print(f"promised  {promised}\n   found  {found or 'nothing'}")
    if added := len(set(facts) - set(recorded)) - sum(bool(found) for _, found in breaks):
        print(f"{added} facts are new; `make abi` adds them to {path.name}")
    print(f"abi/{path.stem}: {len(recorded) - len(breaks)} passed, {len(breaks)} failed")
    return bool(recorded) and not breaks


def main(action, library, command):
    promises = {
        RECORDS / "library.txt": library_facts(ROOT / "include" / "cgt.h", Path(library)),
        RECORDS / "command.txt": command_facts(command),
    }
    if action == "record":
        for path, facts in promises.items():
            path.write_text("".join(f"{fact}\n" for fact in facts))
    elif not all([check(path, facts) for path, facts in promises.items()]):
        sys.exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
