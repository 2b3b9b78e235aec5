"""Expressions, parsed by Jinja and run by us.

Jinja's sandbox bounds neither time nor memory, so its tree is turned into closures here, and only the kinds of node
below exist. No Python attribute is ever looked up.
"""

import inspect
import operator
import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.parser import Parser

from generator.base.problems import Mistake, shorten, suggest
from generator.expression.library import FILTERS, FUNCTIONS, TESTS
from generator.expression.scope import Scope
from generator.expression.values import as_integer, as_list, as_number, contains, equal, lookup
from generator.expression.weight import weight
from generator.model.data import Value
from generator.model.phrase import Literal, Phrase

Expression = Callable[[Scope], Value]

LONGEST = 1000
DEEPEST = 40
_PAIRS_PER_STEP = 20
_ENVIRONMENT = Environment()
_signature = cache(inspect.signature)
_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
}
LACKING: Value = frozenset()  # a number that a row has not: every comparison with it is false
_COMPARISONS: dict[str, Callable[[Value, Value], bool]] = {
    "eq": equal,
    "ne": lambda a, b: not equal(a, b),
    "lt": lambda a, b: as_number(a) < as_number(b),
    "lteq": lambda a, b: as_number(a) <= as_number(b),
    "gt": lambda a, b: as_number(a) > as_number(b),
    "gteq": lambda a, b: as_number(a) >= as_number(b),
    "in": lambda a, b: contains(b, a),
    "notin": lambda a, b: not contains(b, a),
}


@lru_cache(maxsize=4096)
def compile_expression(source: str) -> Expression:
    """An expression, with or without `{{ }}` around it."""
    source = source.strip()
    if source.startswith("{{") and source.endswith("}}"):
        source = source[2:-2].strip()
    too_long = Mistake("limit", "this expression is too long", "Split it up with `let` or `values`.")
    if len(source) > LONGEST:
        raise too_long
    try:
        parser = Parser(_ENVIRONMENT, source, state="variable")
        tree = parser.parse_expression()
        if not parser.stream.eos:
            raise TemplateSyntaxError(f"unexpected {parser.stream.current.value!r}", 1)
    except TemplateSyntaxError as error:
        hint = "Check its brackets and quotes. Compare with ==, and put a text in quotes: kind == 'case'."
        raise Mistake("bad-expression", f'cannot read "{shorten(source)}": {error.message}', hint) from error
    except (SyntaxError, ValueError):  # Jinja takes any script's digits for a number, and Python does not
        raise Mistake(
            "bad-expression", f'cannot read a number in "{shorten(source)}"', "Use the digits 0 to 9."
        ) from None
    except RecursionError:
        raise too_long from None
    if len(source) > DEEPEST and _depth(tree) > DEEPEST:
        raise too_long
    return _compile(tree)


def _depth(tree: nodes.Node) -> int:
    depth, level = 0, [tree]
    while level:
        depth, level = depth + 1, [child for node in level for child in node.iter_child_nodes()]
    return depth


def paid(scope: Scope, value: Value) -> Value:
    """Every value that an expression builds is paid for by its size, so none can double itself past the budget."""
    scope.budget.spend(weight(value, scope.budget.left))
    return value


