#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>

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

  /// If the frontiers are thin, plays on while they are, and leaves the last round's positions as the
  /// frontiers. Now and then it tells `go_on` the plies, and stops on false.
  void play(const Workers& threads, const std::function<bool(std::uint64_t)>& go_on);

 private:
  /// The positions of one matrix, in the order of their plies:
  ///
  ///     | earlier rounds | the frontier | the round in play |
  ///     0                first          end
  ///
  /// The recorder has heard of those before `told`.
  struct Queue {
    Wins& wins;
    std::unique_ptr<WonPosition[]> positions{};  // most rounds touch little of it
    std::size_t capacity = 0;
    std::size_t first = 0;
    std::size_t end = 0;
    std::size_t told = 0;

    void take_frontier(std::size_t room);
    std::size_t tell_and_rewind();
    void take_back(const WonPosition* last);
  };

  [[nodiscard]] std::size_t thin_frontier_size(unsigned threads) const;
  bool play_a_while(std::size_t size, const std::function<bool(std::uint64_t)>& go_on);
  bool play_while_there_is_room(std::size_t widest);

  const Moves& own_;
  const Moves& other_;
  Escapes& escapes_;
  std::optional<ArcsInto> arcs_into_;
  Queue winner_to_move_;
  Queue loser_to_move_;
  std::uint64_t plies_ = 0;  // of the frontiers
};

}  // namespace zugzwang
