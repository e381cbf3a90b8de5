"""The date, the season and the daylight, and the referee's own months (J1)."""

from contextlib import suppress
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from wayworn.core.clock import counted, day_of
from wayworn.ui.journey.dialogs.journey_tables import save_settings
from wayworn.ui.journey.table_preview import left_out
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, Wrong, read
from wayworn.ui.kit.paste_box import close_paste, paste_box, reading
from wayworn.ui.kit.widgets import hint, show, tap, taps, worded, words
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.world.calendar import MOST_MONTHS, SEASONS, Calendar, Daylight, Month, common_months
from wayworn.world.times import checked_daylight, read_date, written_daylight

if TYPE_CHECKING:
    from wayworn.importing.calendars import FoundMonth

ENDS = tuple(Daylight.model_fields)


def _today(app: App) -> str:
    return str(app.play.settings.calendar.date_on(day_of(app.campaign.now)) or "")


def _dated(app: App, calendar: Calendar, date: str) -> Calendar:
    try:
        return calendar.dated(day_of(app.campaign.now), *read_date(date, calendar))
    except ValueError as error:
        raise Wrong({"date": str(error)}) from error


@dialog("calendar")
def calendar(app: App, dialog: Dialog) -> Content:
    now = app.play.settings.calendar
    values = {"season": now.season, "date": _today(app)}
    for season, light in zip(SEASONS, now.daylight, strict=True):
        values |= zip((f"{season}-{end}" for end in ENDS), written_daylight(light), strict=True)
    form = Form(dialog, values)
    months = f"The months are {', '.join(month.name for month in now.months)}."
    return Content(
        "Date and season",
        form(
            "set-calendar",
            not now.months and form.choice("season", "Season, with no months", worded(SEASONS)),
            form.text("date", "Today's date", "half", placeholder="12 March"),
            hint(months if now.months else "A date alone gives the twelve common months."),
            taps(
                tap("Paste or open your own months", show("months")),
                bool(now.months)
                and [tap("Edit the months", "edit-months"), tap("Have no months", "no-months")],
            ),
            form.fold(
                form.mark(),
                "Daylight by season",
                [
                    form.text(f"{one}-{end}", f"{words(one)} {end}", "half")
                    for one in SEASONS
                    for end in ENDS
                ],
            ),
            finish(submit("Save")),
        ),
    )


@handler("set-calendar")
def set_calendar(app: App, fields: Fields) -> None:
    old, errors = app.play.settings.calendar, dict[str, str]()
    lights = [checked_daylight(*(fields[f"{one}-{end}"] for end in ENDS)) for one in SEASONS]
    for season, light in zip(SEASONS, lights, strict=True):
        if isinstance(light, dict):
            errors |= {f"{season}-{end}": why for end, why in light.items()}
    if errors:
        raise Wrong(errors)
    months = old.months or (common_months() if fields["date"].strip() else ())
    changes = {"season": fields.get("season", old.season), "months": months, "daylight": lights}
    new = read(Calendar, {}, over=dict(old) | changes)
    redated = months and fields["date"] != _today(app)
    save_settings(app, calendar=_dated(app, new, fields["date"]) if redated else new)


@handler("no-months")
def have_no_months(app: App, fields: Fields) -> None:
    new = app.play.settings.calendar.but(months=(), offset=0, season=app.play.season)
    save_settings(app, stay=True, calendar=new)


@dialog("months")
def months(app: App, dialog: Dialog) -> Content:
    return Content(
        "Your own months",
        paste_box(
            Form(dialog),
            "read-months",
            "Months, with any days, seasons, sunrises and sunsets",
            hint(f"Up to {MOST_MONTHS}. A festival is a short month. Names alone will do."),
            autofocus=True,
            placeholder="Thaw, 30, spring\nMidsummer, 1, summer, 4:30, 9:30 pm",
        ),
    )


@handler("read-months")
def read_pasted(app: App, fields: Fields) -> None:
    from wayworn.importing.calendars import read_months

    with reading(app, fields, "months") as source:
        app.open("months-preview", read_months(source), pasted="yes")


@handler("edit-months")
def edit(app: App, fields: Fields) -> None:
    from wayworn.importing.calendars import Months, as_found

    app.open("months-preview", Months(tuple(map(as_found, app.play.settings.calendar.months)), ()))


