//! What `check` passes is drawn.

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use red_ink::{assets::mods, dev::DrawOrder};
use red_ink_sim::Setup;
use serde_json::{Value, json};

use crate::{artist::*, desk::renderer, shell::Shell};

const BODY: &str = "models/cast/shambler.glb";
const GUNS: &str = "models/guns.glb";
const SIZE: [u32; 2] = [422, 195];
const DETAILS: [DrawOrder; 3] = [DrawOrder::NearZombies, DrawOrder::FarZombies, DrawOrder::Specks];

/// A mod whose City is one barrel, and a shambler at each level of detail.
fn in_the_street() -> Shell {
    let shell = Shell::new();
    let level = r#"(title: "Street", speed: 3, grades: (1, 2, 3, 4), loiterers: [], stands: [(
        name: "street", at: (0, 0), yaw: 180, waves: [], things: [(is: "barrel", at: (-2, -6))],
        waiting: [("shambler", (1.5, -7)), ("shambler", (-1, -24)), ("shambler", (0.3, -44))])])"#;
    shell.write("mod/levels/city.ron", level);
    let kind = r#"(bodies: ["shambler"], pools: (main: 100, head: 25, arm: 50, leg: 50), speed: 1,
        radius: 0.33, depth: 0.9, weight: 1, tempo: 1, poise: 0.3, voice: "groan")"#;
    shell.write("mod/rules/kinds/shambler.ron", kind);
    shell
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap_or(0) as usize
}

/// Multiplies every position in a mesh.
fn stretch(json: &Value, buffer: &mut [u8], mesh: usize, factor: f32) {
    for primitive in json["meshes"][mesh]["primitives"].as_array().unwrap() {
        let accessor = &json["accessors"][number(&primitive["attributes"]["POSITION"])];
        let view = &json["bufferViews"][number(&accessor["bufferView"])];
        let floats = &mut buffer[number(&view["byteOffset"])..][..12 * number(&accessor["count"])];
        floats.as_chunks_mut().0.iter_mut().for_each(|it| *it = (f32::from_le_bytes(*it) * factor).to_le_bytes());
    }
}

/// Changes one size, node or clip, and says which. It favours the first of each, which are those in view.
fn mishap(json: &mut Value, buffer: &mut [u8], dice: &mut Pcg32) -> String {
    let mut pick = |name: &str| {
        let count = json[name].as_array().map_or(0, Vec::len);
        let among = count.min(*[3, 24, count].choose(dice).unwrap());
        (count > 0).then(|| dice.random_range(0..among))
    };
    let (node, mesh, clip) = (pick("nodes").unwrap(), pick("meshes").unwrap(), pick("animations"));
    let factor: f32 = *[0.0, 0.001, 0.6, 1.7, -1.0, 1000.0].choose(dice).unwrap();
    let attribute = *["NORMAL", "TEXCOORD_0", "TEXCOORD_1", "TEXCOORD_2", "COLOR_0", "JOINTS_0"].choose(dice).unwrap();
    let field = *["name", "mesh", "children", "extras", "skin"].choose(dice).unwrap();
    let sort = dice.random_range(0..9);
    match (sort, clip) {
        (0, _) => stretch(json, buffer, mesh, factor),
        (1, _) => (0..list(json, "meshes").len()).for_each(|mesh| stretch(json, buffer, mesh, factor)),
        (2, _) => json["nodes"][node]["scale"] = json!([factor, factor, factor]),
        (3, _) => {
            let primitives = list(&mut json["meshes"][mesh], "primitives");
            *primitives = primitives.iter().cycle().take(*[3, 20, 200].choose(dice).unwrap()).cloned().collect();
        }
        (4, _) => _ = json["meshes"][mesh]["primitives"][0]["attributes"].as_object_mut().unwrap().remove(attribute),
        (5, _) => json["meshes"][mesh]["name"] = "Cube".into(),
        (6, Some(clip)) => _ = list(json, "animations").remove(clip),
        (7, Some(clip)) => list(&mut json["animations"][clip], "channels").truncate(1),
        _ => _ = json["nodes"][node].as_object_mut().unwrap().remove(field),
    }
    format!("{sort}: node {node}, mesh {mesh}, clip {clip:?}, {factor}, {attribute}, {field}")
}

