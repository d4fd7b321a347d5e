//! Export and import, of all that the player has.

use bevy::prelude::*;

use crate::{
    app::Launch,
    daily,
    outbox::Outbox,
    page::Button,
    phrase::Phrase,
    save::{Autosave, Backup, Imported, Journal, SaveError, Scores, Settings, news},
    screens::stage::Stage,
    tongue::Tongue,
};

pub(super) fn export(
    (scores, journal, autosave): (Res<Scores>, Res<Journal>, Res<Autosave>),
    (settings, launch): (Res<Settings>, Res<Launch>),
    mut outbox: Outbox,
) {
    let (board, progress, runs) = (scores.board().clone(), journal.document().clone(), autosave.document().clone());
    let backup = Backup::gather(board, progress, settings.clone(), runs, launch.vault.as_ref());
    outbox.export(&format!("red-ink-{}", daily::today()), &backup.encode());
}

pub(super) fn import(launch: Res<Launch>, mut outbox: Outbox, mut imported: MessageWriter<Imported>) {
    let Some((picked, vault)) = outbox.picked_file().zip(launch.vault.as_ref()) else { return };
    outbox.tell(match picked.map(|bytes| Backup::decode("the backup", &bytes)) {
        Err(cause) => Phrase::because("backup-unread", cause),
        Ok(Err(newer @ SaveError::Newer { .. })) => Phrase::because("backup-newer", newer),
        Ok(Err(error)) => Phrase::because("backup-unread", error),
        Ok(Ok(backup)) => {
            imported.write(Imported);
            match backup.merge_into(vault) {
                Ok(_) => Phrase::new("backup-imported").with("count", backup.scores.entries().len()),
                Err(error) => news::not_imported(&error),
            }
        }
    });
}

pub(super) fn draw(stage: &mut Stage, tongue: &Tongue) {
    stage.question();
    stage.ask(&tongue.say("backup"), &tongue.say("backup-detail"));
    let answers = [(Button::Export, "backup-export"), (Button::Import, "backup-import"), (Button::Next, "done")];
    stage.answers(answers.map(|(button, words)| (button, tongue.say(words))));
}
