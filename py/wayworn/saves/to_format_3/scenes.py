"""A field of the scene has a plainer name."""

from wayworn.saves.to_format_2.plain import Plain, groups


def rename_stands(campaign: Plain) -> None:
    for scene in (group.get("scene", {}) for group in groups(campaign)):
        scene["predates_lands"] = scene.pop("stands", False)