#[test]
fn whatever_check_passes_of_the_games_own_models_changed_at_random_is_drawn() {
    let _renderer = renderer();
    let mut offscreen = stage(&loaded(&in_the_street()), Setup::default(), SIZE);
    offscreen.hide_ui();
    let first: u64 = std::env::var("MODEL_SEED").map_or(0, |seed| seed.parse().unwrap());
    let (mut passed, mut refused) = (0, 0);
    for seed in first..first + 48 {
        let models = [
            (BODY, &DETAILS[..]),
            (GUNS, &[DrawOrder::Gun]),
            ("models/things.glb", &[DrawOrder::Things]),
            (BODY, &DETAILS[..]),
            (GUNS, &[DrawOrder::Gun]),
            ("models/city.glb", &[DrawOrder::Street]),
        ];
        let (shell, mut dice, (path, layers)) =
            (in_the_street(), Pcg32::seed_from_u64(seed), models[seed as usize % 6]);
        let mut story = Vec::new();
        let file = edited(&asset(path), |json, buffer| story.extend([(); 2].map(|()| mishap(json, buffer, &mut dice))));
        shell.write(&format!("mod/{path}"), file);
        let ran = shell.run("check mod");
        if ran.code != Some(0) {
            assert!(ran.err.contains(".glb"), "{seed} {story:?}: {ran:?}");
            refused += 1;
            continue;
        }
        restage(&mut offscreen, mods::load(Some(&shell.path("mod"))).ok().unwrap().into(), Setup::default());
        for &layer in layers {
            assert!(offscreen.coverage(&[layer]).unwrap() > 0, "seed {seed}: {path} {story:?} leaves {layer:?} empty");
        }
        passed += 1;
    }
    println!("{passed} passed and {refused} were refused");
    assert!(passed >= 12 && refused >= 6, "{passed} {refused}");
}

/// The shambler, with so many triangles in its `near` mesh.
fn shambler_of(triangles: usize) -> Vec<u8> {
    edited(&asset(BODY), |json, _| {
        let whole = json["meshes"][0]["primitives"][0].clone();
        let (mut indices, mut rest) = (json["accessors"][number(&whole["indices"])].clone(), whole.clone());
        let each = number(&indices["count"]) / 3;
        (indices["count"], rest["indices"]) = ((triangles % each * 3).into(), list(json, "accessors").len().into());
        indices.as_object_mut().unwrap().retain(|field, _| field != "min" && field != "max");
        list(json, "accessors").push(indices);
        json["meshes"][0]["primitives"] = [vec![whole; triangles / each], vec![rest]].concat().into();
    })
}

#[test]
fn a_body_is_drawn_up_to_the_very_limit_that_check_names() {
    let (shell, _renderer) = (in_the_street(), renderer());
    shell.write(&format!("mod/{BODY}"), shambler_of(20_000));
    let ran = shell.run("check mod");
    let limit: usize = ran.err.split("the limit is ").nth(1).unwrap().split('.').next().unwrap().parse().unwrap();
    ran.refused(2, &["shambler.glb", "`near` has 20000 triangles", "docs/art.md#a-body"]);
    shell.write(&format!("mod/{BODY}"), shambler_of(limit + 1));
    shell.run("play --mod mod").refused(2, &[&format!("the limit is {limit}")]);
    shell.write(&format!("mod/{BODY}"), shambler_of(limit));
    let mut offscreen = stage(&loaded(&shell), Setup::default(), SIZE);
    offscreen.play_to(5);
    assert!(limit > 15_000 && offscreen.coverage(&[DrawOrder::NearZombies]).unwrap() > 300, "{limit}");
}

#[test]
fn what_a_model_leaves_out_has_a_default() {
    let (shell, _renderer) = (in_the_street(), renderer());
    let mut offscreen = stage(&loaded(&shell), Setup::default(), [844, 390]);
    offscreen.hide_ui();
    offscreen.play_to(32);
    let mut shown = |layers: &[DrawOrder], setup: Setup| {
        restage(&mut offscreen, loaded(&shell), setup);
        layers.iter().map(|&layer| offscreen.coverage(&[layer]).unwrap()).collect::<Vec<_>>()
    };
    let (bodies, pistol) = (shown(&DETAILS, Setup::default()), shown(&[DrawOrder::Gun], Setup::default())[0]);
    let is_like = |one: usize, other: usize| (one / 2..2 * one).contains(&other);

    // No lower levels of detail, and then a speck that is larger than the far model.
    for change in [
        (|json: &mut Value| list(json, "nodes")[20..22].iter_mut().for_each(|it| *it = json!({}))) as fn(&mut Value),
        |json| {
            json["meshes"][2]["primitives"] =
                json!([json["meshes"][1]["primitives"][0], json["meshes"][2]["primitives"][0]])
        },
    ] {
        shell.write(&format!("mod/{BODY}"), edited(&asset(BODY), |json, _| change(json)));
        let own = shown(&DETAILS, Setup::default());
        assert!(bodies.iter().zip(&own).all(|(&one, &other)| is_like(one, other)), "{bodies:?} {own:?}");
    }
    // No clips, and then no pistol at all.
    for change in
        [(|json: &mut Value| _ = json.as_object_mut().unwrap().remove("animations")) as fn(&mut Value), |json| {
            list(json, "nodes").iter_mut().filter(|it| it["name"] == "pistol").for_each(|it| it["name"] = "old".into())
        }]
    {
        shell.write(&format!("mod/{GUNS}"), edited(&asset(GUNS), |json, _| change(json)));
        assert!(is_like(pistol, shown(&[DrawOrder::Gun], Setup::default())[0]));
        let kit = gltf::Gltf::from_slice(loaded(&shell).files.bytes(GUNS).unwrap()).unwrap();
        assert!(
            ["pistol.fire", "pistol.reload"].iter().all(|&name| kit.animations().any(|it| it.name() == Some(name)))
        );
    }
}

