#include "protocol/message.hpp"

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

using namespace pegd::rpc;

TEST_CASE("to_text writes what nlohmann's dump does") {
    Json value = Json::parse(R"([null, true, false, 0, -9223372036854775808, 18446744073709551615,
        1.5, 1e300, "", "ખૂંટી", [], {}, [[], [{}]], {"a": {"b\n": [1, 2]}, "": null}])");
    for (int byte = 0; byte < 256; ++byte) {
        const std::string text{'a', static_cast<char>(byte), 'z'};
        value.push_back(Json::object({{text, text}}));
    }
    CHECK(to_text(value) == value.dump(-1, ' ', false, Json::error_handler_t::replace));
}
