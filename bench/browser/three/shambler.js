// Loads the game's shambler, and poses its one skeleton for whichever zombie is next.

import { AnimationClip, AnimationMixer, MeshLambertMaterial } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

const MODEL = "../../../assets/models/cast/shambler.glb";
const WALK = "walk-a";
/** Too small to be seen moving from afar. The loader takes the dots out of names. */
const SMALL_BONES = new Set(["neck", "jaw", "handL", "handR", "footL", "footR"]);

export class Shambler {
  #whole;
  #coarse;

  static async load() {
    return new Shambler(await new GLTFLoader().loadAsync(MODEL));
  }

  constructor({ scene, animations }) {
    const [near, far, speck] = ["near", "far", "speck"].map((name) =>
      scene.getObjectByName(name).getObjectsByProperty("isSkinnedMesh", true),
    );
    // The rags join the body, so that each level of detail is one draw.
    const merged = (parts) => mergeGeometries(parts.map((part) => part.geometry));
    this.geometries = { near: merged(near), far: merged(far), speck: merged(speck) };
    this.material = new MeshLambertMaterial({ map: near[0].material.map, vertexColors: true, alphaTest: 0.375 });
    this.skeleton = near[0].skeleton;

    const walk = AnimationClip.findByName(animations, WALK).optimize();
    this.cycleSeconds = walk.duration;
    this.speed = walk.userData.stride / walk.duration;
    const largeTracks = walk.tracks.filter((track) => !SMALL_BONES.has(track.name.split(".")[0]));
    this.#whole = playing(scene, walk);
    this.#coarse = playing(scene, new AnimationClip(WALK, walk.duration, largeTracks));
  }

  /** Writes the walk at so many seconds into an instance's bones. */
  pose(instance, seconds, isNear) {
    (isNear ? this.#whole : this.#coarse).setTime(seconds % this.cycleSeconds);
    instance.updateBones(true, isNear ? undefined : SMALL_BONES);
  }
}

function playing(root, clip) {
  const mixer = new AnimationMixer(root);
  mixer.clipAction(clip).play();
  return mixer;
}
