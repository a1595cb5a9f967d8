"""The optional death roll."""


@sheet("doubledown.death_roll")
@dataclass(frozen=True)
class DeathRollPage(Page):
    def draw(self, view: View) -> Content:
        table = view.campaign.table
        if not table.falls:
            raise Refusal("Nobody is about to go OUT.")
        name, (dies, holds) = table.hero(table.falls[0].hero).name, death_roll_odds()
        rule = f"On a {DIES_ON}, {name} dies. On a {HOLDS_ON}, {name} holds on at {OUT - 1} stress. Otherwise: OUT."
        body = join(
            h("p", f"You may call for a bare d20. {rule}"),
            view.campaign.show_odds and h("div.odds-row", odds_bar("Dies", dies, "grave"), odds_bar("Holds on", holds)),
        )
        footer = h(
            "div.throw",
            pad(20, "Real die for the death roll", send_face(DeathRoll(), lambda c: c.die)),
            buttons(button("Just OUT", send(DeathRoll(called=False))), primary("Death roll", send(DeathRoll()), icon="d20", key="r")),
        )
        return Content(f"{name} would go OUT", body, footer)
