#include "protocol/field.hpp"

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "protocol/error.hpp"

using namespace pegd::rpc;

namespace {

/// `expected` is the value that was read, as JSON, or the complaint.
template <class Read>
void check_field(Read read, const std::string& params, const std::string& expected) {
    INFO(params);
    const Json json = Json::parse(params);
    try {
        CHECK(Json(read(Field(json))).dump() == expected);
    } catch (const Error& error) {
        CHECK(error.what() == expected);
        CHECK(error.code() == code::invalid_params);
        CHECK(expected.starts_with(error.to_json()["data"]["field"].dump()));
    }
}

}  // namespace

TEST_CASE("an integer is whole and in range") {
    const auto read = [](const Field& params) { return params["n"].integer_or(5, {-1, 9}); };
    check_field(read, R"({"n":-1})", "-1");
    check_field(read, R"({"n":9.0})", "9");
    for (const char* absent : {"{}", "[]", "null", R"({"n":null})"}) check_field(read, absent, "5");
    for (const std::string bad : {"-2", "10", "1.5", "\"1\"", "true", "18446744073709551615"}) {
        check_field(read, R"({"n":)" + bad + '}', R"("n" must be a whole number from -1 to 9.)");
    }
}

TEST_CASE("nothing is coerced to a string or a boolean") {
    const auto string = [](const Field& params) { return params["s"].string(); };
    check_field(string, R"({"s":"a\u0000b"})", R"("a\u0000b")");
    check_field(string, R"({"s":1})", R"("s" must be a string.)");
    check_field(string, "{}", R"("s" is missing. It must be a string.)");
    check_field(string, R"(["a"])", R"("params" must be an object, since params go by name.)");

    const auto boolean = [](const Field& params) {
        return params["b"].optional(&Field::boolean).value_or(true);
    };
    check_field(boolean, R"({"b":false})", "false");
    check_field(boolean, "{}", "true");
    check_field(boolean, R"({"b":0})", R"("b" must be true or false.)");
}

TEST_CASE("a choice lists what it accepts") {
    const auto read = [](const Field& params) {
        return params["way"].one_of_or(0, {{"up", 1}, {"down", 2}});
    };
    check_field(read, R"({"way":"down"})", "2");
    check_field(read, "{}", "0");
    check_field(read, R"({"way":"Up"})", R"("way" must be one of "up", "down".)");
}

TEST_CASE("a nested field is named by its path") {
    const auto read = [](const Field& params) {
        std::string joined;
        for (const Field& item : params["a"]["list"].items()) joined += item["s"].string();
        return joined;
    };
    check_field(read, R"({"a":{"list":[{"s":"x"},{"s":"y"}]}})", R"("xy")");
    check_field(read, R"({"a":{"list":{}}})", R"("")");
    check_field(read, R"({"a":[]})", R"("")");
    check_field(read, R"({"a":1})", R"("a" must be an object.)");
    check_field(read, R"({"a":{"list":1}})", R"("a.list" must be a list.)");
    check_field(read, R"({"a":{"list":[{"s":""},{"s":1}]}})", R"("a.list[1].s" must be a string.)");
}

TEST_CASE("fields that exclude each other") {
    const auto read = [](const Field& params) { return params.at_most_one_of({"a", "b"}); };
    check_field(read, "{}", R"("")");
    check_field(read, R"({"a":null,"b":1})", R"("b")");
    check_field(read, R"({"a":1,"b":1})", R"("b" must be left out, since "a" is given.)");
}
