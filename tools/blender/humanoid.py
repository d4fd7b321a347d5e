"""Makes the tests' humanoid as an artist would: in a T-pose and in centimetres, on a skeleton with Mixamo's names.

Usage: humanoid.py OUT.glb
"""

import sys

import bpy  # isort: skip (the others are there only once this is)
import bmesh
from mathutils import Vector

Place = tuple[float, float, float]

# Each bone's parent, where it starts and ends, and how thick the body is at its end. Blender has Z up, and -Y ahead.
SPINE: dict[str, tuple[str, Place, Place, float]] = {
    "Hips": ("", (0, 0, 92), (0, 0, 104), 15),
    "Spine": ("Hips", (0, 0, 104), (0, 0, 116), 15),
    "Spine1": ("Spine", (0, 0, 116), (0, 0, 128), 17),
    "Spine2": ("Spine1", (0, 0, 128), (0, 0, 141), 15),
    "Neck": ("Spine2", (0, 0, 141), (0, 0, 154), 5),
    "Head": ("Neck", (0, 0, 154), (0, 0, 178), 0),
}
LEFT: dict[str, tuple[str, Place, Place, float]] = {
    "Shoulder": ("Spine2", (0, 0, 141), (20, 0, 141), 7.5),
    "Arm": ("Shoulder", (20, 0, 141), (47, 1, 141), 5.5),
    "ForeArm": ("Arm", (47, 1, 141), (72, 0, 141), 4),
    "Hand": ("ForeArm", (72, 0, 141), (81, 0, 141), 5.5),
    "HandMiddle1": ("Hand", (81, 0, 141), (90, 0, 141), 4),
    "UpLeg": ("Hips", (10, 0, 86), (12, -1, 48), 7.5),
    "Leg": ("UpLeg", (12, -1, 48), (13, 1, 9), 6),
    "Foot": ("Leg", (13, 1, 9), (13, -10, 5), 6),
    "ToeBase": ("Foot", (13, -10, 5), (13, -19, 4), 4.5),
}
SKIN, HAIR, INK, WHITE = (0.86, 0.6, 0.44), (0.75, 0.22, 0.08), (0.05, 0.03, 0.08), (0.95, 0.95, 0.9)
SIDE = 128


def bones() -> dict[str, tuple[str, Vector, Vector, float]]:
    every = {name: (parent, Vector(head), Vector(tail), girth) for name, (parent, head, tail, girth) in SPINE.items()}
    for side, mirror in (("Left", Vector((1, 1, 1))), ("Right", Vector((-1, 1, 1)))):
        for name, (parent, head, tail, girth) in LEFT.items():
            own = parent if parent in SPINE else side + parent
            every[side + name] = (own, Vector(head) * mirror, Vector(tail) * mirror, girth)
    return every


def linked(name: str, data: bpy.types.ID) -> bpy.types.Object:
    made = bpy.data.objects.new(name, data)
    bpy.context.collection.objects.link(made)
    bpy.context.view_layer.objects.active = made
    return made


def skeleton() -> bpy.types.Object:
    armature = linked("Armature", bpy.data.armatures.new("Armature"))
    bpy.ops.object.mode_set(mode="EDIT")
    for name, (parent, head, tail, _) in bones().items():
        bone = armature.data.edit_bones.new(f"mixamorig:{name}")
        bone.head, bone.tail, bone.parent = head, tail, armature.data.edit_bones.get(f"mixamorig:{parent}")
    bpy.ops.object.mode_set(mode="OBJECT")
    return armature


def material(name: str, colour: Place, picture: bpy.types.Image | None = None) -> bpy.types.Material:
    made = bpy.data.materials.new(name)
    base = made.node_tree.nodes["Principled BSDF"].inputs["Base Color"]
    base.default_value = (*(channel**2.2 for channel in colour), 1)
    if picture:
        texture = made.node_tree.nodes.new("ShaderNodeTexImage")
        texture.image = picture
        made.node_tree.links.new(texture.outputs["Color"], base)
    return made


