#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::editor {

/// Holds a range that a game dumped against the selected mover's, through every edit.
class DumpDebugger final : public Feature {
public:
    using Feature::Feature;

    /// Asks which file.
    void choose_file();
    /// Also selects whoever stands on the dump's start, or puts a probe there. Throws `Error`.
    void load(const std::filesystem::path& file);
    void reload();
    void close();

    bool is_on() const;
    std::string file_name() const;
    /// Null without a mover, and until it is ready.
    const std::shared_ptr<const analysis::DumpDiagnosis>& diagnosis() const { return shown_; }
    JobControl& job() { return diagnosis_; }

    void annotate(Picture& picture) override;

private:
    using Inputs = std::pair<Standpoint, std::shared_ptr<const analysis::GameDump>>;

    Job<Inputs, analysis::DumpDiagnosis> diagnosis_{editor().executor(), quick::for_a_panel};
    std::shared_ptr<const analysis::DumpDiagnosis> shown_;
};

} // namespace rangelab::editor
