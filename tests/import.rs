//! `import`: an ordinary file becomes a gun, a thing, a body or a hero.

use std::fs;

use bevy::prelude::*;
use red_ink::{base::Screen, dev::DrawOrder};
use red_ink_sim::{
    Setup,
    body::{Clip, Motion, Part},
};
use serde_json::json;

use crate::{artist::*, desk::renderer, handset::*, hitboxes::measure, shell::Shell};

/// In centimetres, and pointing along +X: a barrel, and a grip under its back end.
const PISTOL: [([f32; 3], [f32; 3]); 2] = [([10.0, 12.0, 0.0], [40.0, 6.0, 5.0]), ([-6.0, 4.0, 0.0], [6.0, 12.0, 4.0])];

fn with_the_humanoid(file: impl AsRef<[u8]>, sort: &str, name: &str) -> Shell {
    let shell = Shell::new();
    shell.write("sailor.glb", file);
    shell.run_with(&["import", "sailor.glb", "--as", sort, "--name", name, "--into", "mod"]).ok();
    shell
}

/// The humanoid, with other names for its bones.
fn renamed(name: impl Fn(&str, &str) -> String) -> Vec<u8> {
    edited(HUMANOID, |json, _| {
        for node in list(json, "nodes") {
            let Some(old) = node["name"].as_str().unwrap().strip_prefix("mixamorig:") else { continue };
            let side = ["Left", "Right"].into_iter().find(|side| old.starts_with(side)).unwrap_or("");
            node["name"] = name(&old[side.len()..], side).into();
        }
    })
}

#[test]
fn a_gun_and_a_thing_come_in_with_their_own_texture_and_cost_no_draw_call() {
    let (shell, _renderer) = (Shell::new(), renderer());
    boxes(&shell, "gun", &PISTOL);
    boxes(&shell, "crate", &[([5.0, 9.0, 5.0], [1.0, 1.5, 1.0])]);
    assert!(shell.run("import art/gun.gltf --as gun --name zapper --into mod").ok().out.contains("--loadout zapper,"));
    assert!(shell.run("import art/crate.gltf --as thing --name box --into mod").ok().out.contains("--level try-box"));
    fs::remove_dir_all(shell.path("art")).unwrap();
    shell.run("check mod").ok();
    let report = shell.run("simulate --mod mod --level try-box --loadout zapper,smg --bot expert").json();
    assert_eq!(report["outcome"], "won");

    let setup = Setup { level: "try-box".into(), loadout: vec!["zapper".into(), "smg".into()], ..default() };
    let mut offscreen = stage(&loaded(&shell), setup, [844, 390]);
    offscreen.hide_ui();
    offscreen.play_to(30);
    let (picture, with_the_pistol) = offscreen.shoot().unwrap();
    // It stands on the street, 1.5 m high and 7.5 m off.
    let thing = magenta(&picture).into_iter().fold(URect::EMPTY, |rect, pixel| rect.union_point(pixel));
    assert!((80..130).contains(&thing.height()) && thing.min.x > 500 && thing.max.y > 270, "{thing:?}");

    offscreen.app.world_mut().resource_mut::<red_ink::run::Run>().give(red_ink_sim::Command::Select(1));
    offscreen.play_to(90);
    let (picture, probe) = offscreen.shoot().unwrap();
    let gun = magenta(&picture).into_iter().filter(|&pixel| !thing.inflate(4).contains(pixel)).count();
    assert_eq!((probe.hud.weapon.as_str(), probe.draw_calls), ("zapper", with_the_pistol.draw_calls));
    assert!(gun > 1500 && probe.missing.iter().all(|name| name == "weapon-zapper"), "{gun} {:?}", probe.missing);
    // The hands hold it.
    assert!(offscreen.coverage(&[DrawOrder::Gun]).unwrap() > gun + 1000);
}

