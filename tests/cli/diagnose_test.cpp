#include "calling.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {

TEST_CASE("diagnose accepts the range command's output and names the rule that differs") {
    const TempFolder folder;
    const std::string map = saved(folder, sketch({"SA.."}));
    const auto diagnosed = [&](const std::string& dump) {
        return call({"diagnose", map, os::to_utf8(folder.write("dump", dump)), "--unit", "hero"});
    };
    CHECK(diagnosed(call({"range", map, "--unit", "hero", "--json"}).out).status == 0);
    const Call other =
        diagnosed(call({"range", map, "--unit", "hero", "--rule", "ally_cost=1", "--json"}).out);
    CHECK(other.status == 1);
    CHECK(mentions(other.out, "Set the rule ally_cost to 1"));

    for (const char* same :
         {"2,0,2\n3,0,3\n", "\xEF\xBB\xBFMy dump\r\n\r\nCost;Y;X\r\n2,0;0;2\r\n3;0;3\r\n",
          "row,col,dist\n0,2,2.0001\n0,3,3\n0,4,-1\n0,5,inf\n0,6,2147483647\n", "2,0\n3,0\n",
          "Y;X\r\n0;2\r\n0;3\r\n", "x,y,Left\n2,0,3\n3,0,2\n", "x,y,left\n2,0,3\n3,0,2\n4,0,-1\n",
          "0,0,5\n2,0,3\n3,0,2\n", "[[2, 0], [3.0, 0]]",
          R"({"unit": {}, "kind": 4, "cells": [{"at": [2, 0]}, {"at": [3, 0]}]})",
          R"([{"at": [2, 0], "left": 3}, {"at": [3, 0], "left": 2}])"}) {
        CAPTURE(same);
        CHECK(diagnosed(same).status == 0);
    }
    for (const auto& [bad, cause] :
         {std::pair{"", "x, y and cost"},
          {"a,b,c\n2,0,2\n", "row 1"},
          {"x,y,cost\n", "no reached cell"},
          {"2,0,2\n2.5,0,3\n", "row 2, column A"},
          {"2,0,2\n3,0,dear\n", "row 2, column C"},
          {"2,0,2\n2,0,3\n", "listed twice"},
          {"2,0\n3,0,3\n", "row 1, column C"},
          {"x,y,count\n2,0,1.5\n", "whole number"},
          {R"([[2000000000, 0]])", "coordinates from"},
          {R"({"cells": [{"at": [2, 0]}, {"at": [3, 0], "cost": 3}]})", "cost"}}) {
        const Call refused = diagnosed(bad);
        CAPTURE(refused.err);
        CHECK(refused.status == 2);
        CHECK(mentions(refused.err, cause));
    }
}

TEST_CASE("diagnose names a mistake, what to look for and its proof") {
    const TempFolder folder;
    const std::string map = saved(folder, sketch({"Sf.~."}, 9));
    const std::string dump = os::to_utf8(
        folder.write("dump.json", R"({"unit": "hero", "cells": [{"at": [1, 0], "cost": 1},
            {"at": [2, 0], "cost": 3}, {"at": [3, 0], "cost": 4}, {"at": [4, 0], "cost": 7}]})"));
    const Call text = call({"diagnose", map, dump});
    CHECK(text.status == 1);
    CHECK(mentions(text.out, "  The game pays for the cell that it leaves\n    Look for cost("));
    CHECK(mentions(text.out, "Nearest proof: 1,0 (the game: 1; Rangelab: 2)."));
    CHECK_FALSE(mentions(text.out, "same unit"));

    const Call json = call({"diagnose", map, dump, "--json"});
    CHECK(mentions(json.out, R"({"at": [1, 0], "kind": "cost", "game": 1, "ours": 2})"));
    CHECK(mentions(json.out,
                   R"({"change": "The game pays for the cell that it leaves", "cells_left": 0, )"));
    CHECK(mentions(json.out, R"("mistakes": ["pays_for_cell_left"])"));
    CHECK(mentions(json.out, R"("proof": [1, 0])"));
    CHECK(mentions(call({"diagnose", map, dump, "--move", "1"}).out, "not reached"));

    folder.write("dump.json", R"({"unit": "nobody", "cells": []})");
    CHECK(mentions(call({"diagnose", map, dump}).err, "no unit called \"nobody\""));
    CHECK(mentions(call({"diagnose", map, dump, "--unit", "hero"}).out, "block its own way"));
}

TEST_CASE("points left below 0 are an overspent step, unless the dump is of a whole array") {
    const TempFolder folder;
    Scenario scenario = sketch({"S~", ".#"}, 2);
    scenario.rules.last_step = LastStep::any;
    const auto dump = folder.write("dump.csv", "x,y,left\n0,0,2\n1,0,-1\n0,1,1\n");
    CHECK(call({"diagnose", saved(folder, scenario), os::to_utf8(dump), "--unit", "hero"}).status ==
          0);
}

TEST_CASE("diagnose takes the threat of a team or of one unit") {
    const TempFolder folder;
    const std::string map = saved(folder, sketch({"S.....E.....E"}, 2));
    const auto diagnosed = [&](const std::string& dump, std::vector<std::string> words) {
        words.insert(words.begin(), {"diagnose", map, os::to_utf8(folder.write("dump", dump))});
        return call(words);
    };
    const std::string red = call({"threat", map, "--team", "red", "--json"}).out;
    const std::string quick = call({"threat", map, "--team", "red", "--move", "3", "--json"}).out;
    CHECK(diagnosed(red, {"--team", "red"}).out == "The game's threat matches ours.\n");
    CHECK(diagnosed(quick, {"--team", "red", "--move", "3"}).status == 0);
    CHECK(mentions(diagnosed(quick, {"--team", "red"}).out, "Set the move of default to 3"));
    CHECK(diagnosed("0,0\n1,0\n2,0\n3,0\n", {"--unit", "hero", "--threat"}).status == 0);
    CHECK(diagnosed(R"({"kind": "threat", "team": "blue", "cells": [[0,0],[1,0],[2,0],[3,0]]})", {})
              .status == 0);

    CHECK(mentions(diagnosed(red, {}).err, "--team"));
    CHECK(mentions(diagnosed(red, {"--team", "green"}).err, "no unit in the team \"green\""));
    CHECK(mentions(diagnosed(red, {"--team", "red", "--unit", "hero"}).err, "not both"));
    CHECK(mentions(diagnosed("1,0,1\n", {"--team", "red"}).err, "has costs"));
}

} // namespace rangelab::test
