"""Puts the recorder's hooks into a program's tree, and lists their sites as recording.ts does."""

import ast
from collections.abc import Iterator
from typing import Literal

Kind = Literal["plain", "branch", "guard", "loop", "function"]

JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)
SIMPLE = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Delete)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
SIGNS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}


def hook(name: str, *given: ast.expr | int) -> ast.expr:
    arguments = [ast.Constant(one) if isinstance(one, int) else one for one in given]
    return ast.Call(ast.Name(f"flipbeam_{name}", ast.Load()), arguments, [])


def name_of(node: ast.AST) -> str | None:
    """An attribute of `self` counts as a variable."""
    if isinstance(node, ast.Attribute) and name_of(node.value) == "self":
        return f"self.{node.attr}"
    return node.id if isinstance(node, ast.Name) else None


def root_of(node: ast.AST) -> str | None:
    return root_of(node.value) if isinstance(node, ast.Subscript) else name_of(node)


def mentions(node: ast.AST, hidden: frozenset[str] = frozenset()) -> Iterator[tuple[str, ast.AST]]:
    """In the order written, without the names that a comprehension or a lambda has for itself."""
    if name := name_of(node):
        if name not in hidden:
            yield name, node
    elif not isinstance(node, (*DEFINITIONS, ast.Lambda)):
        own = [name for one in getattr(node, "generators", []) for name, _ in mentions(one.target)]
        for child in ast.iter_child_nodes(node):
            yield from mentions(child, hidden | frozenset(own))


def is_stored(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store)


def is_literal(node: ast.expr) -> bool:
    return isinstance(node.operand if isinstance(node, ast.UnaryOp) else node, ast.Constant)