#[test]
fn a_gun_is_turned_to_point_ahead_however_it_lay() {
    let shell = Shell::new();
    for turn in 0..4_u8 {
        let turned =
            |it: [f32; 3]| Quat::from_rotation_y(f32::from(turn) * std::f32::consts::FRAC_PI_2) * Vec3::from(it);
        boxes(&shell, "gun", &PISTOL.map(|(at, size)| (turned(at).into(), turned(size).abs().into())));
        shell.run("import art/gun.gltf --as gun --name zapper --size 0.4 --into mod").ok();
        let kit = gltf::Gltf::from_slice(loaded(&shell).files.bytes("models/guns.glb").unwrap()).unwrap();
        let gun = kit.nodes().find(|node| node.name() == Some("zapper")).unwrap();
        let muzzle = gun.children().find(|node| node.name() == Some("muzzle")).unwrap().transform().decomposed().0;
        assert!(Vec3::from(muzzle).abs_diff_eq(Vec3::new(0.0, 0.085, -0.36), 0.01), "{turn}: {muzzle:?}");
    }
}

#[test]
fn a_humanoid_from_blender_walks_loses_the_arm_that_is_shot_and_is_hit_where_it_is_drawn() {
    let (shell, _renderer) = (with_the_humanoid(HUMANOID, "body", "sailor"), renderer());
    shell.run("check mod").ok();
    let zombies = json!([{"kind": "sailor", "at": [0, -9]}]);
    let shots: Vec<_> =
        [1.0, 1.5].map(|it| json!({"second": it, "weapon": "pistol", "zombie": 0, "part": "left-arm"})).into();
    shell.write("scene.json", json!({"seconds": 15, "player": [0, 0], "zombies": zombies, "shots": shots}).to_string());
    let scene = shell.run("scenario scene.json --mod mod").json();
    let zombie = &scene["zombies"][0];
    assert!(
        zombie["severed"] == json!(["left-arm"]) && zombie["dead"] == false && zombie["arrived"].is_number(),
        "{scene}"
    );

    let data = loaded(&shell);
    let (body, mut offscreen) = (data.bodies.find("sailor").unwrap(), stage(&data, Setup::default(), [680, 400]));
    let own = &data.bodies[body];
    // Its legs take turns.
    let lead = |time| {
        let pose = own.pose(&Motion::new(Clip::Run, time));
        own.largest_hitbox(Part::LeftLeg).centre(&pose).z - own.largest_hitbox(Part::RightLeg).centre(&pose).z
    };
    let leads: Vec<f32> = (0..8_u8).map(|step| lead(own.track(Clip::Run).seconds() * f32::from(step) / 8.0)).collect();
    assert!(leads.iter().any(|&it| it > 0.1) && leads.iter().any(|&it| it < -0.1), "{leads:?}");

    offscreen.paint_parts();
    let (eye, mut totals) = (launch(Setup::default()).start.sim.eye(), [UVec3::ZERO; 6]);
    for (clip, turn) in [(Clip::Idle, 0.0), (Clip::WalkA, 0.7), (Clip::SwingLeft, -0.9), (Clip::Run, 0.3)] {
        offscreen.pose(&[(
            body,
            eye.spot(0.0, 4.6),
            Vec2::from_angle(turn).rotate(-eye.facing),
            Motion::new(clip, 0.4),
        )]);
        let picture = offscreen.shoot().unwrap().0;
        let (parts, past) = measure(&picture, offscreen.app.world().resource::<red_ink::run::Run>().sim());
        assert!(past < 0.08, "{clip:?}: a hitbox is {past} m past the outline");
        totals = std::array::from_fn(|part| totals[part] + parts[part]);
    }
    println!("{totals:?}");
    assert!(totals.iter().all(|it| it.x > 1000 && it.y * 10 > it.x * 9 && it.z * 10 > it.x * 7), "{totals:?}");
}

