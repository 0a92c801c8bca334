"""What the kit's widgets have in common."""

from typing import Any

import anywidget


class Widget(anywidget.AnyWidget):
    """A widget that leaves a still picture and a line of text where scripts cannot run."""

    def _still(self) -> dict[str, str]:
        """The stand-in, by media type: "image/svg+xml" or "text/html"."""
        return {}

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return {**data, **self._still(), "text/plain": repr(self)}, metadata

    # ipywidgets 7 displays itself through this hook, which would pass over the stand-in.
    _ipython_display_ = None
