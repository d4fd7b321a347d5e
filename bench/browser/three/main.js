// Shows the horde from where the game's player stands.

import { Color, HemisphereLight, PerspectiveCamera, Scene, WebGLRenderer } from "three";
import { Horde } from "./horde.js";
import { Shambler } from "./shambler.js";

// One step a frame, like the game's `ticks-per-frame=1`. By the wall clock, a slow frame would leave more poses due.
const STEP = 1 / 60;
const EYE_HEIGHT = 1.65;

const asked = new URLSearchParams(location.search).get("horde") ?? "1000";
if (!/^[1-9]\d*$/.test(asked)) throw new Error(`horde: "${asked}" is not a number of zombies`);

const renderer = new WebGLRenderer();
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);

const camera = new PerspectiveCamera(45, innerWidth / innerHeight, 0.1, 100);
camera.position.y = EYE_HEIGHT;

const horde = new Horde(await Shambler.load(), Number(asked), renderer);
const scene = new Scene().add(horde.mesh, new HemisphereLight("white", "slategray", 4));
scene.background = new Color("slategray");

renderer.setAnimationLoop(() => {
  horde.advance(STEP);
  renderer.render(scene, camera);
});
