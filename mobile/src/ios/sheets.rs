//! The system's own sheets: the one that shares, and the one that picks a file.
#![expect(unsafe_code, reason = "these bindings are all marked unsafe, and need only the main thread")]

use std::{cell::Cell, path::PathBuf, ptr};

use block2::RcBlock;
use objc2::{
    ClassType, DeclaredClass, declare_class, msg_send_id,
    mutability::MainThreadOnly,
    rc::Retained,
    runtime::{Bool, NSObject, NSObjectProtocol, ProtocolObject},
};
use objc2_foundation::{CGRect, CGSize, NSArray, NSError, NSString, NSURL};
use objc2_ui_kit::{
    UIActivityViewController, UIDocumentPickerDelegate, UIDocumentPickerViewController, UIViewController,
};

use super::{alerts, main_thread, ui_window};

/// `NSUserCancelledError`.
const CANCELLED: isize = 3072;

/// Says whether there was a window to show it in.
pub(super) fn present(sheet: &UIViewController) -> bool {
    let Some(window) = ui_window() else { return false };
    let Some(mut top) = window.rootViewController() else { return false };
    unsafe {
        // A controller that is showing one sheet ignores another.
        while let Some(above) = top.presentedViewController().filter(|above| !above.isBeingDismissed()) {
            top = above;
        }
        // An iPad may show it as a popover, which throws unless it is told where.
        if let Some(popover) = sheet.popoverPresentationController() {
            popover.setSourceView(Some(&window));
            popover.setSourceRect(CGRect::new(window.center(), CGSize::ZERO));
        }
        top.presentViewController_animated_completion(sheet, true, None);
    }
    true
}

pub(super) fn share(item: Retained<NSObject>) {
    let ended = RcBlock::new(|_: *mut NSString, _: Bool, _: *mut NSArray, error: *mut NSError| {
        if let Some(error) = unsafe { error.as_ref() }.filter(|error| error.code() != CANCELLED) {
            alerts::mishap(&error.localizedDescription().to_string());
        }
    });
    let sheet = unsafe {
        let items = NSArray::from_vec(vec![Retained::cast(item)]);
        UIActivityViewController::initWithActivityItems_applicationActivities(main_thread().alloc(), &items, None)
    };
    // The sheet copies the block.
    unsafe { sheet.setCompletionWithItemsHandler(ptr::from_ref(&*ended).cast_mut()) };
    present(&sheet);
}

declare_class!(
    /// A picker does not keep its delegate alive, so the game does.
    pub(super) struct FilePicker;

    unsafe impl ClassType for FilePicker {
        type Super = NSObject;
        type Mutability = MainThreadOnly;
        const NAME: &'static str = "RedInkFilePicker";
    }

    impl DeclaredClass for FilePicker {
        type Ivars = Cell<Option<PathBuf>>;
    }

    unsafe impl NSObjectProtocol for FilePicker {}

    unsafe impl UIDocumentPickerDelegate for FilePicker {
        #[method(documentPicker:didPickDocumentsAtURLs:)]
        fn picked(&self, _: &UIDocumentPickerViewController, addresses: &NSArray<NSURL>) {
            let path = addresses.first().and_then(|address| unsafe { address.path() });
            self.ivars().set(path.map(|path| path.to_string().into()));
        }
    }
);

impl FilePicker {
    pub fn new() -> Retained<Self> {
        unsafe { msg_send_id![super(main_thread().alloc().set_ivars(Cell::new(None))), init] }
    }

    /// The system copies the file into the app's own folder, where it can simply be read.
    #[expect(deprecated, reason = "its successor would link one more framework")]
    pub fn present(&self) {
        let (types, mode) =
            (NSArray::from_vec(vec![NSString::from_str("public.data")]), objc2_ui_kit::UIDocumentPickerMode::Import);
        let picker = unsafe {
            UIDocumentPickerViewController::initWithDocumentTypes_inMode(main_thread().alloc(), &types, mode)
        };
        unsafe { picker.setDelegate(Some(ProtocolObject::from_ref(self))) };
        present(&picker);
    }

    pub fn take_picked(&self) -> Option<PathBuf> {
        self.ivars().take()
    }
}
