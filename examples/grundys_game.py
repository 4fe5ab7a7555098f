import zugzwang

Heaps = tuple[int, ...]


class GrundysGame:
    """A move splits a heap into two of different sizes."""

    input = zugzwang.Number("n", 1, 2000)

    def start(self, n: int) -> Heaps:
        return (n,)

    def moves(self, heaps: Heaps) -> list[tuple[int, int]]:
        return [(at, less) for at, heap in enumerate(heaps) for less in range(1, (heap + 1) // 2)]

    def play(self, heaps: Heaps, move: tuple[int, int]) -> Heaps:
        at, less = move
        return *heaps[:at], less, heaps[at] - less, *heaps[at + 1 :]

    def parts(self, heaps: Heaps) -> list[Heaps]:
        return [(heap,) for heap in heaps]

    def describe(self, heaps: Heaps) -> str:
        return "Heaps: " + ", ".join(map(str, heaps))

    def move_name(self, move: tuple[int, int]) -> str:
        return f"{move[1]} off heap {move[0] + 1}"


if __name__ == "__main__":
    zugzwang.run_problem(GrundysGame)
