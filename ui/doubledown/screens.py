"""Double Down, as the shared pages plug it in."""

from .papers import papers, preview
from .reference import BRIDGE, TOPICS


class DoubleDownScreens(GameScreens):
    icon = "swords"
    pitch = "Turn by turn with a d20: contested rolls, boons and banes. It can run scene checks too."
    sample_pitch = "Turn by turn: one dragon, or a crowd in a burning mill."
    samples = (Sample("Try the dragon fight", dragon_fight), Sample("Try a whole party", mill_fight))
    menu = (
        Link("Party", "users", PartyPage()),
        Link("Rest", "tent", RestPage()),
        Link("End the night", "moon", EndNightPage()),
        Link("Enemy library", "skull", LibraryPage()),
        Link("Encounters", "swords", EncountersPage()),
        Link("Forecast", "chart-no-axes-column", ForecastPage()),
    )

    def table(self) -> Page:
        return TablePage()

    def decision(self, campaign: Campaign) -> Page | None:
        table = campaign.table
        return ChoicePage() if table.roll else DeathRollPage() if table.falls else None

    def dock_tool(self, campaign: Campaign) -> Markup:
        return _tension_tool(campaign.table.tension)

    def additions(self, campaign: Campaign) -> list[Link]:
        table = campaign.table
        return [
            Link("Enemy", "skull", NewEnemyPage(), "A name, a bonus and some health"),
            Link("From the library", "book-open", LibraryPage(), "Ready-made enemies, and your own"),
            Link("Encounter", "swords", EncountersPage(), "Something you prepared"),
            Link("Hero", "user-plus", NewHeroPage(), "A name is enough to begin"),
            *[Link("Side sheet", "paw-print", EditSideSheetPage(), "A pet, ship or guild")] * table.uses("side_sheets"),
            Link("Clock", "timer", ClockPage(), "How close the guards are"),
            *[Link("Place", "map-pin", PlacePage(), "Who is where")] * bool(table.scene),
        ]

    def settings(self, campaign: Campaign) -> tuple[list[Markup], list[Markup]]:
        return shown_switches(campaign), rule_sections(campaign.table)

    def rulebooks(self) -> Mapping[str, tuple[str, Sequence[Markup]]]:
        return {"turns": ("Double Down", folds(TOPICS)), "checks": ("Scene checks", folds((*SCENE_CHECK, BRIDGE)))}

    def papers(self, campaign: Campaign) -> Mapping[str, Markup]:
        return papers(campaign.table)

    def preview(self, shared: Shared) -> Markup:
        return preview(shared)

    def page_for(self, shared: Shared) -> Page | None:
        return {SharedEnemy.kind: LibraryPage(), SharedEncounter.kind: EncountersPage()}.get(shared.kind)


@lru_cache(maxsize=16)
def _tension_tool(tension: int) -> Markup:
    pool = join("Tension ", h("span.pool", icon("flame"), h("b", tension)))
    return button(pool, show(TensionPage()), "tool.tension", key="t")
