#include "engine/teams/thin_turns.hpp"

#include <algorithm>

namespace zugzwang {
namespace {

/// No turn is thin in which more than one team in so many changed, or is reached.
constexpr std::size_t teams_a_change = 16;
constexpr std::size_t teams_a_push = 2;

}  // namespace

ThinTurns::ThinTurns(const CopSteps& steps, const TeamRows& rows, bool lazy, const Workers& workers)
    : steps_(steps),
      teams_(rows.teams()),
      workers_(workers),
      backward_(steps.graph().reversed(workers.stop())),
      size_(rows.free_cops()),
      lazy_(lazy),
      words_(words_for(backward_.size())),
      most_changes_(rows.count() / teams_a_change / workers.count()),
      changes_(workers.count()),
      masked_(size_ * words_) {}

double ThinTurns::bytes_needed(const Graph& graph, double teams) {
  return sizeof(std::size_t) * (teams / teams_a_change + teams / teams_a_push) + teams / 8 +
         static_cast<double>(sizeof(Node) * (graph.arc_count() + 2 * std::size_t{graph.size()}));
}

void ThinTurns::forget_changes() {
  for (Changes& changes : changes_) changes.teams.clear();
}

bool ThinTurns::is_thin() const {
  // The cycles are from profiles of two and three cops on paths and grids.
  const auto words = static_cast<double>(words_);
  const double cycles_a_push = 60 + 4 * words;
  const double cycles_a_team = (4 + 2 * words * size_) / workers_.count();
  double spare_pushes = static_cast<double>(teams_.count(size_)) *
                        std::min(cycles_a_team / cycles_a_push, 1.0 / teams_a_push);
  for (const Changes& changes : changes_) {
    if (changes.teams.size() > most_changes_) return false;
    for (const std::size_t team : changes.teams) {
      spare_pushes -= predecessors(teams_.team(size_, team));
      if (spare_pushes < 0) return false;
    }
  }
  return true;
}

double ThinTurns::predecessors(std::span<const Node> team) const {
  double count = 1;
  for (const Node cop : team) {
    const auto steps = static_cast<double>(backward_.successors(cop).size());
    count = lazy_ ? count + steps : count * std::max(steps, 1.0);
  }
  return count;
}

std::span<const std::size_t> ThinTurns::before(const Word* after, Word* out) {
  out_ = out;
  is_reached_.resize(teams_.count(size_));
  for (const std::size_t team : reached_) is_reached_[team] = false;
  reached_.clear();
  for (const Changes& changes : changes_) {
    for (const std::size_t team : changes.teams) {
      detail::throw_if_stopped(workers_.stop());
      team_ = teams_.team(size_, team);
      for (std::size_t first = 0; first < (lazy_ ? size_ : 1); ++first)
        move_back(first, after + team * words_);
    }
  }
  return reached_;
}

/// Takes that cop of `team_` back in every way, and unless they are lazy, those after it too.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the team is large
void ThinTurns::move_back(std::size_t cop, const Word* row) {
  const Node to = team_[cop];
  for (const Node from : backward_.successors(to)) {
    team_[cop] = from;
    const Word* allowed = row;
    if (steps_.mask(from, 0) != nullptr) {
      const std::span<const Node> steps = steps_.graph().successors(from);
      const Word* const mask =
          steps_.mask(from, std::ranges::lower_bound(steps, to) - steps.begin());
      allowed = &masked_[cop * words_];
      std::transform(row, row + words_, mask, &masked_[cop * words_], std::bit_and());
    }
    if (lazy_ || cop + 1 == size_) {
      add_to_team(allowed);
    } else {
      move_back(cop + 1, allowed);
    }
  }
  team_[cop] = to;
}

void ThinTurns::add_to_team(const Word* row) {
  sorted_ = team_;
  std::ranges::sort(sorted_);
  const std::size_t team = teams_.rank(sorted_);
  Word* const out = out_ + team * words_;
  if (is_reached_[team]) {
    std::transform(row, row + words_, out, out, std::bit_or());
  } else {
    std::copy_n(row, words_, out);
    is_reached_[team] = true;
    reached_.push_back(team);
  }
}

}  // namespace zugzwang
