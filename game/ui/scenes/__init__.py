"""The screens. A scene returns a transition, and never imports another."""

from importlib import import_module

from ..context import Context
from .scene import Open, Scene


def make_scene(wanted: Open, context: Context) -> Scene:
    """The scene "how_to_play" is the class HowToPlay in that module, imported when first wanted."""
    module = import_module(f".{wanted.name}", __name__)
    scene: Scene = getattr(module, wanted.name.title().replace("_", ""))(context, **wanted.details)
    scene.name = wanted.name
    return scene
