"""What a long campaign costs to keep: in characters, and in time for each tap."""

from itertools import cycle, islice
from random import Random
from statistics import median
from time import process_time

from wayworn import commands as c
from wayworn.campaign import Campaign
from wayworn.core.rulings import Refusal
from wayworn.engine import apply
from wayworn.party.member import Member
from wayworn.party.people import Character, Scores
from wayworn.saves import MemoryStorage, Repository
from wayworn.settings import Settings

TAPS = 20_000
WINDOW = 120  # taps timed together: enough to take in the sealing of a chunk
NAMES = ["Brenna", "Osric", "Tamsin", "Father Aldous", "Wick", "Hild"]


def party(size):
    members = tuple(
        Member(name=name, sheet=Character(scores=Scores(constitution=8 + index % 9)))
        for index, name in enumerate(islice(cycle(NAMES), size))
    )
    campaign = Campaign(name="Bench", settings=Settings(rules=("wsg",)), seed="bench")
    return apply(campaign, c.AddMembers(members=members))[0]


def play(size):
    """Real states and rulings, dice and all, without end: three rulings to a tap."""
    campaign, random, rulings = party(size), Random(1), []
    while True:
        doing = random.choice(["exert", "exert", "exert", "march", "rest"])
        for command in c.Pass(count=random.randint(1, 9), unit="turn", activity=doing), None:
            if command or campaign.halt or random.random() < 0.2:
                instead = c.Stop() if campaign.halt else c.RestUntilRecovered()
                try:
                    campaign, more = apply(campaign, command or instead)
                except Refusal:
                    continue
                rulings += more
        while len(rulings) >= 3:
            yield campaign, rulings[:3]
            del rulings[:3]


def seconds_a_tap(items, taps):
    repository = Repository(MemoryStorage(items), lambda: 0)
    save = repository.open(repository.current_id)
    save.write(played=0)  # or the first tap would keep the day's restore point
    start = process_time()
    for campaign, rulings in taps:
        save.record(campaign, rulings)
    return (process_time() - start) / len(taps)


def ms_to_record(size):
    """The worst case: every member has changed."""
    repository = Repository(MemoryStorage(), lambda: 0)
    campaign, rulings = next(play(size))
    repository.create(campaign)
    hurt = (tuple(one.but(damage=n) for one in campaign.members) for n in range(1, WINDOW + 1))
    taps = [(campaign.but(members=members), rulings) for members in hurt]
    return 1000 * median(seconds_a_tap(repository.storage.items, taps) for _ in range(3))


def measure() -> list[tuple[str, str, str, bool]]:
    number = 0
    repository = Repository(MemoryStorage(), lambda: number // 500 * 7 * 86_400)  # 500 taps a week
    save, stored = repository.create(party(6)), []
    for number, (campaign, rulings) in enumerate(islice(play(6), TAPS), 1):
        save.record(campaign, rulings)
        if number + WINDOW // 2 in (100, TAPS):
            stored.append(dict(repository.storage.items))
    used, kept = repository.usage().used, len(repository.restore_points())
    whole = (sum(1 for _ in save.rulings()), len(save.head.undo), kept) == (3 * TAPS, 200, 10)
    taps = list(islice(play(6), WINDOW))
    pairs = [[seconds_a_tap(items, taps) for items in stored] for _ in range(15)]
    ratio = median(late / early for early, late in pairs)
    # A third of saving's share of a tap, 10 and 40 ms, since Pyodide is slower.
    small, large = ms_to_record(12), ms_to_record(120)
    return [
        (
            "Stored after 20,000 taps, with undo and ten restore points",
            f"{used:,} characters",
            "1,000,000",
            whole and used <= 1_000_000,
        ),
        ("Saving tap 20,000 against tap 100", f"{ratio:.2f} times", "1.2", ratio <= 1.2),
        ("Saving a tap that changes 12 members, CPython", f"{small:.1f} ms", "3 ms", small <= 3),
        ("Saving a tap that changes 120 members, CPython", f"{large:.1f} ms", "13 ms", large <= 13),
    ]
