from functools import reduce
from operator import xor

from zugzwang import Numbers, run_problem


class MisereNim:
    """It is Nim, but whoever takes the last stone loses."""

    input = Numbers("heaps", (1, 100), (1, 10**9))
    method = "formula"

    def start(self, heaps):
        return tuple(sorted(heaps)), "first"

    def turn(self, position):
        return position[1]

    def result(self, position):
        return None if position[0] else position[1]

    def moves(self, position):
        return [(at, left) for at, heap in enumerate(position[0]) for left in range(heap)]

    def play(self, position, move):
        (heaps, turn), (at, left) = position, move
        after = sorted(filter(None, (*heaps[:at], left, *heaps[at + 1 :])))
        return tuple(after), "first" if turn == "second" else "second"

    @staticmethod
    def formula(heaps):
        return (reduce(xor, heaps) != 0) == (max(heaps) > 1)


if __name__ == "__main__":
    run_problem(MisereNim)
