package com.sun.glass.ui.unseen;

import com.sun.glass.ui.Application;
import com.sun.glass.ui.Pixels;
import com.sun.glass.ui.Screen;
import com.sun.glass.ui.View;
import com.sun.glass.ui.Window;
import com.sun.glass.ui.headless.HeadlessApplication;
import com.sun.glass.ui.headless.HeadlessPlatformFactory;
import com.sun.glass.ui.headless.HeadlessView;
import com.sun.glass.ui.headless.HeadlessWindow;
import com.sun.glass.ui.headless.HeadlessWindowManager;
import java.nio.ByteBuffer;

/**
 * JavaFX's headless platform with a screen of any size: its own has 1000 × 1000 pixels, too few for our window. JavaFX
 * finds this class by its package and name when {@code glass.platform} is {@code Unseen}.
 */
public final class UnseenPlatformFactory extends HeadlessPlatformFactory {
    private static int width = 1600;
    private static int height = 1000;

    /** Must be called before JavaFX starts. */
    public static void choose(int screenWidth, int screenHeight) {
        width = screenWidth;
        height = screenHeight;
        System.setProperty("glass.platform", "Unseen");
        System.setProperty("prism.order", "sw");
    }

    @Override
    public Application createApplication() {
        return new UnseenApplication();
    }

    private static final class UnseenApplication extends HeadlessApplication {
        /** Nothing reads it, but a window that shrinks clears its place there. */
        private final ByteBuffer frame = ByteBuffer.allocate(16_000_000);

        private final HeadlessWindowManager windows = new HeadlessWindowManager();

        @Override
        protected Screen[] staticScreen_getScreens() {
            return new Screen[] {
                new Screen(0, 32, 0, 0, width, height, 0, 0, width, height, 0, 0, width, height, 96, 96, 1, 1, 1, 1)
            };
        }

        @Override
        public Window createWindow(Window owner, Screen screen, int style) {
            return new HeadlessWindow(windows, owner, screen, frame, style);
        }

        @Override
        public View createView() {
            return new HeadlessView() {
                @Override
                protected void _uploadPixels(long view, Pixels pixels) {}
            };
        }
    }
}
