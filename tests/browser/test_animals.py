import pytest

pytestmark = pytest.mark.same_page


def test_a_horse_is_ridden_into_exhaustion_and_nursed_back(table):
    table.tap("AD&D 1e").calmly("Weighed loads").roll_at_the_table()
    horse = {"Name": "Dapple", "Species": "Horse, medium war", "Load": "Up to normal load"}
    table.add("Animal", horse).add(None, {"Name": "Brenna", "Rides": "Dapple"})
    table.with_the_animals("Ride to the limit").at("Day 1 15:00").shows(
        "Dapple", "20% fatigue in 1 hour"
    )
    table.tap("+1 hour").roll(20).shows("Dapple", "Fatigued", "move 9″ · AC 9")
    table.tap("+1 hour").roll(20).roll(50).roll(51).shows("Dapple", "Exhausted", "Collapsed")

    table.open("Dapple").tap("Rest until recovered")
    for hour, face in enumerate((1, 2, 3, 4, 5, 6, 3, 3), 1):
        table.shows("Dapple", f"Critical hour {hour} of 8").roll(face)
    # Eight critical hours, three to regain 6 hp, and 12 + 2 × 2 of rest.
    table.at("Day 2 20:00").shows("Dapple", "Fresh", "13/13")


def test_a_horse_panics_at_a_fire(table):
    table.tap("Try a sample party").calmly().roll_at_the_table()
    table.with_the_animals("Startle them").tap("Fire").roll(11, 1).roll(90).sees(
        "Panicked in 2 rounds"
    )
    table.tap("More ways with Dapple", "Brenna calms it, 20%").roll(21).tap(
        "+1 round", "+1 round"
    ).roll(4)
    table.shows("Dapple", "Panicked", "panic ends in 4 turns").shows("Bess", "Fresh")
    table.tap("Odo calms it, 45%").roll(9).sees("Odo rolled 9, and calms Dapple.")
    table.tap("The cause has passed", "+1 turn").shows("Dapple", "Fresh")


def test_a_dragon_dives_with_its_riders(table):
    table.tap("AD&D 1e").calmly("Weighed loads").roll_at_the_table()
    table.add("Flyer", {"Name": "Smoke", "Species": "Dragon, black", "Altitude (yards)": 150})
    for name, straps in (("Odo", "Above and below"), ("Mira", "None")):
        table.tap("Add").fill({"Name": name, "Max hp": 40, "Rides": "Smoke"}).unfold("More")
        table.fill({"Straps when flying": straps}).tap("Add")
    table.spend(25, "turns", "Fly").at("Day 1 10:00").sees("Smoke is at its safe limit aloft")
    table.tap("Carry on for 1 turn").roll(4).roll(9, 17)
    table.shows("Odo", "36/40").shows("Mira", "13/40").shows("Smoke", "Fatigued", "3 hours of rest")
