// Does for the game what only Android's UI thread may do.

package game.redink;

import android.app.AlertDialog;
import android.app.NativeActivity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.graphics.Insets;
import android.media.AudioManager;
import android.media.MediaScannerConnection;
import android.net.Uri;
import android.os.Build;
import android.os.Bundle;
import android.os.Process;
import android.util.DisplayMetrics;
import android.view.DisplayCutout;
import android.view.RoundedCorner;
import android.view.View;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import android.view.WindowManager;
import android.widget.Toast;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.concurrent.atomic.AtomicReference;

public final class RedInkActivity extends NativeActivity {
    private static final int EXPORT = 1;
    private static final int IMPORT = 2;

    /** What is to be exported once the player has said where, and how much of a picked file is read. */
    private volatile byte[] exported;
    private volatile int mostBytes;
    private final AtomicReference<byte[]> picked = new AtomicReference<>();

    /** Replaced whole, so that the game's thread never reads half of a change. */
    private volatile int[] safeArea = new int[4];

    /** Taken on the UI thread, since Android 8 makes it with that thread's looper. */
    private volatile ClipboardManager clipboard;

    private boolean paused;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        clipboard = getSystemService(ClipboardManager.class);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        glass().setOnApplyWindowInsetsListener((view, insets) -> {
            safeArea = edgesToKeepClear(insets);
            return view.onApplyWindowInsets(insets);
        });
        hideSystemBars();
    }

    /**
     * winit runs no frame while the activity is paused, and does not say that it is. So the game loses the focus first,
     * which gives it a frame in which to pause, save and go silent. NativeActivity's onPause waits for that frame.
     */
    @Override
    protected void onPause() {
        paused = true;
        super.onWindowFocusChanged(false);
        super.onPause();
    }

    @Override
    protected void onResume() {
        super.onResume();
        paused = false;
        if (hasWindowFocus()) {
            super.onWindowFocusChanged(true);
        }
    }

    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused && !paused);
        if (focused) {
            hideSystemBars();
        }
    }

    /**
     * NativeActivity would wait here for the event loop to end, which winit's never does. The game saved when it lost
     * its surface, and its next start needs a new process in any case.
     */
    @Override
    protected void onDestroy() {
        Process.killProcess(Process.myPid());
        super.onDestroy();
    }

    // mobile/src/android.rs calls these by name, from the game's thread.

    /** Pixels at the left, top, right and bottom. */
    int[] safeArea() {
        return safeArea;
    }

    /** Some devices report a made-up density. One that is far from the nominal density gives way to it. */
    float pixelsPerInch() {
        DisplayMetrics metrics = getResources().getDisplayMetrics();
        float reported = (metrics.xdpi + metrics.ydpi) / 2;
        float ratio = reported / metrics.densityDpi;
        boolean square = Math.abs(metrics.xdpi - metrics.ydpi) < reported / 10;
        return square && ratio > 0.6f && ratio < 1.6f ? reported : metrics.densityDpi;
    }

    void buzz(int feedback) {
        runOnUiThread(() -> glass().performHapticFeedback(feedback));
    }

    void keepAwake(boolean awake) {
        int flag = WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON;
        runOnUiThread(() -> getWindow().setFlags(awake ? flag : 0, flag));
    }

    void preferRefreshRate(float hertz) {
        runOnUiThread(() -> {
            WindowManager.LayoutParams layout = getWindow().getAttributes();
            if (layout.preferredRefreshRate != hertz) {
                layout.preferredRefreshRate = hertz;
                getWindow().setAttributes(layout);
            }
        });
    }

    /** Closing the dialog finishes the activity, which ends the process. */
    void fail(String headline, String detail) {
        runOnUiThread(() -> {
            if (isFinishing()) {
                return;
            }
            AlertDialog dialog = new AlertDialog.Builder(this)
                    .setTitle(headline)
                    .setMessage(detail)
                    .setPositiveButton(android.R.string.ok, null)
                    .setOnDismissListener(dismissed -> finish())
                    .create();
            // The player may still be shooting.
            dialog.setCanceledOnTouchOutside(false);
            dialog.show();
        });
    }

    /** On the game's thread, so that a refusal reaches the game as an exception. */
    void copy(String words) {
        clipboard.setPrimaryClip(ClipData.newPlainText("", words));
    }

    /** The app's own media folder needs no permission, and scanning it gives an address that other apps may read. */
    @SuppressWarnings("deprecation")
    void share(String name, byte[] png) {
        attempt(R.string.unshared, () -> {
            File[] folders = getExternalMediaDirs();
            if (folders.length == 0 || folders[0] == null) {
                throw new FileNotFoundException();
            }
            File file = new File(folders[0], name);
            Files.write(file.toPath(), png);
            String[] paths = {file.getPath()};
            MediaScannerConnection.scanFile(
                    this, paths, null, (path, address) -> attempt(R.string.unshared, () -> offer(address)));
        });
    }

    private void offer(Uri picture) throws IOException {
        if (picture == null) {
            throw new FileNotFoundException();
        }
        Intent send = new Intent(Intent.ACTION_SEND).setType("image/png").putExtra(Intent.EXTRA_STREAM, picture);
        send.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION);
        startActivity(Intent.createChooser(send, null));
    }

    void export(String name, byte[] json) {
        exported = json;
        Intent create = new Intent(Intent.ACTION_CREATE_DOCUMENT).setType("application/json");
        attempt(R.string.unexported, () -> askForDocument(create.putExtra(Intent.EXTRA_TITLE, name), EXPORT));
    }

    /** Of any type, since a file that has come by mail or a chat often has the wrong one. */
    void pickFile(int most) {
        mostBytes = most;
        Intent open = new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*");
        attempt(R.string.unimported, () -> askForDocument(open, IMPORT));
    }

    /** Null until a file has been picked and read, and again after. */
    byte[] pickedFile() {
        return picked.getAndSet(null);
    }

    private void askForDocument(Intent intent, int request) {
        startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request);
    }

    /** The document may be on a server, so it is not waited for on this thread. */
    @Override
    protected void onActivityResult(int request, int result, Intent answer) {
        Uri document = result == RESULT_OK && answer != null ? answer.getData() : null;
        if (document == null) {
            return;
        }
        new Thread(() -> {
            if (request == EXPORT) {
                attempt(R.string.unexported, () -> write(document));
            } else {
                attempt(R.string.unimported, () -> picked.set(read(document)));
            }
        }).start();
    }

    private interface Errand {
        void run() throws IOException;
    }

    /** Tells the player of a failure, from any thread. */
    private void attempt(int failure, Errand errand) {
        try {
            errand.run();
        } catch (IOException | RuntimeException error) {
            String cause = error.getLocalizedMessage();
            String words = getString(failure) + (cause == null ? "" : " " + cause);
            runOnUiThread(() -> Toast.makeText(this, words, Toast.LENGTH_LONG).show());
        }
    }

    private void write(Uri document) throws IOException {
        // The system may end the process while the player chooses, and give the answer to the next.
        if (exported == null) {
            throw new IllegalStateException();
        }
        try (OutputStream out = getContentResolver().openOutputStream(document, "wt")) {
            out.write(exported);
        }
    }

    private byte[] read(Uri document) throws IOException {
        // As in write.
        if (mostBytes == 0) {
            throw new IllegalStateException();
        }
        ByteArrayOutputStream contents = new ByteArrayOutputStream();
        byte[] piece = new byte[1 << 16];
        try (InputStream in = getContentResolver().openInputStream(document)) {
            for (int count; contents.size() < mostBytes && (count = in.read(piece)) >= 0; ) {
                contents.write(piece, 0, count);
            }
        }
        return contents.toByteArray();
    }

    private View glass() {
        return getWindow().getDecorView();
    }

    @SuppressWarnings("deprecation")
    private void hideSystemBars() {
        if (Build.VERSION.SDK_INT >= 30) {
            getWindow().setDecorFitsSystemWindows(false);
            WindowInsetsController bars = glass().getWindowInsetsController();
            bars.setSystemBarsBehavior(WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);
            bars.hide(WindowInsets.Type.systemBars());
        } else {
            glass().setSystemUiVisibility(View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                    | View.SYSTEM_UI_FLAG_FULLSCREEN
                    | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION
                    | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                    | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
        }
    }

    private static int[] edgesToKeepClear(WindowInsets insets) {
        if (Build.VERSION.SDK_INT >= 30) {
            // A bar counts only while it stays on show, as it does in a split screen.
            Insets covered = insets.getInsets(WindowInsets.Type.displayCutout() | WindowInsets.Type.systemBars());
            int corner = cornerInset(insets);
            Insets edges = Insets.max(covered, Insets.of(corner, corner, corner, corner));
            return new int[] {edges.left, edges.top, edges.right, edges.bottom};
        }
        if (Build.VERSION.SDK_INT >= 28 && insets.getDisplayCutout() != null) {
            DisplayCutout notch = insets.getDisplayCutout();
            return new int[] {
                notch.getSafeInsetLeft(), notch.getSafeInsetTop(), notch.getSafeInsetRight(), notch.getSafeInsetBottom()
            };
        }
        return new int[4];
    }

    /** How far in from each edge a square corner meets the roundest of the glass's. */
    private static int cornerInset(WindowInsets insets) {
        int radius = 0;
        if (Build.VERSION.SDK_INT >= 31) {
            for (int at = RoundedCorner.POSITION_TOP_LEFT; at <= RoundedCorner.POSITION_BOTTOM_LEFT; at++) {
                RoundedCorner corner = insets.getRoundedCorner(at);
                radius = Math.max(radius, corner == null ? 0 : corner.getRadius());
            }
        }
        return (int) Math.ceil(radius * (1 - Math.sqrt(0.5)));
    }
}
