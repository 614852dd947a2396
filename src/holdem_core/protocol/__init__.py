"""What the page and an engine say to each other. A request carries all that its reply depends
on, so any worker can take any request.

A *seat* is a chair at the table, counted clockwise from 0. A *player* is an index into one
hand, in PHH order: 0 is first left of the button. Chips are integers.
"""

# Only type checkers and `python -m tools.protocol` import this package. No worker has it.
from holdem_core.protocol.coach import *
from holdem_core.protocol.files import *
from holdem_core.protocol.lab import *
from holdem_core.protocol.long_jobs import *
from holdem_core.protocol.operations import *
from holdem_core.protocol.postflop import *
from holdem_core.protocol.records import *
from holdem_core.protocol.sentences import *
from holdem_core.protocol.spot_editor import *
from holdem_core.protocol.study import *
from holdem_core.protocol.summary import *
from holdem_core.protocol.table import *
from holdem_core.protocol.tournament import *
from holdem_core.protocol.training import *
from holdem_core.protocol.view import *
