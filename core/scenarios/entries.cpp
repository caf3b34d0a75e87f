// The scenarios' words are here, and not in their scripts, so that they are translated.

#include "core/base/text.h"
#include "core/scenarios/catalogue.h"

namespace holm::scenarios {

std::vector<Entry> ownScenarios() {
    return {
        {kFirstTown.toString(), Tr::tr("Your first town"),
         Tr::tr("A quiet island, one road, and money in the bank. Learn the game in five minutes: each step "
                "ticks itself off as you do it.")},
        {u"dull-town"_s, Tr::tr("Nothing ever happens"),
         Tr::tr("Drowsby has not changed in twenty years, taxes are high, and the young leave on the first "
                "train. There is land to spare. Make it a city worth staying in.")},
        {u"earthquake"_s, Tr::tr("The ground moves"),
         Tr::tr("The dogs of Santa Brisa have howled all week, and the city has no fire brigade. When the "
                "shaking stops, contain the fires, mend the power lines and rebuild.")},
        {u"traffic"_s, Tr::tr("Gridlock"),
         Tr::tr("Bruckfeld tore up its railways to make room for the car, and now nobody moves at all. "
                "Trips by rail make no traffic. Clear the streets without emptying the city.")},
        {u"crime"_s, Tr::tr("Crime wave"),
         Tr::tr("The mills of Ironvale are failing, the police budget is cut to the bone, and nobody goes "
                "out after dark. Crime thrives on cheap, crowded land far from a station. Win the streets "
                "back.")},
        {u"monster"_s, Tr::tr("It came from the bay"),
         Tr::tr(
             "Something in the bay has had enough of Kurohama's smoke. It will come ashore three times, and "
             "make for the dirtiest place in town. Keep the lights on, and come back larger than before.")},
        {u"meltdown"_s, Tr::tr("Meltdown"),
         Tr::tr("The alarms are ringing at Cape Ember's only power plant, and it is too late to shut it "
                "down. The fallout will outlast you. Bring back the power, and build anew on clean land.")},
        {u"floods"_s, Tr::tr("High water"),
         Tr::tr("The sea is rising, and Veenhaven lies low. Floods will come every second year, three times "
                "in all. Mend what they take, and build inland for the families who are leaving the coast.")},
    };
}

std::vector<Entry> originalScenarios() {
    return {
        {u"1989/dullsville"_s, Tr::tr("Dullsville"),
         Tr::tr("A small town with little money and less ambition. Make it a metropolis."), u"snro.111"_s},
        {u"1989/san-francisco"_s, Tr::tr("San Francisco"),
         Tr::tr("A great earthquake is weeks away. Fight the fires that follow it, then rebuild."),
         u"snro.222"_s},
        {u"1989/hamburg"_s, Tr::tr("Hamburg"),
         Tr::tr("Bombs will fall all year. Hold back the flames, and raise the city from its ruins."),
         u"snro.333"_s},
        {u"1989/bern"_s, Tr::tr("Bern"),
         Tr::tr("Cars choke the streets of the capital. Give its people another way to travel."),
         u"snro.444"_s},
        {u"1989/tokyo"_s, Tr::tr("Tokyo"),
         Tr::tr("A monster is wading ashore. Repair what it tramples, and keep the people's trust."),
         u"snro.555"_s},
        {u"1989/detroit"_s, Tr::tr("Detroit"),
         Tr::tr("The factories are closing and crime has the run of the city. Make it safe again."),
         u"snro.666"_s},
        {u"1989/boston"_s, Tr::tr("Boston"),
         Tr::tr("A reactor is about to fail. Restore the power, and build around the poisoned land."),
         u"snro.777"_s},
        {u"1989/rio"_s, Tr::tr("Rio de Janeiro"),
         Tr::tr("Warmer seas are flooding the coast. Keep the city working while the water comes and goes."),
         u"snro.888"_s},
    };
}

} // namespace holm::scenarios
