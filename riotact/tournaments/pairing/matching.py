"""The cheapest perfect matching of a large, dense graph, by several criteria in turn.

Edmonds' blossom algorithm, with a row of the matrix handled at a time by numpy. It grows a tree
from every unmatched vertex at once, and keeps the others when two of them meet. Besides a matching
it gives the duals, which describe every matching that is as cheap, so that the next criterion can
choose among just those. Library solvers give no duals, and take cubic time on a Swiss field.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count

import numpy as np
from numpy.typing import NDArray

from riotact.tournaments.pairing.pool import Edge

Integers = NDArray[np.int64]  # or of Python's integers, where 64 bits are too few

# A node's label is the rate at which its dual changes.
_EVEN, _FREE, _ODD = 1, 0, -1


def cheapest(size: int, criteria: Iterable[Integers]) -> list[Edge]:
    """Each criterion is a symmetric matrix of costs, none negative, and counts for more than any
    amount of the next. `size` is even."""
    vertices = np.arange(size)
    mates = vertices ^ 1
    # The best matchings so far are those of `allowed` edges that have the fewest `crossings`.
    allowed = ~np.eye(size, dtype=bool)
    crossings = np.zeros((size, size), np.int64)
    solved = None
    for costs in criteria:
        if solved:
            allowed, crossings = solved.tight_edges(), solved.crossings()
            solved = None
        total = sum(costs[vertices, mates].tolist())
        if not total:
            allowed &= costs == 0
            continue
        # No dual outgrows the weight of the matching in hand, so this can stand for no edge.
        crossed = int(crossings[vertices, mates].sum() + crossings.max())
        infinity = 32 * ((crossed + 1) * total + int(costs.max()))
        kind = np.int64 if infinity < 2**60 else object
        weights = crossings.astype(kind) * total  # so that no saving pays for a crossing
        weights += costs.astype(kind, copy=False)
        weights *= 2  # which keeps the duals whole
        weights[~allowed] = infinity
        solved = _Forest(weights, infinity)
        mates = solved.mates()
    return [(vertex, mate) for vertex, mate in enumerate(mates.tolist()) if vertex < mate]


@dataclass(eq=False, slots=True)
class _Node:
    """A vertex, or a blossom: an odd cycle of nodes, which acts as one."""

    members: Integers
    # The least weight from a member to each vertex, less that member's dual, plus the first's.
    row: Integers
    children: list["_Node"] = field(default_factory=list)
    links: list[Edge] = field(default_factory=list)  # from each child to the next
    dual: int = 0
    label: int = _FREE
    tree: int = -1
    matched: Edge | None = None  # from a member to its mate outside
    parent: Edge | None = None  # if it is odd: from a member to the even node that reached it
    due: int | None = None  # the time of its entry in the queue


class _Forest:
    """Solves on construction. A dual is stored less `label * now`, so that time passes for free.
    A vertex's dual includes those of the blossoms around it."""

    def __init__(self, weights: Integers, infinity: int) -> None:
        size = len(weights)
        self._weights, self._infinity, self._now = weights, infinity, 0
        self._nodes = [_Node(np.array([vertex]), weights[vertex]) for vertex in range(size)]
        self._outermost = np.array(self._nodes, object)
        self._duals = np.zeros(size, weights.dtype)
        # The duals of the vertices that have each label, with the rest out of reach.
        self._even = np.full(size, -infinity, weights.dtype)
        self._free = self._duals.copy()
        # These two are lower bounds, since a tree may have gone. They are checked when used.
        self._reach = np.full(size, infinity, weights.dtype)  # of each vertex, from an even one
        self._queue: list[tuple[int, int, _Node]] = []  # even nodes to meet, odd ones to open
        self._tickets = count()
        self._trees: dict[int, list[_Node]] = {}
        self._plant()
        while self._trees:
            self._step()

    def mates(self) -> Integers:
        outermost = self._outermost.copy()
        blossoms = [node for node in dict.fromkeys(outermost) if node.children]
        for blossom in blossoms:
            _open(blossom, outermost)
            blossoms += [child for child in blossom.children if child.children]
        return np.array([_matched(node)[1] for node in self._nodes])

    def tight_edges(self) -> NDArray[np.bool_]:
        """Every cheapest matching keeps to these."""
        slack = self._weights - self._duals
        slack -= self._duals[:, None]
        if blossoms := {blossom: 2 * blossom.dual for blossom in self._binding()}:
            slack += self._shared(blossoms, slack.dtype)
        tight: NDArray[np.bool_] = slack == 0
        return tight

    def crossings(self) -> Integers:
        """How many blossoms with a dual each edge leaves. A cheapest matching leaves each once,
        and no perfect matching can leave one less often."""
        blossoms = dict.fromkeys(self._binding(), 1)
        if not blossoms:
            return np.zeros(self._weights.shape, np.int64)
        shared = self._shared(blossoms, np.dtype(np.int64))
        depths = shared.diagonal()
        crossings: Integers = depths + depths[:, None] - 2 * shared
        return crossings

    def _binding(self) -> Iterator[_Node]:
        nodes = list(dict.fromkeys(self._outermost))
        for node in nodes:
            nodes += node.children
            if node.children and node.dual:
                yield node

    def _shared(self, values: dict[_Node, int], kind: np.dtype[np.int64]) -> Integers:
        """For each edge, the sum of the values of the blossoms that hold both its ends."""
        # In this order each blossom is a square on the diagonal, so its corners are enough.
        order = np.concatenate([node.members for node in dict.fromkeys(self._outermost)])
        places = order.argsort()
        sums = np.zeros((len(order) + 1, len(order) + 1), kind)
        for blossom, value in values.items():
            start = places[blossom.members[0]]
            end = start + len(blossom.members)
            sums[start, start:end] += value
            sums[end, start:end] -= value
        for row in range(1, len(order)):
            sums[row] += sums[row - 1]
        return sums[places].take(places, axis=1)

    def _plant(self) -> None:
        """Match what costs nothing, and start a tree at each vertex that is left."""
        single = np.ones(len(self._nodes), bool)
        for vertex, node in enumerate(self._nodes):
            if node.matched:
                continue
            gratis = (node.row == 0) & single
            if gratis[mate := int(gratis.argmax())]:
                self._match((vertex, mate))
                single[vertex] = single[mate] = False
            else:
                self._trees[vertex] = []
                self._label(node, _EVEN, vertex)

    def _step(self) -> None:
        times = self._reach - self._free
        vertex = int(times.argmin())
        if not self._queue or max(times[vertex], self._now) < self._queue[0][0]:
            self._grow(vertex, times[vertex])
            return
        due, _, node = heappop(self._queue)
        if node.due != due:
            return
        if node.label == _ODD:
            self._now = due
            self._expand(node)
            return
        time, other = self._meeting(node)
        if time > due:
            self._schedule(node, time)
            return
        self._now = due
        members = node.members
        own = int(members[(self._weights[other, members] - self._duals[members]).argmin()])
        if node.tree == self._outermost[other].tree:
            self._shrink(own, other)
        else:
            self._augment(own, other)

    def _grow(self, vertex: int, due: int) -> None:
        reach = self._weights[vertex] - self._even
        source = int(reach.argmin())
        self._reach[vertex] = reach[source]
        time = int(reach[source] - self._duals[vertex])
        if time > max(due, self._now):
            return
        self._now = time
        node, tree = self._outermost[vertex], self._outermost[source].tree
        node.parent = vertex, source
        self._label(node, _ODD, tree)
        self._label(self._outermost[_matched(node)[1]], _EVEN, tree)

    def _augment(self, one: int, other: int) -> None:
        trees = [self._outermost[end].tree for end in (one, other)]
        odd = [node for end in (one, other) for node in self._ancestry(end)[1::2]]
        for edge in [(one, other), *map(_upward, odd)]:
            self._match(edge)
        for tree in trees:
            for node in self._trees.pop(tree):
                if node.tree == tree:
                    self._label(node, _FREE)

    def _shrink(self, one: int, other: int) -> None:
        down, up = self._ancestry(one), self._ancestry(other)
        while down and up and down[-1] is up[-1]:
            base = down.pop()
            up.pop()
        down.reverse()
        children, tree = [base, *down, *up], base.tree
        links = [*(_upward(node)[::-1] for node in down), (one, other), *map(_upward, up)]
        row = np.full_like(base.row, self._infinity)
        for child in children:
            self._label(child, _FREE)
            np.minimum(row, child.row - self._duals[child.members[0]], out=row)
        members = np.concatenate([child.members for child in children])
        row += self._duals[members[0]]
        row[members] = self._infinity
        blossom = _Node(members, row, children, links, matched=base.matched)
        self._outermost[members] = blossom
        self._label(blossom, _EVEN, tree)

    def _expand(self, blossom: _Node) -> None:
        """Of an odd blossom whose dual is spent, the even way round stays in the tree."""
        tree, entry = blossom.tree, _upward(blossom)
        self._label(blossom, _FREE)
        children, links = _open(blossom, self._outermost)
        place = children.index(self._outermost[entry[0]])
        if place % 2:
            path, steps = children[place:] + children[:1], [link[::-1] for link in links[place:]]
        else:
            path, steps = children[place::-1], links[:place][::-1]
        for depth, (node, step) in enumerate(zip(path, [entry, *steps], strict=True)):
            node.parent = step
            self._label(node, _EVEN if depth % 2 else _ODD, tree)

    def _label(self, node: _Node, label: int, tree: int = -1) -> None:
        members = node.members if node.children else node.members[0]  # one index is quicker
        shift = (node.label - label) * self._now
        duals = self._duals[members] = self._duals[members] + shift
        node.dual += shift
        node.label, node.tree, node.due = label, tree, None
        self._even[members] = duals if label == _EVEN else -self._infinity
        self._free[members] = duals if label == _FREE else -self._infinity
        if label != _FREE:
            self._trees[tree].append(node)
        if label == _EVEN:
            np.minimum(self._reach, node.row - self._duals[node.members[0]], out=self._reach)
            self._schedule(node, self._meeting(node)[0])
        elif label == _ODD and node.children:
            self._schedule(node, node.dual)

    def _meeting(self, node: _Node) -> tuple[int, int]:
        """When an even node will first have a tight edge to another, and to which vertex."""
        slack = node.row - self._even
        other = int(slack.argmin())
        return int(slack[other] - self._duals[node.members[0]]) // 2, other

    def _schedule(self, node: _Node, time: int) -> None:
        node.due = time
        heappush(self._queue, (time, next(self._tickets), node))

    def _match(self, edge: Edge) -> None:
        self._outermost[edge[0]].matched, self._outermost[edge[1]].matched = edge, edge[::-1]

    def _ancestry(self, vertex: int) -> list[_Node]:
        """From an even vertex's node to the root of its tree."""
        path = [self._outermost[vertex]]
        while path[-1].matched:
            path.append(self._outermost[_upward(path[-1])[1]])
        return path


def _matched(node: _Node) -> Edge:
    assert node.matched
    return node.matched


def _upward(node: _Node) -> Edge:
    """The edge from a node toward the root of its tree."""
    edge = node.parent if node.label == _ODD else node.matched
    assert edge
    return edge


def _open(blossom: _Node, outermost: NDArray[np.object_]) -> tuple[list[_Node], list[Edge]]:
    """Match a blossom's children. Gives its cycle, from the child that is matched outside it."""
    for child in blossom.children:
        outermost[child.members] = child
    first = blossom.children.index(outermost[_matched(blossom)[0]])
    children = blossom.children[first:] + blossom.children[:first]
    links = blossom.links[first:] + blossom.links[:first]
    children[0].matched = blossom.matched
    for place in range(1, len(children), 2):
        children[place].matched, children[place + 1].matched = links[place], links[place][::-1]
    return children, links
