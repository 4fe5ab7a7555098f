#pragma once

#include <string>

#include "explain/explanation.hpp"
#include "explain/picture/ground.hpp"

namespace zugzwang {

/// A game's picture. Making one throws LimitError if it would be too large to read.
class Picture {
 public:
  explicit Picture(const Match& match);

  /// A whole SVG file: the start, the best line, a title and a key.
  [[nodiscard]] std::string with_line(const SolvedMatch& game, const BestLine& line) const;

  /// An SVG element whose pieces, of class "piece", are all at the origin for a script to place.
  [[nodiscard]] std::string with_loose_pieces() const;

  [[nodiscard]] const Ground& ground() const { return ground_; }
  /// Where a piece stands, from its spot's centre.
  [[nodiscard]] Point offset_of(std::size_t piece) const;

 private:
  [[nodiscard]] std::string draw_piece(std::size_t piece, Point at) const;

  Diagram diagram_;
  Ground ground_;
};

}  // namespace zugzwang
