#include "geode/rules/rules.h"

static const char bounds[] = "Upper bounds";
static const char waste[] = "Waste and repeats";
static const char write_up[] = "The write-up";
static const char shortcuts[] = "Short cuts";
static const char own[] = "Your own";

const RuleInfo geode_rules[RULE_COUNT] = {
    [RULE_BOUND] =
        {.choice = {"bound", "Shared-factory bound",
                    "Ore is nearly free, but obsidian and geode robots share one factory."},
         .group = bounds},
    [RULE_FACTORIES_BOUND] =
        {.choice = {"factories-bound", "Four-factory bound",
                    "Each kind of robot has its own factory and its own copy of the ore."},
         .group = bounds},
    [RULE_OBSIDIAN_BOUND] =
        {.choice = {"obsidian-bound", "Free-obsidian-robot bound",
                    "A free obsidian robot comes every minute, and geode robots cost no ore."},
         .group = bounds},
    [RULE_TRIANGLE_BOUND] = {.choice = {"triangle-bound", "Triangle bound",
                                        "A free geode robot comes every minute."},
                             .group = bounds},
    [RULE_GREEDY_BOUND] =
        {.choice = {"greedy-bound", "Greedy bound",
                    "With free ore and a free clay robot every minute, build a geode robot "
                    "if you can, or else an obsidian robot."},
         .group = bounds,
         .status = RULE_UNSAFE,
         .counterexample = {{3, 2, 4, 10, 4, 5}, 22}},
    [RULE_SHORT_BOUND] = {.choice = {"short-bound", "Triangle bound, off by one",
                                     "The triangle bound, summed over one minute too few."},
                          .group = bounds,
                          .status = RULE_UNSAFE,
                          .counterexample = {{2, 2, 2, 5, 4, 5}, 16}},
    [RULE_ROBOT_CAPS] =
        {.choice = {"robot-caps", "Robot caps",
                    "No robot whose resource already comes in as fast as it can be spent."},
         .group = waste,
         .because = "that resource already comes in as fast as it can be spent"},
    [RULE_STOCK_CAPS] =
        {.choice = {"stock-caps", "Stock caps",
                    "No robot whose resource will last to the end, and the memo ignores "
                    "stock that can never be spent."},
         .group = waste,
         .because = "there is enough of that resource to last to the end"},
    [RULE_PASSED_OVER] =
        {.choice = {"passed-over", "Not what was passed over",
                    "After a wait, no robot that was affordable before it. Branching on the "
                    "next robot has this built in."},
         .group = waste,
         .because = "it was affordable a minute ago, and was passed over"},
    [RULE_MEMO] = {.choice = {"memo", "Memo", "No state that the search has been in before."},
                   .group = waste,
                   .because = "the search has been in this state before"},
    [RULE_DEMAND_MASK] =
        {.choice = {"demand-mask", "Demand mask",
                    "Only a robot whose resource a more valuable try has had to wait for."},
         .group = write_up,
         .because = "nothing tried from here has waited for that resource",
         .status = RULE_UNREFUTED,
         .range = "the puzzle's costs to 24 minutes, costs 1-5 to 17, and ore 1-8 with others 1-3 "
                  "to 19"},
    [RULE_IDLE_LAST] = {.choice = {"idle-last", "Nothing in minute n",
                                   "No robot in the last minute, n."},
                        .group = write_up,
                        .because = "it would never get to work"},
    [RULE_ONLY_GEODES_LATE] = {.choice = {"only-geodes-late", "Only geode robots in n-1, n-2",
                                          "In minutes n-1 and n-2, no robot but a geode robot."},
                               .group = write_up,
                               .because = "it is too late to pay for a geode robot"},
    [RULE_NO_LATE_CLAY] = {.choice = {"no-late-clay", "No clay in n-3, n-4",
                                      "No clay robot in minutes n-3 and n-4."},
                           .group = write_up,
                           .because = "its clay would come too late to lead to a geode"},
    [RULE_GEODE_AT_N3] = {.choice = {"geode-at-n3", "Geode robot in n-3",
                                     "In minute n-3, an affordable geode robot is the only try."},
                          .group = write_up,
                          .because = "a geode robot is affordable three minutes before the last"},
    [RULE_GEODE_AT_N4] = {.choice = {"geode-at-n4", "Geode robot in n-4",
                                     "In minute n-4, an affordable geode robot is the only try."},
                          .group = write_up,
                          .because = "a geode robot is affordable four minutes before the last"},
    [RULE_NO_CLAY_AT_N5] =
        {.choice = {"no-clay-at-n5", "No clay in n-5",
                    "In minute n-5, no clay robot if a geode robot is affordable."},
         .group = write_up,
         .because = "a geode robot is affordable five minutes before the last"},
    [RULE_NO_ORE_AT_N5] =
        {.choice = {"no-ore-at-n5", "Ore on demand in n-5",
                    "In minute n-5, if a geode robot is affordable, an ore robot only if a "
                    "later geode robot would wait for ore."},
         .group = write_up,
         .because = "a geode robot is affordable, and no later one would wait for ore",
         .status = RULE_UNREFUTED,
         .range = "the puzzle's costs to 32 minutes, and costs 1-8 to 26"},
    [RULE_GREEDY_GEODE] =
        {.choice = {"greedy-geode", "Greedy geode",
                    "Build a geode robot in every minute in which one is affordable."},
         .group = shortcuts,
         .because = "a geode robot is affordable",
         .status = RULE_UNSAFE,
         .counterexample = {{3, 2, 2, 6, 2, 6}, 19}},
    [RULE_GREEDY_OBSIDIAN] =
        {.choice = {"greedy-obsidian", "Greedy obsidian",
                    "Build an obsidian robot whenever it, and no geode robot, is "
                    "affordable, up to the robot cap."},
         .group = shortcuts,
         .because = "an obsidian robot is affordable",
         .status = RULE_UNSAFE,
         .counterexample = {{2, 2, 2, 7, 2, 6}, 15}},
    [RULE_NO_HOARDING] = {.choice = {"no-hoarding", "No hoarding",
                                     "Never wait with enough ore for the dearest robot."},
                          .group = shortcuts,
                          .because = "there is enough ore for the dearest robot",
                          .status = RULE_UNSAFE,
                          .counterexample = {{2, 2, 2, 5, 2, 6}, 14}},
    [RULE_ORE_FIRST] = {.choice = {"ore-first", "Ore robots first",
                                   "No ore robot after the first clay robot."},
                        .group = shortcuts,
                        .because = "there is already a clay robot",
                        .status = RULE_UNSAFE,
                        .counterexample = {{2, 2, 4, 7, 2, 7}, 16}},
    [RULE_OWN_CUT] = {.choice = {"own-cut", "Your cut", "No move for which your expression holds."},
                      .group = own,
                      .because = "your cut holds",
                      .status = RULE_UNTESTED},
    [RULE_OWN_BOUND] = {.choice = {"own-bound", "Your bound",
                                   "Your expression, as the most geodes that a node can lead to."},
                        .group = own,
                        .status = RULE_UNTESTED},
    [RULE_BEAM_WIDTH] = {.choice = {"beam-width", "Beam width",
                                    "Only the most promising nodes of each minute."},
                         .group = shortcuts,
                         .because = "the beam is full of more promising nodes",
                         .status = RULE_UNSAFE},
};

