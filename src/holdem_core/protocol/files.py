"""Hand histories into the page and out of it."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from holdem_core.formats import export, slices
from holdem_core.protocol.records import Card, HandRecord, HandResult

FileFormat = export.Format
SLICE_BYTES = slices.SLICE_BYTES
"""About 40 hands. The command line cuts a file at the same places."""


class HandSource(TypedDict):
    """What a file says of a hand beyond its play. Text is empty where the file has none."""

    number: str
    """What the card room calls the hand."""
    room: NotRequired[str]
    event: str
    """The name of the game or tournament."""
    isTournament: NotRequired[bool]
    """Absent from a hand that version 0.1.0 stored, where only `event` can tell."""
    currency: str
    """Such as "USD"."""
    chipsPerUnit: int
    """100 where a chip is a cent."""
    rake: int
    reruns: Sequence[Sequence[Card]]
    """The second and third board. The record has the first."""
    cashedOut: Sequence[int]
    """Players whom the room paid a price in place of their share."""
    cashOutFees: NotRequired[Sequence[int]]
    """What the room took off each player's price."""
    insurance: NotRequired[Sequence[int]]
    """Each player's compensation less their premium."""
    drop: NotRequired[int]
    """What the room itself added to the pot."""
    unknownStacks: NotRequired[Sequence[int]]
    """Players whose stacks the file does not give. A deep stack stands in for each."""
    isDoubleBoard: NotRequired[bool]
    """Both boards were dealt together, street by street."""
    ownCards: NotRequired[Sequence[Card]]
    """Yours, while it is not known which player you were."""


class PortableHand(TypedDict):
    """A finished hand, as it crosses to or from a file."""

    id: str
    time: int | None
    record: HandRecord
    you: int | None
    names: Sequence[str]
    result: HandResult
    source: NotRequired[HandSource]
    """Absent from a hand that was played here."""
    event: NotRequired[str]
    """The tournament of a hand that was played here."""


class RefusedHand(TypedDict):
    id: str
    error: str


class ImportedHand(PortableHand):
    formerIds: Sequence[str]
    """Version 0.1.0 may have stored it, misread, under one of these."""
    isExport: bool
    """Holdem wrote it, so it tells no more than the hand that it was written from."""


class LogSurvey(TypedDict):
    owners: Sequence[str]
    possible: Sequence[str] | None
    isTournament: bool


class FileRest(TypedDict):
    """What one slice of a file leaves for the next. The page reads only `offset`."""

    offset: int
    """Where the next slice begins. It goes back to 0 once in a file that is gone through twice."""
    marked: str | None
    line: str
    text: str
    survey: LogSurvey | None
    isSurveying: bool


class ImportRequest(TypedDict):
    """A file goes in slices, until a reply has no `rest`."""

    op: Literal["import"]
    name: str
    bytes: str
    """In base64."""
    rest: FileRest | None
    """From the last reply. Null for the first slice."""
    isLast: bool


class OtherFile(RefusedHand):
    isSummary: bool


class ImportReply(TypedDict):
    hands: Sequence[ImportedHand]
    refused: Sequence[RefusedHand]
    otherGames: int
    otherFile: OtherFile | None
    """Where the file is no hand history."""
    candidates: Sequence[str]
    """Who may hold the `ownCards` of these hands."""
    rest: FileRest | None


class ExportRequest(TypedDict):
    op: Literal["export"]
    format: FileFormat
    hands: Sequence[PortableHand]
    reveal: bool
    """Whether to write the cards that you never saw."""
    firstPlace: int | None
    """Where the first of these comes in the file, from 1. Null if it is the file's only hand."""


class ExportReply(TypedDict):
    text: str
    refused: Sequence[RefusedHand]
