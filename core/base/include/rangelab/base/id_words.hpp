#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rangelab::base {

/// An id as lower-case words, for guessing how the thing that it names should look.
class IdWords {
public:
    /// "DeepWater", "deep_water" and "deep water 2" all hold "deep" and "water".
    explicit IdWords(std::string_view id);

    /// Whether a word starts with one of the stems, which are parted by spaces.
    bool mention(std::string_view stems) const;

    /// The first entry of the table whose `stems` are mentioned, or null.
    template <class Table> const typename Table::value_type* first_in(const Table& table) const {
        for (const auto& entry : table) {
            if (mention(entry.stems)) {
                return &entry;
            }
        }
        return nullptr;
    }

private:
    std::vector<std::string> words_;
};

} // namespace rangelab::base
