"""A right solution to each problem of the catalogue. catalogue.json makes them wrong."""

from functools import cache, reduce
from itertools import accumulate, groupby
from math import inf, isqrt
from operator import xor


def margin_of_ends(row, gain):
    best = [0] * (len(row) + 1)
    for length in range(1, len(row) + 1):
        best = [
            max(gain(at, at + length, at) - right, gain(at, at + length, at + length - 1) - left)
            for at, (left, right) in enumerate(zip(best, best[1:]))
        ]
    return best[0]


def greedy_margin(row):
    return sum((-1) ** ply * row.pop(-(row[-1] > row[0])) for ply in range(len(row)))


@cache
def flips(run):
    reached = {flips(left) ^ flips(run - 2 - left) for left in range(run - 1)}
    return min(set(range(len(reached) + 1)) - reached)


@cache
def lost_square_games():
    is_won = bytearray(200_001)
    for n in range(100_001):
        if not is_won[n]:
            for root in range(1, isqrt(100_000) + 1):
                is_won[n + root * root] = True
    return {n for n in range(100_001) if not is_won[n]}


class Solution:
    def canWinNim(self, n):
        return n % 4 != 0

    def canWin(self, signs):
        return reduce(xor, (flips(len(run)) for run in signs.split("-"))) != 0

    def canIWin(self, most, goal):
        @cache
        def wins(left, needed):
            return max(left) >= needed or not all(wins(left - {x}, needed - x) for x in left)

        return most * (most + 1) // 2 >= goal and wins(frozenset(range(1, most + 1)), goal)

    def PredictTheWinner(self, nums):
        return margin_of_ends(nums, lambda first, last, at: nums[at]) >= 0

    def xorGame(self, nums):
        return reduce(xor, nums) == 0 or len(nums) % 2 == 0

    def stoneGame(self, piles):
        return sum(piles[::2]) != sum(piles[1::2])

    def divisorGame(self, n):
        return n % 2 == 0

    def stoneGameII(self, piles):
        known = {}

        def total(at, m):
            key = at, m
            if at < len(piles) and key not in known:
                takes = range(1, min(2 * m, len(piles) - at) + 1)
                known[key] = sum(piles[at:]) - min(total(at + x, max(m, x)) for x in takes)
            return known.get(key, 0)

        return total(0, 1)

    def stoneGameIII(self, values):
        margins = [0] * (len(values) + 1)
        for at in reversed(range(len(values))):
            best = -inf
            for count, gain in enumerate(accumulate(values[at : at + 3]), 1):
                best = max(best, gain - margins[at + count])
            margins[at] = best
        return "Alice" if margins[0] > 0 else "Bob" if margins[0] < 0 else "Tie"

    def winnerSquareGame(self, n):
        return n not in lost_square_games()

    def stoneGameV(self, values):
        sums = [0, *accumulate(values)]
        # The most that Alice gets by keeping a stretch's first stones, and by keeping its last.
        lefts, rights = ([[0] * len(sums) for _ in sums] for _ in "lr")
        for first in reversed(range(len(values))):
            cut = first
            for last in range(first + 1, len(sums)):
                total = sums[last] - sums[first]
                while 2 * (sums[cut + 1] - sums[first]) <= total:
                    cut += 1
                is_tie = 2 * (sums[cut] - sums[first]) == total
                score = max(lefts[first][cut], rights[cut if is_tie else cut + 1][last])
                lefts[first][last] = max(lefts[first][last - 1], total + score)
                rights[first][last] = max(rights[first + 1][last], total + score)
        return score

    def stoneGameVI(self, hers, his):
        stones = sorted(zip(hers, his), key=sum, reverse=True)
        margin = sum(a for a, _ in stones[::2]) - sum(b for _, b in stones[1::2])
        return (margin > 0) - (margin < 0)

    def stoneGameVII(self, stones):
        sums = [0, *accumulate(stones)]
        return margin_of_ends(stones, lambda first, last, at: sums[last] - sums[first] - stones[at])

    def stoneGameVIII(self, stones):
        totals = list(accumulate(stones))
        lead = totals[-1]
        for total in totals[-2:0:-1]:
            lead = max(lead, total - lead)
        return lead

    def sumGame(self, num):
        halves = num[: len(num) // 2], num[len(num) // 2 :]
        sums = [sum(int(digit) for digit in half if digit != "?") for half in halves]
        gaps = [half.count("?") for half in halves]
        return 2 * (sums[0] - sums[1]) != 9 * (gaps[1] - gaps[0])

    def winnerOfGame(self, colors):
        moves = {"A": 0, "B": 0}
        for color, run in groupby(colors):
            moves[color] += max(len(list(run)) - 2, 0)
        return moves["A"] > moves["B"]
