"""A roll table as Foundry VTT exports it."""

from pydantic import BaseModel, ValidationError

from wayworn.importing.grids import Line, ReadError
from wayworn.importing.grids.markdown import unmarked
from wayworn.importing.tables.found import Draft, Row


class _Result(BaseModel):
    range: tuple[int, int]
    text: str | None = None  # until Foundry 13, which has a name and a description
    name: str | None = None
    description: str | None = None


class _Table(BaseModel):
    name: str = ""
    formula: str | None = None
    results: list[_Result]


def from_foundry(text: str) -> Draft:
    try:
        table = _Table.model_validate_json(text)
    except ValidationError:
        raise ReadError(
            "This is JSON, but not a whole roll table from Foundry, the only kind that is read "
            "here. Paste the table as plain lines."
        ) from None
    rows = []
    for number, result in enumerate(table.results, 1):
        words = (unmarked(one) for one in (result.text, result.name, result.description) if one)
        name, note, *_ = [*filter(None, words), "", ""]
        roll = "-".join(map(str, result.range))
        rows.append(Row(Line(f"Result {number}", [roll, name]), roll, name, note=note))
    title = [Line("Its name", [table.name], "heading")] * bool(table.name)
    return Draft(rows, title, dice=table.formula or "")
