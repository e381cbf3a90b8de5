"""Two of the common figures have gone home to the rules that read them."""

from wayworn.saves.to_format_2.plain import Plain

USUAL_LIMITS = [350, 700, 1050, 1500]


def send_home(campaign: Plain) -> None:
    settings = campaign["settings"]
    figures, options = settings.get("figures", {}), [*settings.get("options", [])]
    if (limits := [*figures.pop("load_limits", USUAL_LIMITS)]) != USUAL_LIMITS:
        options.append({"kind": "load-limits", "coins": limits})
    if (points := figures.pop("slow_weather_points", 1)) != 1:
        if not any(one["kind"] == "travel-points" for one in options):
            options.append({"kind": "travel-points"})
        own = next(one for one in options if one["kind"] == "travel-points")
        own["slow_weather_points"] = points
    settings["options"] = options
