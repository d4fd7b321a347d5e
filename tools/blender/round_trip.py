"""Takes a model through Blender's import and export, with the settings of docs/art.md.

Usage: round_trip.py IN.glb OUT.glb
"""

import sys

import bpy


def main() -> None:
    source, result = sys.argv[1:]
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.fps = 60
    bpy.ops.import_scene.gltf(filepath=source)
    bpy.ops.export_scene.gltf(filepath=result, export_extras=True, export_force_sampling=False)


if __name__ == "__main__":
    main()
