// Walks a horde towards the origin in one InstancedMesh2, with the savings of that library's skinning example.

import { InstancedMesh2 } from "@three.ez/instanced-mesh";
import { MathUtils } from "three";

/** Metres at which the game changes model, in game/src/world/horde/detail.rs. */
const [FAR_FROM, SPECK_FROM] = [18, 40];
/** Each walks this many metres and starts again, so the layout is the same however long a run lasts. */
const LAP = 2;

/** The example's own rates. */
const posesPerSecond = (metres) => MathUtils.clamp(70 - metres, 5, 60);

export class Horde {
  #shambler;
  #walkers;
  #seconds = 0;

  constructor(shambler, size, renderer) {
    const { geometries, material, skeleton } = shambler;
    this.#shambler = shambler;
    this.#walkers = layOut(size);

    // No BVH: the library advises one for instances that mostly stand still, and these all move.
    this.mesh = new InstancedMesh2(geometries.near, material, { capacity: size, createEntities: true, renderer });
    this.mesh.addLOD(geometries.far, material, FAR_FROM).addLOD(geometries.speck, material, SPECK_FROM);
    this.mesh.initSkeleton(skeleton);
    this.mesh.addInstances(size, (instance, index) => {
      const { x, z, headStart } = this.#walkers[index];
      instance.quaternion.setFromAxisAngle(this.mesh.up, Math.atan2(-x, -z));
      shambler.pose(instance, headStart, true);
    });
    // Only those that pass the frustum test are posed.
    this.mesh.onFrustumEnter = (index, _camera, _detailCamera, level) => {
      this.#poseIfDue(index, level === 0);
      return true;
    };
  }

  advance(seconds) {
    this.#seconds += seconds;
    this.mesh.updateInstancesPosition((instance, index) => {
      const walker = this.#walkers[index];
      const walked = (this.#seconds + walker.headStart) * this.#shambler.speed;
      walker.metres = walker.home + LAP / 2 - (walked % LAP);
      instance.position.set(walker.x * walker.metres, 0, walker.z * walker.metres);
    });
  }

  #poseIfDue(index, isNear) {
    const walker = this.#walkers[index];
    if (this.#seconds < walker.poseDue) return;
    const period = 1 / posesPerSecond(walker.metres);
    walker.poseDue = this.#seconds + period - ((this.#seconds - walker.poseDue) % period);
    this.#shambler.pose(this.mesh.instances[index], this.#seconds + walker.headStart, isNear);
  }
}

/** The fan of `join_horde` in game/sim/src/modes/horde/mod.rs. `x` and `z` are a direction from the player. */
function layOut(size) {
  const depth = Math.min(6 + 1.5 * Math.sqrt(size), 52);
  MathUtils.seededRandom(1);
  const random = () => MathUtils.seededRandom();
  return Array.from({ length: size }, () => {
    const bearing = MathUtils.lerp(-0.6, 0.6, random());
    const home = 4 + depth * Math.sqrt(random());
    return { x: Math.sin(bearing), z: -Math.cos(bearing), home, metres: home, headStart: 10 * random(), poseDue: 0 };
  });
}
