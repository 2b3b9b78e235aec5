import pytest
from support import where, words


def shown(game, expression):
    game.rows(
        "- {id: a, title: Alpha, cost: 3, tags: [x, y]}\n- {id: b, title: Beta, cost: 4, copies: 2, tags: [y, z]}"
    )
    game.fields("{cost: integer, tags: {type: name, list: yes}}")
    return game.write("layouts/needs.yaml", f"front:\n  text: |\n    {expression}\n")


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        ("{{ cost * reward + 1 }} and {{ 7 // 2 }} and {{ 7 / 2 }} and {{ 6 / 2 }}", "16 and 3 and 3.5 and 3"),
        ("{{ 'dear' if 2 < cost <= 3 else 'cheap' }}", "dear"),
        ("{{ title ~ '!' }} {{ row['title'] }} {{ needs.b.title }} {{ needs[-1] }}", "Alpha! Alpha Beta Beta"),
        ("{{ needs | sum('cost') }} {{ needs | max('cost') }} {{ min(cost, 2) }}", "7 4 2"),
        ("{{ count('needs') }} {{ needs | length }} {{ pieces('needs') | sum('cost') }}", "3 2 11"),
        ("{{ needs | where('tags', 'z') }}; {{ needs | map('tags') | flatten | unique }}", "Beta; x, y, z"),
        ("{{ needs | sort('cost') | reverse | map('id') | join('/') }}", "b/a"),
        ("{{ range(1, 4) }} {{ range(9)[2:4] }}", "1, 2, 3 2, 3"),
        ("{{ 2024 }} {{ 4200 | grouped }} {{ 12000 }} {{ cost | signed }} {{ -cost }}", "2024 4,200 12,000 +3 −3"),
        ("{{ 2.5 | round }} {{ 2.9 | int }} {{ -2 | abs }} {{ 'a b c' | words }}", "3 2 2 3"),
        ("{{ text | default('none') }} {{ text is none }} {{ cost is odd }} {{ 'x' in tags }}", "none yes yes yes"),
    ],
)
def test_expressions(game, expression, text):
    assert words(shown(game, expression).front()) == text


@pytest.mark.parametrize(
    ("expression", "said"),
    [
        ("{{ titel }}", '"title"'),
        ("{{ row.cots }}", '"cost"'),
        ("{{ cost | lenght }}", '"length"'),
        ("{{ title.upper() }}", "a method is not allowed"),
        ("{{ title.__class__ }}", "has no"),
        ("{{ row['__dict__'] }}", "unknown name"),
        ("{{ lipsum() }}", "unknown function"),
        ("{{ title | attr('x') }}", "unknown filter"),
        ("{{ 9 ** 9 ** 9 }}", "is not allowed"),
        ("{{ 'a' * 999999999 }}", "a number is needed"),
        ("{{ '%999999999s' % 1 }}", "a number is needed"),
        ("{{ 999999999999 * 999999999999 }}", "too large"),
        ("{{ 1 / 0 }}", "zero"),
        ("{{ title == 3 }}", "can never equal"),
        ("{{ title > 3 }}", "declare that field"),
        ("{{ needs[5] }}", "no item 5"),
        ("{{ range(1, 2, 3, 4) }}", "wrong use"),
        ("{{ range(999999999999) }}", "steps"),
        ("{% for x in needs %}{% endfor %}", "for:"),
        ("[{{ id }}]", "icon node"),
        ("{{ cost", "never closed"),
        ("{{ cost = 3 }}", "=="),
        ("{{ " + "(" * 400 + "1" + ")" * 400 + " }}", "too long"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_not_allowed_is_an_error_at_its_line(game, expression, said):
    problem = shown(game, expression).problem()
    assert (problem["file"], problem["line"]) == ("layouts/needs.yaml", 2)
    assert said in problem["message"] + problem["hint"]


def test_nested_loops_share_one_budget(game):
    game.layout("""
        front:
          column:
            - for: a in range(300)
              column:
                - for: b in range(300)
                  column: [{for: c in range(300), space: 0}]
    """)
    assert game.problem()["code"] == "limit"


@pytest.mark.parametrize("doubling", ["{{ v%d }}{{ v%d }}", "{{ [v%d, v%d] }}", "{{ v%d ~ v%d }}"])
def test_a_value_cannot_double_itself_past_the_budget(game, doubling):
    names = "".join(f'  v{n + 1}: "{doubling % (n, n)}"\n' for n in range(60))
    assert game.layout(f'let:\n  v0: x\n{names}front: {{text: "{{{{ v60 }}}}"}}').problem()["code"] == "limit"


def test_a_part_that_uses_itself_is_refused(game):
    game.layout("parts:\n  again: {column: [use: again, use: again]}\nfront: {use: again}")
    assert where(game.problem()) == ("layouts/needs.yaml", 2, "limit")


def test_content_is_never_run_as_a_template(game):
    text = "<A> & {{ 7*7 }} {% raw %} {{cycler}}"
    assert text in words(game.rows(f"- text: '{text}'").front())
