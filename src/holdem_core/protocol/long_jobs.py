"""Work that takes seconds, done a step at a time so that other requests run in between."""

from typing import Literal, TypedDict

from holdem_core.protocol.coach import DecisionReview, GradeJob, Grades, SolveJob
from holdem_core.protocol.postflop import (
    PostflopDealJob,
    PostflopPlayJob,
    PostflopRound,
    Verdicts,
    VerdictsJob,
)
from holdem_core.protocol.study import (
    Excerpt,
    ExcerptJob,
    Presets,
    PresetsJob,
    SolvedStreet,
    StreetJob,
)
from holdem_core.protocol.table import ThinkJob, Thought

LONG_JOBS = {
    SolveJob: DecisionReview,
    GradeJob: Grades,
    ThinkJob: Thought,
    StreetJob: SolvedStreet,
    PresetsJob: Presets,
    ExcerptJob: Excerpt,
    PostflopDealJob: PostflopRound,
    PostflopPlayJob: PostflopRound,
    VerdictsJob: Verdicts,
}
"""Each kind of long job, and its result."""

LongJob = (
    SolveJob
    | GradeJob
    | ThinkJob
    | StreetJob
    | PresetsJob
    | ExcerptJob
    | PostflopDealJob
    | PostflopPlayJob
    | VerdictsJob
)


class StepRequest(TypedDict):
    """Does about a tenth of a second of a long job. Send it until the result comes. A worker that
    does not hold this job under this `id` starts it afresh, and ends with the same result.
    """

    op: Literal["step"]
    id: int
    job: LongJob


class StepReply(TypedDict):
    progress: float
    """From 0 to 1."""
    result: object
    """Null until the last step, after which the worker holds the job no longer."""


class CancelRequest(TypedDict):
    """Frees the memory of a long job, if this worker holds it."""

    op: Literal["cancel"]
    id: int


class CancelReply(TypedDict):
    pass
