#include <nlohmann/json.hpp>

#include "certificate/checker.hpp"
#include "cli/input.hpp"

namespace zugzwang {
namespace {

ExitCode run_verify(const Call& call) {
  Input input(call);
  const Verification result = verify_certificate(input.source, call.settings);
  if (call.arguments.has("--json")) {
    Json json{{"game", result.game}, {"valid", !result.fault}};
    json.update(result.fault ? Json{{"fault", *result.fault}}
                             : Json{{"positions", result.positions}});
    call.console.print(to_line(json) + '\n');
  } else if (!result.fault) {
    call.console.print(verification_text(result));
  }
  if (!result.fault) return done;
  call.console.tell("rejected: " + *result.fault);
  return check_failed;
}

}  // namespace

Verb verify_verb() {
  return {.name = "verify",
          .usage = "FILE",
          .summary = "check a certificate against the rules alone",
          .options = {json_option},
          .takes = nullptr,
          .example = "zugzwang prove {0} {1} -o proof.jsonl\n  zugzwang verify proof.jsonl",
          .run = run_verify};
}

}  // namespace zugzwang