def _month(form: Form, n: int, month: "FoundMonth") -> Node:
    boxes = [
        form.text(f"{n}.name", "Month", "third"),
        form.number(f"{n}.days", "Days"),
        form.choice(f"{n}.season", "Season", {"": "Choose"} | worded(SEASONS), "third"),
    ]
    since = form.mark()
    sun = [form.text(f"{n}.{end}", words(end), "half") for end in ENDS]
    lit = bool(month.sunrise or month.sunset)
    return h.div(".fields.of-month", role="group", aria_label=month.name)[
        boxes, form.fold(since, "Its own daylight", sun, opened=lit)
    ]


@dialog("months-preview")
def preview(app: App, dialog: Dialog) -> Content:
    from wayworn.importing.calendars import Months

    found, unused = dialog.holds(Months)
    values = {
        f"{n}.{key}": text for n, one in enumerate(found) for key, text in one._asdict().items()
    }
    with suppress(ValueError):
        named = tuple(
            Month.model_construct(name=one.name, days=999, season="spring") for one in found
        )
        read_date(_today(app), Calendar().but(months=named))
        values["date"] = _today(app)
    form = Form(dialog, values)
    names = {"": "Choose"} | {str(n): month.name for n, month in enumerate(found)}
    return Content(
        f"Found {counted(len(found), 'month')}",
        form(
            "save-months",
            left_out(unused),
            not all(month.days for month in found)
            and form.number(
                "all-days", "Days in each month that gives none", "wide", data_change="fill-months"
            ),
            not all(month.season for month in found)
            and form.choice(
                "spring",
                "Some give no season. Spring begins with",
                names,
                "wide",
                data_change="fill-months",
            ),
            form.text("date", "Today's date", "wide", placeholder="The season's first day"),
            [_month(form, n, month) for n, month in enumerate(found)],
            hint("Empty a month's name and days to leave it out."),
            finish(submit("Save")),
        ),
    )


def _typed(app: App, fields: Fields) -> list["FoundMonth"]:
    from wayworn.importing.calendars import FoundMonth, Months

    assert app.dialog
    count = len(app.dialog.holds(Months).months)
    return [
        FoundMonth(*(fields[f"{n}.{key}"].strip() for key in FoundMonth._fields))
        for n in range(count)
    ]


@handler("fill-months")
def fill(app: App, fields: Fields) -> None:
    """Each answer goes into the boxes that it is for, where it can still be changed."""
    from wayworn.importing.calendars import Months, in_seasons

    assert app.dialog
    held, draft, typed = app.dialog.holds(Months).months, app.dialog.draft, _typed(app, fields)
    days, spring = fields.get("all-days", ""), fields.get("spring", "")
    was_days, was_spring = app.dialog.basis if isinstance(app.dialog.basis, tuple) else ("", "")
    for n, month in enumerate(held):
        if days != was_days and not month.days and typed[n].days == was_days.strip():
            draft[f"{n}.days"], typed[n] = days, typed[n]._replace(days=days)
    if spring and spring != was_spring:
        bare = [one._replace(season=was.season) for one, was in zip(typed, held, strict=True)]
        for n, month in enumerate(in_seasons(bare, int(spring))):
            if not held[n].season:
                draft[f"{n}.season"] = month.season
    app.dialog.basis = days, spring


@handler("save-months")
def save(app: App, fields: Fields) -> None:
    from wayworn.importing.calendars import checked_month

    assert app.dialog
    kept, errors = [], dict[str, str]()
    for n, found in enumerate(_typed(app, fields)):
        if isinstance(month := checked_month(found), Month):
            kept.append(month)
        elif found.name or found.days:
            errors |= {f"{n}.{key}": why for key, why in month.items()}
    if errors or not kept:
        raise Wrong(errors or {"": "Keep at least one month."})
    old, pasted = app.play.settings.calendar, "pasted" in app.dialog.args
    new = old.but(months=tuple(kept))
    if new != old or fields["date"] != _today(app):
        new = _dated(app, new.but(season=app.play.season), fields["date"])
    save_settings(app, stay=True, calendar=new)
    close_paste(app, f"Today is {_today(app)}.", dialogs=1 + pasted)
