#include <rangelab/os/process.hpp>

#include <csignal>

namespace rangelab::os {

void survive_file_size_limit() {
#ifdef SIGXFSZ
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
}

} // namespace rangelab::os