#[test]
fn a_thing_that_a_mods_own_kit_lacks_is_the_games() {
    let (shell, _renderer) = (in_the_street(), renderer());
    let is_a_barrel = |node: &&mut Value| node["name"] == "barrel";
    let kit = edited(&asset("models/things.glb"), |json, _| {
        list(json, "nodes").iter_mut().find(is_a_barrel).unwrap()["name"] = "drum".into()
    });
    shell.write("mod/models/things.glb", kit);
    shell.write("mod/textures/things.png", asset("textures/guns.png"));
    let [own, borrowed] = [&in_the_street(), &shell].map(|shell| {
        let mut offscreen = stage(&loaded(shell), Setup::default(), SIZE);
        offscreen.play_to(5);
        offscreen.shoot().unwrap().0
    });
    // Its mipmaps are not quite the same, since it has moved.
    assert!(difference(&own, &borrowed) < 0.002, "{}", difference(&own, &borrowed));
}

#[test]
fn an_ordinary_file_is_a_levels_scenery_with_no_atlas() {
    let (shell, _renderer) = (in_the_street(), renderer());
    boxes(&shell, "yard", &[([0.0, -0.5, 0.0], [60.0, 1.0, 60.0]), ([3.0, 1.0, -9.0], [-2.0, 2.0, 2.0])]);
    shell.run("import art/yard.gltf --as thing --name yard --size 1 --into scratch").ok();
    shell.write("mod/models/yard.glb", std::fs::read(shell.path("scratch/models/things/yard.glb")).unwrap());
    shell.write("mod/maps/yard.ron", asset("maps/city.ron"));
    shell.write("mod/levels/yard.ron", std::fs::read(shell.path("mod/levels/city.ron")).unwrap());
    let mut offscreen = stage(&loaded(&shell), Setup { level: "yard".into(), ..Setup::default() }, SIZE);
    offscreen.play_to(5);
    assert!(offscreen.coverage(&[DrawOrder::Street]).unwrap() > 422 * 195 / 5);
}

#[test]
fn a_fault_in_a_model_names_the_file_the_node_what_is_wrong_and_the_page_that_explains_it() {
    let manual = include_str!("../docs/art.md").to_lowercase();
    let changed = |path: &'static str, change: fn(&mut Value, &mut [u8])| (path, edited(&asset(path), change));
    for ((path, file), pieces) in [
        (("models/cast/sailor.glb", HUMANOID.to_vec()), ["24 bones", "import --as body"]),
        (
            (
                "models/guns/pistol.glb",
                edited(HUMANOID, |json, _| {
                    json["nodes"].as_array_mut().unwrap().last_mut().unwrap()["scale"] = json!([1, 1, 1])
                }),
            ),
            ["the gun `pistol` reaches", "import --as gun"],
        ),
        (
            (
                "models/things/hat.glb",
                edited(HUMANOID, |json, _| json["images"][0] = json!({"uri": "../../../hat.png"})),
            ),
            ["the mesh `Body`", "outside the mod's folder"],
        ),
        (changed(BODY, |json, _| json["nodes"][22]["extras"]["part"] = "tail".into()), ["`hitbox.spine`", "`tail`"]),
        (changed(BODY, |json, buffer| stretch(json, buffer, 0, 0.01)), ["`near`", "at least 0.3 m"]),
        (
            changed("models/city.glb", |json, _| {
                list(json, "nodes").push(json!({"name": "pane", "extras": {"is": "window"}}))
            }),
            ["`pane`", "no mesh"],
        ),
    ] {
        let shell = Shell::new();
        shell.write(&format!("mod/{path}"), file);
        let ran = shell.run("check mod");
        let section = ran.err.split("docs/art.md#").nth(1).unwrap_or_default().split([',', '\n']).next().unwrap();
        assert!(!section.is_empty() && manual.contains(&format!("# {}\n", section.replace('-', " "))), "{ran:?}");
        ran.refused(2, &[&format!("mod/{path}"), pieces[0], pieces[1]]);
    }
}

#[test]
fn a_mod_that_is_a_copy_of_the_games_own_art_looks_and_plays_the_same() {
    let (shell, _renderer) = (Shell::new(), renderer());
    for path in [BODY, GUNS, "models/things.glb", "models/city.glb", "models/bosses/surgeon.glb", "textures/cast.png"] {
        shell.write(&format!("mod/{path}"), asset(path));
    }
    // As it would be from an earlier version, which another index went with.
    shell.write("mod/textures/sprites.png", asset("textures/things.png"));
    shell.run("simulate --max-seconds 20 --record run.json").ok();
    shell.run("replay run.json --mod mod").ok();
    let [plain, modded] = ["", "--mod mod"].map(|flag| {
        shell.run(&format!("capture {flag} --seed 1 --bot idle --at 2 --size 844x390 --out .")).ok();
        image::open(shell.path("2.png")).unwrap().into_rgb8()
    });
    assert!(difference(&plain, &modded) < 0.001, "{}", difference(&plain, &modded));
}