#[test]
fn each_common_way_of_naming_bones_gives_the_same_body() {
    let body = |file| fs::read(with_the_humanoid(file, "body", "sailor").path("mod/models/cast/sailor.glb")).unwrap();
    let mixamo = body(HUMANOID.to_vec());
    let known = ["UpLeg", "Leg", "Foot", "Arm", "ForeArm", "Hand", "Neck", "Head"];
    for (names, pattern) in [
        (["thigh", "calf", "foot", "upperarm", "lowerarm", "hand", "neck_01", "head"], "{}_{s}"),
        (["thigh", "shin", "foot", "upper_arm", "forearm", "hand", "neck", "spine.006"], "DEF-{}.{S}.001"),
        (["UpperLeg", "LowerLeg", "Foot", "UpperArm", "LowerArm", "Hand", "Neck", "Head"], "J_Bip_{S}_{}"),
        (["Thigh", "Calf", "Foot", "UpperArm", "Forearm", "Hand", "Neck", "Head"], "Bip01 {S} {}"),
        (["UpperLeg", "LowerLeg", "Foot", "UpperArm", "LowerArm", "Hand", "Neck", "Head"], "{Side}{}"),
    ] {
        let file = renamed(|bone, side| {
            let (name, letter) =
                (known.iter().position(|&it| it == bone).map_or(bone, |it| names[it]), side.get(..1).unwrap_or(""));
            pattern
                .replace("{}", name)
                .replace("{Side}", side)
                .replace("{S}", letter)
                .replace("{s}", &letter.to_lowercase())
        });
        assert!(body(file) == mixamo, "{pattern}");
    }
    // With no elbows or knees to go by, its limbs are stiff.
    let stiff = renamed(|bone, side| match bone {
        "Arm" => format!("arm-{}", side.to_lowercase()),
        "UpLeg" => format!("leg-{}", side.to_lowercase()),
        "Head" => "head".into(),
        _ => "bone".into(),
    });
    let report =
        with_the_humanoid(stiff, "body", "sailor").run("simulate --mod mod --level try-sailor --bot expert").json();
    assert_eq!(report["outcome"], "won");
}

#[test]
fn a_players_own_hero_is_in_the_menus_the_safehouse_and_the_revenant() {
    let shell = with_the_humanoid(HUMANOID, "hero", "Zoë {\"Z\"}");
    let data = loaded(&shell);
    let (own, stock) = (data.files.bytes("models/cast/revenant.glb").unwrap(), asset("models/cast/revenant.glb"));
    assert!(own != stock && data.bodies[data.bodies.find("revenant").unwrap()].has(Clip::Crawl));
    for name in ["vera_grim", "vera_smile", "vera_shock", "folk_vera"] {
        let picture = image::open(shell.path(&format!("mod/sprites/{name}.png"))).unwrap().into_rgba8();
        let count = |is: fn([u8; 4]) -> bool| {
            picture.pixels().filter(|it| is(it.0)).count() as f32 / picture.pixels().len() as f32
        };
        // Her hair is red, and there is ink round her.
        let (hair, ink) = (count(|[r, g, _, a]| a > 200 && r > 90 && g < r / 2), count(|[r, .., a]| a > 200 && r < 40));
        assert!(hair > 0.005 && ink > 0.01 && count(|[.., a]| a == 0) > 0.2, "{name}: {hair} {ink}");
    }
    let on = |screen| {
        let launch = saving(&shell, screen, Setup::default()).with(|it| it.data = data.clone());
        Handset::new(launch).frames(8)
    };
    assert!(
        on(Screen::Loadout)
            .words
            .iter()
            .any(|words| words.eq_ignore_ascii_case("Zoë {\"Z\"}") || words == "ZOË {\"Z\"}")
    );
    assert!(on(Screen::Safehouse).pictures.contains(&"folk_vera".into()));

    let _renderer = renderer();
    for screen in ["comic", "safehouse"] {
        let [plain, modded] = ["", "--mod mod"].map(|flag| {
            shell.run(&format!("capture {flag} --screen {screen} --bot idle --seed 1 --size 422x195 --out .")).ok();
            image::open(shell.path(&format!("{screen}.png"))).unwrap().into_rgb8()
        });
        assert!(difference(&plain, &modded) > 0.001, "{screen}");
    }
}

