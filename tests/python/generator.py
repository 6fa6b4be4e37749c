"""Seeded programs in Monty's language, with few enough draws for every run to be tried."""
import random
import re

# Each <type> in a pattern is filled with an expression of that type, and each <$type> with a variable.
EXPRESSIONS = {
    "int": [
        "(<int> + <int>)", "(<int> - <int>)", "(<int> * <int> % 97)", "(<int> // <nonzero>)", "(<int> % <nonzero>)",
        "-<int>", "abs(<int>)", "(<int> % 5) ** 2", "(<int> & <int>)", "(<int> ^ <int>)",
        "(<int> if <bool> else <int>)", "(<int> or <int>)", "(<int> and <int>)", "len(<list>)", "len(<set>)",
        "len(set(<list>))", "len(<str>)", "sum(<list>)", "max(<int>, <int>)", "min(<list>, default=<int>)",
        "max(<list> + [0], key=lambda v: v % 3)", "round(<float>)", "int(<float>)", "math.floor(<float>)",
        "<list>.count(<int>)", "(<list> + [1, 2])[<index>]", "(<bool> + <bool>)", "<dict>.get(<int>, <int>)",
        "sum(v * <int> for v in <list> if v != <int>)", "max(v + 1 for v in [<int>, <int>])", "helper(<int>)",
        "helper(<int>, b=<int>)", "depth(<int> % 4)", "bump()", "TOTAL", "LIMIT", "divmod(<int>, <nonzero>)[1]",
        "(lambda v: v + <$int>)(<int>)", "Counter(<list>)[<int>]", "len([v for v in <set> if v > <int>])",
        "<str>.find('a')",
    ],
    "float": [
        "(<int> / <nonzero>)", "(<float> + <int>)", "(<float> * 0.3)", "(<float> - <float>)", "(<float> // 0.7)",
        "(<float> % -1.5)", "round(<float>, 1)", "math.sqrt(abs(<float>))", "float(<int>)", "abs(<float>)",
    ],
    "bool": [
        "(<int> < <int>)", "(<int> == <int>)", "(<int> != <int>)", "(<float> >= <int>)", "(<int> <= <int> < <int>)",
        "(not <bool>)", "(<bool> and <bool>)", "(<bool> or <bool>)", "(<int> in <list>)", "(<int> not in <set>)",
        "(<int> in <dict>)", "(<list> < <list>)", "(<list> == <list>)", "(<set> <= <set>)", "(<str> > <str>)",
        "(<str> in <str>)", "any(v > <int> for v in <list>)", "all(v != <int> for v in <set>)", "bool(<list>)",
        "(<$list> is <$list>)", "(<dict> == <dict>)",
    ],
    "list": [
        "[<int>, <int>]", "(<list> + <list>)[:9]", "(<list> * (<int> % 3))[:9]", "<list>[<index>:]", "<list>[:<index>]",
        "<list>[::-1]", "<list>[<index>::2]", "sorted(<list>)", "sorted(<set>, reverse=True)", "list(<set>)",
        "list(<set>)", "sorted(<list>, key=lambda v: -v % 4, reverse=<bool>)", "list(range(<int> % 5))",
        "list(range(<int> % 9, -2, -3))", "[v + <int> for v in <list>]", "[v for v in <list> if <bool>]",
        "[v * w for v, w in zip(<list>, <list>)]", "[v + w for v, w in enumerate(<list>, 1)]", "list(reversed(<list>))",
        "list(<dict>)", "list(<dict>.values())", "[v + w for v in range(2) for w in <list>[:3]]", "SHARED",
        "[v for v, w in Counter(<list>).most_common(2)]",
    ],
    "set": [
        "set(<list>)", "{<int>, <int>, <int>}", "(<set> | <set>)", "(<set> & <set>)", "(<set> - <set>)",
        "(<set> ^ <set>)", "{v * 8 for v in <list>}", "<set>.union(<list>)", "<set>.difference(<list>)",
        "<set>.intersection(<list>)", "<set>.copy()", "set(<dict>)", "set(range(<int> % 7, 70, 8))",
        "{<small>, 16, <small>, 8, 24, <small>}",
    ],
    "dict": [
        "{<int>: <int>, <int>: <int>}", "{v: v + <int> for v in <list>}", "dict(zip(<list>, <list>))", "<dict>.copy()",
    ],
    "str": [
        "str(<int>)", "str(<float>)", "(<str> + <str>)[:12]", "<str>[::-1]", "<str>.upper()",
        "'-'.join(str(v) for v in <list>)", "('%d|%5.2f' % (<int>, <float>))", "'{:>4}{:.1%}'.format(<int>, <float>)",
        "<str>.replace('a', 'bb')[:12]", "f'{<$int>:03d} {<$float>:.2f} {<$list>}'", "<str>.strip('a1')",
    ],
}
LEAVES = {
    "int": ["<small>", "<small>", "<$int>", "<$int>"], "float": ["0.5", "-2.25", "0.1", "<$float>"],
    "bool": ["True", "False", "<$bool>"], "list": ["[]", "[3, 1, 2]", "<$list>", "<$list>"],
    "set": ["set()", "{1, 9, 17}", "<$set>", "<$set>"], "dict": ["{}", "<$dict>"], "str": ["'ab'", "''", "<$str>"],
    "nonzero": ["2", "3", "-4", "7"], "index": ["0", "1", "-1", "-2"], "small": [str(n) for n in range(-3, 12)],
}
DRAWS = {
    "int": [
        "randint(0, 2)", "randrange(2)", "randrange(1, 9, 4)", "choice([1, 8, 8])", "choices([2, 5], [0.1, 0.3])[0]",
    ],
    "bool": ["(random() < 0.3)", "(1 / 3 <= random())", "(0.2 < random() < 0.5)"],
    "list": ["sample([4, 12, 6], 2)", "choices([0, 8], k=2)"], "str": ["choice('ab')"],
}
# A tuple is never assigned to one name twice: CPython 3.11.2 stores those in the wrong order.
STATEMENTS = [
    "<$int> = <int>", "<$int> += <int>", "<$int> -= <int>", "<$float> = <float>", "<$bool> = <bool>",
    "<$list> = <list>", "<$set> = <set>", "<$dict> = <dict>", "<$str> = <str>", "b, a = <int>, <int>",
    "<$int> = <$int> = <int>", "<$int>, <$int> = divmod(<int>, 3)", "<$list>.append(<int>)", "<$list> += <list>[:2]",
    "<$list>.insert(<index>, <int>)", "<$list>.sort()", "<$list>.reverse()", "<$list>[<index>:] = <list>",
    "del <$list>[:1]", "SHARED[<index>] += <int>", "<$set>.add(<int>)", "<$set>.discard(<int>)", "<$set> |= <set>",
    "<$set> -= <set>", "<$set> &= <set>", "<$set> ^= <set>", "<$set>.update(<list>)", "if s: a = s.pop()",
    "<$dict>[<int>] = <int>", "<$dict>.pop(<int>, 0)", "print(<int>, <str>)", "<$dict>.setdefault(<int>, <int>)",
    "TABLE[<int> % 3] = <int>",
]
RISKY = ["<$list>.remove(<int>)", "<$int> = <$list>.pop()", "<$int> = 6 // <int>", "<$int> = d[<int>]", "assert <bool>"]
BLOCKS = [
    "if <bool>:", "if <bool>:", "for <$int> in range(<int> % 3):", "for <$int> in <list>[:3]:",
    "for a, b in list(d.items())[:2]:",
]
VARIABLES = {"int": "abc", "float": "x", "bool": "pq", "list": "mn", "set": "st", "dict": "d", "str": "z"}

