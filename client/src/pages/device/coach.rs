//! Gives the coach its searches, and shows what it finds.

use leptos::prelude::*;

use super::{model::DeviceModel, state::Device};
use crate::board::Mark;
use crate::browser::{scope, sound::Sound};
use crate::engine;
use crate::text::device as text;
use crate::ui::{announce, toast, withdraw_remark};

pub fn follow(device: Device) {
    let wanted = device.memo(DeviceModel::wanted_appraisal);
    scope::effect(move || {
        let Some(job) = wanted.get() else { return };
        let task = engine::ask(&job.clone(), move |answer| {
            if let Some(why) = device.change(|model| model.appraised(&job, answer)) {
                toast(why);
            }
        });
        task.until_cleanup();
    });

    let warning = device.memo(DeviceModel::warning);
    scope::effect(move || {
        if let Some(warning) = warning.get() {
            withdraw_remark();
            Sound::Notice.play();
            announce(&text::warning_announcement(warning));
        }
    });

    let hint = device.memo(DeviceModel::hint);
    scope::effect(move || {
        if let Some(square) = hint.get() {
            announce(&text::suggests(square));
        }
    });
}

pub fn marks(model: &DeviceModel) -> Vec<Mark> {
    match (model.held(), model.hint()) {
        (Some(held), _) if model.warning().is_some() => {
            vec![Mark::new(held, "bad", text::mark_warned())]
        }
        (_, Some(hint)) => vec![Mark::new(hint, "good", text::mark_suggested())],
        _ => Vec::new(),
    }
}
