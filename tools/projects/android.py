"""The Android project: its resources through aapt2, its Java through javac, and the names that tie them to Rust."""

import hashlib
import re
import ssl
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from projects.common import APP_ID, LIBRARY, PACKAGE, ROOT, VERSION, find, require, run, same

MAIN = ROOT / "android/app/src/main"
GRADLE = ROOT / "android/app/build.gradle.kts"
WORKFLOW = ROOT / ".github/workflows/platforms.yml"
NAMESPACE = "{http://schemas.android.com/apk/res/android}"

# Debian's framework is API 29. What came later is taken out before aapt2 links, and is checked only by its spelling.
FRAMEWORK = "/usr/share/android-framework-res/framework-res.apk"
NEWER_ATTRIBUTES = {"enableOnBackInvokedCallback"}
NEWER_CHANGES = {"assetsPaths", "fontWeightAdjustment", "grammaticalGender"}

# The SHA-256 of the public test key's certificate. With any other key, every tester has to uninstall.
TEST_CERTIFICATE = "12cfd1e23a71530c91bc75a753f00ffca4470039150050d665f4d4c784dcb7e0"

JNI_TYPES = {"V": "void", "Z": "boolean", "B": "byte", "I": "int", "J": "long", "F": "float", "D": "double"}


def manifest() -> ElementTree.Element:
    return ElementTree.parse(MAIN / "AndroidManifest.xml").getroot()


def attribute(path: str, name: str) -> str:
    element = manifest().find(path)
    return "" if element is None else element.get(NAMESPACE + name, "")


def gradle(name: str) -> str:
    return find(rf"^\s*{name} = (.+)$", GRADLE)[0].strip('"')


def resources_link() -> None:
    older = manifest()
    older.set("package", gradle("namespace"))
    for element in older.iter():
        for name in NEWER_ATTRIBUTES:
            element.attrib.pop(NAMESPACE + name, None)
        if changes := element.get(NAMESPACE + "configChanges"):
            element.set(NAMESPACE + "configChanges", "|".join(set(changes.split("|")) - NEWER_CHANGES))
    with TemporaryDirectory() as folder:
        source, compiled, apk = (Path(folder, name) for name in ("AndroidManifest.xml", "res.zip", "app.apk"))
        ElementTree.ElementTree(older).write(source)
        run("aapt2", "compile", "--dir", MAIN / "res", "-o", compiled)
        sdk = ("--min-sdk-version", gradle("minSdk"), "--target-sdk-version", gradle("targetSdk"))
        run("aapt2", "link", "-I", FRAMEWORK, "--manifest", source, *sdk, "-o", apk, compiled)
        badging = run("aapt", "dump", "badging", apk)
    require("launchable-activity:" in badging, "no launcher would show the app")
    require("uses-permission" not in badging, "the app asks for a permission")


def manifest_suits_a_game() -> None:
    for path, name, wanted in (
        ("application", "allowBackup", "true"),
        ("application", "appCategory", "game"),
        ("application", "enableOnBackInvokedCallback", "false"),
        ("application/activity", "exported", "true"),
        ("application/activity", "launchMode", "singleTask"),
        ("application/activity", "screenOrientation", "sensorLandscape"),
    ):
        same(name, attribute(path, name), wanted)


def no_change_restarts_the_activity() -> None:
    resources = run("aapt2", "dump", "resources", FRAMEWORK)
    flags = resources.partition(" attr/configChanges")[2].partition(" resource ")[0]
    known = set(re.findall(r"(\w+)\(0x", flags))
    require(known, "the framework lists no configChanges")
    missing = (known | NEWER_CHANGES) - set(attribute("application/activity", "configChanges").split("|"))
    require(not missing, f"configChanges lacks {sorted(missing)}")


def icon_has_every_layer() -> None:
    name = attribute("application", "icon").removeprefix("@mipmap/")
    icon = ElementTree.parse(MAIN / f"res/mipmap-anydpi/{name}.xml").getroot()
    same("the icon", [layer.tag for layer in icon], ["background", "foreground", "monochrome"])


def gradle_builds_the_library_that_is_loaded() -> None:
    same("lib_name", attribute(f".//meta-data[@{NAMESPACE}name='android.app.lib_name']", "value"), LIBRARY)
    same("Gradle's package", find(r'"--package", "(.+?)"', GRADLE), [PACKAGE])
    same("Gradle's crate type", find(r'"--crate-type", "(.+?)"', GRADLE), ["cdylib"])
    find(r"^#\[bevy_main\]$", ROOT / "mobile/src/lib.rs")


