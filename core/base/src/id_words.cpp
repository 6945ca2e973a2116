#include <rangelab/base/id_words.hpp>

#include <rangelab/base/text.hpp>

#include <algorithm>
#include <array>
#include <span>

namespace rangelab::base {
namespace {

constexpr auto word_endings = std::to_array<std::string_view>(
    {"",    "s",   "es",    "y",    "ed",    "en",  "er",  "ers",  "ing",   "ous",
     "man", "men", "woman", "land", "lands", "way", "bed", "side", "field", "top"});
constexpr auto joining_words =
    std::to_array<std::string_view>({"with", "without", "near", "by", "beside"});

bool is_form_of(std::string_view word, std::string_view stem) {
    if (!word.starts_with(stem)) {
        // "stone" gives "stony".
        return stem.ends_with('e') && word.ends_with('y') &&
               word.substr(0, word.size() - 1) == stem.substr(0, stem.size() - 1);
    }
    const auto is_ending = [](std::string_view rest) {
        return std::ranges::find(word_endings, rest) != word_endings.end();
    };
    const std::string_view rest = word.substr(stem.size());
    return is_ending(rest) || (rest.front() == stem.back() && is_ending(rest.substr(1)));
}

} // namespace

IdWords::IdWords(std::string_view id) : words_{words_of(id)} {}

bool IdWords::mention(std::string_view stems) const {
    return mention_within(words_.size(), stems);
}

std::size_t IdWords::leading_words() const {
    return static_cast<std::size_t>(std::find_first_of(words_.begin(), words_.end(),
                                                       joining_words.begin(), joining_words.end()) -
                                    words_.begin());
}

bool IdWords::mention_within(std::size_t words, std::string_view stems) const {
    bool found = false;
    for_each_part(stems, " ", [&](std::string_view stem) {
        for (const std::string& word : std::span{words_}.first(words)) {
            found = found || is_form_of(word, stem);
        }
    });
    return found;
}

} // namespace rangelab::base
