"""A campaign's rule sets, switches and tables."""

from typing import Annotated, TypeVar

from pydantic import AfterValidator

from wayworn import registry
from wayworn.core.clock import RoundSeconds
from wayworn.core.model import Frozen, Options, of_kind
from wayworn.world.calendar import Calendar
from wayworn.world.figures import Figures
from wayworn.world.lands import LANDS, Land, Lands
from wayworn.world.weather import WEATHER_TABLES, WeatherTable

T = TypeVar("T", bound=Options)


SWITCHES = {
    "weather": "rolled weather",
    "weather_effects": "weather that has effects",
    "getting_lost": "getting lost",
    "wandering": "encounters",
    "loads": "weighed loads",
    "healing": "healing by rest",
}


class Settings(Frozen):
    rules: Annotated[tuple[str, ...], AfterValidator(registry.checked_mix)]
    options: tuple[Options, ...] = ()  # kept while their rule set is off
    round_override: RoundSeconds | None = None
    table_rolls: bool = False
    daily_rolls_by_app: bool = False  # even when the table rolls the rest
    # Each of these is on in a campaign that is started from the screen: see `for_a_new_campaign`.
    weather: bool = False
    getting_lost: bool = False
    wandering: bool = False
    loads: bool = False
    healing: bool = False
    weather_effects: bool = True  # otherwise it is only colour (J4)

    lands: Lands = LANDS
    calendar: Calendar = Calendar()
    weather_tables: tuple[WeatherTable, WeatherTable, WeatherTable, WeatherTable] = WEATHER_TABLES
    figures: Figures = Figures()

    @property
    def switches(self) -> list[str]:
        """Those that mean something under these rules."""
        applies = {
            "loads": registry.loads(self.rules).weighs,
            "healing": registry.healing_die(self.rules),
        }
        return [name for name in SWITCHES if applies.get(name, True)]

    def for_a_new_campaign(self) -> "Settings":
        off = {name for rules in registry.rule_sets(self.rules) for name in rules.starts_without}
        if not self.rules:
            off.add("loads")  # the limits are AD&D's, and the game may be anything
        new = self.but(**{name: name in self.switches and name not in off for name in SWITCHES})
        for rules in registry.rule_sets(self.rules):
            new = new.with_options(rules.starts_with()) if rules.starts_with else new
        return new

    def land(self, name: str) -> Land:
        """One that has been taken out of the table is plain going."""
        return next((land for land in self.lands if land.name == name), None) or Land(name=name)

    @property
    def round_seconds(self) -> int:
        own = (rules.round_seconds for rules in registry.rule_sets(self.rules))
        return self.round_override or next(filter(None, own), 60)

    @property
    def has_turns(self) -> bool:
        return all(rules.has_turns for rules in registry.rule_sets(self.rules))

    def options_for(self, kind: type[T]) -> T:
        return of_kind(self.options, kind)

    def with_options(self, options: Options) -> "Settings":
        if options == self.options_for(type(options)):
            return self
        others = (kept for kept in self.options if type(kept) is not type(options))
        return self.but(options=(*others, options))
