#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/pursuit/moves.hpp"
#include "engine/pursuit/terms.hpp"

namespace zugzwang {

/// Halves the cat's work on a bipartite graph. Every ply there changes one piece's colour, so the
/// games that end with the cat's move never meet those that end with a cornered mouse's move onto
/// the cat. Played from the same round, the two kinds would change a row in alternate rounds. So
/// the second kind starts one round ahead, and each of its wins is one ply longer than its round.
class HeadStart {
 public:
  /// None unless both pieces move on one bipartite graph, where some node has one move and no node
  /// has none, and the cat wins only by capture.
  static std::optional<HeadStart> of(const Moves& cat, const Moves& mouse, const Goals& goals,
                                     const std::stop_token& stop);

  /// The mouse's nodes in the positions that are ahead.
  [[nodiscard]] const Word* ahead(Player turn, Node cat) const {
    return colours_[has_bit(colours_[1].data(), cat) == (turn == cat_side) ? 1 : 0].data();
  }

 private:
  std::array<std::vector<Word>, 2> colours_;
};

}  // namespace zugzwang
