#include "daemon/actions/runner.hpp"

#include <nlohmann/json.hpp>

#include "daemon/os/paths.hpp"
#include "daemon/wire/errors.hpp"

namespace pegd::actions {
namespace {

using rpc::Field;

Point read_point(const Field& field) {
    constexpr Field::Range cells{0, Window::unbounded};
    return {static_cast<int>(field["line"].integer(cells)),
            static_cast<int>(field["cell"].integer(cells))};
}

Selection read_selection(const Field& field) {
    return {read_point(field["start"]), read_point(field["end"]), field["block"].boolean_or(false)};
}

/// No game is longer than this, so a larger count means the same.
int read_count(const Field& field) {
    if (!field.is_present()) return 1;
    return static_cast<int>(
        std::min<std::int64_t>(field.integer({1, Field::any_count.most}), max_holes));
}

Message placed(const Refusal& refusal, const std::optional<TextPlace>& place) {
    if (!place) return refusal.message();
    return Message{"told.fault-at"}
        .with("line", place->line)
        .with("column", place->column)
        .with("message", refusal.message());
}

/// Nothing for a failure that is not the player's business.
std::optional<Message> refusal_in(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const BadPuzzle& refusal) {
        return placed(refusal, refusal.place);
    } catch (const PastLimit& refusal) {
        return placed(refusal, refusal.place);
    } catch (const Refusal& refusal) {
        return refusal.message();
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

bool takes_keys(const Effect& effect) {
    return !std::holds_alternative<Tell>(effect) && !std::holds_alternative<Copy>(effect);
}

}  // namespace

const Action& read_action(const Field& id) {
    const Action* const action = find_action(id.string());
    if (action == nullptr) id.reject("one of the ids of action/list");
    return *action;
}

RunParams::RunParams(const Field& params)
    : SearchParams(params),
      action(&read_action(params["id"])),
      argument(params["argument"].optional(&Field::string)),
      hole(params["hole"].optional(wire::read_hole_name)),
      at(params["at"].optional(read_point)),
      selection(params["selection"].optional(read_selection)),
      count(read_count(params["count"])),
      revision(wire::read_revision(params)),
      folder(os::path_of(params["folder"].optional(&Field::string).value_or(""))) {}

void Runner::run(const RunParams& params, const rpc::PendingReply& reply) {
    const bool must_wait = is_held_up() || !waiting_.empty();
    if (must_wait && params.action->gesture != "interrupt") {
        waiting_.emplace_back(params, reply);
    } else {
        perform(params, reply);
    }
}

void Runner::settle() {
    while (!waiting_.empty() && !is_held_up()) {
        const auto [params, reply] = std::move(waiting_.front());
        waiting_.pop_front();
        if (!reply->is_sent()) perform(params, reply);
    }
    draw();
}

OpenGame& Runner::ensure_game() const {
    OpenGame* const open = services_.games.peek();
    return open != nullptr ? *open : services_.games.open_last_or_first();
}

/// A view is never left empty, even when its game has just been closed or deleted.
void Runner::draw() const {
    try {
        if (services_.screen.is_open()) services_.screen.flush(ensure_game());
    } catch (const PastLimit&) {
        // There is no room for another game until saving works again. The next action says so.
    }
}

void Runner::perform(const RunParams& params, const rpc::PendingReply& reply) {
    const Catalogue& words =
        params.locale ? client_.words(params.locale) : services_.screen.words();
    const auto answer = [this, reply, &words, action = params.action](const Effects& effects) {
        // A plugin holds keys until it knows whom they are for, and must not wait for the disk.
        const bool opens_something = std::ranges::any_of(effects, takes_keys);
        if (action->takes_keys && !opens_something && reply->progress_token() != nullptr)
            services_.screen.report_done(*reply->progress_token());
        draw();
        if (opens_something) services_.games.saving().let_reply_pass();
        reply->succeed(to_result(effects, words, services_.screen.viewport().layout.encoding));
    };
    const auto fail = [answer, reply, &words](const std::exception_ptr& failure) {
        if (const auto refusal = refusal_in(failure)) return answer({Tell{{*refusal}, true}});
        reply->fail(wire::error_for(failure, words));
    };
    ActionContext context{services_,
                          params.argument,
                          params.count,
                          params.folder,
                          params.hole.has_value(),
                          false,
                          {reply, words, params.time_limit, client_.time_limit_name, fail},
                          answer};
    if (params.action->holds_others && !services_.screen.is_open()) holder_ = reply;
    try {
        if (const Outcome effects = attempt(params, context)) answer(*effects);
    } catch (const std::exception&) {
        fail(std::current_exception());
    }
}

Outcome Runner::attempt(const RunParams& params, ActionContext& context) const {
    const Action& action = *params.action;
    if (action.argument.usage.empty() && !context.typed().empty()) {
        throw Refusal(Message{"told.no-argument"}.with("action", action.label()));
    }
    if (action.needs_game) ensure_game();
    if (services_.games.peek() == nullptr) return action.run(context);

    const OpenGame& open = context.open();
    // The second click of a double click on "Next puzzle" was meant for the last game.
    if (params.game && params.game != open.id) return done();
    open.require_revision(params.revision);
    if (params.selection) context.selected = services_.screen.holes_in(open, *params.selection);
    if (params.hole) {
        services_.views.move_cursor(open, hole_named(*params.hole));
    } else if (params.at) {
        const NearestHole nearest = services_.screen.hole_at(open, *params.at);
        services_.views.move_cursor(open, nearest.hole);
        context.is_off_board = !nearest.is_hit;
        // The editor's cursor has strayed, so it is put back even if ours has not moved.
        services_.screen.invalidate();
    }
    if (action.applies.otherwise && !action.applies_to(services_.views.scene(open)))
        throw Refusal(Message{action.applies.otherwise});
    return action.run(context);
}

}  // namespace pegd::actions
