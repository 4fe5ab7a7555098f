#include "certificate/writer.hpp"

#include <nlohmann/json.hpp>

#include <zugzwang/detail/memory.hpp>

#include "certificate/format.hpp"

namespace zugzwang {
namespace {

/// A certificate that the checker could not hold in the same memory would be of no use.
void find_all_positions(const Match& match, const Settings& settings) {
  constexpr double checker_bytes_a_position = 200;
  for (Match::Position position = 0; position < match.positions_seen(); ++position) {
    static_cast<void>(match.moves(position));
    if (position != detail::large_game) continue;
    detail::MemoryBudget(settings).require(checker_bytes_a_position * match.most_positions(),
                                           "a certificate of this game needs up to");
  }
}

}  // namespace

std::uint64_t write_certificate(const Json& claim, std::span<const SolvedMatch> games,
                                const Settings& settings,
                                const std::function<void(std::string_view)>& write) {
  for (const SolvedMatch& game : games) find_all_positions(*game.match, settings);
  Json header = certificate_format.opening();
  header.update(claim);
  write(to_line(header) + '\n');
  std::uint64_t written = 0;
  Json line;
  for (const auto& [match, table] : games) {
    for (Match::Position position = 0; position < match->positions_seen(); ++position, ++written) {
      line["position"] = match->position_json(position);
      match->names().write(table.value(position), line);
      write(to_line(line) + '\n');
    }
  }
  return written;
}

}  // namespace zugzwang
