"""The iOS project: its object graph, property lists and assets, and the names that tie them to Rust."""

import json
import os
import plistlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from openstep_parser import OpenStepDecoder
from PIL import Image

from projects.common import APP_ID, LIBRARY, PACKAGE, ROOT, VERSION, find, require, run, same

IOS = ROOT / "ios"
PROJECT = IOS / "RedInk.xcodeproj"
CONFIG = IOS / "RedInk.xcconfig"
ASSETS = IOS / "RedInk/Assets.xcassets"
SCRIPT = IOS / "build-rust"

Node = dict[str, Any]


def project() -> Node:
    """The root object, with each id replaced by the object that it names."""
    file = OpenStepDecoder.ParseFromString((PROJECT / "project.pbxproj").read_text())
    objects, reached = file["objects"], set()

    def resolved(value: object) -> object:
        if isinstance(value, list):
            return [resolved(each) for each in value]
        if isinstance(value, str) and re.fullmatch("[0-9A-F]{24}", value):
            return node(value)
        return value

    def node(name: str) -> Node:
        require(name in objects, f"no object is {name}")
        reached.add(name)
        return {"id": name} | {key: resolved(value) for key, value in objects[name].items()}

    root = node(file["rootObject"])
    require(reached == objects.keys(), f"nothing refers to {sorted(objects.keys() - reached)}")
    return root


def files(node: Node, folder: Path) -> Iterator[Path]:
    if node["sourceTree"] == "<group>":
        path = folder / node.get("path", "")
        yield path
        for child in node.get("children", ()):
            yield from files(child, path)


def setting(name: str) -> str:
    return expanded(find(rf"^{name} = (.*)$", CONFIG)[-1])


def expanded(text: str) -> str:
    return re.sub(r"\$\((\w+)\)", lambda name: setting(name[1]), text)


def info() -> Node:
    return plistlib.loads((IOS / setting("INFOPLIST_FILE")).read_bytes())


def every_reference_resolves() -> None:
    for path in files(project()["mainGroup"], IOS):
        require(path.exists(), f"{path.relative_to(ROOT)} does not exist")


def settings_come_from_the_xcconfig_alone() -> None:
    root = project()
    for configuration in root["buildConfigurationList"]["buildConfigurations"]:
        same("the base configuration", configuration["baseConfigurationReference"]["path"], CONFIG.name)
    for owner in (root, *root["targets"]):
        for configuration in owner["buildConfigurationList"]["buildConfigurations"]:
            same(f"what {configuration['name']} overrides", configuration["buildSettings"], {})


def target_builds_the_library_that_is_linked() -> None:
    rust, sources, resources = project()["targets"][0]["buildPhases"]
    archive = f"lib{LIBRARY}.a"
    require(f"$SRCROOT/{SCRIPT.name}" in rust["shellScript"], f"the first phase does not run {SCRIPT.name}")
    require(os.access(SCRIPT, os.X_OK), f"{SCRIPT.name} is not executable")
    run("bash", "-n", SCRIPT)
    same("the script's package", find(r"--package (\S+)", SCRIPT), [PACKAGE])
    same("the script's crate type", find(r"--crate-type (\S+)", SCRIPT), ["staticlib"])
    same("the script's library", find(r"^library=(\S+)", SCRIPT), [archive])
    same("the phase's output", rust["outputPaths"], [f"$(BUILT_PRODUCTS_DIR)/{archive}"])
    require(f"-l{LIBRARY}" in setting("OTHER_LDFLAGS").split(), f"{archive} is not linked")
    built = {file["fileRef"]["path"] for phase in (sources, resources) for file in phase["files"]}
    same("what is built", sorted(built), [ASSETS.name, "PrivacyInfo.xcprivacy", "main.c"])


def main_calls_the_entry_point() -> None:
    main = IOS / "RedInk/main.c"
    run("cc", "-fsyntax-only", "-Wall", "-Werror", main)
    exported = find(r'no_mangle\)\]\npub extern "C" fn (\w+)\(\)', ROOT / "mobile/src/lib.rs")
    same("what main calls", find(r"^\s+(\w+)\(\);", main), exported)


def scheme_names_the_target() -> None:
    target = project()["targets"][0]
    scheme = ElementTree.parse(PROJECT / f"xcshareddata/xcschemes/{target['name']}.xcscheme")
    keys = ("BlueprintIdentifier", "BuildableName", "ReferencedContainer")
    named = {tuple(reference.get(key) for key in keys) for reference in scheme.iter("BuildableReference")}
    wanted = (target["id"], f"{setting('PRODUCT_NAME')}.app", f"container:{PROJECT.name}")
    same("what the scheme builds", named, {wanted})


def info_suits_a_game() -> None:
    plist = info()
    for key, wanted in (("Identifier", APP_ID), ("ShortVersionString", VERSION), ("Version", VERSION)):
        same(f"CFBundle{key}", expanded(plist[f"CFBundle{key}"]), wanted)
    same("the device family", setting("TARGETED_DEVICE_FAMILY"), "1,2")
    require(plist.get("CADisableMinimumFrameDurationOnPhone"), "an iPhone would be held to 60 Hz")
    require("UIApplicationSceneManifest" not in plist, "winit's window belongs to no scene, and would not show")
    landscape = {f"UIInterfaceOrientationLandscape{side}" for side in ("Left", "Right")}
    upright = {"UIInterfaceOrientationPortrait", "UIInterfaceOrientationPortraitUpsideDown"}
    same("an iPhone's orientations", set(plist["UISupportedInterfaceOrientations"]), landscape)
    same("an iPad's orientations", set(plist["UISupportedInterfaceOrientations~ipad"]), landscape | upright)


def privacy_manifest_gives_its_reasons() -> None:
    privacy = plistlib.loads((IOS / "RedInk/PrivacyInfo.xcprivacy").read_bytes())
    api = "NSPrivacyAccessedAPI"
    reasons = {used[f"{api}Type"]: used[f"{api}TypeReasons"] for used in privacy[f"{api}Types"]}
    for category, reason in (("FileTimestamp", "C617.1"), ("SystemBootTime", "35F9.1")):
        same(f"the reason for {category}", reasons.get(f"{api}Category{category}"), [reason])
    same("NSPrivacyTracking", privacy["NSPrivacyTracking"], False)


def assets_have_the_icon_and_the_launch_screen() -> None:
    contents = {file.parent.name: json.loads(file.read_text()) for file in ASSETS.rglob("Contents.json")}
    require(f"{info()['UILaunchScreen']['UIColorName']}.colorset" in contents, "the launch screen's colour is missing")
    icons = f"{setting('ASSETCATALOG_COMPILER_APPICON_NAME')}.appiconset"
    with Image.open(ASSETS / icons / contents[icons]["images"][0]["filename"]) as icon:
        same("the icon's size", icon.size, (1024, 1024))
        require(not icon.has_transparency_data, "the App Store refuses an icon with an alpha channel")


CHECKS = (
    every_reference_resolves,
    settings_come_from_the_xcconfig_alone,
    target_builds_the_library_that_is_linked,
    main_calls_the_entry_point,
    scheme_names_the_target,
    info_suits_a_game,
    privacy_manifest_gives_its_reasons,
    assets_have_the_icon_and_the_launch_screen,
)
