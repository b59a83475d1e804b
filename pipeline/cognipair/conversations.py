"""What `cognipair.api` offers for conversations of one's own making. See docs/python.md."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path

import pandas as pd

from cognipair.arm import Arm
from cognipair.errors import CognipairError
from cognipair.event_loop import run_to_end
from cognipair.language.engine import CallFailed
from cognipair.language.openai.calls.client import open_client
from cognipair.language.openai.settings import Endpoint
from cognipair.mind import twin as minds
from cognipair.mind.modules.added import Faculty, module_type
from cognipair.mind.situation import Step
from cognipair.mind.speech import Act, Stance
from cognipair.people.person import Person
from cognipair.people.profile import Profile
from cognipair.people.roster import read_person
from cognipair.randomness import stream
from cognipair.scenarios.discussion.floor import Line
from cognipair.scenarios.discussion.free_talk import SMALL_TALK, FreeTalk, hold_free_talk
from cognipair.scenarios.discussion.model import MOST_PEOPLE, one_line
from cognipair.scenarios.discussion.plan import label_of
from cognipair.scenarios.environment import Environment
from cognipair.store.home import Home
from cognipair.vocabulary import INTERESTS, MODULES

_STEP_ACTS = (Act.ASK, Act.DISCLOSE, Act.COMPLIMENT, Act.JOKE)


def _line(text: str, what: str) -> str:
    try:
        return one_line(text)
    except (ValueError, TypeError):
        raise CognipairError(f"{what} must be some words, not {text!r}.") from None


class Twin:
    """A person, with any stances and modules of your own. Each conversation gives it a fresh mind."""

    def __init__(
        self,
        who: Profile | Person | str | PathLike[str],
        *,
        name: str | None = None,
        stances: Mapping[str, float] = {},
        modules: Mapping[str, Faculty] = {},
    ) -> None:
        if not isinstance(who, Profile | Person | str | PathLike):
            raise CognipairError(
                f"A twin is built from a Person, a Profile or a profile file, not {who!r:.60}."
            )
        person = who if isinstance(who, Profile | Person) else read_person(Path(who))
        self._profile = person if isinstance(person, Profile) else person.profile(0)
        own_name = person.name if isinstance(person, Person) else f"Person {person.participant_id}"
        self.name = _line(name or own_name, "A name")
        self._stances, self._modules = dict(stances), dict(modules)
        for topic, stance in stances.items():
            if not -1 <= stance <= 1:
                raise CognipairError(f"{self.name}'s stance on {topic!r} must be from -1 to 1, not {stance}.")
        for called, faculty in modules.items():
            if called in MODULES or not callable(faculty):
                raise CognipairError(f"The module {called!r} must be a function, with a name of its own.")

    def __repr__(self) -> str:
        return f"<Twin {self.name}>"

    def _topics(self) -> list[str]:
        known = [topic.replace("_", " ") for topic in minds.stances_of(self._profile) if topic in SMALL_TALK]
        return [*self._stances, *known]

    def _mind(self, agent_id: int, topics: Mapping[str, str], arm: Arm, seed: int) -> minds.Twin:
        given = {label_of(topic): stance for topic, stance in self._stances.items()}
        # An interest goes into the profile, so that all the wording agrees with it.
        rated = {topic: 5.5 + 4.5 * given.pop(topic) for topic in INTERESTS if topic in given}
        mind = minds.Twin(
            replace(self._profile, participant_id=agent_id, interests={**self._profile.interests, **rated}),
            architecture=arm.architecture,
            parameters=arm.mind,
            variant=arm.variant,
            rng=stream(seed, "inner", self.name),
            added=[module_type(called, faculty, topics) for called, faculty in self._modules.items()],
        )
        stances = {topic: Stance(0.0) for topic in topics if topic not in SMALL_TALK} | mind.stances
        stances |= {topic: Stance(stance) for topic, stance in given.items()}
        mind.stances = {topic: stance for topic, stance in stances.items() if topic in topics}
        return mind


@dataclass(frozen=True, kw_only=True)
class Scenario:
    """A situation of your own."""

    # For a model's prompts.
    setting: str = "You have met, and have a few minutes to talk."
    # None given: whatever the twins have a stance on.
    topics: Sequence[str] = ()
    # What each twin's Planning tries to do, in order: an act and its topic.
    steps: Sequence[tuple[str, str | None]] = ()
    # Unset: the arm's.
    environment: Environment | None = None


@dataclass(frozen=True, eq=False)
class Conversation:
    # A row for each line, and a row for each module in each workspace cycle behind a line.
    utterances: pd.DataFrame = field(repr=False)
    traces: pd.DataFrame = field(repr=False)

    @property
    def transcript(self) -> str:
        return "\n".join(f"{row.speaker}: {row.text}" for row in self.utterances.itertuples())


def converse(
    twins: Sequence[Twin],
    scenario: Scenario | None = None,
    arm: Arm | None = None,
    *,
    seed: int = 0,
    endpoint: Endpoint | None = None,
    home: str | PathLike[str] | None = None,
) -> Conversation:
    """One conversation. On a model, `endpoint` holds the caps, and replies are kept under `home`."""
    talk = _talk(twins, scenario or Scenario(), arm or Arm(), seed)
    if talk.arm.engine == "builtin":
        return _conversation(talk, run_to_end(hold_free_talk(talk, None)))
    limits, place = endpoint or Endpoint(), Home(None if home is None else Path(home))
    limits.require_cap(set(filter(None, (talk.arm.model, talk.arm.language.embedding_model))))
    place.create()

    async def on_model() -> list[Line]:
        async with open_client(limits, place.replies) as client:
            return await hold_free_talk(talk, client)

    try:
        return _conversation(talk, run_to_end(on_model()))
    except CallFailed as failure:
        raise CognipairError(
            f"A call failed: {failure}\nThe other replies are kept. "
            "Ask again with Endpoint(retry_failed=True)."
        ) from None


def _talk(twins: Sequence[Twin], scenario: Scenario, arm: Arm, seed: int) -> FreeTalk:
    if not isinstance(twins, Sequence) or not all(isinstance(twin, Twin) for twin in twins):
        raise CognipairError("A conversation takes a list of twins, such as [Twin(first), Twin(second)].")
    if not 2 <= len(twins) <= MOST_PEOPLE:
        raise CognipairError(f"A conversation takes 2 to {MOST_PEOPLE} twins, not {len(twins)}.")
    names = [twin.name for twin in twins]
    if twice := [name for name in names if names.count(name) > 1]:
        raise CognipairError(f"Two twins are called {twice[0]!r}. Give each its own: Twin(..., name=...).")
    if isinstance(scenario.topics, str):
        raise CognipairError(f"A scenario's topics are a list, such as [{scenario.topics!r}].")
    said = scenario.topics or [topic for twin in twins for topic in twin._topics()]
    said = said or [topic.replace("_", " ") for topic in INTERESTS]
    topics = {label_of(_line(topic, "A topic")): one_line(topic) for topic in said}
    if len(topics) < len(set(scenario.topics)):
        raise CognipairError("Two topics differ only in letter case or punctuation. Reword one.")
    if topics.keys() & {"", "other", "none"}:
        raise CognipairError("A topic needs a letter or a digit, and cannot be 'other' or 'none'. Reword it.")
    room = scenario.environment or arm.environment
    return FreeTalk(
        {twin.name: twin._mind(at, topics, arm, seed) for at, twin in enumerate(twins, 1)},
        _line(scenario.setting, "A setting"),
        topics,
        tuple(_step(act, topic, topics) for act, topic in scenario.steps),
        room.model_copy(update={"group_size": max(room.group_size, len(twins))}),
        arm,
        seed,
    )


def _step(act: str, topic: str | None, topics: Mapping[str, str]) -> Step:
    if act not in _STEP_ACTS:
        raise CognipairError(f"A step's act is one of {', '.join(_STEP_ACTS)}, not {act!r}.")
    if topic is None and act in (Act.COMPLIMENT, Act.JOKE):
        return Step(act, Act(act))
    if (label := label_of(topic or "")) not in topics:
        raise CognipairError(
            f"The step {act!r} needs a topic of {', '.join(topics.values())}, not {topic!r}."
        )
    return Step(act, Act(act), (label,))


def _conversation(talk: FreeTalk, lines: Sequence[Line]) -> Conversation:
    names, utterances, traces = dict(enumerate(talk.twins, 1)), [], []
    for line in lines:
        said = line.remark.utterance
        whose = {"utterance_index": line.remark.index, "speaker": names[said.speaker_id]}
        what = {"act": str(said.act), "topic": talk.topics.get(said.topic or ""), "text": said.text}
        utterances.append(whose | {"addressee": names[line.remark.addressee_id]} | what)
        traces += [
            whose
            | {"cycle": number, "module": proposal.source, "act": str(proposal.act)}
            | {"topic": talk.topics.get(proposal.topic or ""), "salience": cycle.saliences[at]}
            | {"weight": cycle.weights[at], "is_broadcast": at == cycle.broadcast}
            for number, cycle in enumerate(line.thought.cycles, 1)
            for at, proposal in enumerate(cycle.proposals)
        ]
    return Conversation(pd.DataFrame(utterances), pd.DataFrame(traces))
