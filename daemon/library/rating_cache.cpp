// A line of the file is a share code, a difficulty, a par, and 1 if the puzzle is lost or else 0.
// A figure that is not known is -1.

#include "daemon/library/rating_cache.hpp"

#include <fstream>

#include "core/puzzles/share_code.hpp"
#include "daemon/log.hpp"
#include "daemon/os/system.hpp"

namespace pegd {

const Rating* RatingCache::find(const Position& start) {
    if (!is_small(start) && !std::exchange(has_read_file_, true)) {
        const auto within = [](int figure, int least, int most) {
            return least <= figure && figure <= most ? std::optional(figure) : std::nullopt;
        };
        std::ifstream in(file_);
        std::string code;
        for (int difficulty = 0, par = 0, lost = 0; in >> code >> difficulty >> par >> lost;)
            ratings_[code] = {within(difficulty, easiest, hardest), within(par, 0, max_holes),
                              lost == 1};
    }
    const auto found = ratings_.find(share_code(start));
    return found == ratings_.end() ? nullptr : &found->second;
}

void RatingCache::add(const Position& start, const Rating& rating) {
    const std::string code = share_code(start);
    ratings_[code] = rating;
    if (is_small(start) || file_.empty()) return;
    try {
        os::create_private_file(file_);
        std::ofstream(file_, std::ios::app)
            << code << ' ' << rating.difficulty.value_or(-1) << ' ' << rating.par.value_or(-1)
            << ' ' << rating.is_lost << '\n';
    } catch (const std::system_error& error) {
        log::debug(std::string("A rating could not be kept: ") + error.what());
    }
}

}  // namespace pegd
