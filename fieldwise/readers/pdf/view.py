"""From PDF user space, where y points up, to the page as a viewer shows it."""

import numpy as np

from fieldwise.document import BBox
from fieldwise.readers.boxes.glyphs import Floats, Vector


class View:
    """A page's visible rectangle, in user space, and its clockwise rotation in degrees."""

    def __init__(self, visible: tuple[float, float, float, float], rotation: int) -> None:
        self._quarter_turns = rotation // 90 % 4
        (x0, y0), (x1, y1) = self.turn(*visible[:2]), self.turn(*visible[2:])
        self._left, self._top = min(x0, x1), min(y0, y1)
        self.size = float(abs(x1 - x0)), float(abs(y1 - y0))

    def turn(self, x: float, y: float) -> Vector:
        """A direction, which unlike a point does not depend on the origin."""
        return ((x, -y), (y, x), (-x, y), (-y, -x))[self._quarter_turns]

    def point(self, x: float, y: float) -> Vector:
        x, y = self.turn(x, y)
        return x - self._left, y - self._top

    def bbox(self, x0: float, y0: float, x1: float, y1: float) -> BBox:
        (x0, y0), (x1, y1) = self.point(x0, y0), self.point(x1, y1)
        return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)

    def bboxes(self, rectangles: Floats) -> Floats:
        """The same for (rectangles, 4)."""
        axes = np.array([self.turn(1, 0), self.turn(0, 1)])
        corners = rectangles.reshape(-1, 2, 2) @ axes + self.point(0, 0)
        return np.sort(corners, axis=1).reshape(-1, 4)
