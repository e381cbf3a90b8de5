WORDING = {
    "D2.critical": "A critical hit costs {who} {points} hp and as much Endurance.",
    "D3.breather": "{who} has had a breather: Endurance {endurance}.",
    "D3.full": "{who} has had a full rest: Endurance {endurance}.",
    "D4.exhausted": "{who} is exhausted, and acts last.",
    "D5.down": "{who} is down, and can only crawl.",
    "D5.passed-out": "{who} passes out for {out:span}.",
    "D5.woke": "{who} comes round.",
    "D6.charged": "The going costs {who} {points} Endurance.",
    "D6.marched": "The forced march lowers {who}'s ceiling to {ceiling}.",
    "D6.slept": "{who} has slept: Endurance {endurance}.",
    "D7.drained": "{who} is driven on: {con} CON left.",
    "D7.died": "{who} is driven to death.",
}
