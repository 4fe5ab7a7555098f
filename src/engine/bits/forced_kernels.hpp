#pragma once

#include <span>

#include "engine/bits/forced.hpp"

// The narrow and wide kernels transpose the sets, so that each node has a column with one bit for
// each set. The AND of a node's successors' columns says which sets it is forced into, and a second
// transpose gives rows. Results are padded rows, one after another. `results` and `scratch` each
// hold as many padded rows as the kernel can take sets.

namespace zugzwang {

/// The words in a vector of the present target.
std::size_t forced_lanes();

/// Any number of sets, one at a time.
void force_by_bands(const Bands& bands, std::span<const Word* const> sets, Word* results);

/// Up to 64 sets: a column is one word.
void force_narrow(const ForcedPlan& plan, std::span<const Word* const> sets, Word* results,
                  Word* scratch);

/// Up to 64 sets for each lane: a column is one vector.
void force_wide(const ForcedPlan& plan, std::span<const Word* const> sets, Word* results,
                Word* scratch);

}  // namespace zugzwang
