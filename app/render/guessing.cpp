#include "render/guessing.hpp"

#include <algorithm>

namespace rangelab::render {

IdWords::IdWords(std::string_view id) : words_{" "} {
    bool after_lower = false;
    for (const char letter : id) {
        const bool upper = letter >= 'A' && letter <= 'Z';
        const bool lower = letter >= 'a' && letter <= 'z';
        if ((upper && after_lower) || (!upper && !lower)) {
            words_ += ' ';
        }
        if (upper || lower) {
            words_ += upper ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
        after_lower = lower;
    }
}

bool IdWords::mention(std::string_view stems) const {
    while (!stems.empty()) {
        const std::string_view stem = stems.substr(0, stems.find(' '));
        for (std::size_t at = words_.find(stem); at != std::string::npos;
             at = words_.find(stem, at + 1)) {
            if (words_[at - 1] == ' ') {
                return true;
            }
        }
        stems.remove_prefix(std::min(stems.size(), stem.size() + 1));
    }
    return false;
}

} // namespace rangelab::render
