// Builds the Rust library with cargo-ndk, and packs it with the activity.

plugins {
    id("com.android.application") version "8.13.2"
}

// A hosted build passes a secret that is not set as an empty one.
fun optional(name: String): String? = providers.gradleProperty(name).orNull?.takeIf { it.isNotEmpty() }

fun setting(name: String): String = optional(name) ?: error("Set the property $name.")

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
        // 1.2.3 is 1002003. Android refuses only a lower code, so builds of one version install in any order.
        versionCode = cargoVersion.split(".").fold(0) { code, part -> code * 1000 + part.toInt() }
        ndk.abiFilters += abis
    }

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }

    // It is in the repository, so that every computer's builds install over one another.
    val publicKey = signingConfigs.create("public") {
        storeFile = rootDir.resolve("public-test-key.p12")
        storePassword = "public"
        keyAlias = "public"
        keyPassword = "public"
    }
    val ownKey = optional("redInkKeystore")?.let { keystore ->
        require(!file(keystore).readBytes().contentEquals(publicKey.storeFile?.readBytes())) {
            "redInkKeystore is the public test key, which must never sign the real app."
        }
        signingConfigs.create("upload") {
            storeFile = file(keystore)
            storePassword = setting("redInkKeystorePassword")
            keyAlias = setting("redInkKeyAlias")
            keyPassword = optional("redInkKeyPassword") ?: storePassword
        }
    }

    // Anyone can sign with the public key, so what it signs is another app, with a name and data of its own.
    for (type in listOf("debug", "release")) buildTypes.getByName(type) {
        if (type == "release" && ownKey != null) {
            signingConfig = ownKey
            manifestPlaceholders["label"] = "Red Ink"
        } else {
            signingConfig = publicKey
            applicationIdSuffix = ".test"
            versionNameSuffix = "-test"
            manifestPlaceholders["label"] = "Test Red Ink"
        }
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
