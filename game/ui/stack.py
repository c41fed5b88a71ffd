"""The scene in front, and those that Back returns to."""

from .context import Context
from .platform.events import Blur
from .scenes import make_scene
from .scenes.routes import Back, Route, ToMenu
from .scenes.scene import Scene


class SceneStack:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._open: list[tuple[Route, Scene]] = []

    @property
    def route(self) -> Route:
        return self._open[-1][0]

    @property
    def scene(self) -> Scene:
        return self._open[-1][1]

    @property
    def lowest(self) -> Scene:
        return self._open[0][1]

    def holds(self, kind: type[Route]) -> bool:
        return any(isinstance(route, kind) for route, _ in self._open)

    def go(self, way: Route | Back) -> None:
        if before := [scene for _, scene in self._open]:
            self.scene.handle(Blur())
            self.scene.leave()
        if isinstance(way, Back) and len(self._open) > 1:
            self._open.pop()
        else:
            self._push(ToMenu() if isinstance(way, Back) else way)
        for closed in set(before).difference(scene for _, scene in self._open):
            closed.close()
        self.scene.arrange()

    def _push(self, route: Route) -> None:
        self._context.toast.hush()
        below = [pair for pair in self._open if route.over and type(pair[0]) is not type(route)]
        self._open = [*below, (route, make_scene(route, self._context))]
