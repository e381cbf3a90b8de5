"""Plays the lines of an example through the engine."""

import re
from fractions import Fraction

from pydantic import ValidationError

from tests.examples import mapping, pasting, sheets
from tests.examples.reading import MEMBER_KEYS, PARTY_KEYS, is_behind, matches, words_of
from tests.examples.referee import Referee
from tests.plays import plain_answer
from wayworn import commands as c
from wayworn.campaign import Campaign, Feed, Follow
from wayworn.core.clock import seconds_in
from wayworn.core.rulings import Refusal
from wayworn.core.work import finish
from wayworn.dice import ScriptedDice
from wayworn.engine import Play
from wayworn.engine.meals import STORES
from wayworn.engine.remainders import is_only_following
from wayworn.forecast.span import forecast
from wayworn.importing import PartyError, plan
from wayworn.importing.foes import read_foes
from wayworn.party.standing import CONDITIONS
from wayworn.party.supplies import MOST_RATIONS, Stores
from wayworn.rules.adnd.options import AdndOptions
from wayworn.rules.animals.calming import Calm, Startle
from wayworn.rules.api.steps import PitchCamp
from wayworn.rules.common.finding import ForageHere, HuntHere, LookForWater
from wayworn.rules.die_hard.actions import Charge, CriticalHit
from wayworn.rules.fifth_edition.pace import PACES
from wayworn.rules.fifth_edition.tables import Edition
from wayworn.rules.one_ring.harm import ChangeEndurance, FirstAid, Treat, Wound
from wayworn.rules.one_ring.journey import JourneyLeg
from wayworn.rules.one_ring.rests import TakeRest
from wayworn.rules.ose.finding import HuntForADay
from wayworn.rules.travel_points.tables import TASKS
from wayworn.rules.travel_points.travel import Cross, Seek
from wayworn.settings import Settings
from wayworn.ui.kit.units import read_amount
from wayworn.world.calendar import Calendar
from wayworn.world.hexes import read_label
from wayworn.world.route import MOST_PUSH, Leg
from wayworn.world.scene import Scene

OFF_THE_LAND = {"forage": ForageHere, "hunt": HuntHere, "find-water": LookForWater}
LANDS = {
    "grassland": "plains",
    "plain": "plains",
    "roads": "road",
    "trail": "road",
    "trails": "road",
    "hill": "hills",
    "forests": "forest",
    "swamps": "swamp",
    "mountain": "mountains",
    "deserts": "desert",
}


def pairs(words):
    return dict(word.split("=", 1) for word in words)


def _refuse_to_start(halt, force):
    """The clock would not start, and the screen says why."""
    for _, obstacle in getattr(halt, "obstacles", ()):
        if not (force and (obstacle.forceable or halt.kind == "peril")):
            raise Refusal(obstacle.rule, obstacle.reason)


def _leg(hexes, *ways):
    assert set(ways) <= {"ride", "forced"}, f"unknown word in {ways}"
    return JourneyLeg(hexes=hexes, riding="ride" in ways, forced="forced" in ways)


def _route_leg(land, miles, aboard=None):
    return Leg(land=LANDS.get(land, land), miles=miles, aboard=aboard)


