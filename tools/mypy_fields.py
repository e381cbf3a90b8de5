"""A mypy plugin: `model.but(...)` and `moment.amend(...)` take only real fields, rightly typed."""

from collections.abc import Callable

from mypy.nodes import ARG_NAMED_OPT, ARG_STAR2, TypeInfo, Var
from mypy.plugin import MethodSigContext, Plugin
from mypy.types import FunctionLike, Instance, Type, get_proper_type

FROZEN = "wayworn.core.model.Frozen"
# A method that changes some other model, and the attribute that holds it.
CHANGES = {"amend": "member", "change": "campaign"}


def _fields(model: TypeInfo) -> dict[str, Type]:
    nodes = (
        (name, symbol.node)
        for base in reversed(model.mro)
        if base.has_base(FROZEN)
        for name, symbol in base.names.items()
    )
    return {
        name: node.type
        for name, node in nodes
        if isinstance(node, Var) and node.type and not node.is_classvar
    }


def _changed(owner: Type | None, attribute: str | None) -> TypeInfo | None:
    owner = get_proper_type(owner)
    owner = get_proper_type(
        getattr(owner, "upper_bound", None) or getattr(owner, "ret_type", owner)
    )
    if not isinstance(owner, Instance):
        return None
    if attribute is None:
        return owner.type if owner.type.has_base(FROZEN) else None
    held = owner.type.get(attribute)
    return _changed(held.type if held else None, None)


class FieldsPlugin(Plugin):
    def get_method_signature_hook(
        self, fullname: str
    ) -> Callable[[MethodSigContext], FunctionLike] | None:
        method = fullname.rpartition(".")[2]
        if not fullname.startswith("wayworn.") or method not in ("but", *CHANGES):
            return None

        def signature(context: MethodSigContext) -> FunctionLike:
            model = _changed(context.type, CHANGES.get(method))
            if not model or ARG_STAR2 in getattr(context.context, "arg_kinds", ()):
                return context.default_signature
            fields = _fields(model)
            return context.default_signature.copy_modified(
                arg_names=[*fields],
                arg_types=[*fields.values()],
                arg_kinds=[ARG_NAMED_OPT] * len(fields),
            )

        return signature


def plugin(version: str) -> type[Plugin]:
    return FieldsPlugin
