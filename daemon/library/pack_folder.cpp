#include "daemon/library/pack_folder.hpp"

#include <algorithm>
#include <set>

#include "core/board/refusal.hpp"
#include "core/text/sections.hpp"
#include "core/words/strings.hpp"
#include "core/words/unicode.hpp"
#include "daemon/library/input_file.hpp"
#include "daemon/os/system.hpp"

namespace pegd {
namespace {

namespace fs = std::filesystem;

/// Adds files to a library, until it is full.
class LibraryBuilder {
public:
    void add(const fs::path& path, std::int64_t size) {
        const std::string file = sanitize_for_display(path.filename().string());
        try {
            std::error_code ignored;
            // Reading a pipe could hold up every game.
            if (fs::is_other(path, ignored)) throw Refusal(Message{"library.not-a-file"});
            if (size <= std::int64_t{text::max_file_bytes} && bytes_ + size > max_packs_bytes)
                throw Refusal(Message{"library.too-large"}.with("limit", max_packs_bytes));
            const std::string bytes = read_input(path.string(), text::max_file_bytes);
            bytes_ += size;
            add_pack(file, read_pack(bytes));
        } catch (const Refusal& refusal) {
            library.report(file, refusal.message());
        }
    }

    Library library = built_in_library();

private:
    void add_pack(const std::string& file, PackFile&& read) {
        const auto place = [&](int line) { return file + ':' + std::to_string(line); };
        for (const auto& [line, message] : read.problems) library.report(place(line), message);
        const std::string stem = file.substr(0, file.rfind('.'));
        Pack pack{unused(slug_of(stem).empty() ? "pack" : slug_of(stem)), Message::verbatim(stem)};
        for (auto& [puzzle, line] : read.entries) {
            if (puzzles_ == max_pack_puzzles) {
                library.report(place(line),
                               Message{"library.too-many"}.with("limit", max_pack_puzzles));
                break;
            }
            ++puzzles_;
            if (puzzle.title.empty()) puzzle.title = stem;
            const std::string slug = slug_of(puzzle.title);
            puzzle.name = unused(pack.id + '/' + (slug.empty() ? "puzzle" : slug));
            library.places[puzzle.name] = place(line);
            pack.puzzles.push_back(std::move(puzzle));
        }
        if (!pack.puzzles.empty()) library.packs.push_back(std::move(pack));
    }

    /// "cross", then "cross-2".
    std::string unused(const std::string& name) {
        if (uses_.empty()) {
            for (const Pack& pack : library.packs) uses_[pack.id] = 1;
        }
        int& uses = uses_[name];
        if (++uses == 1) return name;
        std::string numbered;
        while (!uses_.try_emplace(numbered = name + '-' + std::to_string(uses), 1).second) ++uses;
        return numbered;
    }

    std::map<std::string, int> uses_;
    std::size_t puzzles_ = 0;
    std::int64_t bytes_ = 0;
};

}  // namespace

const fs::path& PackFolder::make() const {
    if (folder_.empty()) throw Refusal(Message{"library.no-folder"});
    try {
        os::create_private_dirs(folder_);
        if (fs::is_directory(folder_)) return folder_;
        throw std::system_error(std::make_error_code(std::errc::not_a_directory));
    } catch (const std::system_error& error) {
        throw Refusal(Message{"library.not-made"}
                          .with("path", sanitize_for_display(folder_.string()))
                          .with("cause", error.code().message()));
    }
}

std::optional<Library> PackFolder::read_if_changed() {
    Listing listing;
    std::error_code error;
    for (fs::directory_iterator entry(folder_, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        // Editors keep their locks and backups in files that start with a dot.
        const std::string name = ascii_lower(entry->path().filename().string());
        if (name.ends_with(".peg") && !name.starts_with('.'))
            listing.emplace(entry->path(), os::file_state(entry->path()));
        if (listing.size() > max_pack_puzzles) break;
    }
    const bool is_unreadable =
        error && error != std::errc::no_such_file_or_directory && !folder_.empty();
    if (listing_ == listing) return std::nullopt;

    LibraryBuilder builder;
    const std::string folder = sanitize_for_display(folder_.string());
    if (is_unreadable)
        builder.library.report(folder,
                               Message{"library.unreadable"}.with("cause", error.message()));
    if (listing.size() > max_pack_puzzles)
        builder.library.report(folder, Message{"library.too-many"}.with("limit", max_pack_puzzles));
    for (const auto& [path, state] : listing) builder.add(path, state.size);
    listing_ = is_unreadable ? std::nullopt : std::optional(std::move(listing));
    return std::move(builder.library);
}

}  // namespace pegd
