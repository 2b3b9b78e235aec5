"""Kinds of answer that several pages give."""

from flask import Response, current_app

from generator.studio.pages import render


def page(template: str, **names: object) -> str:
    return render(template, root="/", token=current_app.config["TOKEN"], **names)


def lasting(data: bytes, kind: str = "image/png") -> Response:
    """For what never changes at its address."""
    return Response(data, mimetype=kind, headers={"Cache-Control": "private, max-age=86400, immutable"})
