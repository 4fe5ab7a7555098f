#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "formats/labels.hpp"

namespace zugzwang {

using Json = nlohmann::ordered_json;

/// One line, without its end. Bytes that are not UTF-8 become U+FFFD.
std::string to_line(const Json& json);

/// Throws Error if the line is not one JSON object, or is nested past the limit.
Json parse_object(std::string_view line);

/// Equal for equal values, whatever the order of their keys.
std::string canonical_form(const Json& json);

// Each of these throws Error if the value is missing or of another kind.
const Json& member(const Json& object, std::string_view key);
std::uint64_t as_count(const Json& json, std::uint64_t most = UINT64_MAX);
bool as_flag(const Json& json);
const std::string& as_text(const Json& json);
const Json& as_array(const Json& json);

/// A number, or `null`.
Json count_or_null(std::optional<std::uint64_t> count);

/// A node as the input called it: a number or a string.
Json node_json(const Labels& labels, Node node);
Node as_node(const Labels& labels, const Json& json);

struct LabelledGraph {
  Graph graph;
  Labels labels;
};

/// `{"nodes": [...], "successors": [[...], ...]}`.
Json graph_json(const Graph& graph, const Labels& labels);
LabelledGraph as_graph(const Json& json);

}  // namespace zugzwang
