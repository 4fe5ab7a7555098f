#pragma once

#include <cgraph.h>

#include "engine/core/late_library.hpp"

namespace zugzwang {

/// Loading Graphviz takes longer than a small solve, so it waits until it is needed.
/// Throws Error if the library is missing.
LateLibrary load_graphviz(const char* file);

/// What is used of Graphviz's library of graphs.
struct Cgraph {
  LateLibrary library;
  ZUGZWANG_LATE(AgDefaultDisc);
  ZUGZWANG_LATE(AgIdDisc);
  ZUGZWANG_LATE(AgIoDisc);
  ZUGZWANG_LATE(Agstrictdirected);
  ZUGZWANG_LATE(Agstrictundirected);
  ZUGZWANG_LATE(agattr);
  ZUGZWANG_LATE(agclose);
  ZUGZWANG_LATE(agedge);
  ZUGZWANG_LATE(agfstnode);
  ZUGZWANG_LATE(agfstout);
  ZUGZWANG_LATE(agisdirected);
  ZUGZWANG_LATE(agnameof);
  ZUGZWANG_LATE(agnedges);
  ZUGZWANG_LATE(agnnodes);
  ZUGZWANG_LATE(agnode);
  ZUGZWANG_LATE(agnxtnode);
  ZUGZWANG_LATE(agnxtout);
  ZUGZWANG_LATE(agopen);
  ZUGZWANG_LATE(agread);
  ZUGZWANG_LATE(agreseterrors);
  ZUGZWANG_LATE(agset);
  ZUGZWANG_LATE(agseterr);
  ZUGZWANG_LATE(agseterrf);
};

const Cgraph& cgraph();

}  // namespace zugzwang