def gradle_suits_the_store() -> None:
    for name, wanted in (("applicationId", APP_ID), ("minSdk", "26"), ("targetSdk", "36"), ("compileSdk", "36")):
        same(name, gradle(name), wanted)
    same("versionName", gradle("versionName"), "cargoVersion")
    same("the version that Gradle reads", find(r'^version = "(\d+\.\d+\.\d+)"', ROOT / "Cargo.toml")[0], VERSION)
    ndk = find(r"^redInkNdk=(\d+)\.", ROOT / "android/gradle.properties")[0]
    require(int(ndk) >= 28, f"NDK r{ndk} does not align for 16 KB pages")


def gradle_block(opening: str) -> dict[str, str]:
    """The assignments of the block that opens so, which holds no other block."""
    block = find(rf"{re.escape(opening)} \{{\n([^{{}}]+)\}}", GRADLE)[0]
    return {name: value.strip('"') for name, value in re.findall(r"^\s*(\S+) = (.+)$", block, re.MULTILINE)}


def test_builds_install_over_one_another() -> None:
    key = gradle_block('val publicKey = signingConfigs.create("public")')
    store = ROOT / "android" / key["storeFile"].split('"')[1]
    run("git", "-C", ROOT, "ls-files", "--error-unmatch", store)
    opened = ("-keystore", store, "-storepass", key["storePassword"], "-alias", key["keyAlias"])
    # Making a request takes the private key.
    run("keytool", "-certreq", *opened, "-keypass", key["keyPassword"])
    certificate = ssl.PEM_cert_to_DER_cert(run("keytool", "-exportcert", "-rfc", *opened))
    same("the test key's certificate", hashlib.sha256(certificate).hexdigest(), TEST_CERTIFICATE)
    same("the keys that sign", find(r"signingConfig =\s+(.+)$", GRADLE), ["ownKey", "publicKey"])
    require(gradle("versionCode").startswith("cargoVersion."), "versionCode does not follow the version")
    require(all(int(part) < 1000 for part in VERSION.split(".")), f"{VERSION} does not fit in a versionCode")


def the_public_key_signs_only_another_app() -> None:
    real, test = gradle_block('if (type == "release" && ownKey != null)'), gradle_block("} else")
    same("the keys", (real["signingConfig"], test["signingConfig"]), ("ownKey", "publicKey"))
    same("the ids' suffixes", (real.get("applicationIdSuffix"), test.get("applicationIdSuffix")), (None, ".test"))
    same("the manifest's label", attribute("application", "label"), "${label}")
    labels = [app['manifestPlaceholders["label"]'] for app in (real, test)]
    require(labels[0] != labels[1], f"both apps are called {labels[0]}")


def the_workflow_passes_on_a_repositorys_own_key() -> None:
    passed = set(find(r"ORG_GRADLE_PROJECT_(\w+)", WORKFLOW))
    same("what the workflow tells Gradle", passed, set(find(r'"(redInkKey\w+)"', GRADLE)))


def java_types(signature: str) -> str:
    types = re.findall(r"(\[*)(?:L[\w/]+/(\w+);|(\w))", signature)
    return ",".join((name or JNI_TYPES[letter]) + "[]" * len(rank) for rank, name, letter in types)


def activity_has_what_rust_calls() -> None:
    activity = gradle("namespace") + attribute("application/activity", "name")
    source = MAIN / "java" / f"{activity.replace('.', '/')}.java"
    methods = run("java", Path(__file__).with_name("Methods.java"), source).splitlines()
    rust = ROOT / "mobile/src/android.rs"
    for name, signature in zip(find(r'jni_str!\("(.+?)"', rust), find(r'jni_sig!\("(.+?)"', rust), strict=True):
        takes, gives = signature.split(")")
        method = f"{activity} {name}({java_types(takes)}){java_types(gives)}"
        require(method in methods, f"Rust calls {method}, which Java does not have")


CHECKS = (
    resources_link,
    manifest_suits_a_game,
    no_change_restarts_the_activity,
    icon_has_every_layer,
    gradle_builds_the_library_that_is_loaded,
    gradle_suits_the_store,
    test_builds_install_over_one_another,
    the_public_key_signs_only_another_app,
    the_workflow_passes_on_a_repositorys_own_key,
    activity_has_what_rust_calls,
)
