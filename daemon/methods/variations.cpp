#include "daemon/methods/methods.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {
namespace {

using rpc::Field;
using rpc::Json;

struct VariationParams : wire::EditParams {
    explicit VariationParams(const Field& params)
        : EditParams(params),
          variation(
              static_cast<int>(params["variation"].integer({1, std::numeric_limits<int>::max()}))) {
    }

    int variation;
};

struct GoToParams : VariationParams {
    explicit GoToParams(const Field& params)
        : VariationParams(params),
          played(params["played"].optional(&Field::integer, Field::Range{0, max_holes})) {}

    std::optional<int> played;
};

struct NameParams : VariationParams {
    explicit NameParams(const Field& params)
        : VariationParams(params), name(params["name"].string()) {}

    std::string name;
};

Json list_variations(const Game& game) {
    const Variations& variations = game.variations();
    Json list = Json::array();
    for (const Variation& each : variations.all) {
        const Position end = each.end_from(game.puzzle().start);
        Json& json = list.emplace_back(Json{{"variation", each.id},
                                            {"jumps", each.jumps},
                                            {"pegs", end.pegs.size()},
                                            {"status", end.status()},
                                            {"current", each.id == variations.current}});
        wire::put(json, "name", each.name);
    }
    return {{"variations", std::move(list)}};
}

}  // namespace

void add_variation_methods(rpc::Router& router, const GameApi& api) {
    router.on("game/variations", [&](const wire::GameParams& p) {
        return list_variations(api.games.find(p.game).game());
    });
    router.on("game/goto", [&](const GoToParams& p) {
        return api.edit(p, [&](Game& game) { game.go_to(p.variation, p.played); });
    });
    router.on("game/nameVariation", [&](const NameParams& p) {
        return api.edit(p, [&](Game& game) { game.name_variation(p.variation, p.name); });
    });
    router.on("game/dropVariation", [&](const VariationParams& p) {
        return api.edit(p, [&](Game& game) { game.drop_variation(p.variation); });
    });
}

}  // namespace pegd