class Sites:
    def __init__(self, source: str, tree: ast.Module) -> None:
        self.source = source
        self.variables: list[dict[str, object]] = []
        self.statements: list[dict[str, object]] = []
        self.expressions: list[dict[str, object]] = []
        # For each statement, the names to read after it.
        self.names: list[list[str]] = []
        # The variables of the module, and of each function that is being rewritten.
        self.scopes: list[dict[str, int]] = [{}]
        # After `row = dist[r]`, a write through `row` is one to `dist`.
        self.origins: dict[str, str] = {}
        self.loops = 0
        self.declare(tree.body)
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and is_stored(node) and (name := name_of(node)):
                self.add_variable(self.scopes[0], name, node.lineno)
        tree.body = self.block(tree.body)

    def add_variable(self, scope: dict[str, int], name: str, line: int) -> None:
        if name not in scope:
            scope[name] = len(self.variables)
            self.variables.append({"name": name, "line": line})

    def declare(self, body: list[ast.stmt]) -> None:
        nodes = [node for statement in body for node in ast.walk(statement)]
        shared = {name for one in nodes if isinstance(one, ast.Global) for name in one.names}
        outer = {name for one in nodes if isinstance(one, ast.Nonlocal) for name in one.names}
        for name, node in (found for statement in body for found in mentions(statement)):
            is_known = name in outer and self.variable(name) is not None
            if isinstance(node, ast.Name) and is_stored(node) and not is_known:
                self.add_variable(self.scopes[0 if name in shared else -1], name, node.lineno)

    def variable(self, name: str | None) -> int | None:
        return next((scope[name] for scope in reversed(self.scopes) if name in scope), None)

    def statement(self, kind: Kind, line: int, *parts: ast.AST) -> int:
        found = [one for part in parts for one in mentions(part)]
        stored = [node for part in parts for node in ast.walk(part) if is_stored(node)]
        through = [self.origins.get(root_of(one) or "") for one in stored if not name_of(one)]
        every = dict.fromkeys([*(name for name, _ in found), *through])
        names = [name for name in every if name and self.variable(name) is not None]
        sets = [self.variable(name) for name, node in found if is_stored(node) and name in names]
        uses = [self.variable(name) for name in names]
        self.names.append(names)
        self.statements.append(
            {"kind": kind, "line": line, "loops": self.loops, "uses": uses, "sets": sets}
        )
        return len(self.statements) - 1

    def after(self, kind: Kind, at: ast.stmt, *parts: ast.AST) -> ast.stmt:
        site = self.statement(kind, at.lineno, *parts)
        return ast.copy_location(ast.Expr(hook("after", site)), at)

    def block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        return [made for statement in body for made in self.rewritten(statement)]

    def rewritten(self, node: ast.stmt) -> list[ast.stmt]:
        if isinstance(node, SIMPLE):
            if isinstance(node, ast.Assign):
                self.note_origin(node.targets[0], node.value)
            is_docstring = isinstance(node, ast.Expr) and is_literal(node.value)
            return [node] if is_docstring else [node, self.after("plain", node, node)]
        if isinstance(node, JUMPS):
            before = self.after("plain", node, node)
            if isinstance(node, ast.Return) and isinstance(node.value, ast.BoolOp | ast.Compare):
                node.value = self.parts(node.value)
            return [before, node]
        if isinstance(node, ast.FunctionDef):
            self.function(node)
        elif isinstance(node, ast.For | ast.While):
            self.loop(node)
        elif isinstance(node, ast.ClassDef):
            for method in node.body:
                if isinstance(method, ast.FunctionDef):
                    self.function(method)
        elif not isinstance(node, ast.AsyncFunctionDef):
            self.compound(node)
        return [node]

    def note_origin(self, target: ast.expr, value: ast.expr) -> None:
        if (alias := name_of(target)) and (origin := root_of(value)):
            self.origins[alias] = origin

    def compound(self, node: ast.stmt) -> None:
        if isinstance(node, ast.If):
            is_guard = len(node.body) == 1 and isinstance(node.body[0], JUMPS)
            node.test = self.condition("guard" if is_guard else "branch", node.test)
        for holder in (node, *getattr(node, "handlers", []), *getattr(node, "cases", [])):
            for part in ("body", "orelse", "finalbody"):
                if hasattr(holder, part):
                    setattr(holder, part, self.block(getattr(holder, part)))

    def loop(self, node: ast.For | ast.While) -> None:
        self.loops += 1
        head: list[ast.stmt] = []
        if isinstance(node, ast.While):
            node.test = self.condition("loop", node.test)
        else:
            self.note_origin(node.target, node.iter)
            head = [self.after("loop", node, node.target, node.iter)]
        node.body = head + self.block(node.body)
        self.loops -= 1
        node.orelse = self.block(node.orelse)

    def function(self, node: ast.FunctionDef) -> None:
        if node.name.startswith("__") and node.name != "__init__":
            return
        outer_loops, self.loops = self.loops, 0
        self.scopes.append({})
        names = [one.arg for one in ast.walk(node.args) if isinstance(one, ast.arg)]
        for name in names:
            if name != "self":
                self.add_variable(self.scopes[-1], name, node.lineno)
        self.declare(node.body)
        is_generator = any(isinstance(one, ast.Yield | ast.YieldFrom) for one in ast.walk(node))
        entry = self.after("function", node, *(ast.Name(name, ast.Store()) for name in names))
        node.body = [entry, *self.block(node.body)]
        # A generator's calls do not nest.
        if not is_generator:
            leaving = ast.Try(node.body, [], [], [ast.Expr(hook("leave"))])
            node.body = [ast.Expr(hook("enter")), leaving]
        self.scopes.pop()
        self.loops = outer_loops

    def condition(self, kind: Kind, node: ast.expr) -> ast.expr:
        site = self.statement(kind, node.lineno, node)
        # Only a call or a `:=` can change a variable, and reading them all again takes time.
        if not any(isinstance(one, ast.Call | ast.NamedExpr) for one in ast.walk(node)):
            self.names[site] = []
        return ast.copy_location(hook("decide", site, self.parts(node)), node)

    def parts(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.BoolOp):
            node.values = [self.parts(value) for value in node.values]
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            node.operand = self.parts(node.operand)
        elif isinstance(node, ast.Compare) and all(type(sign) in SIGNS for sign in node.ops):
            return self.comparison(node)
        elif not is_literal(node):
            return ast.copy_location(hook("test", self.expression(node), node), node)
        return node

    def comparison(self, node: ast.Compare) -> ast.expr:
        """`0 <= r < n` becomes two parts. The second takes the value that the first has held."""
        sides = [node.left, *node.comparators]
        texts = [self.text_of(side) for side in sides]
        links: list[ast.expr] = []
        for at, sign in enumerate(node.ops):
            operands: list[int] = []
            left = self.operand(sides[at], operands, hook("held") if at > 0 else None)
            right = self.operand(sides[at + 1], operands)
            text = f"{texts[at]} {SIGNS[type(sign)]} {texts[at + 1]}"
            self.expressions.append({"line": sides[at].lineno, "text": text, "operands": operands})
            links.append(
                hook("test", len(self.expressions) - 1, ast.Compare(left, [sign], [right]))
            )
        whole = links[0] if len(links) == 1 else ast.BoolOp(ast.And(), links)
        return ast.copy_location(whole, node)

    def operand(self, node: ast.expr, sites: list[int], held: ast.expr | None = None) -> ast.expr:
        if is_literal(node):
            return node
        sites.append(self.expression(node, looks_up=held is None))
        return ast.copy_location(hook("operand", sites[-1], held or node), node)

    def expression(self, node: ast.expr, looks_up: bool = True) -> int:
        site: dict[str, object] = {"line": node.lineno, "text": self.text_of(node), "operands": []}
        key: list[int] = []
        variable = self.variable(self.lookup(node, key)) if looks_up else None
        if key and variable is not None:
            site["lookup"] = {"variable": variable, "key": key}
        self.expressions.append(site)
        return len(self.expressions) - 1

    def lookup(self, node: ast.expr, key: list[int]) -> str | None:
        """Puts hooks round what it looks up, and gives the variable in which it looks."""

        def index(part: ast.expr) -> ast.expr:
            key.append(self.expression(part, looks_up=False))
            return ast.copy_location(hook("operand", key[-1], part), part)

        match node:
            case ast.Subscript() if not any(isinstance(one, ast.Slice) for one in ast.walk(node)):
                name = self.lookup(node.value, key)
                node.slice = index(node.slice)
                return name
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[table]) if name_of(table):
                node.left = index(node.left)
                return name_of(table)
            case ast.Call(func=ast.Attribute(value=table, attr="get"), args=[first, *_]):
                node.args[0] = first if isinstance(first, ast.Starred) else index(first)
                return name_of(table)
            case _:
                return name_of(node)

    def text_of(self, node: ast.expr) -> str:
        return ast.get_source_segment(self.source, node) or ""
