"""Every hero's hands and forearms, as parts for a gun."""

from collections.abc import Sequence

from art.guns.grasps import CLASP, CLASP_WRIST, CRADLE, CRADLE_WRIST, FIST, FIST_WRIST, clasp, cradle, fist
from art.guns.heroes.hero import Hero
from art.guns.motion import GUN, Pose
from art.guns.outfits import Outfit
from art.guns.rig import LEFT_ELBOW, RIGHT_ELBOW, WITH, Forearm, Part, Point
from art.modelling.mesh import Mesh


class Hands:
    def __init__(self, heroes: Sequence[Hero]) -> None:
        self.right = {hero.name: fist(hero.right, on_trigger=True) for hero in heroes}
        self.clasping = {hero.name: clasp(hero.right) for hero in heroes}
        self.left = {hero.name: fist(hero.left, on_trigger=False).placed(scale=(1, 1, -1)) for hero in heroes}
        self.open = {hero.name: cradle(hero.left) for hero in heroes}
        self.right_arm = {hero.name: hero.right.forearm for hero in heroes}
        self.left_arm = {hero.name: hero.left.forearm for hero in heroes}

    def offer(self, outfit: Outfit) -> None:
        """Adds it to every hand and forearm, including those that guns already have."""
        name = WITH + outfit.name
        self.right[name] = outfit.mitt(FIST)
        self.left[name] = self.right[name].placed(scale=(1, 1, -1))
        self.clasping[name] = outfit.mitt(CLASP)
        self.open[name] = outfit.mitt(CRADLE)
        self.right_arm[name] = self.left_arm[name] = outfit.sleeve

    def gripping(self, home: Pose, held: Mesh | None = None) -> dict[str, Part | Forearm]:
        """Both arms, with the left hand closed on something upright."""
        return self._arms(Part(held, home, self.left), (FIST_WRIST[0], FIST_WRIST[1], -FIST_WRIST[2]))

    def cradling(self, home: Pose) -> dict[str, Part | Forearm]:
        """Both arms, with the left hand open under a fore-end."""
        return self._arms(Part(None, home, self.open), CRADLE_WRIST)

    def clasping_arm(self, part: str) -> Forearm:
        """The right arm, for when its hand is round a bottle and not on a grip."""
        return Forearm(self.right_arm, part, CLASP_WRIST, RIGHT_ELBOW)

    def _arms(self, left: Part, wrist: Point) -> dict[str, Part | Forearm]:
        return {
            "right_arm": Forearm(self.right_arm, GUN, FIST_WRIST, RIGHT_ELBOW),
            "left_hand": left,
            "left_arm": Forearm(self.left_arm, "left_hand", wrist, LEFT_ELBOW),
        }
