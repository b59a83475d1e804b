"""An embedding as a form, so that it is cached, capped and retried like any other reply."""

import base64
from collections.abc import Sequence
from typing import Self

import numpy as np

from cognipair.language.openai.calls.forms import Form


class Embedding(Form):
    # Of unit length, in half precision: a tenth of the size of its JSON.
    packed: str

    @classmethod
    def of(cls, values: Sequence[float]) -> Self:
        vector = np.array(values, dtype=float)
        length = np.linalg.norm(vector)
        if vector.ndim != 1 or not 0 < length < np.inf:
            raise ValueError("not a direction")
        return cls(packed=base64.b64encode((vector / length).astype("<f2").tobytes()).decode())

    def vector(self) -> np.ndarray:
        return np.frombuffer(base64.b64decode(self.packed), "<f2")
