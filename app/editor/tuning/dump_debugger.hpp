#pragma once

#include "editor/session/editor.hpp"

#include <rangelab/analysis/diagnosis.hpp>

namespace rangelab::editor {

/// Holds what a game dumped against the selected mover's range or threat, through every edit and
/// every new version of the file. It finds NAME.dump.json beside an opened NAME.json by itself.
class DumpDebugger final : public Feature {
public:
    using Feature::Feature;

    /// Asks which file.
    void choose_file();
    /// Also selects whose it is, or puts a probe on its start. Throws `Error`.
    void load(const std::filesystem::path& file);
    void reload();
    /// It also stops following the file.
    void close();
    /// For a dump that does not show what it is of. It holds for the file's later versions too.
    void read_as(analysis::DumpKind kind);

    /// Null unless one is loaded.
    const analysis::GameDump* dump() const;
    std::string file_name() const;
    /// Null without a mover, and until it is ready.
    const std::shared_ptr<const analysis::DumpDiagnosis>& diagnosis() const { return shown_; }
    JobControl& job() { return diagnosis_; }

    void update() override;
    void opened(Tab& tab) override;
    void annotate(Picture& picture) override;

private:
    using Inputs = std::pair<Standpoint, std::shared_ptr<const analysis::GameDump>>;

    void take_up(TrackedFile file);
    void follow_file();

    Job<Inputs, analysis::DumpDiagnosis> diagnosis_{editor().executor(), quick::for_a_panel};
    std::shared_ptr<const analysis::DumpDiagnosis> shown_;
    Seconds next_look_{};
};

} // namespace rangelab::editor
