#include "cli/import_options.hpp"

namespace rangelab::cli {

Options import_options() {
    return {};
}

importers::OpenOptions open_options(const Arguments& /*arguments*/) {
    return {};
}

} // namespace rangelab::cli
