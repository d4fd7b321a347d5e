//! Goes on with an unfinished run, by playing its commands through behind a bar.

use std::{sync::Arc, time::Duration};

use bevy::{platform::time::Instant, prelude::*};
use red_ink_sim::{
    Mode, Setup, Sim,
    data::{Data, EDITION},
    record::{Playback, Played, Recorder},
};

use super::{Choice, add_screen, loading, menu::Menu};
use crate::{
    assets::{GameData, Translations},
    base::{Bulletin, Notice, Phrase, Screen},
    input::Presses,
    run::{Begin, Dared, Highlights, Purpose, Resumed},
    save::{SaveStore, Scores, Unfinished, UnfinishedRuns},
    ui::Button,
};

/// The least and the most of a frame that it takes. Between them it takes as long as drawing does.
const SLICE: (Duration, Duration) = (Duration::from_millis(30), Duration::from_millis(250));

#[derive(Resource)]
struct CatchingUp {
    run: Unfinished,
    /// `None` if its commands cannot be followed.
    followed: Option<(Sim, Playback)>,
    /// There were commands to follow, so the player expects to be exactly where they stopped.
    was_exact: bool,
    highlights: Highlights,
    rested_from: Instant,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Resuming), |mut commands: Commands| commands.remove_resource::<CatchingUp>());
    add_screen(app, Screen::Resuming, catch_up, draw);
}

pub(super) fn resume(
    In(mode): In<Mode>,
    (unfinished_runs, store, data): (Res<UnfinishedRuns>, Option<Res<SaveStore>>, Res<GameData>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let Some(run) = unfinished_runs.offer(mode, &data).cloned() else { return };
    let replay = unfinished_runs.commands(&run, store.as_deref());
    let was_exact = replay.is_some() || run.score != run.checkpoint.score;
    let followed = replay.and_then(|replay| {
        let sim = replay.begin("the unfinished run", &data).inspect_err(|refusal| warn!("{refusal}")).ok()?;
        Some((sim, Playback::new(replay)))
    });
    commands.insert_resource(CatchingUp {
        run,
        followed,
        was_exact,
        highlights: default(),
        rested_from: Instant::now(),
    });
    next.set(Screen::Resuming);
}

impl CatchingUp {
    /// Plays one frame's share, and says whether that was the last.
    fn play_on(&mut self) -> bool {
        let Some((sim, playback)) = &mut self.followed else { return true };
        let until = Instant::now() + self.rested_from.elapsed().clamp(SLICE.0, SLICE.1);
        while Instant::now() < until {
            match playback.step(sim) {
                Played::Step => self.highlights.note(sim),
                Played::Continue => {}
                Played::Out => return true,
            }
        }
        self.rested_from = Instant::now();
        false
    }

    /// Where it stopped, or else at the start of its stand.
    fn finish(&mut self, data: &Arc<Data>, commands: &mut Commands) -> Result<(Sim, Recorder, Highlights)> {
        if let Some((sim, playback)) = self.followed.take()
            && let Some(recorder) = playback.record_on(&sim)
        {
            return Ok((sim, recorder, std::mem::take(&mut self.highlights)));
        }
        // A newer game's run, or one whose mod fits only the present rules, goes on under those.
        let data = data.in_edition(self.run.edition.clamp(1, EDITION)).unwrap_or_else(|_| data.clone());
        let sim = Sim::resume(data, &self.run.checkpoint)?;
        if self.was_exact {
            commands.write_message(Bulletin(Phrase::new("run-begins-again")));
        }
        let recorder = Recorder::resuming(&sim, self.run.checkpoint.clone());
        Ok((sim, recorder, default()))
    }
}

fn catch_up(
    (presses, data): (Res<Presses>, Res<GameData>),
    catching_up: Option<ResMut<CatchingUp>>,
    (mut choice, mut scores, mut unfinished_runs): (ResMut<Choice>, ResMut<Scores>, ResMut<UnfinishedRuns>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let Some(mut catching_up) = catching_up.filter(|_| !presses.contains(&Button::Back)) else {
        return next.set(Screen::Title);
    };
    if !catching_up.play_on() {
        return;
    }
    let finished = catching_up.finish(&data, &mut commands);
    let run @ &Unfinished { id, input, .. } = &catching_up.run;
    // What it had earned stays earned, even if it does not get back that far.
    if !finished.as_ref().is_ok_and(|(sim, ..)| sim.score().points >= run.score) {
        scores.enter_unfinished(run, None);
    }
    match finished {
        Ok((sim, recorder, highlights)) => {
            // A daily's guns are the day's, and may still be locked.
            let loadout = if run.mode() == Mode::Daily { &choice.loadout } else { &sim.setup().loadout }.clone();
            choice.0 = Setup { loadout, stand: None, wave: None, home: Vec::new(), ..sim.setup().clone() };
            next.set(if sim.ending().is_some() { Screen::Play } else { Screen::Countdown.or_preparing(&sim) });
            if let Some(Ok(dared)) = run.dare.as_ref().map(|code| Dared::read(code, &data)) {
                commands.insert_resource(dared);
            }
            let resumed = Resumed { id, input, is_practice: false, recorder, highlights };
            commands.trigger(Begin { sim, purpose: Purpose::Resumed(resumed.into()) });
        }
        Err(fault) => {
            unfinished_runs.end(id);
            commands.write_message(Notice(Phrase::because("run-lost", fault)));
            next.set(Screen::Title);
        }
    }
}

fn draw(catching_up: Option<Res<CatchingUp>>, i18n: Res<Translations>, mut menu: Menu) {
    let followed = catching_up.as_ref().and_then(|it| it.followed.as_ref());
    loading::bar(&mut menu, followed.map_or(1.0, |(sim, playback)| playback.progress(sim)), &i18n.say("resuming"));
    menu.back_button();
}
