#include "sending/patching.hpp"

#include "support/text.hpp"

#include <rangelab/importers/open_map.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <algorithm>
#include <span>
#include <tuple>

namespace rangelab::importers {
namespace {

std::filesystem::path as_on_disk(const std::filesystem::path& file,
                                 const std::vector<std::filesystem::path>& files) {
    const auto folded = [](const std::filesystem::path& path) {
        return base::lower_case(os::to_utf8(path));
    };
    const auto found =
        os::stamp_of(file) ? files.end() : std::ranges::find(files, folded(file), folded);
    return found == files.end() ? file : *found;
}

ChangedLine line_around(std::string_view text, const ValueEdit& edit, std::size_t number) {
    constexpr std::size_t margin = 60;
    const auto shown = [](const std::string& line) { return codec::as_utf8(base::trimmed(line)); };
    const ValuePlace& place = edit.place;
    if (!place.before.empty()) {
        return {number + (place.before.starts_with('\n') ? 1 : 0), "",
                shown(place.before + edit.value + place.after)};
    }
    std::string_view head = text.substr(0, place.offset);
    head.remove_prefix(head.size() - std::min(head.size(), margin));
    head.remove_prefix(head.rfind('\n') + 1);
    std::string_view tail = text.substr(place.offset + place.length, margin);
    tail = tail.substr(0, tail.find('\n'));
    const auto with = [&](std::string_view value) {
        return shown(std::string{head}.append(value).append(tail));
    };
    return {number, with(text.substr(place.offset, place.length)), with(edit.value)};
}

/// `edits` are in the order of the text.
FilePatch patched_file(const std::filesystem::path& file, std::span<const ValueEdit> edits) {
    FilePatch patch{file, os::read_file(file, io::largest_file)};
    const std::string_view text = patch.old_text;
    const bool has_returns = text.find("\r\n") != std::string_view::npos;
    std::size_t copied = 0;
    std::size_t line = 1;
    for (const ValueEdit& edit : edits) {
        const ValuePlace& place = edit.place;
        if (place.offset < copied || place.offset + place.length > text.size()) {
            throw Error{os::to_utf8(file) + ": it changed while it was being read; try again"};
        }
        const std::string_view kept = text.substr(copied, place.offset - copied);
        line += static_cast<std::size_t>(std::ranges::count(kept, '\n'));
        patch.new_text.append(kept)
            .append(has_returns && place.before.starts_with('\n') ? "\r" : "")
            .append(place.before + edit.value + place.after);
        patch.lines.push_back(line_around(text, edit, line));
        copied = place.offset + place.length;
    }
    patch.new_text.append(text.substr(copied));
    return patch;
}

} // namespace

std::vector<FilePatch> patched_files(std::vector<ValueEdit> edits,
                                     const std::vector<std::filesystem::path>& files) {
    const auto place_of = [](const ValueEdit& edit) {
        return std::tie(edit.place.file, edit.place.offset, edit.place.before);
    };
    std::ranges::stable_sort(edits, {}, place_of);
    edits.erase(std::ranges::unique(edits, {}, place_of).begin(), edits.end());
    std::vector<FilePatch> patches;
    for (auto first = edits.begin(); first != edits.end();) {
        const auto last = std::find_if(first, edits.end(), [&](const ValueEdit& edit) {
            return edit.place.file != first->place.file;
        });
        patches.push_back(patched_file(as_on_disk(first->place.file, files), {first, last}));
        first = last;
    }
    return patches;
}

void deliver(const CostDelivery& delivery) {
    for (const FilePatch& patch : delivery.files) {
        if (read_from_disk(patch.file) != patch.old_text) {
            throw Error{os::to_utf8(patch.file) +
                        ": it has changed since the difference was worked out; nothing was sent"};
        }
    }
    std::size_t written = 0;
    try {
        for (; written < delivery.files.size(); ++written) {
            write_with_backup(delivery.files[written].file, delivery.files[written].new_text);
        }
    } catch (const Error&) {
        for (const FilePatch& patch : std::span{delivery.files}.first(written)) {
            os::write_file_atomically(patch.file, patch.old_text);
        }
        throw;
    }
}

} // namespace rangelab::importers
