#include "protocol/router.hpp"

#include <nlohmann/json.hpp>

namespace pegd::rpc {

void Router::add(std::string method, Handler handler) {
    const auto [entry, is_new] = handlers_.emplace(std::move(method), std::move(handler));
    if (!is_new) throw std::logic_error("two handlers for " + entry->first);
}

void Router::call(const Call& call, const PendingReply& reply) const {
    try {
        const auto found = handlers_.find(call.method);
        if (found == handlers_.end()) {
            throw Error(code::method_not_found, "There is no method " +
                                                    to_text(call.method.substr(0, 80)) +
                                                    ". rpc.discover lists them all.");
        }
        if (check_) check_(call);
        run(found->second, Field(call.params), reply);
    } catch (const Error& error) {
        reply->fail(error);
    } catch (const std::exception& error) {
        reply->fail(Error(code::internal_error, std::string("Internal error: ") + error.what()));
    }
}

void Router::run(const Handler& handler, const Field& params, const PendingReply& reply) const {
    try {
        handler(params, reply);
    } catch (...) {
        if (translate_) throw translate_(params);
        throw;
    }
}

std::vector<std::string> Router::methods() const {
    std::vector<std::string> names;
    names.reserve(handlers_.size());
    for (const auto& entry : handlers_) names.push_back(entry.first);
    return names;
}

void Router::succeed_with_null(Reply& reply) {
    reply.succeed(nullptr);
}

}  // namespace pegd::rpc
