#include "games/problems/catalogue.hpp"

#include <fmt/format.h>

#include "games/problems/another_game.hpp"
#include "games/problems/can_i_win.hpp"
#include "games/problems/chalkboard_xor_game.hpp"
#include "games/problems/deque.hpp"
#include "games/problems/divisor_game.hpp"
#include "games/problems/flip_game_ii.hpp"
#include "games/problems/grundys_game.hpp"
#include "games/problems/nim_game.hpp"
#include "games/problems/plain_nim.hpp"
#include "games/problems/predict_the_winner.hpp"
#include "games/problems/removal_game.hpp"
#include "games/problems/remove_colored_pieces.hpp"
#include "games/problems/short_nim.hpp"
#include "games/problems/stair_game.hpp"
#include "games/problems/stick_game.hpp"
#include "games/problems/stone_game.hpp"
#include "games/problems/stone_game_ii.hpp"
#include "games/problems/stone_game_iii.hpp"
#include "games/problems/stone_game_iv.hpp"
#include "games/problems/stone_game_v.hpp"
#include "games/problems/stone_game_vi.hpp"
#include "games/problems/stone_game_vii.hpp"
#include "games/problems/stone_game_viii.hpp"
#include "games/problems/sum_game.hpp"
#include "games/problems/taking_stones.hpp"
#include "kit/problem/entry.hpp"

namespace zugzwang {
namespace {

/// The number is LeetCode's, or 0 for a problem of another judge.
template <class P>
Entry entry_of(unsigned number, std::string name, std::string title, std::string_view example) {
  const auto problem =
      std::make_shared<Problem>(std::make_unique<detail::ProblemOf<P>>(), std::move(name));
  problem->names.title = std::move(title);
  problem->is_trusted = true;  // tests/unit/problem_test.cpp checks its formula in full
  if (number == 0) problem->usual_form = CaseForm::contest;
  problem->answers_invalid_cases = std::same_as<P, problems::StickGame>;
  Entry entry = problem_entry(problem);
  entry.number = number;
  entry.example = example;
  return entry;
}

}  // namespace

std::vector<Entry> catalogue_entries() {
  return {
      entry_of<problems::NimGame>(292, "nim-game", "Nim Game", "4"),
      entry_of<problems::FlipGameII>(294, "flip-game-ii", "Flip Game II", R"('"++++"')"),
      entry_of<problems::CanIWin>(464, "can-i-win", "Can I Win", "10 11"),
      entry_of<problems::PredictTheWinner>(486, "predict-the-winner", "Predict the Winner",
                                           "'[1,5,2]'"),
      entry_of<problems::ChalkboardXorGame>(810, "chalkboard-xor-game", "Chalkboard XOR Game",
                                            "'[1,1,2]'"),
      entry_of<problems::StoneGame>(877, "stone-game", "Stone Game", "'[3,9,1,2]'"),
      entry_of<problems::DivisorGame>(1025, "divisor-game", "Divisor Game", "6"),
      entry_of<problems::StoneGameII>(1140, "stone-game-ii", "Stone Game II", "'[2,7,9,4,4]'"),
      entry_of<problems::StoneGameIII>(1406, "stone-game-iii", "Stone Game III", "'[1,2,3,7]'"),
      entry_of<problems::StoneGameIV>(1510, "stone-game-iv", "Stone Game IV", "7"),
      entry_of<problems::StoneGameV>(1563, "stone-game-v", "Stone Game V", "'[6,2,3,4,5,5]'"),
      entry_of<problems::StoneGameVI>(1686, "stone-game-vi", "Stone Game VI", "'[1,3] [2,1]'"),
      entry_of<problems::StoneGameVII>(1690, "stone-game-vii", "Stone Game VII", "'[5,3,1,4,2]'"),
      entry_of<problems::StoneGameVIII>(1872, "stone-game-viii", "Stone Game VIII",
                                        "'[-1,2,-3,4,-5]'"),
      entry_of<problems::SumGame>(1927, "sum-game", "Sum Game", R"('"25??"')"),
      entry_of<problems::RemoveColoredPieces>(
          2038, "remove-colored-pieces",
          "Remove Colored Pieces if Both Neighbors are the Same Color", "AAABABB"),
      entry_of<problems::RemovalGame>(0, "cses-1097", "Removal Game", "'[4,5,1,3]'"),
      entry_of<problems::NimGameII>(0, "cses-1098", "Nim Game II", "'[5,7,2,5]'"),
      entry_of<problems::StairGame>(0, "cses-1099", "Stair Game", "'[0,2,1]'"),
      entry_of<problems::StickGame>(0, "cses-1729", "Stick Game", "10 '[1,3,4]'"),
      entry_of<problems::NimGameI>(0, "cses-1730", "Nim Game I", "'[5,7,2,5]'"),
      entry_of<problems::GrundysGame>(0, "cses-2207", "Grundy's Game", "6"),
      entry_of<problems::AnotherGame>(0, "cses-2208", "Another Game", "'[1,2,3]'"),
      entry_of<problems::TakingStones>(0, "dp-k", "Stones", "2 4 '[2,3]'"),
      entry_of<problems::Deque>(0, "dp-l", "Deque", "'[10,80,90,30]'")};
}

std::string problems_with_value(std::string_view name) {
  std::vector<std::string> found;
  for (const Entry& entry : catalogue_entries()) {
    for (const Parameter& parameter : entry.problem->input) {
      if (entry.number != 0 && lower_case(parameter.name) == lower_case(name))
        found.push_back(fmt::format("{} ({})", entry.names.game, entry.number));
    }
  }
  return alternatives(found);
}

}  // namespace zugzwang
