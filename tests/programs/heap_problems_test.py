"""The heap problems against their rules, and at their judges' limits."""

import random
import unittest
from functools import lru_cache, reduce
from itertools import count, product
from operator import xor

from programs import BUILD, main, output, run

EXAMPLES = BUILD / "examples"


def mex(values):
    return next(value for value in count() if value not in values)


def line(numbers):
    return f"{len(numbers)} {' '.join(map(str, numbers))}\n"


def search(moves):
    """Who wins, from the rules alone."""
    @lru_cache(maxsize=None)
    def wins(position):
        return not all(map(wins, moves(position)))
    return wins


def takes(heaps):
    for i, heap in enumerate(heaps):
        for left in range(heap):
            yield tuple(sorted((*heaps[:i], left, *heaps[i + 1:])))


def takes_and_splits(heaps):
    yield from takes(heaps)
    for i, heap in enumerate(heaps):
        for part in range(1, heap):
            yield tuple(sorted((*heaps[:i], part, heap - part, *heaps[i + 1:])))


def steps_down(stairs):
    for i in range(1, len(stairs)):
        for balls in range(1, stairs[i] + 1):
            yield (*stairs[:i - 1], stairs[i - 1] + balls, stairs[i] - balls, *stairs[i + 1:])


def rows(cases):
    return "".join(f"{' '.join(map(str, case))}\n" for case in cases)


class HeapProblems(unittest.TestCase):
    def answers(self, name, text, wins, won, lost):
        expected = [won if win else lost for win in wins]
        self.assertEqual(set(expected), {won, lost})
        self.assertEqual(output(EXAMPLES / name, stdin=text).splitlines(), expected, name)

    def test_lists_of_heaps_follow_their_rules(self):
        for name, moves, sizes, longest, *words in (
            ("nim_game_i", takes, range(1, 8), 3, "first", "second"),
            ("nim_or_not_nim", takes_and_splits, range(1, 9), 3, "Alice", "Bob"),
            ("stair_game", steps_down, range(3), 5, "first", "second"),
        ):
            cases = [case for n in range(1, longest + 1) for case in product(sizes, repeat=n)]
            text = f"{len(cases)}\n" + "".join(map(line, cases))
            self.answers(name, text, map(search(moves), cases), *words)

    def test_brave_game_follows_its_rules(self):
        wins = search(lambda at: ((left, at[1]) for left in range(max(at[0] - at[1], 0), at[0])))
        cases = list(product(range(1, 31), repeat=2))
        text = f"{len(cases)}\n{rows(cases)}"
        self.answers("brave_game", text, map(wins, cases), "first", "second")

    def test_fibonacci_nim_follows_its_rules(self):
        wins = search(lambda at: ((at[0] - take, 2 * take) for take in range(1, min(at) + 1)))
        heaps = range(1, 150)
        self.answers("fibonacci_nim", rows([heaps, [0]]), (wins((n, n - 1)) for n in heaps),
                     "First win", "Second win")

    def test_fibonacci_again_at_its_limits(self):
        moves, values, draw = [1, 2], [], random.Random(4).randint
        while moves[-1] < 1000:
            moves.append(moves[-1] + moves[-2])
        for n in range(1001):
            values.append(mex({values[n - move] for move in moves if move <= n}))
        cases = [(n, draw(1, 1000), draw(1, 1000)) for n in range(1, 1001)]
        self.answers("fibonacci_again", rows([*cases, (0, 0, 0)]),
                     (values[a] ^ values[b] ^ values[c] for a, b, c in cases), "Fibo", "Nacci")

    def test_s_nim_at_its_limits(self):
        draw, text, answers = random.Random(1).sample, "", ""
        for most in (150, 10000):
            moves, values = draw(range(1, most + 1), 100), []
            for n in range(10001):
                values.append(mex({values[n - move] for move in moves if move <= n}))
            sums = [draw(range(10001), 100) for _ in range(100)]
            for heaps in sums[::2]:
                total = reduce(xor, (values[heap] for heap in heaps[1:]))
                heaps[0] = values.index(total) if total in values else 10000
            text += line(moves) + "100\n" + "".join(map(line, sums))
            answers += "".join("LW"[reduce(xor, (values[h] for h in s)) > 0] for s in sums) + "\n"
        self.assertEqual(output(EXAMPLES / "s_nim", stdin=text + "0\n"), answers)

    def test_stick_game_at_its_limits(self):
        n, draw = 10**6, random.Random(2).sample
        moves = [1] + draw(range(2, 200), 49) + draw(range(200, n + 1), 50)
        found = "L" + output(EXAMPLES / "stick_game", stdin=f"{n} {line(moves)}").strip()
        lost = int(found[::-1].translate(str.maketrans("LW", "10")), 2)
        won = reduce(lambda bits, move: bits | lost << move, moves, 0)
        # Only one set of lost heaps has the others, and no more, one move above it.
        self.assertTrue(len(found) == n + 1 and lost == ~won % 2**(n + 1))

    def test_grundys_game_at_its_limits(self):
        values = []
        for n in range(1300):
            values.append(mex({values[a] ^ values[n - a] for a in range(1, (n + 1) // 2)}))
        heaps = [*range(1, 1300), *random.Random(3).sample(range(1300, 10**6), 98700), 10**6]
        # No lost heap above 1222 is known.
        answers = ["first" if n >= 1300 or values[n] else "second" for n in heaps]
        self.assertTrue(output(EXAMPLES / "grundys_game", stdin=line(heaps)).split() == answers)

    def test_bad_input(self):
        for name, text, cause in (
            ("s_nim", "2 0 5 1 1 3", "at least 1"), ("s_nim", "1 2 1 1 -3", "negative"),
            ("s_nim", "1 2 1 2 3", "ends where a heap"), ("stick_game", "5 2 1", "ends where"),
            ("stick_game", "5 1 0", "at least 1"), ("stick_game", "5 1 1 1", "after the last"),
            ("grundys_game", "1 x", "whole number"), ("grundys_game", "1", "ends where a heap"),
            ("grundys_game", f"1 {10**18}", "fixed limit"),
        ):
            done = run(EXAMPLES / name, stdin=text)
            self.assertEqual((done.returncode, done.stdout), (2, ""), text)
            self.assertIn(cause, done.stderr)


if __name__ == "__main__":
    main()
