"""The columns of the town's tables. sql/raw says what they mean."""

from cognipair.scenarios.rows import FLAG, ID, REAL, SMALL, TEXT
from cognipair.vocabulary import EMOTIONS, NEEDS, TRAITS

CRITERIA = (
    "emotional_naturalness",
    "persona_consistency",
    "behavioural_diversity",
    "behavioural_credibility",
)
_WHO = {"day_id": TEXT, "agent_id": ID}

RESIDENTS = {
    **_WHO,
    **{"wave": SMALL, "name": TEXT, "gender": TEXT, "age": SMALL, "job": TEXT, "home": TEXT},
    **{"likes": TEXT, "dislikes": TEXT, **dict.fromkeys(TRAITS, REAL), "baseline_pleasure": REAL},
}
SCOPES = {**_WHO, "scope": TEXT, "start_minute": SMALL, "end_minute": SMALL}
TICKS = {
    **_WHO,
    **{"minute": SMALL, "place": TEXT, "activity": TEXT, "kind": TEXT, "description": TEXT, "is_start": FLAG},
    **{"why": TEXT, "network": TEXT, "planned": TEXT, "is_duty": FLAG, "effort": REAL, "liking": REAL},
    **{"company": TEXT, "did_approach": FLAG, "happenings": TEXT, "event_valence": REAL},
    **dict.fromkeys((*NEEDS, *EMOTIONS, "pleasure", "arousal", "dominance"), REAL),
    "octant": TEXT,
}
TALKS = {
    **{"day_id": TEXT, "encounter_id": TEXT, "minute": SMALL, "place": TEXT, "occasion": TEXT},
    **{"first_id": ID, "second_id": ID, "were_strangers": FLAG},
    **{"first_pleasantness": REAL, "second_pleasantness": REAL},
    **{"agreed_activity": TEXT, "agreed_minute": SMALL},
}
CHOICES = {
    **_WHO,
    **{"encounter_id": TEXT, "minute": SMALL, "kind": TEXT, "situation": TEXT, "chosen": TEXT, "text": TEXT},
}
RELATIONS = {
    **_WHO,
    **{"other_id": ID, "moment": TEXT, "kind": TEXT, "intimacy": REAL, "impression": REAL, "regard": REAL},
}
MEMOS = {
    **_WHO,
    **{"noted_minute": SMALL, "start_minute": SMALL, "end_minute": SMALL, "activity": TEXT, "place": TEXT},
    **{"company": TEXT, "importance": REAL, "is_kept": FLAG},
}
SCORES = {**_WHO, "scope": TEXT, "criterion": TEXT, "score": REAL}
