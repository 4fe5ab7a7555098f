class Solution:
    """The usual memoised search. It calls the game a draw after 2n plies, which is wrong."""

    def catMouseGame(self, graph):
        from functools import cache

        @cache
        def winner(mouse, cat, plies):
            if mouse == cat:
                return 2
            if mouse == 0:
                return 1
            if plies == 2 * len(graph):
                return 0
            if plies % 2 == 0:
                results = {winner(to, cat, plies + 1) for to in graph[mouse]}
                return 1 if 1 in results else 0 if 0 in results else 2
            results = {winner(mouse, to, plies + 1) for to in graph[cat] if to != 0}
            return 2 if 2 in results else 0 if 0 in results else 1

        return winner(1, 2, 0)
