#pragma once

#include <memory>
#include <vector>

#include <zugzwang/settings.hpp>

#include "notation/match.hpp"

namespace zugzwang {

/// A game, and the value that someone says its start has.
struct Claim {
  std::unique_ptr<Match> match;
  Value value;
};

struct Claims {
  std::vector<Claim> games;
  /// What they come to, for a person.
  std::string words;
};

/// What the first line of a certificate claims. Throws Error if it describes no game.
Claims read_claims(const Json& header, const Settings& settings);

}  // namespace zugzwang
