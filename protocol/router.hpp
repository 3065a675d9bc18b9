#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "protocol/field.hpp"
#include "protocol/reply.hpp"

namespace pegd::rpc {

/// Binds method names to typed lambdas. `Params` is any type that can be constructed from a
/// `Field`, so a method's body runs only on input that has been checked.
///
///     router.on("game/move", [&](const MoveParams& p) { return ...; });
///     router.on("game/hint", [&](const HintParams& p, const PendingReply& reply) { ... });
///
/// The first form answers with what it returns (`null` for `void`), the second when it likes.
class Router {
public:
    /// Turns the exception in flight into the reply's error. It gets the request's params.
    using Translate = std::function<Error(const Field& params)>;

    template <class Function>
    void on(std::string_view method, Function function) {
        add(std::string(method), adapt(std::move(function), &Function::operator()));
    }

    /// For the application's own exceptions. What it rethrows is an internal error.
    void translate_errors(Translate translate) { translate_ = std::move(translate); }

    /// `check` sees each call before its method does, and may throw.
    void check_calls(std::function<void(const Call&)> check) { check_ = std::move(check); }

    /// Whatever the method throws becomes the reply.
    void call(const Call& call, const PendingReply& reply) const;

    std::vector<std::string> methods() const;

private:
    using Handler = std::function<void(const Field& params, const PendingReply& reply)>;

    // The last parameter only tells the types. A std::function would too, but is slow to compile.
    template <class Function, class Params, class Result>
    static Handler adapt(Function function, Result (Function::*)(const Params&) const) {
        return [function = std::move(function)](const Field& params, const PendingReply& reply) {
            if constexpr (std::is_void_v<Result>) {
                function(Params(params));
                succeed_with_null(*reply);
            } else {
                reply->succeed(function(Params(params)));
            }
        };
    }

    template <class Function, class Params>
    static Handler adapt(Function function,
                         void (Function::*)(const Params&, const PendingReply&) const) {
        return [function = std::move(function)](const Field& params, const PendingReply& reply) {
            function(Params(params), reply);
        };
    }

    static void succeed_with_null(Reply& reply);
    void add(std::string method, Handler handler);
    void run(const Handler& handler, const Field& params, const PendingReply& reply) const;

    std::map<std::string, Handler, std::less<>> handlers_;
    Translate translate_;
    std::function<void(const Call&)> check_;
};

}  // namespace pegd::rpc
