#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <vector>

#include "engine/pursuit/moves.hpp"

namespace zugzwang {

/// Looks for a move of the loser that leaves the won part of a row. That part only grows, so the
/// search at a hub goes on from a bookmark where it last stopped, and reads each of the hub's
/// pieces once for each row. Threads may search different rows at once.
class Escapes {
 public:
  /// A bookmark counts pieces, of which a node has at most one for each word of a row.
  using Bookmark = std::uint16_t;
  static constexpr std::uint64_t max_nodes = word_bits * std::numeric_limits<Bookmark>::max();

  /// The moves must outlive it.
  explicit Escapes(const Moves& moves) : moves_(moves), bookmarks_(moves.forward().size()) {}

  static double most_bytes(const Moves& moves) { return moves.forward().size() * row_bytes(moves); }
  [[nodiscard]] double bytes() const { return marked_rows_ * row_bytes(moves_); }

  class InRow {
   public:
    /// `won` is the row of that number.
    InRow(Escapes& escapes, Node row, const Word* won)
        : escapes_(escapes), moves_(escapes.moves_), marks_(escapes.bookmarks_[row]), won_(won) {}

    /// Whether every move from the node leads to a won position.
    bool none_from(Node node) {
      const std::span<const Moves::Piece> pieces = moves_.pieces(node);
      const bool is_marked = pieces.size() > Moves::few_pieces && marks_ != nullptr;
      std::size_t at = is_marked ? marks_[moves_.hubs_before(node)] : 0;
      // Most rows never read far, and so need no bookmarks.
      const std::size_t unmarked = is_marked ? at : Moves::few_pieces;
      while (at < pieces.size() && (pieces[at].nodes & ~won_[pieces[at].word]) == 0) ++at;
      if (at > unmarked) {
        if (marks_ == nullptr) marks_ = escapes_.new_bookmarks();
        marks_[moves_.hubs_before(node)] = static_cast<Bookmark>(at);
      }
      return at == pieces.size();
    }

   private:
    Escapes& escapes_;
    const Moves& moves_;
    std::unique_ptr<Bookmark[]>& marks_;
    const Word* won_;
  };

 private:
  static double row_bytes(const Moves& moves) {
    return static_cast<double>(moves.hubs() * sizeof(Bookmark));
  }

  std::unique_ptr<Bookmark[]> new_bookmarks() {
    ++marked_rows_;
    return std::make_unique<Bookmark[]>(moves_.hubs());
  }

  const Moves& moves_;
  std::vector<std::unique_ptr<Bookmark[]>> bookmarks_;  // by row, and then by hub
  std::atomic<Node> marked_rows_ = 0;
};

}  // namespace zugzwang