class Game(Referee):
    """Unit tests use it too: `Game("rules wsg; character Brenna con=14")`."""

    def __init__(self, script=""):
        super().__init__()
        self.expects_refusal = False
        self.folder, self.table = None, None  # the example's own; the last one pasted
        self.waiting_riders = {}  # by the name of a mount that a later line adds
        self.run(script)

    def run(self, script):
        for text in script.replace(";", "\n").splitlines():
            self.line(words_of(text))
        return self

    def line(self, words):
        if words:
            getattr(self, f"_line_{words[0]}")(*words[1:])

    def finish(self, command, force=False):
        """A tap, and the answers that take it through every pause."""
        started = self.campaign.now
        self._bring_back(everyone=bool(force))
        # Each line answers C5 for itself.
        here = (one for one in self.campaign.members if not is_behind(self.play, one))
        if coping := [(member.id, None) for member in here if member.coping]:
            self.send(c.Cope(answers=coping))
        said = len(self.journal)
        self.send(command)
        while halt := self.campaign.halt:
            found_out = any(one.event in mapping.REVEALED for one in self.journal[said:])
            if found_out and isinstance(command, Follow) and self._only_following():
                self.send(c.Stop())
                break
            if self.expects_refusal and self.campaign.now == started:
                _refuse_to_start(halt, force)
            if halt.kind == "paused" and self._bring_back():
                continue
            self.send(plain_answer(self.campaign, force))
        self._bring_back()

    def _only_following(self):
        """A hex or a day that is under way is finished first."""
        return self.campaign.halt.kind == "paused" and is_only_following(self.campaign.agenda)

    def _bring_back(self, everyone=False):
        """Those left behind, once they are able. Whether there were any."""
        play = self.play
        behind = [one for one in self.campaign.members if is_behind(play, one)]
        able = [one for one in behind if everyone or not (one.coping or one.activity == "rest")]
        for one in able:
            self.send(c.EditMember(member=one.but(group=play.group(one.group).left_by)))
        return bool(able)

    def _line_rules(self, *names):
        names = () if names == ("none",) else names
        if "5e-2014" in names:
            self._line_rules(*(name.removesuffix("-2014") for name in names))
            self.configure(Edition(year="2014"))
        elif self.campaign:
            settings = Settings(**dict(self.campaign.settings) | {"rules": names})
            settings = settings.with_options(Edition())
            self.send(c.Configure(name="Example", settings=settings))
        else:
            self.campaign = Campaign(
                name="Example", settings=Settings(rules=names, healing=True), seed="example"
            )

    def _line_character(self, name, *keys):
        sheets.add(self, "character", name, pairs(keys))

    def _line_monster(self, name, *keys):
        sheets.add(self, "monster", name, pairs(keys))

    def _line_animal(self, name, *keys):
        sheets.add(self, "animal", name, pairs(keys))

    def _line_flyer(self, name, *keys):
        sheets.add(self, "flyer", name, pairs(keys))

    def _line_foes(self, text):
        try:
            joining = plan(read_foes(text, self.play.rules), self.campaign, 0)
        except PartyError as error:
            raise Refusal("C7", str(error)) from error
        if errors := [error for row in joining.rows for error in row.errors.values()]:
            raise Refusal("C7", errors[0])
        for command in joining.commands:
            self.send(command)

    def _line_paste(self, *words):
        pasting.paste(self, *words)

    def _line_stores(self, *keys):
        old, given = self.campaign.stores, pairs(keys)
        counts = {"counted": True, "torches": old.torches or 0}
        self.send(c.SetStores(stores=Stores(**dict(old) | counts | given)))

    def _line_route(self, *legs):
        route = [_route_leg(*re.split("[:@]", leg)) for leg in legs]
        self.send(c.SetRoute(route=route))
        if route:
            self.send(c.SetScene(scene=self.play.scene_on(0, route[0])))

    def _line_set(self, name, *keys):
        if name == "scene":
            self._set_scene(pairs(keys))
        elif name == "campaign":
            self._set_campaign(pairs(keys))
        elif name == "party":
            self._set_party(pairs(keys))
        else:
            sheets.edit(self, name, pairs(keys))
            self._bring_back()

    def _set_party(self, keys):
        for key, value in keys.items():
            if key == "foraging":
                self.send(c.SetPace(foraging=sheets.YES[value]))
                continue
            assert key == "pace", f"unknown word {key}"
            if value in PACES:
                self.send(c.SetPace(pace=value))
            else:
                self.send(c.SetPace(push={"steady": 0, "pushed": MOST_PUSH}[value]))

    def _restock(self, sign, store, amount):
        """As Stores reads +N and -N."""
        old = self.campaign.stores
        try:
            new = read_amount(f"{sign}{amount}", getattr(old, store) or 0, MOST_RATIONS)
        except ValueError as error:
            raise Refusal("C6", str(error)) from error
        counted = old.counted or store in STORES
        return c.SetStores(stores=Stores(**dict(old) | {store: new, "counted": counted}))

    def _set_scene(self, keys):
        play, scene = self.play, self.campaign.groups[0].scene
        if name := keys.pop("weather", None):
            known = (one for table in play.settings.weather_tables for one in table.entries)
            self.send(c.SetWeather(weather=next(one for one in known if one.name == name)))
        scene = scene.moved_to(keys.get("place", scene.place), play.land(scene.land))
        if land := keys.pop("land", None):
            land = LANDS.get(land, land)
            assert play.has_land(land), f"there is no land called {land}"
            scene = scene.entering(play.land(land), play.land(scene.land))
        keys = {"has_water" if key == "water" else key: value for key, value in keys.items()}
        self.send(c.SetScene(scene=Scene(**dict(scene) | keys)))

    def _set_campaign(self, keys):
        if starving := keys.pop("starving", None):
            options = self.play.options(AdndOptions)
            self.configure(options.but(starving={"on": True, "off": False}[starving]))
        if season := keys.pop("season", None):
            self.configure(calendar=Calendar(season=season))
        names = {"weather": "weather", "lost": "getting_lost", "loads": "loads"}
        self.configure(**{names[key]: {"on": True, "off": False}[keys[key]] for key in keys})

    def _line_dice(self, *faces):
        self.dice.queue.extend(map(int, faces))

    def _line_pass(self, count, unit, activity, *force):
        assert force in ((), ("force",)), f"unknown word {force}"
        self.finish(c.Pass(count=count, unit=unit.removesuffix("s"), activity=activity), force)

    def _line_do(self, name, action, *words):
        who = self.id(name)
        make = {
            "feed": lambda: Feed(who=who),
            "crit": lambda hp: CriticalHit(who=who, hit_points=hp),
            "lose": lambda points: self._loss(who, int(points)),
            "short-rest": lambda: TakeRest(length="short", who=who),
            "prolonged-rest": lambda: TakeRest(length="prolonged", who=who),
            "startle": lambda cause: Startle(who=who, trigger=cause.replace("odor", "odour")),
            "calm": lambda animal: Calm(who=self.id(animal), by=who),
            "restore": lambda: c.Restore(who=who),
            "wound": lambda: Wound(who=who),
            "treat": lambda icons=0: Treat(who=who, icons=icons),
            "first-aid": lambda icons=0: FirstAid(who=who, icons=icons),
            "rotate": lambda: c.Rotate(members=(who,)),
        }[action]
        self.finish(make(*words))

    def _loss(self, who, points):
        if "die-hard" in self.campaign.settings.rules:
            return Charge(members=(who,), points=points)
        return ChangeEndurance(who=who, by=-points)

    def _line_party(self, action, *words):
        if action == "hunt" and "ose" in self.play.rules:
            self.finish(HuntForADay(*words))
            return
        bonus = 0
        if action in (*TASKS, *OFF_THE_LAND) and words and words[-1][0] in "+-":
            *words, bonus = words
        words = [LANDS.get(word, word) for word in words]

        def seek(land=None):
            if action in OFF_THE_LAND and "travel-points" not in self.play.rules:
                return OFF_THE_LAND[action](land=land, bonus=bonus)
            return Seek(task=action, land=land, bonus=bonus)

        make = {
            "cross": lambda land: Cross(land=land),
            "at": mapping.put_at,
            "go": mapping.go,
            "camp": PitchCamp,
            "follow": Follow,
            "day": lambda: Follow(until="dusk"),
            "stay": lambda days: c.Stay(days=days),
            "add": lambda *what: self._restock("+", *what),
            "take": lambda *what: self._restock("-", *what),
            "light": lambda what: c.Light(what=what),
            "journey": _leg,
            "short-rest": lambda: TakeRest(length="short"),
            "prolonged-rest": lambda: TakeRest(length="prolonged"),
        }.get(action, seek)
        self.finish(make(*words))

    def _line_refused(self, *words):
        before, journal, dice = self.campaign, list(self.journal), list(self.dice.queue)
        self.expects_refusal = True
        try:
            self.line(words)
        except Refusal:
            pass
        except ValueError as error:
            # A form refuses a bad value; a word that the language lacks is the example's mistake.
            unknown = ("literal_error", "extra_forbidden")
            if isinstance(error, ValidationError) and error.errors()[0]["type"] in unknown:
                raise
            if not isinstance(error, ValidationError) and not any("str=" in w for w in words):
                raise
        else:
            raise AssertionError("it was not refused")
        finally:
            self.expects_refusal = False
        self.campaign, self.journal, self.dice = before, journal, ScriptedDice(dice)

    def _line_expect(self, name, *keys):
        assert not self.waiting_riders, f"there is no mount called {[*self.waiting_riders]}"
        assert not self.dice.queue, f"dice left over: {list(self.dice.queue)}"
        assert keys, "nothing is expected"
        if name in pasting.EXPECTATIONS:
            pasting.EXPECTATIONS[name](self, *keys)
            return
        for key, written in pairs(keys).items():
            if name == "party":
                value = PARTY_KEYS[key](self.play, self.journal)
            elif name not in self.play.names(self.play.members) and read_label(name):
                value = mapping.hex_value(self.campaign, name, key)
            else:
                value = MEMBER_KEYS[key](self.moment(name))
            assert matches(value, written), f"{name}'s {key} is {value}, not {written}"

    def _line_odds(self, count, unit, activity, name, *words):
        *keys, written = words
        wanted, who = pairs(keys), self.id(name)
        seconds = int(count) * seconds_in(unit.removesuffix("s"), self.play.round_seconds)
        c.SetActivity(activity=activity)  # an unknown activity fails here
        told = finish(forecast(self.campaign, 0, activity, seconds, secrets=True))
        (member,) = (each for each in told.members if each.who == who)

        def holds(end):
            play = Play(self.campaign.but(now=self.campaign.now + seconds))
            # A forecast numbers its members afresh.
            was = play.member(who)
            play.update(end.but(id=who, name=name, group=was.group, rides=was.rides))
            return all(matches(MEMBER_KEYS[key](play.moment(who)), wanted[key]) for key in wanted)

        if [*wanted] == ["condition"]:
            assert wanted["condition"] in CONDITIONS, "there is no such condition"
            odds = sum(p for end, p in member.end.items() if end.condition == wanted["condition"])
        else:
            odds = member.mean(holds)
        assert odds == Fraction(written), f"the odds are {odds}, not {written}"


def play_example(example):
    game = Game()
    game.folder = example.path.parent
    assert example.lines, f"{example.path.name}: {example.title!r} is empty"
    # Members and the scene may be written above the rules that they need.
    rules = [line for line in example.lines if line[1].split()[0] == "rules"][:1]
    for number, text in rules + [line for line in example.lines if line not in rules]:
        try:
            game.line(words_of(text))
        except Exception as error:
            where = f"{example.path.name}:{number}: {text.strip()}"
            raise AssertionError(f"{where}\n    {type(error).__name__}: {error}") from error
