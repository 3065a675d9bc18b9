#include "daemon/client.hpp"

#include <nlohmann/json.hpp>

#include "daemon/log.hpp"
#include "daemon/os/system.hpp"

namespace pegd {

bool Client::has_died() const {
    return process && !os::is_process_alive(*process);
}

void Client::warn(const Message& message) const {
    constexpr int lsp_warning = 2;
    log::warning(Catalogue::english().say(message));
    connection.notify("window/showMessage",
                      {{"type", lsp_warning}, {"message", words().say(message)}});
}

}  // namespace pegd
