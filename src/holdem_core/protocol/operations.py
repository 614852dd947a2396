"""Each request with its reply."""

from typing import Literal, NamedTuple, TypedDict

from holdem_core.protocol import (
    coach,
    files,
    lab,
    long_jobs,
    postflop,
    spot_editor,
    study,
    summary,
    table,
    tournament,
    training,
    view,
)


class Refusal(TypedDict):
    """Why an engine turned a request down. The page shows the message, and never reads it."""

    kind: Literal["illegal-action", "invalid-input"]
    message: str


class Operation(NamedTuple):
    request: type
    reply: type
    needs_python: bool = False
    """The twin lacks it, so the pool waits for Python."""


OPERATIONS = (
    Operation(table.AboutRequest, table.AboutReply),
    Operation(table.DealRequest, table.DealReply),
    Operation(table.PlayRequest, view.HandView),
    Operation(table.ViewRequest, view.HandView),
    Operation(table.DecideRequest, table.DecideReply),
    Operation(table.TallyRequest, table.TallyReply),
    Operation(tournament.ScheduleRequest, tournament.Schedule),
    Operation(tournament.FinishesRequest, tournament.FinishesReply),
    Operation(spot_editor.ComposeRequest, spot_editor.Composition),
    Operation(lab.EquityRequest, lab.Showdowns),
    Operation(lab.InspectRequest, lab.InspectReply),
    Operation(lab.ExactRequest, lab.ExactReply, needs_python=True),
    Operation(summary.SummariseRequest, summary.HandSummary),
    Operation(summary.HoldingsRequest, summary.HoldingsReply),
    Operation(coach.DecisionsRequest, coach.DecisionsReply),
    Operation(coach.OddsRequest, coach.Odds),
    Operation(coach.ExplainRequest, coach.ExplainReply, needs_python=True),
    Operation(coach.RetryRequest, view.HandView, needs_python=True),
    Operation(long_jobs.StepRequest, long_jobs.StepReply, needs_python=True),
    Operation(long_jobs.CancelRequest, long_jobs.CancelReply, needs_python=True),
    Operation(training.ChartRequest, training.Chart, needs_python=True),
    Operation(training.PuzzleRequest, view.HandView, needs_python=True),
    Operation(training.DrillQuizRequest, training.Chart, needs_python=True),
    Operation(training.RangeQuizRequest, training.RangeQuiz, needs_python=True),
    Operation(training.ShowdownQuizRequest, training.Showdown, needs_python=True),
    Operation(training.OutsQuizRequest, training.OutsQuiz, needs_python=True),
    Operation(training.PriceQuizRequest, training.Offer, needs_python=True),
    Operation(training.BubbleQuizRequest, training.BubbleQuiz, needs_python=True),
    Operation(training.PlaysRequest, training.PlaysReply, needs_python=True),
    Operation(training.VisitsRequest, training.VisitsReply, needs_python=True),
    Operation(postflop.PairingRequest, postflop.PairingReply, needs_python=True),
    Operation(study.RangeEquitiesRequest, study.RangeEquities, needs_python=True),
    Operation(study.CharacterRequest, study.CharacterReply, needs_python=True),
    Operation(files.ImportRequest, files.ImportReply, needs_python=True),
    Operation(files.ExportRequest, files.ExportReply, needs_python=True),
)