def _compile(node: Any) -> Expression:
    match node:
        case nodes.Const(value=str(text)) if re.search("[\ud800-\udfff]", text):
            raise Mistake("bad-expression", "this escape is only half of a character", "Type the character itself.")
        case nodes.Const(value=value):
            constant = (
                as_number(value) if type(value) in (int, float) else Literal(value) if type(value) is str else value
            )
            return lambda _: constant
        case nodes.Name(name=name):
            return lambda scope: scope.lookup(name)
        case nodes.Getattr(node=nodes.Name(name=name), attr=attribute):
            return _attribute(lambda scope: scope.lookup(name, attribute), attribute)
        case nodes.Getattr():
            return _attribute(_compile(node.node), node.attr)
        case nodes.Getitem(arg=nodes.Slice() as ends):
            return _slice(_compile(node.node), ends)
        case nodes.Getitem():
            holder, key = _compile(node.node), _compile(node.arg)
            return lambda scope: lookup(holder(scope), key(scope))
        case nodes.List() | nodes.Tuple():
            items = [_compile(item) for item in node.items]
            return lambda scope: paid(scope, tuple(item(scope) for item in items))
        case nodes.Concat():
            items = [_compile(item) for item in node.nodes]
            return lambda scope: paid(scope, Phrase(tuple(item(scope) for item in items)))
        case nodes.CondExpr():
            test, then = _compile(node.test), _compile(node.expr1)
            otherwise = _compile(node.expr2 or nodes.Const(None))
            return lambda scope: then(scope) if test(scope) else otherwise(scope)
        case nodes.And():
            left, right = _compile(node.left), _compile(node.right)
            return lambda scope: left(scope) and right(scope)
        case nodes.Or():
            left, right = _compile(node.left), _compile(node.right)
            return lambda scope: left(scope) or right(scope)
        case nodes.Not():
            inner = _compile(node.node)
            return lambda scope: not inner(scope)
        case nodes.Neg() | nodes.Pos():
            return _arithmetic(node.operator, lambda _: 0, _compile(node.node))
        case nodes.BinExpr() if node.operator in _ARITHMETIC:
            return _arithmetic(node.operator, _compile(node.left), _compile(node.right))
        case nodes.Compare():
            return _comparison(node)
        case nodes.Filter():
            return _call("filter", FILTERS, node.name, _compile(node.node), node)
        case nodes.Test():
            return _call("test", TESTS, node.name, _compile(node.node), node)
        case nodes.Call(node=nodes.Name(name=name)):
            return _call("function", FUNCTIONS, name, lambda scope: scope, node)
    what = {nodes.Pow: '"**"', nodes.Call: "a method", nodes.Dict: "a dictionary"}.get(type(node), "this")
    hint = f"Use fields, arithmetic, comparisons, `if` and these filters: {', '.join(FILTERS)}."
    raise Mistake("bad-expression", f"{what} is not allowed in an expression", hint)


def _attribute(holder: Expression, key: str) -> Expression:
    return lambda scope: lookup(paid(scope, found) if isinstance(found := holder(scope), tuple) else found, key)


def _slice(holder: Expression, node: nodes.Slice) -> Expression:
    if node.step:
        raise Mistake("bad-expression", "a slice cannot have a step", "Write it as items[1:3].")
    ends = [_compile(end) if end else None for end in (node.start, node.stop)]
    return lambda scope: paid(scope, as_list(holder(scope))[slice(*(end and as_integer(end(scope)) for end in ends))])


def _arithmetic(symbol: str, left: Expression, right: Expression) -> Expression:
    operation = _ARITHMETIC[symbol]

    def calculate(scope: Scope) -> Value:
        try:
            return as_number(operation(as_number(left(scope)), as_number(right(scope))))
        except ZeroDivisionError:
            raise Mistake("bad-expression", "this divides by zero", "Test the divisor with `if` first.") from None

    return calculate


def _comparison(node: nodes.Compare) -> Expression:
    first = _compile(node.expr)
    steps = [(_COMPARISONS[operand.op], _compile(operand.expr)) for operand in node.ops]

    def compare(scope: Scope) -> bool:
        left = first(scope)
        for holds, expression in steps:
            right = paid(scope, expression(scope))
            if isinstance(left, (tuple, Phrase)):
                _pay_for_pairs(scope, left, right)
            if left is LACKING or right is LACKING or not holds(left, right):
                return False
            left = right
        return True

    return compare


def _pay_for_pairs(scope: Scope, one: Value, other: Value) -> None:
    """For work that sets each part of one value beside each part of another."""
    most = scope.budget.left * _PAIRS_PER_STEP
    scope.budget.spend(weight(one, most) * weight(other, most) // _PAIRS_PER_STEP)


def _call(kind: str, known: Mapping[str, Callable[..., Value]], name: str, first: Expression, node: Any) -> Expression:
    if name not in known:
        raise Mistake("unknown-name", f'unknown {kind} "{name}"', suggest(name, known))
    function = known[name]
    arguments = [first, *(_compile(argument) for argument in node.args)]
    keywords = {keyword.key: _compile(keyword.value) for keyword in node.kwargs}
    try:
        if node.dyn_args or node.dyn_kwargs:
            raise TypeError("* is not allowed")
        _signature(function).bind(*arguments, **keywords)
    except TypeError as error:
        raise Mistake("bad-expression", f'wrong use of "{name}": {error}', "See docs/layouts.md for its use.") from None

    def call(scope: Scope) -> Value:
        values = [paid(scope, argument(scope)) for argument in arguments]
        named = {key: value(scope) for key, value in keywords.items()} if keywords else {}
        if name == "where" and isinstance(wanted := named.get("wanted", values[-1]), tuple | Phrase):
            _pay_for_pairs(scope, values[0], wanted)
        return paid(scope, function(*values, **named))

    return call
