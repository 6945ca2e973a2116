#pragma once

#include "editor/session/editor.hpp"

#include <rangelab/importers/send_costs.hpp>

namespace rangelab::editor {

/// Works out in the background what sending the map's costs would change in its source, and sends
/// them once the user has seen that.
class CostSender final : public Feature {
public:
    explicit CostSender(Editor& editor);

    /// From when it is asked for until it is sent or given up.
    bool is_open() const { return work_.key().has_value(); }
    /// Null while it is being worked out.
    const importers::CostDelivery* delivery() const { return delivery_ ? &*delivery_ : nullptr; }
    const JobControl& job() const { return work_; }
    void send();
    void close();

    void update() override;

private:
    using Asked = std::pair<TabId, Revision>;

    Asked current() const { return {editor().tab().id(), editor().document().revision()}; }
    void start();

    Job<Asked, importers::CostDelivery> work_{editor().executor(), quick::for_a_dialog};
    std::optional<importers::CostDelivery> delivery_;
};

} // namespace rangelab::editor
