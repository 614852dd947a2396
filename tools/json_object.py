"""Requests and replies that tools build and read freely, wrong ones included."""

from typing import Any

Json = dict[str, Any]
