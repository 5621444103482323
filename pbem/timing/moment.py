"""A point in time as files hold it."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta

# One with no time zone cannot be compared with any other, so a file that holds one is damaged.
Moment = Annotated[datetime, Meta(tz=True)]
