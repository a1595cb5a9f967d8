"""The move of random play that brings heroes in, often under a name that is at the table."""

from engine.doubledown.heroes.arrivals import Arrival, ArrivingTag, BringHeroes


def bring_heroes(player, table, secret):
    def tag():
        name, level = player.one("", player.name()), player.maybe(player.number(1, 5))
        return ArrivingTag(name, level, player.one(None, True, False), player.one(None, "one_use"))

    def arrival():
        return Arrival(
            player.one(player.name(), *(hero.name.upper() for hero in table.heroes)),
            player.some(lambda: player.maybe(player.number(1, 5)), len(table.stats) + 1),
            player.maybe(player.some(tag, 4)),
            player.maybe(player.number(0, 8)),
            player.maybe(player.number(0, 30)),
            notes=secret,
            as_copy=player.chance(0.1),
        )

    return BringHeroes(player.some(arrival, 2, least=1))
