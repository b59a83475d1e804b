"""A discussion: what came of it, what was said, why each speaker got the floor, and the ties that formed."""

from collections import Counter
from collections.abc import Iterator

from cognipair_dashboards import meetings
from cognipair_dashboards.blocks import Block, Page, card, document_link, heading, notice, number, table
from cognipair_dashboards.labels import POINTS, SHARE, name
from cognipair_dashboards.marts import Run, where
from cognipair_dashboards.meetings import UNDECIDED, Meeting
from cognipair_dashboards.pages.runs import usage_card
from cognipair_dashboards.rendering import render

SURROUNDINGS = {
    "Physical": ("privacy", "proximity", "noise"),
    "Temporal": ("utterances", "pace", "structure"),
    "Social": ("group_size", "familiarity", "power_gap"),
    "Cultural": ("formality", "directness"),
}
# The repeats that get minutes of their own.
MOST_MINUTES = 20


def build(run: Run) -> list[Block]:
    held = run.rows("discussion_meetings")
    meeting = Meeting(run, held[0])
    outcomes, names = meeting.rows("outcomes"), meeting.names
    is_hierarchical = meeting.row["mode"] == "hierarchical"
    everything = meetings.transcript(meeting)
    histories = {f"As {who} heard it": meetings.transcript(meeting, at) for at, who in names.items()}
    return [
        heading(meeting.row["title"], meeting.row["setting"]),
        card(
            "What came of it",
            "From a private ballot at the end. It is a simulation, not a forecast.",
            {"": _outcomes(run, len(held))},
            is_wide=True,
        ),
        *([notice(f"The charts show the first of {len(held)} meetings.")] if len(held) > 1 else []),
        card(
            "Who backed what",
            "Positions move only with what each person hears.",
            {name(row["issue"]): meetings.positions(meeting, row["issue"]) for row in outcomes},
            is_wide=True,
        ),
        card(
            "What was said",
            "The words come from rules, and say nothing of language models."
            if run["engine"] == "builtin"
            else "The words are the model's.",
            {"Everything": everything, **histories} if is_hierarchical else {"": everything},
            is_wide=True,
        ),
        card(
            "Who got the floor, and why",
            "Before each line, all but the last speaker bid the salience of what they would say, adjusted "
            "for being asked, rank, waiting and shyness. Darker is higher, and the ring marks the winner.",
            {"": meetings.floor(meeting)},
            is_wide=True,
        ),
        heading("Relationships"),
        card(
            "The network",
            "Arrows run from speaker to listener, and the faintest are left out. Larger people spoke more.",
            {
                "Who moved whom": meetings.network(meeting, "influence"),
                "Who addressed whom": meetings.network(meeting, "addressed"),
            },
        ),
        card(
            "Regard",
            "How well each thinks of the others, from 0 to 1. Strangers begin at 0.5.",
            {f"{who}'s view": meetings.regard(meeting, at) for at, who in names.items()},
        ),
        card(
            "The people",
            "Influence is how far their lines moved the others' leanings. Regard is the others' for them.",
            {"": _people(meeting)},
            is_wide=True,
        ),
        card(
            "What led their thoughts",
            "The module that led each of their bids for the floor.",
            {"": _modules(meeting)},
        ),
        card("The surroundings", "All but utterances and group size run from 0 to 1.", {"": _room(meeting)}),
        card("Minutes", "Each is one file, to print or pass on.", {"": _minutes(run)}, is_wide=True),
        *([usage_card([run])] if run.rows("model_usage") else []),
    ]


def _outcomes(run: Run, meetings_held: int) -> Block | None:
    rows = run.rows("discussion_outcomes")
    if meetings_held == 1:
        lines = (
            [
                name(row["issue"]),
                "Teams formed" if row["forms_teams"] else _sentence(row["outcome"]),
                row["camps"],
            ]
            for row in rows
        )
        return table(["Issue", "Outcome", "Who ended where"], lines)
    counts = Counter((row["item"], row["issue"], row["outcome"]) for row in rows)
    return table(
        ["Issue", "Outcome", f"Of {meetings_held} meetings"],
        (
            [name(issue), _sentence(outcome), count]
            for (_, issue, outcome), count in sorted(counts.items(), key=lambda pair: (pair[0][0], -pair[1]))
        ),
    )


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def _people(meeting: Meeting) -> Block | None:
    votes, issues = meeting.rows("votes"), [row["issue"] for row in meeting.rows("outcomes")]
    lines = (
        [
            row["name"],
            row["role"] or "",
            *(
                " → ".join(dict.fromkeys(at or UNDECIDED for at in (own["first_position"], own["vote"])))
                for own in where(votes, agent_id=row["agent_id"])
            ),
            number(row["floor_share"], SHARE),
            *(number(row[column], POINTS) for column in ("influence", "regard")),
        ]
        for row in meeting.rows("people")
    )
    return table(["Who", "Role", *map(name, issues), "Share of talk", "Influence", "Regard"], lines)


def _modules(meeting: Meeting) -> Block | None:
    counts = Counter((row["agent_id"], row["module"]) for row in meeting.rows("bids"))
    modules = sorted({module for _, module in counts})
    lines = ([who, *(counts[at, module] for module in modules)] for at, who in meeting.names.items())
    return table(["Who", *map(name, modules)], lines)


def _surroundings(meeting: Meeting) -> dict[str, str]:
    return {
        group: ", ".join(f"{key.replace('_', ' ')} {meeting.row[key]:g}" for key in keys)
        for group, keys in SURROUNDINGS.items()
    }


def _room(meeting: Meeting) -> Block | None:
    return table(["Kind", "Parameters"], map(list, _surroundings(meeting).items()))


def _file(repeat: int) -> str:
    return "minutes.html" if repeat == 1 else f"minutes-{repeat}.html"


def _minutes(run: Run) -> Block | None:
    lines = (
        [
            document_link(f"Meeting {row['wave']}", run, _file(row["wave"])),
            ". ".join(
                f"{name(issue['issue'])}: {issue['camps' if issue['forms_teams'] else 'outcome']}"
                for issue in run.rows("discussion_outcomes", wave=row["wave"])
            ),
            row["lines"],
        ]
        for row in run.rows("discussion_meetings")[:MOST_MINUTES]
    )
    return table(["Minutes", "Outcome", "Lines"], lines)


def documents(run: Run) -> Iterator[tuple[str, str]]:
    for row in run.rows("discussion_meetings")[:MOST_MINUTES]:
        meeting = Meeting(run, row)
        variables = {"meeting": meeting, "surroundings": _surroundings(meeting), "name": name}
        yield _file(row["wave"]), render("minutes.html", run=run, terms=meetings.TERMS, **variables)


PAGE = Page(
    "discussion",
    "Discussion",
    "Who spoke, who moved and what was agreed.",
    build,
    scenario="discussion",
    documents=documents,
)