#[test]
fn importing_again_keeps_what_the_modder_has_done() {
    let shell = with_the_humanoid(HUMANOID, "body", "sailor");
    let (row, model) = (shell.path("mod/rules/kinds/sailor.ron"), shell.path("mod/models/cast/sailor.glb"));
    let (tuned, first) =
        (fs::read_to_string(&row).unwrap().replace("speed: 1.0", "speed: 2.5"), fs::read(&model).unwrap());
    fs::write(&row, &tuned).unwrap();
    assert!(!shell.run("import sailor.glb --as body --name sailor --into mod").ok().out.contains("Wrote"));
    shell.run("import sailor.glb --as body --name sailor --size 1.5 --into mod").ok();
    assert_eq!(fs::read_to_string(row).unwrap(), tuned);
    assert!(
        fs::read(model).unwrap() != first && fs::read(shell.path("mod/models/cast/sailor.glb.old1")).unwrap() == first
    );

    shell.write("mod/text/en.ftl", "\u{feff}boast = Ahoy\r\nchoice-vera = Old\r\n");
    shell.run("import sailor.glb --as hero --name Ann --into mod").ok();
    assert_eq!(fs::read_to_string(shell.path("mod/text/en.ftl")).unwrap(), "boast = Ahoy\nchoice-vera = { \"Ann\" }\n");
}

#[test]
fn what_cannot_be_used_is_refused_with_the_reason_and_nothing_is_written() {
    let shell = Shell::new();
    boxes(&shell, "huge", &[([0.0; 3], [900.0; 3])]);
    boxes(&shell, "bare", &PISTOL);
    fs::remove_file(shell.path("art/bare.bin")).unwrap();
    shell.write("sailor.glb", HUMANOID);
    shell.write("half.glb", &HUMANOID[..HUMANOID.len() / 2]);
    shell.write("model.fbx", "Kaydara FBX Binary");
    shell.write("shambler.glb", asset("models/cast/shambler.glb"));
    shell.write(
        "armless.glb",
        renamed(|bone, side| if bone == "Arm" && side == "Right" { "wing".into() } else { format!("{side}{bone}") }),
    );
    shell.write(
        "draco.glb",
        edited(HUMANOID, |json, _| json["extensionsRequired"] = json!(["KHR_draco_mesh_compression"])),
    );
    shell.write(
        "ring.glb",
        edited(HUMANOID, |json, _| json["nodes"][0]["children"] = json!([list(json, "nodes").len() - 1])),
    );
    shell.write("lost.glb", edited(HUMANOID, |json, _| json["images"][0] = json!({"uri": "skin.png"})));
    for (arguments, pieces) in [
        ("nowhere.glb --as gun --name a", &["nowhere.glb", "No such file"][..]),
        ("model.fbx --as gun --name a", &["model.fbx", "not a glTF file"]),
        ("half.glb --as body --name a", &["half.glb"]),
        ("art/bare.gltf --as gun --name a", &["bare.bin", "No such file"]),
        ("lost.glb --as body --name a", &["the mesh", "skin.png", "No such file"]),
        ("draco.glb --as body --name a", &["KHR_draco_mesh_compression"]),
        ("ring.glb --as body --name a", &["within itself"]),
        ("art/huge.gltf --as thing --name a", &["900.000 m across", "--size"]),
        ("art/huge.gltf --as body --name a", &["no bone named as a left upper arm", "docs/modding.md#humanoids"]),
        ("armless.glb --as hero --name a", &["right upper arm", "Hips"]),
        ("shambler.glb --as body --name a", &["own layout already"]),
        ("sailor.glb --as body --name surgeon", &["a boss"]),
        ("sailor.glb --as body --name ../a", &["--name", "small letters"]),
        ("sailor.glb --as body --name a --size 0.1", &["must be at least 0.3 m"]),
        ("sailor.glb --as hat --name a", &["gun, thing, body, hero"]),
    ] {
        shell.run(&format!("import {arguments} --into mod")).refused(2, pieces);
        assert!(!shell.path("mod").exists(), "{arguments}");
    }
}