FRAME = """import math
from collections import Counter
from random import *
LIMIT = 4
TOTAL = 0
SHARED = [5, 6]
TABLE = {{0: 1}}
def helper(a, b=LIMIT):
    return a * 2 - b
def depth(n):
    here = [n]
    return 0 if n == 0 else depth(n - 1) + here[0]
def bump():
    global TOTAL
    TOTAL += 1
    return TOTAL
def trial():
    global TOTAL
    TOTAL, SHARED[:] = 0, [5, 6]
    TABLE.clear()
    TABLE[0] = 1
    a, b, c, x, p, q = 1, {first}, 5, 1.5, True, False
    m, n, s, t, d, z = [2, 7], [9], {{3, 11}}, {{4}}, {{1: 2}}, 'a'
{body}
    return repr(({kept}, SHARED, TABLE))
"""


class Generator:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.draws_left = 2

    def fill(self, pattern, depth):
        def part(match):
            kind = match[1]
            if kind[0] == "$":
                return self.random.choice(VARIABLES[kind[1:]])
            if kind in DRAWS and self.draws_left and self.random.random() < 0.06:
                self.draws_left -= 1
                return self.random.choice(DRAWS[kind])
            deeper = kind in EXPRESSIONS and self.random.random() < 0.3 * depth
            return self.fill(self.random.choice((EXPRESSIONS if deeper else LEAVES)[kind]), depth - 1)

        return re.sub(r"<(\$?[a-z]+)>", part, pattern)

    def block(self, size, level, in_loop=False):
        lines, indent = [], "    " * level
        for _ in range(size):
            chance = self.random.random()
            if chance < 0.2 and level < 3:
                head = self.random.choice(BLOCKS)
                lines += [indent + self.fill(head, 2), *self.block(2, level + 1, in_loop or head.startswith("for"))]
                if self.random.random() < 0.4:
                    lines += [indent + "else:", *self.block(1, level + 1, in_loop)]
            elif chance < 0.35 and in_loop:
                lines.append(indent + self.fill("if <bool>: " + self.random.choice(["break", "continue"]), 2))
            else:
                lines.append(indent + self.fill(self.random.choice(RISKY if chance > 0.98 else STATEMENTS), 3))
        return lines


def generate(seed):
    generator = Generator(seed)
    body = "\n".join(generator.block(8, 1))
    # Leaving some variables out of the outcome gives the solver something to drop.
    kept = ", ".join(generator.random.sample("abcxpqmnstdz", 8))
    return FRAME.format(first=generator.random.choice(DRAWS["int"]), body=body, kept=kept)
