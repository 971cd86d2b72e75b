from game import Grid


class Layout:
    def __init__(self, rows: list[str]) -> None:
        def grid_of(mark: str) -> Grid:
            return Grid([[shown == mark for shown in column] for column in zip(*reversed(rows))])

        self.walls = grid_of("%")
        self.food = grid_of(".")
        self.capsules = grid_of("o").asList()
        self.starts = [grid_of(digit).asList()[0] for digit in "1234"]
        self.totalFood = len(self.food.asList())