/// The triangles of a node's mesh in one of a mod's finished models, less their ink.
fn surfaces(shell: &Shell, path: &str, names: [&str; 2]) -> Vec<[Vec3; 3]> {
    let kit = gltf::Gltf::from_slice(loaded(shell).files.bytes(path).unwrap()).unwrap();
    let root = kit.nodes().find(|node| node.name() == Some(names[0])).unwrap();
    let node = root.children().find(|node| node.name() == Some(names[1])).unwrap_or(root.clone());
    assert!(names[1].is_empty() || node.index() != root.index(), "{names:?}");
    let primitive = node.mesh().unwrap().primitives().next().unwrap();
    let reader = primitive.reader(|_| kit.blob.as_deref());
    let at: Vec<Vec3> = reader.read_positions().unwrap().map(Vec3::from).collect();
    let is_ink: Vec<bool> = reader.read_colors(0).unwrap().into_rgb_f32().map(|[red, ..]| red < 0.002).collect();
    let indices: Vec<usize> = reader.read_indices().unwrap().into_u32().map(|index| index as usize).collect();
    indices
        .as_chunks::<3>()
        .0
        .iter()
        .filter(|[first, ..]| !is_ink[*first])
        .map(|three| three.map(|index| at[index]))
        .collect()
}

#[test]
fn a_thing_keeps_its_shape_whether_it_is_many_bricks_a_skinned_figure_or_a_barricade() {
    const THINGS: &str = "models/things.glb";
    let shell = with_the_humanoid(HUMANOID, "thing", "statue");
    let tallest = surfaces(&shell, THINGS, ["statue", ""]).as_flattened().iter().map(|at| at.y).fold(0.0, f32::max);
    assert!((1.7..1.9).contains(&tallest), "{tallest}");

    let brick = |index: u16| ([f32::from(index % 40) * 0.21, f32::from(index / 40) * 0.11, 0.0], [0.2, 0.1, 0.1]);
    boxes(&shell, "wall", &(0..1200).map(brick).collect::<Vec<_>>());
    shell.run("import art/wall.gltf --as thing --name wall --into mod").ok();
    let wall = surfaces(&shell, THINGS, ["wall", ""]);
    let front: f32 = wall.iter().map(|[a, b, c]| (b - a).cross(c - a).z.max(0.0) / 2.0).sum();
    assert!(wall.len() <= 6000 && front > 0.6 * 1200.0 * 0.02, "{} {front}", wall.len());

    boxes(&shell, "fence", &[([0.0; 3], [2.0, 0.6, 0.1])]);
    shell.run("import art/fence.gltf --as thing --name wood --into mod").ok();
    for stage in ["", "worn", "failing"] {
        assert_eq!(
            surfaces(&shell, THINGS, ["wood", stage]).as_flattened().iter().map(|at| at.x).fold(0.0, f32::max),
            2.0
        );
    }
}

#[test]
fn a_head_is_found_among_controls_and_names_that_only_sound_like_one() {
    let body = |file| fs::read(with_the_humanoid(file, "body", "sailor").path("mod/models/cast/sailor.glb")).unwrap();
    let rigify = renamed(|bone, side| if bone == "Head" { "DEF-spine.006".into() } else { format!("{side}{bone}") });
    let misleading = edited(&rigify, |json, _| {
        list(json, "nodes").last_mut().unwrap()["name"] = "PumpkinHead".into();
        list(json, "nodes").extend(["head", "DEF-forehead.L"].map(|name| json!({"name": name})));
    });
    assert!(body(misleading) == body(HUMANOID.to_vec()));
}
