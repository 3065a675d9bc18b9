#include <nlohmann/json.hpp>

#include "daemon/methods/methods.hpp"
#include "daemon/os/paths.hpp"
#include "daemon/store/backup.hpp"

namespace pegd {
namespace {

struct FileParams : wire::WordParams {
    explicit FileParams(const rpc::Field& params) : WordParams(params) {
        const std::string& path = params["file"].string();
        if (path.empty() || path.find('\0') != std::string::npos) params["file"].reject("a path");
        file = std::filesystem::absolute(os::path_of(path));
    }

    std::filesystem::path file;
};

}  // namespace

void add_store_methods(rpc::Router& router, const Client& client, GameStore& store,
                       StoreSync& saving) {
    router.on("store/backup", [&](const FileParams& p) {
        saving.flush();
        const std::int64_t games = back_up(store, p.file);
        const Message text = Message{"backup.made"}
                                 .with("games", Message{"list.games"}.with("count", games))
                                 .with("path", sanitize_for_display(p.file.string()));
        return rpc::Json{{"games", games}, {"text", client.words(p.locale).say(text)}};
    });
    router.on("store/restore", [&](const FileParams& p) {
        saving.flush();
        const auto [games, copies, damaged] = restore_backup(store, p.file);
        Paragraph text{
            Message{"backup.restored"}.with("games", Message{"list.games"}.with("count", games))};
        if (copies > 0) text.push_back(Message{"backup.copies"}.with("count", copies));
        if (damaged > 0) text.push_back(Message{"backup.damaged"}.with("count", damaged));
        return rpc::Json{{"games", games},
                         {"copies", copies},
                         {"damaged", damaged},
                         {"text", client.words(p.locale).say(text)}};
    });
}

}  // namespace pegd
