"""Concordia's side of conversation.py, which runs this with the Python that has gdm-concordia 2.1.0."""

import json
import sys
import time
import zlib

import numpy as np
from concordia.associative_memory.basic_associative_memory import AssociativeMemoryBank
from concordia.language_model.gpt_model import GptLanguageModel
from concordia.prefabs.entity.basic import Entity
from concordia.typing.entity import DEFAULT_SPEECH_ACTION_SPEC


def embed(text: str) -> np.ndarray:
    """Local, so that Concordia's memory costs it no calls."""
    return np.random.default_rng(zlib.crc32(text.encode())).random(16)


def main() -> None:
    personas, utterances = json.load(sys.stdin)
    model, agents = GptLanguageModel("scripted"), []
    for name, persona in zip(("Ann", "Ben"), personas, strict=True):
        agents.append(Entity(params={"name": name}).build(model, AssociativeMemoryBank(embed)))
        agents[-1].observe(persona)
    started = time.perf_counter()
    for turn in range(utterances):
        line = agents[turn % 2].act(DEFAULT_SPEECH_ACTION_SPEC)
        for agent in agents:
            agent.observe(line)
    print(time.perf_counter() - started)


if __name__ == "__main__":
    main()