def painted(name: str, texels: list[Place]) -> bpy.types.Image:
    picture = bpy.data.images.new(name, SIDE, SIDE)
    picture.pixels = [channel for texel in texels for channel in (*texel, 1)]
    picture.pack()
    return picture


def face(x: float, z: float) -> Place:
    """Both are from -1 to 1 across the head."""
    eye = ((abs(x) - 0.36) ** 2 + (z - 0.08) ** 2) ** 0.5
    if z > 0.5 - 0.3 * x * x or abs(x) > 0.88:
        return HAIR
    if eye < 0.09 or abs(z + 0.5 - 0.5 * x * x) < 0.04 and abs(x) < 0.32:
        return INK
    return WHITE if eye < 0.18 else SKIN


def body() -> bpy.types.Object:
    """One skin over the bones, in a striped shirt whose texture repeats."""
    limbs = {name: bone for name, bone in bones().items() if bone[3]}
    numbers = {"": 0} | {name: number for number, name in enumerate(limbs, 1)}
    edges = [(0 if name.endswith("UpLeg") else numbers[bone[0]], numbers[name]) for name, bone in limbs.items()]
    mesh = bpy.data.meshes.new("Body")
    mesh.from_pydata([(0, 0, 92), *(tail for _, _, tail, _ in limbs.values())], edges, [])
    made = linked("Body", mesh)
    made.modifiers.new("Skin", "SKIN").use_smooth_shade = True
    for vertex, girth in zip(mesh.skin_vertices[0].data, [16, *(bone[3] for bone in limbs.values())]):
        vertex.radius = (1.25 * girth, 1.1 * girth)
    made.modifiers.new("Smooth", "SUBSURF").levels = 2
    for modifier in ("Skin", "Smooth"):
        bpy.ops.object.modifier_apply(modifier=modifier)

    stripes = painted("stripes", [WHITE if texel < SIDE * SIDE / 2 else (0.9, 0.45, 0.1) for texel in range(SIDE**2)])
    for name, colour in (("skin", SKIN), ("trousers", (0.2, 0.32, 0.7)), ("boots", (0.3, 0.18, 0.12))):
        mesh.materials.append(material(name, colour))
    mesh.materials.append(material("shirt", WHITE, stripes))
    for polygon in mesh.polygons:
        x, _, z = polygon.center
        polygon.material_index = 0 if abs(x) > 50 or z > 150 else 2 if z < 20 else 1 if z < 100 else 3
    for loop, corner in zip(mesh.loops, mesh.uv_layers.new().data):
        corner.uv = mesh.vertices[loop.vertex_index].co.xz / 12
    return made


def head() -> bpy.types.Object:
    mesh, ball = bpy.data.meshes.new("Skull"), bmesh.new()
    bmesh.ops.create_uvsphere(ball, u_segments=20, v_segments=12, radius=1)
    ball.to_mesh(mesh)
    for loop, corner in zip(mesh.loops, mesh.uv_layers.new().data):
        x, y, z = mesh.vertices[loop.vertex_index].co
        corner.uv = ((x + 1) / 2 if y < 0.01 else float(x > 0), (z + 1) / 2)
    for vertex in mesh.vertices:
        vertex.co = vertex.co * Vector((12.5, 13, 15)) + Vector((0, -1, 166))
    mesh.shade_smooth()
    texels = [face(2 * column / SIDE - 1, 2 * row / SIDE - 1) for row in range(SIDE) for column in range(SIDE)]
    mesh.materials.append(material("face", WHITE, painted("face", texels)))
    return linked("Skull", mesh)


def main() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    skin, skull, armature = body(), head(), skeleton()
    skin.select_set(True)
    bpy.ops.object.parent_set(type="ARMATURE_AUTO")
    # The head only hangs from its bone, as hats and helmets often do.
    skull.parent, skull.parent_type, skull.parent_bone = armature, "BONE", "mixamorig:Head"
    bpy.context.view_layer.update()
    skull.matrix_world = armature.matrix_world.copy()
    armature.scale = (0.01, 0.01, 0.01)
    bpy.ops.export_scene.gltf(filepath=sys.argv[1])


if __name__ == "__main__":
    main()
