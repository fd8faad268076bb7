"""The public ABI as facts, each of the form "subject: what holds of it".

abidw reads the types from a probe that includes only the header, so private types stay opaque and
the library's own compiler flags do not matter. Its XML is not kept, since that varies with the
compiler, and abidiff cannot allow a member at the end of a struct without hiding other changes.
"""

import os
import re
import shlex
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from programs import output, public_functions

CC = shlex.split(os.environ.get("CC", "cc"))


class Types:
    """The types in abidw's XML."""

    def __init__(self, corpus):
        self.by_id = {node.get("id"): node for node in corpus.iter() if node.get("id")}

    def target(self, node):
        return self.by_id[node.get("type-id")]

    def of(self, node):
        """The type that a node refers to, spelt alike whatever the compiler."""
        node = self.target(node)
        if node.tag == "pointer-type-def":
            return f"{self.of(node)}*"
        if node.tag == "qualified-type-def":
            return self.of(node) + "".join(f" {q}" for q in ("const", "volatile") if node.get(q))
        if node.tag == "array-type-def":
            return self.of(node) + "".join(f"[{r.get('length')}]" for r in node.iter("subrange"))
        if node.tag == "function-type":
            parameters = (self.of(p) if p.get("type-id") else "..." for p in node.iter("parameter"))
            return f"{self.of(node.find('return'))} ({', '.join(parameters)})"
        words = node.get("name").replace("_Bool", "bool").split()
        words = [word for word in words if word != "int"] or words
        return " ".join(sorted(words, key=lambda word: word != "unsigned"))

    def size(self, node):
        return int(node.get("size-in-bits")) // 8


def read_probe(header, functions, compiler):
    # A pointer to each function gives its type, with no need of a definition.
    source = f'#include "{header}"\n' + "".join(f"__typeof__({f}) *probe_{f};\n" for f in functions)
    with tempfile.TemporaryDirectory() as scratch:
        probe = Path(scratch, "probe.so")
        output(*compiler, "-std=c99", "-gdwarf-4", "-fno-eliminate-unused-debug-types", "-shared",
               "-fPIC", "-x", "c", "-", "-o", probe, stdin=source)
        return ElementTree.fromstring(output("abidw", "--load-all-types", probe))


def growing_structs(header):
    """The structs whose comments say that later releases may add members."""
    structs = re.findall(r"(?s)(/\*\*(?:(?!\*/).)*\*/\ntypedef struct (\w+) \{.*?\n\})",
                         header.read_text())
    return {name for text, name in structs if re.search(r"\badd[\s*]+members", text)}


def struct_facts(types, struct, grows):
    name, members = struct.get("name"), struct.findall("data-member")
    shape = "may grow" if grows else f"{types.size(struct)} bytes, {len(members)} members"
    yield f"struct {name}: {shape}"
    for index, member in enumerate(members):
        field, offset = member.find("var-decl"), int(member.get("layout-offset-in-bits", 0)) / 8
        yield f"member {name}.{field.get('name')}: #{index} at {offset:g}, {types.of(field)}"


def enum_facts(types, enum):
    name = enum.get("name") if enum.get("name").startswith("cgt_") else None
    if name:
        yield f"enum {name}: {types.size(types.target(enum.find('underlying-type')))} bytes"
    for item in enum.iter("enumerator"):
        yield f"enumerator {item.get('name')}: {item.get('value')} in {name or 'no type'}"


def macro_facts(header, compiler):
    for name, body in re.findall(r"(?m)^#define (CGT_\S+) *(.*)",
                                 output(*compiler, "-dM", "-E", header)):
        # An initialiser gains a zero with each new member, which C would supply anyway.
        body = re.sub(r"(,(0|NULL|false))+\}$", "}", body.replace(" ", ""))
        if name != "CGT_H":
            yield f"macro {name}: {'defined' if name.startswith('CGT_VERSION') else body}"


def library_facts(header, library, compiler=CC):
    exported = output("nm", "-D", "--defined-only", library).split()
    soname = re.search(r"\(SONAME\).*\[(.*)\]", output("readelf", "-d", library))[1]
    functions = [name for name in public_functions(header) if name in exported]
    corpus = read_probe(header, functions, compiler)
    types, growing = Types(corpus), growing_structs(header)
    facts = [f"soname: {soname}", *macro_facts(header, compiler)]
    for node in corpus.iterfind("abi-instr/*[@name]"):
        name = node.get("name")
        if node.tag == "var-decl":
            facts.append(f"function {name.removeprefix('probe_')}: {types.of(types.target(node))}")
        elif node.tag == "enum-decl":
            facts += enum_facts(types, node)
        elif name.startswith("cgt_") and node.tag == "typedef-decl":
            facts.append(f"typedef {name}: {types.of(node)}")
        elif name.startswith("cgt_") and node.find("data-member") is not None:
            facts += struct_facts(types, node, name in growing)
    return sorted(set(facts))
