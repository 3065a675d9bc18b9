#include "daemon/wire/errors.hpp"

#include <nlohmann/json.hpp>

#include "daemon/games/open_game.hpp"
#include "daemon/log.hpp"
#include "daemon/store/store_file.hpp"

namespace pegd::wire {
namespace {

rpc::Json located(rpc::Json data, const std::optional<TextPlace>& place) {
    if (place) data.update({{"line", place->line}, {"column", place->column}});
    return data;
}

}  // namespace

rpc::Error error_for(const std::exception_ptr& failure, const Catalogue& words) {
    const auto said = [&](const Refusal& refusal) { return words.say(refusal.message()); };
    try {
        std::rethrow_exception(failure);
    } catch (const rpc::Error& error) {
        return error;
    } catch (const IllegalJump& refusal) {
        return {code::illegal_jump, said(refusal), {{"reason", refusal.reason_id()}}};
    } catch (const BadPuzzle& refusal) {
        if (!refusal.place) return {code::bad_puzzle, said(refusal)};
        return {code::bad_puzzle, said(refusal), located(rpc::Json::object(), refusal.place)};
    } catch (const NoSuchGame& refusal) {
        return {code::no_such_game, said(refusal)};
    } catch (const EndOfHistory& refusal) {
        return {code::end_of_history, said(refusal)};
    } catch (const PastLimit& refusal) {
        return {rpc::code::past_limit, said(refusal),
                located({{"limit", refusal.limit}}, refusal.place)};
    } catch (const StaleRevision& refusal) {
        return {code::stale_revision, said(refusal), {{"revision", refusal.revision}}};
    } catch (const StoreError& refusal) {
        return {code::store_failed, said(refusal)};
    } catch (const Refusal& refusal) {
        return {rpc::code::invalid_params, said(refusal)};
    } catch (const std::bad_alloc&) {
        return {rpc::code::out_of_memory, words.say(Message{"limit.memory"})};
    } catch (const std::exception& error) {
        const std::string message = std::string("Internal error: ") + error.what();
        log::error(message);
        return {rpc::code::internal_error, message};
    }
}

std::optional<std::string> requested_locale(const rpc::Field& params) {
    const rpc::Field locale = params["locale"];
    if (!locale.is_string()) return std::nullopt;
    return locale.string();
}

}  // namespace pegd::wire
