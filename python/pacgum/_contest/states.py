"""The course's game states, made from Pacgum's views. There y counts from the bottom."""
from __future__ import annotations

from operator import itemgetter
from typing import Any, Dict, Sequence, Tuple

from .course import Course, member, spelt

Json = Dict[str, Any]
Tile = Tuple[int, int]

ACTIONS = {"up": "North", "left": "West", "down": "South", "right": "East", "stay": "Stop"}
_AGENT_FIELDS = {
    "is_pacman": "isPacman", "scared_timer": "frightenedTicks", "num_carrying": "carrying", "num_returned": "returned"
}
_DATA_FIELDS = ("agent_states", "_agent_moved", "_food_eaten", "_capsule_eaten")


def _layout_rows(view: Json) -> list[str]:
    rows = [list(row.replace("#", "%")) for row in view["tiles"]]
    for digit, agent in enumerate(view["agents"], 1):
        rows[agent["start"]["y"]][agent["start"]["x"]] = str(digit)
    return ["".join(row) for row in rows]


def _copy_of(layout: Any) -> Any:
    """Teams draw on the walls that they are given. The course's own way to copy them reads the layout's text anew."""
    twin = object.__new__(type(layout))
    vars(twin).update({name: part.copy() if hasattr(part, "copy") else part for name, part in vars(layout).items()})
    return twin


class States:
    """Those of one game, for one team."""

    def __init__(self, course: Course, view: Json) -> None:
        self._course = course
        self._rows = _layout_rows(view)
        self.height = len(self._rows)
        self._layout = course.layout_of(self._rows)
        # A game that is taken up midway has fewer dots in view than decide its end.
        setattr(self._layout, spelt(self._layout, "total_food"), view["dotsTotal"])
        self._initial = course.GameState()
        self._initial.initialize(self._layout, len(view["agents"]))
        self._initial.data.timeleft = view["timeLeft"]
        data = self._initial.data
        self._names = {name: spelt(data, name) for name in _DATA_FIELDS}
        agents = member(data, "agent_states")
        self._agent_fields = [(spelt(agents[0], name), key) for name, key in _AGENT_FIELDS.items()]
        self._distances = spelt(self._initial, "agent_distances")
        self._food = data.food.copy()
        self._capsules = set(data.capsules)
        self._configurations = [agent.start for agent in agents]

    def initial(self) -> Any:
        return self._copy()

    def of(self, view: Json, agent: int) -> Any:
        """What this agent observes. Each of the team's views is to be given, in order."""
        dot, capsule = self._follow_tiles(view["tiles"], is_red=agent % 2 == 0)
        state = self._copy()
        data, names = state.data, self._names
        data.score = view["score"]
        data.timeleft = view["timeLeft"]
        setattr(data, names["_agent_moved"], (view["mover"] - 1) % 4 if view["tick"] else None)
        setattr(data, names["_food_eaten"], dot)
        setattr(data, names["_capsule_eaten"], capsule)
        setattr(state, self._distances, list(view["distances"] or ()))
        for index, (own, seen) in enumerate(zip(getattr(data, names["agent_states"]), view["agents"])):
            own.configuration = self._configurations[index] = self._configuration_of(seen, own.start, index)
            for name, key in self._agent_fields:
                setattr(own, name, seen[key])
        return state

    def _copy(self) -> Any:
        state = self._course.GameState(self._initial)
        vars(state).update({name: part[:] for name, part in vars(state).items() if isinstance(part, list)})
        state.data.layout = _copy_of(self._layout)
        state.data.food = self._food.copy()
        state.data.capsules = sorted(self._capsules, key=itemgetter(1, 0))
        return state

    def _follow_tiles(self, rows: Sequence[str], is_red: bool) -> tuple[Tile | None, Tile | None]:
        """Returns the dot and the pellet that the opponent who moved last has taken."""
        taken = {}
        for row, before, y in zip(rows, self._rows, reversed(range(self.height))):
            for x, (mark, old) in enumerate(zip(row, before)) if row != before else ():
                self._food[x][y] = mark == "."
                (self._capsules.add if mark == "o" else self._capsules.discard)((x, y))
                if mark == " " and (x < len(row) // 2) == is_red:
                    taken[old] = (x, y)
        self._rows = list(rows)
        return taken.get("."), taken.get("o")

    def _configuration_of(self, seen: Json, start: Any, index: int) -> Any:
        if seen["x"] is None:
            return None
        x, y = seen["x"], self.height - 1 - seen["y"]
        # One that has not left its start faces left in a view, and no way in the course.
        if (x, y) == start.pos and seen["direction"] == "left":
            before = self._configurations[index]
            if before is None or before.direction == "Stop" or before.pos not in ((x, y), (x + 1, y)):
                return start
        return self._course.Configuration((float(x), float(y)), ACTIONS[seen["direction"]])
