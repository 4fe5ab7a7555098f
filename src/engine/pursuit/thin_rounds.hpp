#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "engine/pursuit/arcs_into.hpp"
#include "engine/pursuit/escapes.hpp"
#include "engine/pursuit/wins.hpp"
#include "engine/threads/workers.hpp"

namespace zugzwang {

/// Plays the rounds that add only a few positions to each row, one position at a time. Such a round
/// costs no more than its positions and their predecessors, and a long game has millions of them.
class ThinRounds {
 public:
  /// All of these must outlive it.
  ThinRounds(const Moves& own, const Moves& other, Escapes& escapes, Wins& winner_to_move,
             Wins& loser_to_move)
      : own_(own),
        other_(other),
        escapes_(escapes),
        winner_to_move_{winner_to_move},
        loser_to_move_{loser_to_move} {}

  static double most_bytes(const Moves& other);
  [[nodiscard]] double bytes() const;

  /// If the frontiers are thin, plays on while they are, and leaves the last round's positions as
  /// the frontiers. Now and then it tells `go_on` the plies, and stops on false.
  void play(const Workers& threads, const std::function<bool(std::uint64_t)>& go_on);

 private:
  /// The rounds between two reports to the recorder, whose bounds stay in the first cache.
  static constexpr std::size_t most_rounds = 512;

  /// The positions of one matrix, round by round. The recorder has heard of the first round.
  ///
  ///     | first round | ... | the frontier | the round in play |
  ///     bounds[0]           bounds[rounds] bounds[rounds + 1]
  struct Queue {
    Wins& wins;
    std::unique_ptr<MatrixCell[]> cells{};  // most rounds touch little of it
    std::size_t capacity = 0;
    std::vector<std::uint32_t> bounds = std::vector<std::uint32_t>(most_rounds + 2);

    void take_frontier(std::size_t room);
    void tell_and_rewind(std::uint64_t plies, std::size_t rounds);
    void take_back(const MatrixCell* first, const MatrixCell* last) const;
  };

  [[nodiscard]] std::size_t thin_frontier_size(unsigned threads) const;
  bool play_a_while(std::size_t size, std::size_t wait,
                    const std::function<bool(std::uint64_t)>& go_on);
  bool play_while_there_is_room(std::size_t widest, std::size_t& played);

  const Moves& own_;
  const Moves& other_;
  Escapes& escapes_;
  std::optional<ArcsInto> arcs_into_;
  Queue winner_to_move_;
  Queue loser_to_move_;
  std::uint64_t plies_ = 0;  // of the frontiers
};

}  // namespace zugzwang
