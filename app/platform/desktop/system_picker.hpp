#pragma once

#include "platform/desktop/system_dialogs.hpp"
#include "platform/shared/application.hpp"

namespace rangelab::platform {

/// Answers requests for files with the system's dialog. Our own picker takes over if there is
/// none, or if `RANGELAB_FILE_DIALOG` is `own`.
class SystemPicker {
public:
    SystemPicker();

    /// For `Host::choose_file`, which is called in the middle of a frame.
    bool take(const editor::FileRequest& request);
    /// Between frames: shows the dialog if one is wanted, and returns once it has closed.
    void show(Window& window, Application& application);

private:
    bool usable_;
    std::optional<editor::FileRequest> wanted_;
};

} // namespace rangelab::platform
