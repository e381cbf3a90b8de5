WORDING = {
    "A2.passed": "{who} {rolled} against CON {con}: still fresh.",
    "A2.failed": "{who} {rolled} against CON {con}: fatigued. Two hours' rest.",
    "A3.cleared": "{who} has their breath back.",
    "A4.cleared": "{who} has rested an hour: the strain is gone.",
    "A6.passed": "{who} {rolled} against CON {con}: still only fatigued.",
    "A6.failed": "{who} {rolled} against CON {con}: exhausted. An hour's rest, then a check.",
    "A7.recovered": "{who} is no longer fatigued.",
    "A8.rallied": "{who} {rolled} against CON {con}: only fatigued now. Two more hours' rest.",
    "A8.failed": "{who} {rolled} against CON {con}: still exhausted. Another hour's rest.",
    "A9.no-hit-points": "The lost CON leaves {who} at {hp} hp. What that means is your call.",
    "A10.unlisted": "{who} forgets memorised spells, chosen at random: {spells}.",
    "A10.forgotten": "{who} forgets {spell}, and must memorise it again.",
}
