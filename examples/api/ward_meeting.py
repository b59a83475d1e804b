"""Three fictional nurses talk over a rota, and one has a sixth module:  python ward_meeting.py"""

from cognipair.api import Environment, Impulse, Moment, Person, Scenario, Twin, converse


def sceptic(moment: Moment) -> Impulse | None:
    """Press anyone who is keen on something that this twin is against."""
    topic = moment.topic
    if topic and moment.their_stances.get(topic, 0) > 0.3 and moment.stances[topic] < -0.3:
        return Impulse("follow_up", topic, urge=0.9, warmth=-0.1)
    return None


def nurse(name: str, **traits: float) -> Person:
    return Person(name=name, traits=traits, is_fictional=True)


twins = [
    Twin(
        nurse("Noor", extraversion=0.8),
        stances={"long shifts": 0.8, "self-rostering": 0.7, "night work": 0.5},
    ),
    Twin(
        nurse("Oskar", agreeableness=0.8),
        stances={"long shifts": 0.5, "night work": -0.8, "job sharing": 0.9},
    ),
    Twin(
        nurse("Petra", agreeableness=0.3),
        stances={"long shifts": -0.7, "self-rostering": -0.6, "night work": -0.5},
        modules={"sceptic": sceptic},
    ),
]
scenario = Scenario(
    setting="Three nurses talk over next year's rota in the staff room.",
    topics=["long shifts", "self-rostering", "night work", "job sharing"],
    steps=[("disclose", "long shifts"), ("ask", "self-rostering"), ("ask", "night work")],
    environment=Environment(utterances=16, privacy=0.9, noise=0.1, familiarity=0.7),
)
talk = converse(twins, scenario, seed=1)
print(talk.transcript)
print("\nBroadcasts won")
print(talk.traces.pivot_table("is_broadcast", "speaker", "module", aggfunc="sum").astype("Int64"))
