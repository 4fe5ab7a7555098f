#include "kit/explain/page/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include <zugzwang/detail/common/position_index.hpp>

#include "engine/core/limits.hpp"

namespace zugzwang {
namespace {

Json point_json(Point point) { return {std::round(point.x), std::round(point.y)}; }

/// In pieces: a JSON tree of it all would take twenty times the memory of its text.
class PositionWriter {
 public:
  PositionWriter(const Page& page, const Writer& write)
      : words_(*page.line.game.words),
        values_(*page.line.game.values),
        picture_(page.picture),
        style_(words_.board_style()),
        write_(write) {}

  /// Its moves from `first_move` on lead to the `successors`.
  void add(const State& here, std::size_t first_move, std::span<const std::uint32_t> successors) {
    const AnyValue value = values_.of(here);
    const auto* const scoring = std::get_if<ScoringValue>(&value);
    // A margin depends on the points so far, so the script puts it into words. It goes as a string,
    // since JavaScript's numbers have 53 bits.
    const auto words_of = [&](const AnyValue& any, bool is_of_a_move = false) {
      return scoring != nullptr ? "" : value_words(words_.names, any, is_of_a_move);
    };
    Json moves = Json::array();
    for (std::size_t at = 0; at < successors.size(); ++at) {
      const std::size_t move = first_move + at;
      const AnyValue after = values_.of_move(here, move);
      moves.push_back({successors[at], texts_.add(words_.action(here, move)),
                       texts_.add(words_of(after, true)), is_best_move(after, value) ? 1 : 0,
                       texts_.add(has_cells() ? words_.move_name(here, move).text : "")});
      const detail::MoveCells cells = has_cells() ? words_.move_cells(here, move) : std::nullopt;
      if (scoring != nullptr || cells) moves.back().push_back(std::to_string(here.gain(move)));
      if (cells) moves.back().push_back(spots_of(*cells, here, move));
    }
    const std::string caption = undrawn_lines(here) + caption_of(words_, here, false);
    const bool is_over = here.move_count() == 0;
    const auto* const in_plies = std::get_if<Value>(&value);
    Json stored{static_cast<int>(here.turn()),
                static_cast<int>(outcome_of(value)),
                count_or_null(in_plies != nullptr ? in_plies->plies : std::nullopt),
                texts_.add(caption),
                texts_.add(is_over ? words_.ending(here) : words_of(value)),
                texts_.add(is_over ? "" : words_.rule(here)),
                spots_of(here),
                std::move(moves)};
    if (scoring != nullptr) stored.push_back(std::to_string(scoring->margin - here.lead()));
    write_(std::exchange(before_, ","));
    write_(to_line(stored));
  }

  void finish() {
    for (std::size_t id = 0; id < texts_.size(); ++id)
      write_((id == 0 ? R"(],"texts":[)" : ",") + json_string(texts_[id]));
    write_("],");
  }

 private:
  [[nodiscard]] bool has_cells() const { return picture_ && picture_->has_cells(); }

  /// What a terminal shows of a position, and the picture does not.
  [[nodiscard]] std::string undrawn_lines(const State& here) const {
    if (picture_ && !has_cells()) return "";
    const std::string drawing = words_.drawing(here);
    const std::string cells = has_cells() ? detail::board_drawing(words_.board(here), style_) : "";
    return drawing.starts_with(cells) ? drawing.substr(cells.size()) : "";
  }

  [[nodiscard]] Snapshot spots_of(const std::vector<BoardCell>& cells, const State& here,
                                  std::size_t move) const {
    const auto columns = static_cast<std::int64_t>(picture_->columns);
    const std::int64_t rows = std::ssize(picture_->spots) / columns;
    Snapshot spots;
    for (const auto [row, column] : cells) {
      if (row < 0 || row >= rows || column < 0 || column >= columns) {
        throw Error(fmt::format(
            "move_cells() gives row {} and column {} for the move {}, but board() has {} and {}, "
            "which count from 0",
            row, column, in_quotes(words_.move_name(here, move).text), counted(rows, "row"),
            counted(columns, "column")));
      }
      spots.push_back(row * columns + column);
    }
    return spots;
  }

  Snapshot spots_of(const State& here) {
    if (!picture_) return {};
    Snapshot spots = words_.snapshot(here);
    // What is left of a pile may be too large for JavaScript's numbers, but what is gone is not.
    for (std::size_t pile = 0; pile < picture_->piles.size(); ++pile)
      spots[pile] = picture_->piles[pile].count - spots[pile];
    if (!picture_->has_cells()) return spots;
    for (const std::string& glyph : glyphs_in(*picture_, words_.board(here)))
      spots.push_back(texts_.add(glyph));
    return spots;
  }

