"""A campaign in play, with scripted dice and its members known by name."""

from functools import reduce

from tests.plays import tap
from wayworn import commands as c
from wayworn.campaign import Campaign
from wayworn.dice import ScriptedDice
from wayworn.engine import Play, apply
from wayworn.journal import sentence
from wayworn.party.member import Member


class Referee:
    def __init__(self):
        self.campaign = None
        self.dice = ScriptedDice()  # None leaves the rolling to the campaign, or to the table
        self.journal = []

    @property
    def play(self):
        return Play(self.campaign)

    def id(self, name):
        (who,) = (member.id for member in self.campaign.members if member.name == name)
        return who

    def moment(self, name):
        return self.play.moment(self.id(name))

    def track(self, name, kind):
        return self.moment(name).track(kind)

    def edit(self, name, *parts, **changes):
        """What the language has no key for. Each keyword is a field of the sheet or the member."""
        member = reduce(Member.with_part, parts, self.moment(name).member)
        member = member.model_dump(exclude={"tracks"})
        for field, value in changes.items():
            (member["sheet"] if field in member["sheet"] else member)[field] = value
        self.send(c.EditMember(member=member))
        return self

    def configure(self, *options, **changes):
        settings = self.campaign.settings.but(**changes)
        for each in options:
            settings = settings.with_options(each)
        self.send(c.Configure(name="Example", settings=settings))
        return self

    def refusal(self, command):
        """The rule that refuses a command."""
        refusal = tap(self.campaign, command).refusal
        return refusal and refusal.rule

    def events(self, rule):
        """What the journal holds under a rule's id, or the start of one."""
        return [ruling.event for ruling in self.journal if ruling.event.startswith(rule)]

    def said(self, rule):
        """The same, in words."""
        return [sentence(ruling) for ruling in self.journal if ruling.event.startswith(rule)]

    def send(self, command):
        """One tap, which may halt. Every state must survive a save, and every ruling have words."""
        self.campaign, rulings = apply(self.campaign, command, self.dice)
        assert Campaign.model_validate_json(self.campaign.model_dump_json()) == self.campaign
        assert all(one.event not in sentence(one) for one in rulings)
        self.journal += rulings
        return rulings
