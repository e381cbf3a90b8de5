"""The base of every saved value, and the kinds of field that many of them share."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=60)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]
Count = Annotated[int, Field(ge=0)]
Seconds = Annotated[int, Field(ge=0)]
Small = Annotated[int, Field(ge=0, le=99)]
Percent = Annotated[int, Field(ge=0, le=100)]


class Frozen(BaseModel):
    # Schemas are built on first use, because players wait for start-up.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    def but(self, **changes: Any) -> Self:
        """A changed copy, unchecked: a campaign is validated whole before it is saved."""
        return self.model_copy(update=changes)
