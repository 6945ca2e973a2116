#include <rangelab/io/symbols.hpp>

#include <algorithm>
#include <string>
#include <unordered_set>

namespace rangelab::io {
namespace {

/// Every printable character but the space. The two that JSON must escape come last, because they
/// put a row out of line with its neighbours.
constexpr std::string_view symbol_alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                             "0123456789.#~^+*%&@=-_:;,!?$|/<>()[]{}'`\"\\";

class SymbolPool {
public:
    explicit SymbolPool(std::size_t length) : length_{length} {}

    bool claim(const std::string& symbol) {
        return symbol.size() == length_ && is_symbol(symbol) && taken_.insert(symbol).second;
    }

    std::string claim_one_for(const Terrain& terrain) {
        std::string symbol = terrain.symbol + terrain.symbol;
        if (!claim(symbol)) {
            symbol = terrain.id.text().substr(0, length_);
            while (!claim(symbol)) {
                symbol = next_in_order();
            }
        }
        return symbol;
    }

private:
    std::string next_in_order() {
        const std::size_t number = tried_++;
        const char last = symbol_alphabet[number % symbol_alphabet.size()];
        return length_ == 1
                   ? std::string{last}
                   : std::string{symbol_alphabet.at(number / symbol_alphabet.size()), last};
    }

    std::size_t length_;
    std::size_t tried_ = 0;
    std::unordered_set<std::string> taken_;
};

} // namespace

bool is_symbol(std::string_view text) {
    return text.size() <= 2 && text.find_first_not_of(' ') != std::string_view::npos &&
           std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

void assign_symbols(std::vector<Terrain>& terrains) {
    const bool needs_two = terrains.size() > symbol_alphabet.size() ||
                           std::ranges::any_of(terrains, [](const Terrain& terrain) {
                               return terrain.symbol.size() == 2 && is_symbol(terrain.symbol);
                           });
    SymbolPool pool{needs_two ? 2U : 1U};
    std::vector<Terrain*> lacking;
    for (Terrain& terrain : terrains) {
        if (!pool.claim(terrain.symbol)) {
            lacking.push_back(&terrain);
        }
    }
    for (Terrain* terrain : lacking) {
        terrain->symbol = pool.claim_one_for(*terrain);
    }
}

} // namespace rangelab::io
