#pragma once

#include "mapping/guesses.hpp"

/// `Import::parts`. Every part starts unused, the step that reads it marks it, and whatever is
/// still unmarked at the end is reported: no step has to remember to warn.
namespace rangelab::importers {

void open_account(const SourceMap& source, const ImportPlan& plan, Import& result);
void mark_used(Import& result, PartKind kind, const std::string& name, std::string as = {});
void close_account(Import& result);

} // namespace rangelab::importers
