from datetime import datetime
from typing import Annotated

from pydantic import PlainSerializer, WithJsonSchema

# Django's JSON encoder would cut a time to milliseconds, and a receipt must match the record.
Moment = Annotated[
    datetime,
    PlainSerializer(datetime.isoformat),
    WithJsonSchema({"type": "string", "format": "date-time"}),
]
