#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace rangelab::base {

/// An id as lower-case words, for guessing how the thing that it names should look.
class IdWords {
public:
    /// "DeepWater", "deep_water" and "deep water 2" all hold "deep" and "water".
    explicit IdWords(std::string_view id);

    /// Whether a whole word is one of the stems, which are parted by spaces, or a common form of
    /// one: "woods", "woodland" and "muddy" count, but "fence" is no "fen".
    bool mention(std::string_view stems) const;

    /// The first entry of the table whose `stems` are mentioned, or null. What a thing is counts
    /// before what it is with or near: "forest_with_lake" is a forest.
    template <class Table> const typename Table::value_type* first_in(const Table& table) const {
        for (const std::size_t words : {leading_words(), words_.size()}) {
            for (const auto& entry : table) {
                if (mention_within(words, entry.stems)) {
                    return &entry;
                }
            }
        }
        return nullptr;
    }

private:
    std::size_t leading_words() const;
    bool mention_within(std::size_t words, std::string_view stems) const;

    std::vector<std::string> words_;
};

} // namespace rangelab::base
