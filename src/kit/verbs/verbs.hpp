#pragma once

#include <optional>
#include <span>

#include "kit/command/command.hpp"

// Each verb is the file of its name in this folder.

namespace zugzwang {

// Of every game.
Verb solve_verb();
Verb explain_verb();
Verb play_verb();

// Of a game that is a program of its own, and of a problem. Both are in proofs.cpp.
Verb prove_verb();
Verb verify_proof_verb();

// Of a game that is a program of its own. The tables must outlive them.
class Tables;
Verb tabulate_verb(const Tables& tables);
Verb verify_table_verb(const Tables& tables);

// Of a contest's problem.
Verb stress_verb();
Verb generate_verb();
Verb pattern_verb();
Verb guess_verb();

// Of the zugzwang command.
struct Claims;
Verb certify_verb();
Verb verify_certificate_verb(std::span<std::optional<Claims> (*const)(const Json&)> games);
Verb problems_verb();
Verb census_verb();
Verb filter_verb();

}  // namespace zugzwang
