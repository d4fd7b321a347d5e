// Builds the Rust library with cargo-ndk, and packs it with the activity.

plugins {
    id("com.android.application") version "8.13.2"
}

fun setting(name: String): String = providers.gradleProperty(name).orNull ?: error("Set the property $name.")

val workspace: File = rootDir.parentFile
val cargoVersion = workspace.resolve("Cargo.toml").readLines().first { it.startsWith("version = ") }.split('"')[1]
val abis = setting("redInkAbis").split(",")

android {
    namespace = "game.redink"
    compileSdk = 36
    ndkVersion = setting("redInkNdk")

    defaultConfig {
        applicationId = "game.redink"
        // Sound goes through AAudio.
        minSdk = 26
        targetSdk = 36
        versionName = cargoVersion
        // 1.2.3 is 1002003.
        versionCode = cargoVersion.split(".").fold(0) { code, part -> code * 1000 + part.toInt() }
        ndk.abiFilters += abis
    }

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }

    // With no keystore, a release takes the debug key: it installs, but no store accepts it.
    buildTypes.getByName("release").signingConfig =
        if (providers.gradleProperty("redInkKeystore").isPresent) {
            signingConfigs.create("upload") {
                storeFile = file(setting("redInkKeystore"))
                storePassword = setting("redInkKeystorePassword")
                keyAlias = setting("redInkKeyAlias")
                keyPassword = providers.gradleProperty("redInkKeyPassword").orNull ?: storePassword
            }
        } else {
            signingConfigs.getByName("debug")
        }
}

@UntrackedTask(because = "Cargo knows what is stale")
abstract class CargoNdk : Exec() {
    @get:Internal abstract val ndk: DirectoryProperty

    @get:OutputDirectory abstract val libraries: DirectoryProperty

    @TaskAction
    override fun exec() {
        environment("ANDROID_NDK_HOME", ndk.get().asFile)
        environment("CARGO_NDK_OUTPUT_PATH", libraries.get().asFile)
        super.exec()
    }
}

// Android Studio does not always have the shell's path.
val cargoHome = System.getenv("CARGO_HOME") ?: "${System.getProperty("user.home")}/.cargo"
val cargo = File(cargoHome, "bin/cargo").takeIf { it.exists() }?.path ?: "cargo"

androidComponents.onVariants { variant ->
    val task = tasks.register<CargoNdk>("cargo${variant.name.replaceFirstChar { it.uppercase() }}") {
        ndk.set(androidComponents.sdkComponents.ndkDirectory)
        workingDir(workspace)
        commandLine(cargo, "ndk", "--target", abis.joinToString(","), "--platform", "${variant.minSdk.apiLevel}")
        args("rustc", "--locked", "--package", "red-ink-mobile", "--lib", "--crate-type", "cdylib")
        args("--profile", if (variant.buildType == "release") "release" else "dev")
    }
    variant.sources.jniLibs?.addGeneratedSourceDirectory(task, CargoNdk::libraries)
}