  const StateWords& words_;
  const Values& values_;
  const std::optional<Picture>& picture_;
  BoardStyle style_;
  const Writer& write_;
  /// Texts repeat, so each stands once and is named by its number.
  detail::PositionIndex<std::string> texts_;
  std::string_view before_ = R"({"positions":[)";
};

/// Returns whether the line is cut.
bool add_line(const Page& page, PositionWriter& positions) {
  const BestLine& line = page.line;
  const std::size_t plies = std::min(line.moves.size(), most_page_positions(page));
  const bool goes_round = line.end == BestLine::End::repeat && plies == line.moves.size();
  for (std::size_t ply = 0; ply < plies; ++ply) {
    const auto next =
        static_cast<std::uint32_t>(goes_round && ply + 1 == plies ? line.first_visit : ply + 1);
    positions.add(*line.positions[ply], line.moves[ply], {&next, 1});
  }
  if (goes_round) return false;
  positions.add(*line.positions[plies], 0, {});
  return line.positions[plies]->move_count() > 0;
}

void add_picture(const Picture& picture, bool has_method, Json& json) {
  json["cellSide"] = picture.cell_side;
  json["columns"] = picture.columns;
  // In a hexagon, a large ring would look like a stone.
  json["ringRadius"] = picture.shape == BoardStyle::hexagons ? 12 : picture.has_cells() ? 26 : 22;
  json["hasAxes"] = picture.has_axes;
  json["largestGlyph"] = picture.largest_glyph();
  for (const Piece& piece : picture.pieces) {
    json["pieces"].push_back({{"name", piece.name},
                              {"letter", piece.letter},
                              {"owner", static_cast<int>(piece.owner)},
                              {"offset", point_json(picture.offset_of(piece))}});
  }
  for (const Pile& pile : picture.piles) {
    json["piles"].push_back({{"name", pile.name},
                             {"count", std::to_string(pile.count)},
                             {"drawn", pile.drawn},
                             {"values", pile.values},
                             {"plain", pile.plain}});
  }
  for (Node node = 0; picture.pieces.size() > 2 && node < picture.graph->size(); ++node) {
    const auto near = picture.graph->successors(node);
    json["neighbours"].push_back(std::vector(near.begin(), near.end()));
  }
  if (has_method) json["spotNames"] = picture.spot_names;
  json["layout"] = {{"size", point_json(picture.size)}, {"mostGrowth", picture.most_growth}};
  for (const Point spot : picture.spots) json["layout"]["spots"].push_back(point_json(spot));
}

}  // namespace

std::size_t most_page_positions(const Page& page) {
  constexpr std::size_t most_positions = 100'000;
  constexpr std::size_t most_spots = 10'000'000;
  const SolvedGame& game = page.line.game;
  const std::size_t width =
      1 + game.words->snapshot(*game.start).size() + game.words->drawing(*game.start).size() / 2;
  return std::clamp<std::size_t>(most_spots / width, 2, most_positions);
}

PageSurvey survey_for_page(const Page& page, const Settings& settings) {
  const State& start = *page.line.game.start;
  const std::size_t most_positions = most_page_positions(page);
  PageSurvey survey;
  const auto note_ending = [&](const State& here) {
    survey.has_stuck_player |= !here.result() && here.move_count() == 0;
    survey.has_tie |= here.result() == Outcome::draw;
  };
  note_ending(*page.line.positions.back());
  try {
    require_at_most(start.move_count(), most_page_moves, "moves");
    std::size_t moves = 0;
    start.walk({}, settings, [&](const State& here, std::span<const std::uint32_t> successors) {
      if (successors.empty()) note_ending(here);
      for (const std::size_t next : successors)
        require_at_most(next + 1, most_positions, "positions");
      require_at_most(moves += successors.size(), most_page_moves, "moves");
    });
  } catch (const LimitError&) {
    survey.fits = false;
    survey.part = against_perfect_play(page);
    for (const PartOfGame::Position& position : survey.part.positions) note_ending(*position.state);
  }
  return survey;
}

void write_page_data(const Page& page, const PageSurvey& survey, const Settings& settings,
                     const Writer& write) {
  const bool whole = survey.fits;
  const SolvedGame& game = page.line.game;
  PositionWriter positions(page, write);
  const auto add = [&](const State& here, auto successors) { positions.add(here, 0, successors); };
  const auto every =
      whole && page.picture ? game.words->every_position() : std::vector<StatePointer>();
  if (whole) game.start->walk(every, settings, add);
  std::string sides;
  for (const auto& [state, first_move, successors, arises_for] : survey.part.positions) {
    positions.add(*state, first_move, successors);
    const bool lacks_moves = successors.size() < state->move_count();
    sides +=
        std::to_string((arises_for[0] ? 1 : 0) + (arises_for[1] ? 2 : 0) + (lacks_moves ? 4 : 0));
  }
  const bool cut = !whole && sides.empty() && add_line(page, positions);
  positions.finish();

  const detail::PointsTotal first_total = game.start->first_total();
  Json json{
      {"name", game.names().shown_title()},
      {"answer", capitalised(value_words(game.names(), game.value()))},
      {"question", game.names().question},
      {"players", game.names().subjects},
      {"totals", {fmt::to_string(first_total), fmt::to_string(first_total - game.start->lead())}},
      {"puzzle", page.puzzle},
      {"playable", whole || !sides.empty()},
      {"sides", sides},
      {"cut", cut},
      {"cellSide", 0},
      {"columns", 0}};
  for (const char* const list : {"pieces", "piles", "neighbours", "spotNames"})
    json[list] = Json::array();
  if (page.picture) add_picture(*page.picture, !every.empty(), json);
  write(fields_of(json) + '}');
}

}  // namespace zugzwang