/* In the order of the enum, since a set option has a bit for each place. */
#define CHOICE(rule) (&geode_rules[rule].choice)

const spl_choice *const geode_rule_choices[SWITCH_COUNT + 1] = {
    CHOICE(RULE_BOUND),
    CHOICE(RULE_FACTORIES_BOUND),
    CHOICE(RULE_OBSIDIAN_BOUND),
    CHOICE(RULE_TRIANGLE_BOUND),
    CHOICE(RULE_GREEDY_BOUND),
    CHOICE(RULE_SHORT_BOUND),
    CHOICE(RULE_ROBOT_CAPS),
    CHOICE(RULE_STOCK_CAPS),
    CHOICE(RULE_PASSED_OVER),
    CHOICE(RULE_MEMO),
    CHOICE(RULE_DEMAND_MASK),
    CHOICE(RULE_IDLE_LAST),
    CHOICE(RULE_ONLY_GEODES_LATE),
    CHOICE(RULE_NO_LATE_CLAY),
    CHOICE(RULE_GEODE_AT_N3),
    CHOICE(RULE_GEODE_AT_N4),
    CHOICE(RULE_NO_CLAY_AT_N5),
    CHOICE(RULE_NO_ORE_AT_N5),
    CHOICE(RULE_GREEDY_GEODE),
    CHOICE(RULE_GREEDY_OBSIDIAN),
    CHOICE(RULE_NO_HOARDING),
    CHOICE(RULE_ORE_FIRST),
};

const char *geode_status_name(RuleStatus status) {
    static const char *const names[] = {"proved", "no counterexample found", "unsafe", "untested"};
    return names[status];
}

RuleSet geode_rules_with_status(RuleStatus status) {
    RuleSet rules = 0;
    for (GeodeRule rule = 0; rule < RULE_COUNT; rule++) {
        if (geode_rules[rule].status == status) rules |= RULE_BIT(rule);
    }
    return rules;
}
