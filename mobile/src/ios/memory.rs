//! The memory by which iOS decides to end an app.

use mach2::{
    kern_return::KERN_SUCCESS,
    task::task_info,
    task_info::{TASK_VM_INFO, task_vm_info},
    traps::mach_task_self,
};

/// Unlike the resident size, it counts compressed pages and the GPU's, and not the pages of the app's own files.
#[expect(unsafe_code, reason = "the kernel writes at most `words` words, which is the size of `info`")]
pub(super) fn footprint() -> Option<u64> {
    let mut info = task_vm_info::default();
    let mut words = (size_of::<task_vm_info>() / size_of::<u32>()) as u32;
    let result = unsafe { task_info(mach_task_self(), TASK_VM_INFO, (&raw mut info).cast(), &raw mut words) };
    (result == KERN_SUCCESS).then_some(info.phys_footprint)
}
