//! Export and import, of all that the player has.

use bevy::prelude::*;

use crate::{
    assets::Translations,
    base::{Phrase, SaveError, Settings, daily},
    platform::Sharing,
    save::{Backup, Imported, Journal, OpenBooks, SaveStore, Scores, UnfinishedRuns, news},
    screens::menu::Menu,
    ui::Button,
};

pub(super) fn export(
    (scores, journal, unfinished_runs): (Res<Scores>, Res<Journal>, Res<UnfinishedRuns>),
    (books, settings, store): (Res<OpenBooks>, Res<Settings>, Option<Res<SaveStore>>),
    mut sharing: Sharing,
) {
    let (board, progress, runs) =
        (scores.board().clone(), journal.document().clone(), unfinished_runs.document().clone());
    let backup = Backup::gather(board, progress, books.document().clone(), settings.clone(), runs, store.as_deref());
    sharing.export(&format!("red-ink-{}", daily::today()), &backup.encode());
}

pub(super) fn import(store: Option<Res<SaveStore>>, mut sharing: Sharing, mut imported: MessageWriter<Imported>) {
    let Some((picked, store)) = sharing.picked_file().zip(store.as_deref()) else { return };
    sharing.tell(match picked.map(|bytes| Backup::decode("the backup", &bytes)) {
        Err(cause) => Phrase::because("backup-unread", cause),
        Ok(Err(newer @ SaveError::Newer { .. })) => Phrase::because("backup-newer", newer),
        Ok(Err(error)) => Phrase::because("backup-unread", error),
        Ok(Ok(backup)) => {
            imported.write(Imported);
            match backup.merge_into(store) {
                Ok(_) => Phrase::new("backup-imported").with("count", backup.scores.entries().len()),
                Err(error) => news::not_imported(&error),
            }
        }
    });
}

pub(super) fn draw(menu: &mut Menu, i18n: &Translations) {
    menu.question();
    menu.ask(&i18n.say("backup"), &i18n.say("backup-detail"));
    let answers = [(Button::Export, "backup-export"), (Button::Import, "backup-import"), (Button::Next, "done")];
    menu.answers(answers.map(|(button, words)| (button, i18n.say(words))));
}
