"""Games that pass a limit which is only found by counting. The other limits are checked before the work."""

_GAME = "format: 1\ntitle: Benchmark\nlanguage: en\ncomponents:\n  cards: {{kind: cards, data: {}}}\n"
_ONE_CARD = _GAME.format("[{title: a}]")

# The files of each, by the limit.
PAST_A_LIMIT = {
    "1,000,000 YAML values": {"game.yaml": _GAME.format("a.yaml"), "a.yaml": "- {a: b, c: d}\n" * 250_000},
    "50,000 pieces, in YAML": {
        "game.yaml": _GAME.format("a.yaml"),
        "a.yaml": "".join(f"- title: Card {n}\n  text: Words\n" for n in range(60_000)),
    },
    "50,000 pieces, in CSV": {
        "game.yaml": _GAME.format("a.csv"),
        "a.csv": "title,text\n" + "".join(f"Card {n},Words\n" for n in range(150_000)),
    },
    "250,000 rows, made with `from`": {
        "game.yaml": _ONE_CARD
        + "tables:\n  t0: {from: {for: n in range(45000)}}\n"
        + "".join(f"  t{n}: {{from: {{table: t0}}}}\n" for n in range(1, 9))
    },
    "2,000,000 steps": {
        "game.yaml": _ONE_CARD
        + "values:\n  a0: '[1]'\n"
        + "".join(f"  a{n + 1}: '[a{n}, a{n}] | flatten'\n" for n in range(40))
    },
}
