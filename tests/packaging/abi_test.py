"""The check of the ABI fails on each kind of break, and passes each addition that is allowed."""

import contextlib
import io
import re
import tempfile
import unittest
from pathlib import Path

from abi import broken, check, command_facts
from abi_library import library_facts
from programs import BUILD, ROOT, main, output, public_functions

HEADER = (ROOT / "include" / "cgt.h").read_text()
COMMENT = re.compile(r"(?s) */\*\*<.*?\*/")

# Each change is a pattern, its replacement, and the subject of a fact that it must break.
BREAKS = [
    (r"bool cgt_nim_wins\(.*;", "", "function cgt_nim_wins"),
    (r"(cgt_divisor_wins\()long long", r"\1unsigned long long", "function cgt_divisor_wins"),
    (r"(cgt_one_each_wins\()const ", r"\1", "function cgt_one_each_wins"),
    (r"(\(\*cgt_writer\)\(.*)\);", r"\1, bool last);", "typedef cgt_writer"),
    (r"(    long long first;\n)(    long long last;\n)", r"\2\1", "member cgt_coin_span.first"),
    (r"(    unsigned long long states;\n)(.*work;\n)", r"\2\1", "member cgt_usage.work"),
    (r"unsigned long long threads;", "unsigned threads, more;", "member cgt_options.threads"),
    (r"unsigned (\(\*difficulty\))", r"bool \1", "member cgt_rules.difficulty"),
    (r"(bool outcomes_only;)", r"\1 bool in_padding;", "member cgt_summary.fitted"),
    (r"\} cgt_answer;", r"bool more;\n\g<0>", "struct cgt_answer"),
    (r"CGT_ERROR_CYCLE = \d+", "CGT_ERROR_CYCLE = 99", "enumerator CGT_ERROR_CYCLE"),
    (r"CGT_MURLOC_PLANT = 5", "CGT_MURLOC_PLANT = 6", "enumerator CGT_MURLOC_PLANT"),
    (r"(define CGT_DYADIC_TEXT_SIZE) .*", r"\1 999", "macro CGT_DYADIC_TEXT_SIZE"),
    (r"(sizeof\(cgt_options\), .*)0 \}", r"\g<1>4 }", "macro CGT_OPTIONS_INIT"),
]
ADDITIONS = [
    (r"bool cgt_nim_wins\(.*;", r"\g<0> bool cgt_novel_wins(void);"),
    (r"\n\} cgt_status;", r", CGT_ERROR_NOVEL = 99\g<0>"),
    (r"(sizeof\(cgt_options\), .*) \}", r"\1, NULL }"),
    (r"(define CGT_VERSION) .*", r'\1 "9.9.9"\n#define CGT_NOVEL 1'),
    *((rf"\}} cgt_{name};", r"void *novel;\n\g<0>")
      for name in ("usage", "options", "rules", "summary")),
]


def subjects(breaks):
    return {fact.partition(": ")[0] for fact, _ in breaks}


class Abi(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.recorded = cls.facts()

    @classmethod
    def facts(cls, changes=(), compiler="gcc", hidden=None, soname="libcgt.so.0"):
        """The facts about a changed header, and a library with a symbol for each function."""
        text = COMMENT.sub("", HEADER)
        for pattern, replacement, *_ in changes:
            text, count = re.subn(pattern, replacement, text, count=1)
            assert count, f"cgt.h has no {pattern}"
        header, library = cls.scratch / "cgt.h", cls.scratch / "stub.so"
        header.write_text(text)
        stubs = "".join(f"char {name};" for name in public_functions(header) if name != hidden)
        output("cc", "-shared", f"-Wl,-soname,{soname}", "-xc", "-", "-o", library, stdin=stubs)
        return library_facts(header, library, [compiler])

    def test_each_break_is_found(self):
        found = subjects(broken(self.recorded, self.facts(BREAKS)))
        self.assertEqual([subject for *_, subject in BREAKS if subject not in found], [])

    def test_the_library_must_keep_its_symbols_and_its_name(self):
        facts = self.facts(hidden="cgt_mex", soname="libcgt.so.1")
        self.assertEqual(subjects(broken(self.recorded, facts)), {"function cgt_mex", "soname"})

    def test_additions_pass(self):
        facts = self.facts(ADDITIONS)
        self.assertEqual(broken(self.recorded, facts), [])
        self.assertEqual(len(facts), len(self.recorded) + 7)

    def test_the_compiler_does_not_matter(self):
        self.assertEqual(self.facts(compiler="clang"), self.recorded)

    def test_a_command_a_game_or_a_flag_that_goes_fails_the_check(self):
        facts = command_facts(BUILD / "bin" / "cgt")
        record = self.scratch / "command.txt"
        record.write_text("\n".join(facts))
        with contextlib.redirect_stdout(io.StringIO()):
            self.assertTrue(check(record, [*facts, "cgt solve novel"]))
            for gone in "cgt heap", "cgt solve nim", "cgt --help", "cgt solve --max-memory=VALUE":
                self.assertFalse(check(record, [fact for fact in facts if fact != gone]), gone)


if __name__ == "__main__":
    main()
