#include <rangelab/base/id_words.hpp>

#include <rangelab/base/text.hpp>

namespace rangelab::base {

IdWords::IdWords(std::string_view id) : words_{words_of(id)} {}

bool IdWords::mention(std::string_view stems) const {
    bool found = false;
    for_each_part(stems, " ", [&](std::string_view stem) {
        for (const std::string& word : words_) {
            found = found || word.starts_with(stem);
        }
    });
    return found;
}

} // namespace rangelab::base
